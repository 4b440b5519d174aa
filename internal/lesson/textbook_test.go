package lesson_test

import (
	"math"
	"slices"

	"xorscope/internal/inspect"
	"xorscope/internal/metrics"
	"xorscope/internal/setup"
	"xorscope/nn"
)

var perceptron = []script{func(s *student) numbers {
	step := inspect.Next(s.Run)
	p, targets := step.Pass(0)
	s.read(step.After[2])
	s.expect(slices.Equal(step.After[:2], step.Before[:2]), "the other weights stay put")
	on, off := nn.Step.Apply(0), nn.Step.Apply(-0.001)
	const threshold, biasInput = 0, 1
	start := s.same(step.Before...)
	return numbers{on, threshold, off, biasInput, start, p.Sums[1][0], p.Outputs[1][0], targets[0], step.After[2]}
}, func(s *student) numbers {
	step := inspect.Next(s.Run)
	p, targets := step.Pass(0)
	s.expect(slices.Equal(step.Before, []float64{0, 0, -1}), "nothing has moved since the first update")
	s.choose("Every weight rises", slices.Equal(step.After, []float64{1, 1, 0}))
	return numbers{targets[0], p.Sums[1][0], p.Outputs[1][0]}
}, func(s *student) numbers {
	s.play()
	s.expect(s.pass(3).Sums[1][0] == 0, "the line touches a point")
	return append(numbers{s.Run.Epochs()}, s.weights()...)
}, func(s *student) numbers {
	epochsWithMistakes := map[int]bool{}
	for !s.Ended() {
		if step := inspect.Next(s.Run); !slices.Equal(step.Before, step.After) {
			epochsWithMistakes[step.At.Epoch] = true
		}
		s.next()
	}
	s.choose("It makes mistakes for ever", len(epochsWithMistakes) == s.Run.Config.Epochs)
	return numbers{s.Run.Epochs()}
}, func(s *student) numbers {
	s.playInVain()
	s.set("features", "x1,x2,x1x2")
	s.play()
	return numbers{s.Run.Epochs(), s.weights()[2]}
}}

// gradients returns the size of each layer's gradient, as the Gradients tab has it.
func (s *student) gradients() (sizes []float64) {
	n := s.Run.Config.Network
	for _, layer := range metrics.Layers(n, s.weights(), s.Run.TrainSample(metrics.LayerPoints(n))) {
		sizes = append(sizes, layer.Gradient)
	}
	return sizes
}

// spread returns how many times the largest layer's gradient is the smallest's.
func (s *student) spread() float64 { return slices.Max(s.gradients()) / slices.Min(s.gradients()) }

func (s *student) depth() float64 { return float64(len(s.Run.Config.Hidden)) }

var vanishing = []script{func(s *student) numbers {
	s.play()
	s.expect(s.spread() < 3, "the gradients are of much the same size")
	return numbers{s.width()}
}, func(s *student) numbers {
	s.play()
	s.choose("The first", slices.IsSorted(s.gradients()) && s.spread() > 1e5)
	return numbers{s.depth(), percentRight(s.train())}
}, func(s *student) numbers {
	steepest := nn.Sigmoid.Slope(0, nn.Sigmoid.Apply(0))
	s.read(steepest)
	return numbers{1, nn.Sigmoid.Apply(0), s.depth(), math.Pow(1/steepest, s.depth())}
}, func(s *student) numbers {
	s.playInVain()
	values := numbers{nn.Tanh.Slope(0, 0), nn.ReLU.Slope(1, 1)}
	for _, activation := range []string{"tanh", "relu"} {
		s.set("activation", activation)
		s.play()
		s.expect(s.spread() < 30, "the lines stay close together")
		values = append(values, s.Run.Epochs())
	}
	return values
}, func(s *student) numbers {
	start := s.weights()[:s.Run.Config.Network.Index(2, 0, 0)]
	moved := func() (furthest float64) {
		for i, w := range start {
			furthest = max(furthest, math.Abs(s.Run.Weights()[i]-w))
		}
		return furthest
	}
	s.play()
	s.expect(!s.met() && moved() < 0.001, "under backpropagation the first layer hardly stirs")
	s.open()
	s.set("trainer", "adam")
	s.play()
	s.expect(moved() > 0.5, "under Adam the first layer moves")
	return numbers{s.Run.Epochs()}
}}

var digits = []script{func(s *student) numbers {
	picture, sizes := s.Run.Set.Picture, s.Run.Config.Network.Sizes
	s.read(s.weightCount())
	inputs, outputs := float64(sizes[0]), float64(sizes[1])
	return numbers{float64(picture.Width), float64(picture.Height), inputs, outputs, outputs, s.weightCount() / outputs}
}, func(s *student) numbers {
	s.play()
	return numbers{s.Run.Epochs(), float64(s.test().Right), float64(s.test().Points), math.Round(1 / s.Run.Baseline())}
}, func(s *student) numbers {
	s.play()
	s.expect(!s.met(), "the goal takes more than Play")
	width, narrow := s.width(), s.test()
	s.set("hidden", "32")
	s.play()
	bound, wide := s.step.Goal.TestRMSBelow, s.test()
	return numbers{width, bound, width, float64(narrow.Right), float64(narrow.Points), s.width(), float64(wide.Right)}
}, func(s *student) numbers {
	s.play()
	s.expect(s.Run.Config.Test == 0.9, "it trains on a tenth")
	s.choose("On the test digits", s.train().Right == s.train().Points && s.test().Right < s.test().Points)
	return numbers{float64(s.train().Points), 100 * s.test().Accuracy()}
}, func(s *student) numbers {
	s.expect(s.Ended() && s.Run.Now() == setup.Moment{Epoch: 30}, "it has finished training")
	s.expect(s.Run.Config.Network.Output == nn.Softmax, "its outputs add up to one")
	return nil
}}
