package run

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"xorscope/internal/setup"
	"xorscope/nn"
	"xorscope/nn/dataset"
	"xorscope/trainers"
)

// problem is what a run is solving at some moment: its setup and data, after the edits so far.
// A problem is never changed, so copies can share its slices.
type problem struct {
	Config   setup.Config
	Set      dataset.Set
	Encoding dataset.Encoding

	keys                setup.Setup
	trainData, testData nn.Data
	yardstick           yardstick
}

func newProblem(keys setup.Setup, data func(*setup.Config) dataset.Set) (problem, error) {
	config, err := keys.Resolve()
	if err != nil {
		return problem{}, err
	}
	p := problem{keys: keys, Config: config, Set: data(&config)}
	p.Encoding = dataset.NewEncoding(p.Set, config.Features, config.Network.Output)
	p.encode()
	return p, nil
}

func (p *problem) encode() {
	p.trainData, p.testData = p.Encoding.Encode(p.Set.Points)
	p.yardstick = p.newYardstick()
}

// TrainData returns the training points as the network sees them.
func (p *problem) TrainData() nn.Data { return p.trainData }

// after returns the problem as the edits leave it. The error names the first that does not fit.
func (p problem) after(edits []setup.Edit) (problem, error) {
	changesPoints := slices.ContainsFunc(edits, setup.Edit.ChangesPoints)
	if changesPoints {
		p.Set.Points = slices.Clone(p.Set.Points)
	}
	for _, edit := range edits {
		if err := p.apply(edit); err != nil {
			if len(edits) > 1 || edit.Key() == nil {
				err = fmt.Errorf("the edit %s=%s does not fit: %w", edit.Name, edit.Value, err)
			}
			return problem{}, err
		}
	}
	if changesPoints {
		p.encode()
	}
	return p, nil
}

func (p *problem) apply(edit setup.Edit) (err error) {
	if edit.Key() != nil {
		if p.keys, err = p.keys.With(edit.Name, edit.Value); err == nil {
			p.Config, err = p.Config.Edited(p.keys)
		}
		return err
	}
	values := edit.Arguments()
	switch edit.Name {
	case setup.SetWeight:
		if math.Abs(values[1]) > trainers.WeightLimit {
			return errors.New("a weight must be within ±1e12")
		}
		return checkIndex("weights", values[0], p.Config.Network.NumWeights())
	case setup.AddPoint:
		if len(p.Set.Points) == dataset.MaxRows {
			return fmt.Errorf("the data already has the most points allowed, %d", dataset.MaxRows)
		}
		p.Set.Points = append(p.Set.Points, dataset.Point{X: values[0], Y: values[1], Label: values[2]})
		return p.checkPoint(p.Set.Points[len(p.Set.Points)-1])
	}
	if err := checkIndex("points", values[0], len(p.Set.Points)); err != nil {
		return err
	}
	index := int(values[0])
	point := &p.Set.Points[index]
	switch edit.Name {
	case setup.MovePoint:
		point.X, point.Y = values[1], values[2]
	case setup.LabelPoint:
		point.Label = values[1]
	case setup.RemovePoint:
		p.Set.Points = slices.Delete(p.Set.Points, index, index+1)
		if !slices.ContainsFunc(p.Set.Points, func(point dataset.Point) bool { return !point.Test }) {
			return errors.New("the last training point cannot be removed")
		}
		return nil
	}
	return p.checkPoint(*point)
}

func (p *problem) checkPoint(point dataset.Point) error {
	within := func(axis dataset.Axis, v float64) error {
		if v < axis.Min || v > axis.Max {
			return fmt.Errorf("%s must be from %g to %g", axis.Name, axis.Min, axis.Max)
		}
		return nil
	}
	label := checkIndex("classes", point.Label, len(p.Set.Classes))
	if p.Set.Classes == nil {
		label = within(p.Set.Label, point.Label)
	}
	return cmp.Or(within(p.Set.X, point.X), within(p.Set.Y, point.Y), label)
}

func checkIndex(things string, index float64, count int) error {
	if index != math.Trunc(index) || index < 0 || index >= float64(count) {
		return fmt.Errorf("the %s are numbered from 0 to %d", things, count-1)
	}
	return nil
}
