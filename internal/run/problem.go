package run

import (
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
	validation
}

func newProblem(keys setup.Setup, data func(*setup.Config) dataset.Set) (problem, error) {
	config, err := keys.Resolve()
	if err != nil {
		return problem{}, err
	}
	p := problem{keys: keys, Config: config, Set: data(&config)}
	p.Encoding = dataset.NewEncoding(p.Set, config.Features, config.Network.Output, config.Scale)
	p.encode()
	if config.Patience > 0 && (config.Data.TruthTable || p.setAside.Points == 0) {
		return problem{}, errors.New("patience sets a fifth of the training points aside, and this data has none to spare")
	}
	return p, nil
}

func (p *problem) encode() {
	p.trainData, p.testData = p.Encoding.Encode(p.Set.Points)
	p.validation = p.splitForPatience()
}

// TrainData returns the training points as the network sees them.
func (p *problem) TrainData() nn.Data { return p.trainData }

// after returns the problem as the edits leave it. The error is about the first that cannot be made.
func (p problem) after(edits []setup.Edit) (problem, error) {
	changesPoints := slices.ContainsFunc(edits, setup.Edit.ChangesPoints)
	if changesPoints {
		p.Set.Points = slices.Clone(p.Set.Points)
	}
	for _, edit := range edits {
		if err := p.apply(edit); err != nil {
			if len(edits) > 1 {
				err = fmt.Errorf("a change at epoch %d cannot be made: %w", edit.At.Epoch, err)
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
	switch {
	case edit.ChangesPoints():
		return editPoints(&p.Set, edit)
	case edit.Name == setup.SetWeight:
		values := edit.Arguments()
		if math.Abs(values[1]) > trainers.WeightLimit {
			return errors.New("a weight must be within ±1e12")
		}
		if err := checkIndex("weight", values[0], p.Config.Network.NumWeights()); err != nil || p.Config.HasBiases() {
			return err
		}
		if nn.NewPlain(p.Config.Network, nn.Data{}).Biases()[int(values[0])] && values[1] != 0 {
			return errors.New("with bias=none every bias is 0")
		}
		return nil
	}
	p.keys, err = p.keys.With(edit.Name, edit.Value)
	if err == nil {
		p.Config, err = p.Config.Edited(p.keys)
	}
	return err
}
