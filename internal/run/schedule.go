package run

import (
	"fmt"
	"slices"

	"xorscope/internal/setup"
)

// Schedule logs edits that are to be made when their moments come, or now if those have passed.
// It is for a run that has just been edited, and so has made all that it has logged. After an error the run is as it was.
func (r *Run) Schedule(later []setup.Edit) error {
	if len(r.edits)+len(later) > setup.MaxEdits {
		return fmt.Errorf("a run takes at most %d edits", setup.MaxEdits)
	}
	if _, err := r.after(later); err != nil {
		return err
	}
	r.edits = slices.Clip(r.edits)
	for _, edit := range later {
		if edit.At.Before(r.Now()) {
			edit.At = r.Now()
		}
		r.edits = append(r.edits, edit)
	}
	r.setup = r.setup.WithEdits(r.edits)
	return nil
}
