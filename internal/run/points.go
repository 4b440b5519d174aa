package run

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"xorscope/internal/setup"
	"xorscope/nn/dataset"
)

// editPoints makes one edit to the set's list of points, which must not be shared.
func editPoints(set *dataset.Set, edit setup.Edit) error {
	values, inputs, labels := edit.Arguments(), len(set.Inputs), len(set.Labels)
	wanted := map[string]int{
		setup.AddPoint: inputs + labels, setup.MovePoint: 1 + inputs, setup.LabelPoint: 1 + labels, setup.RemovePoint: 1,
	}[edit.Name]
	if len(values) != wanted {
		return fmt.Errorf("%s takes %d numbers with this data, not %d", edit.Name, wanted, len(values))
	}
	if edit.Name == setup.AddPoint {
		return addPoint(set, dataset.Point{Inputs: values[:inputs], Labels: values[inputs:]})
	}
	if err := checkIndex("point", values[0], len(set.Points)); err != nil {
		return err
	}
	index, values := int(values[0]), values[1:]
	switch point := &set.Points[index]; edit.Name {
	case setup.MovePoint:
		point.Inputs = values
		return checkInputs(set, values)
	case setup.LabelPoint:
		point.Labels = values
		return checkLabels(set, values)
	}
	set.Points = slices.Delete(set.Points, index, index+1)
	if !slices.ContainsFunc(set.Points, func(point dataset.Point) bool { return !point.Test }) {
		return errors.New("the last training point cannot be removed")
	}
	return nil
}

func addPoint(set *dataset.Set, point dataset.Point) error {
	if err := set.CheckSize(len(set.Points) + 1); err != nil {
		return fmt.Errorf("with another point, %w", err)
	}
	set.Points = append(set.Points, point)
	if err := checkInputs(set, point.Inputs); err != nil {
		return err
	}
	return checkLabels(set, point.Labels)
}

func checkInputs(set *dataset.Set, values []float64) error {
	for i, column := range set.Inputs {
		if err := checkValue(column.Axis, column.Categories, values[i]); err != nil {
			return err
		}
	}
	return nil
}

func checkLabels(set *dataset.Set, values []float64) error {
	for i, column := range set.Labels {
		if err := checkValue(column.Axis, set.Classes, values[i]); err != nil {
			return err
		}
	}
	return nil
}

// checkValue requires an index into names or, if there are none, a number on the axis.
func checkValue(axis dataset.Axis, names []string, v float64) error {
	switch {
	case names != nil && !isIndex(v, len(names)):
		return fmt.Errorf("%s must be a whole number from 0 to %d", axis.Name, len(names)-1)
	case names == nil && !axis.Holds(v):
		return fmt.Errorf("%s must be from %.6g to %.6g", axis.Name, axis.Min, axis.Max)
	}
	return nil
}

func checkIndex(thing string, index float64, count int) error {
	if !isIndex(index, count) {
		return fmt.Errorf("there is no %s %g; the %[1]ss are numbered from 0 to %[3]d", thing, index, count-1)
	}
	return nil
}

func isIndex(v float64, count int) bool { return v == math.Trunc(v) && v >= 0 && v < float64(count) }

// Title names the data as it is now. It is that of a built-in set only while the points are that set's.
func (r *Run) Title() string {
	if gate, found := r.Set.Gate(); found && (r.Config.Data.Name != dataset.Parity || r.pointsEdited()) {
		return gate.Title
	}
	switch builtIn := r.Config.Data.Name != setup.OwnData && r.Config.Data.Name != setup.TypedData; {
	case !builtIn || !r.pointsEdited():
		return r.Config.Data.Title
	case r.Set.TruthTable:
		return "Your own points"
	}
	return r.Config.Data.Title + ", edited"
}

// pointsEdited reports whether the points differ from those that the run's keys give.
func (r *Run) pointsEdited() bool {
	if !slices.ContainsFunc(r.edits[:r.Applied], setup.Edit.ChangesPoints) {
		return false
	}
	return !slices.EqualFunc(r.Set.Points, r.start.Set.Points, func(a, b dataset.Point) bool {
		return slices.Equal(a.Inputs, b.Inputs) && slices.Equal(a.Labels, b.Labels)
	})
}
