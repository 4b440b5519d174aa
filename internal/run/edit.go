package run

import (
	"fmt"
	"slices"

	"xorscope/internal/setup"
)

// Edit makes a change at the current moment and logs it. Whatever the run had done
// after this moment is forgotten. After an error the run is as it was.
func (r *Run) Edit(edit setup.Edit) error {
	edit, err := edit.Checked()
	if err != nil {
		return err
	}
	if r.Early.Due {
		r.validate(new(Unlimited))
	}
	edit.At = r.Now()
	next, err := r.after([]setup.Edit{edit})
	if err != nil {
		return err
	}
	kept := r.Applied
	if kept > 0 && edit.Supersedes(r.edits[kept-1]) {
		kept--
	}
	if kept == setup.MaxEdits {
		return fmt.Errorf("a run takes at most %d edits; press Reset to go on", setup.MaxEdits)
	}
	r.edits = append(slices.Clip(r.edits[:kept]), edit)
	r.setup = r.setup.WithEdits(r.edits)
	if r.history != nil {
		r.history.forgetFrom(edit.At)
	}
	r.Applied = kept
	r.take(edit, next)
	return nil
}

// Edits returns the log. The first Applied of them have been made.
func (r *Run) Edits() []setup.Edit { return r.edits }

// Folded returns the setup as it is now, with the changes made so far applying from the start.
// Weights that were typed in mid-run belong to that moment, so they are left behind.
func (r *Run) Folded() setup.Setup {
	keys := r.setup
	var kept []setup.Edit
	for _, edit := range r.edits[:r.Applied] {
		if edit.Key() != nil {
			keys, _ = keys.With(edit.Name, edit.Value) // The log is checked.
		} else if edit.ChangesPoints() || edit.At == (setup.Moment{}) {
			edit.At = setup.Moment{}
			kept = append(kept, edit)
		}
	}
	return keys.WithEdits(kept)
}

func (r *Run) editDue() bool {
	return r.Applied < len(r.edits) && !r.Now().Before(r.edits[r.Applied].At)
}

// applyNext makes the edit that is due. Changes to the points go together, as each would copy the data.
func (r *Run) applyNext() {
	first := r.Applied
	joins := func(e setup.Edit) bool { return e.ChangesPoints() && !r.Now().Before(e.At) }
	for r.Applied+1 < len(r.edits) && joins(r.edits[r.Applied]) && joins(r.edits[r.Applied+1]) {
		r.Applied++
	}
	next, _ := r.after(r.edits[first : r.Applied+1]) // New checked the whole log.
	r.take(r.edits[r.Applied], next)
}

// take makes an edit. It overwrites all that judging decides, so it does not matter
// whether this moment was judged before the edit, as it may have been when it was first made.
func (r *Run) take(edit setup.Edit, next problem) {
	r.Applied++
	r.successor = nil
	r.setProblem(next)
	switch key := edit.Key(); {
	case key == nil:
		weights := slices.Clone(r.Weights())
		if values := edit.Arguments(); edit.Name == setup.SetWeight {
			weights[int(values[0])] = values[1]
		}
		r.handOver(weights)
		if r.Origin >= r.limit() {
			r.Began = r.Origin // A new problem deserves new epochs.
		}
	case key.Scope == setup.Renew:
		r.handOver(r.Weights())
	case key.Scope == setup.Tune:
		state := r.trainer.Save()
		r.newTrainer(state.Weights)
		if err := r.trainer.Restore(state); err != nil {
			panic(err) // Keys of this scope never change the shape of the state.
		}
	}
	if edit.Key() == nil {
		r.Early = EarlyStop{} // Going back to the best weights would undo the edit.
	} else if r.Early.Stopped {
		r.Early.Stopped, r.Early.Since = false, r.Now().Epoch
	}
	if edit.ChangesPoints() {
		r.Best = Attempt{} // Errors on other points cannot be compared.
	}
	r.Status, r.Due, r.Restart, r.Ending, r.Watch = Learning, true, false, 0, r.newWatch()
}
