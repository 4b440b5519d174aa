package run

import (
	"slices"

	"xorscope/internal/setup"
)

// WithData returns keys, which are this run's with its changes folded in, once a key that makes the points has
// a new value. It keeps all that still makes sense. Lost reports that some change to the points could not be kept.
func (r *Run) WithData(keys setup.Setup, name, value string) (next setup.Setup, lost bool) {
	next, _ = keys.With(name, value)
	regenerates := name == "bits" || name != "test" && r.Config.Applies("points")
	if name != "rows" && !regenerates {
		return next, false // The points and their order stay, and only the split changes.
	}
	old, _ := keys.Resolve()
	next = next.WithoutEdits(setup.Edit.ChangesPoints)
	if name == "rows" {
		return r.withRows(next), false // The rows are the points as they were edited.
	}
	config, err := next.WithoutWeights().Resolve()
	switch {
	case err != nil:
		return next, false
	case name == "bits":
		return next.WithoutWeights(), slices.ContainsFunc(old.Edits, setup.Edit.ChangesPoints)
	}

	added, lost := addedPoints(old.Edits, len(r.start.Set.Points), len(r.Set.Inputs))
	if len(added) > 0 && r.Set.Classes == nil {
		axis := config.Set().Labels[0] // It can shrink with the noise.
		for i, edit := range added {
			values := edit.Arguments()
			values[len(values)-1] = min(max(values[len(values)-1], axis.Min), axis.Max)
			added[i].Value = setup.Action(edit.Name, values...).Value
		}
	}
	edits := append(slices.DeleteFunc(old.Edits, setup.Edit.ChangesPoints), added...)
	slices.SortStableFunc(edits, func(a, b setup.Edit) int { return a.At.Compare(b.At) })
	return next.WithEdits(edits), lost
}

// withRows makes keys, which give new rows, keep the network that is on show as far as the rows' shape allows.
func (r *Run) withRows(keys setup.Setup) setup.Setup {
	keys = keys.Without("data", "bits", "points", "noise")
	for _, keys := range []setup.Setup{keys, keys.Without("features", "output", "loss")} {
		config, err := keys.WithoutWeights().Resolve()
		if err != nil {
			continue
		}
		ends := func(sizes []int) [2]int { return [2]int{sizes[0], sizes[len(sizes)-1]} }
		if ends(config.Network.Sizes) != ends(r.Config.Network.Sizes) {
			return keys.WithoutWeights()
		}
		if config.Value("hidden") != r.Config.Value("hidden") {
			keys, _ = keys.With("hidden", r.Config.Value("hidden"))
		}
		return keys
	}
	return keys
}

// addedPoints returns an edit to add each point that the edits leave added to so many others, as they leave it.
// It also reports whether the edits change any of those others.
func addedPoints(edits []setup.Edit, others, inputs int) (added []setup.Edit, changesOthers bool) {
	for _, edit := range edits {
		if !edit.ChangesPoints() {
			continue
		}
		if edit.Name == setup.AddPoint {
			added = append(added, edit)
			continue
		}
		values := edit.Arguments()
		index := int(values[0]) - others
		switch {
		case index < 0 && edit.Name == setup.RemovePoint:
			changesOthers, others = true, others-1
		case index < 0:
			changesOthers = true
		case edit.Name == setup.RemovePoint:
			added = slices.Delete(added, index, index+1)
		default:
			point, from := added[index].Arguments(), 0
			if edit.Name == setup.LabelPoint {
				from = inputs
			}
			copy(point[from:], values[1:])
			added[index].Value = setup.Action(setup.AddPoint, point...).Value
		}
	}
	return added, changesOthers
}
