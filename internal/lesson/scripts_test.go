package lesson_test

import (
	"math"
	"slices"

	"xorscope/internal/diagnose"
	"xorscope/internal/inspect"
	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/internal/sweep"
	"xorscope/nn"
	"xorscope/trainers"
)

var scripts = map[string][]script{
	"and-xor":       andXOR,
	"perceptron":    perceptron,
	"vanishing":     vanishing,
	"digits":        digits,
	"by-hand":       byHand,
	"backprop-step": backpropStep,
	"linear":        linear,
	"stalls":        stalls,
	"no-gradients":  noGradients,
	"hidden-space":  hiddenSpace,
	"overfitting":   overfitting,
}

func learnGate(s *student) numbers {
	s.play()
	w := s.weights()
	s.expect(math.Round(10*w[0]) == math.Round(10*w[1]), "the weights read alike")
	return numbers{w[0], w[2]}
}

var andXOR = []script{learnGate, func(s *student) numbers {
	values := learnGate(s)
	s.choose("The bias", math.Abs(values[0]-5.5) < 0.1 && values[1] > -5)
	return values
}, func(s *student) numbers {
	s.play()
	s.same(0, s.weights()[0], s.weights()[1])
	return numbers{s.level()}
}, func(s *student) numbers {
	s.playInVain()
	s.set("hidden", "2")
	s.play()
	s.expect(s.says(0) == "1000" && s.says(1) == "1110", "each hidden unit cuts off a corner that wants a no")
	return numbers{s.width()}
}}

var byHand = []script{func(s *student) numbers {
	s.playInVain()
	start := s.weights()
	var working, errors []float64
	const apart = 0.5
	for bias := -15.0; bias <= 5; bias += apart {
		s.typeWeights(2, bias)
		if s.met() {
			working, errors = append(working, bias), append(errors, s.train().Worst)
		}
	}
	surest := working[slices.Index(errors, slices.Min(errors))]
	s.typeWeights(2, surest)
	return numbers{s.same(start[0], start[1]), start[2], slices.Min(working) - apart, slices.Max(working) + apart, surest}
}, func(s *student) numbers {
	s.playInVain()
	w := s.weights()
	s.typeWeights(0, -w[0], -w[1], -w[2])
	return s.weights()[1:]
}, func(s *student) numbers {
	s.playInVain()
	s.expect(s.says(0) == "0111" && s.says(1) == "1110", "the hidden units are OR and NAND")
	s.typeWeights(6, 10, 10, -15)
	return append(s.weights()[7:], s.width()+1)
}, func(s *student) numbers {
	s.playInVain()
	s.expect(s.says(0) == "0112" && s.says(1) == "0001", "h₁ counts, and h₂ is AND")
	s.typeWeights(7, -2)
	s.expect(s.train().RMS == 0, "the error is zero")
	return numbers{s.hidden(3)[1], s.weights()[7], s.hidden(3)[0]}
}}

var backpropStep = []script{func(s *student) numbers {
	p, targets := inspect.Next(s.Run).Pass(0)
	x, sums, h := p.Outputs[0], p.Sums[1], p.Outputs[1]
	s.choose("Its bias", sums[0] == s.weights()[2])
	return numbers{x[0], x[1], targets[0], sums[0], h[0], sums[1], h[1], p.Outputs[2][0]}
}, func(s *student) numbers {
	o := s.output(0)
	s.choose("Positive", s.pass(0).Signals[2][0] > 0)
	return numbers{o, s.pass(0).Signals[2][0]}
}, func(s *student) numbers {
	w, signals := s.weights(), s.pass(0).Signals[1]
	s.choose("Rise", signals[1] < 0)
	return numbers{w[6], w[7], signals[1], signals[0]}
}, func(s *student) numbers {
	before, output := s.weights(), s.output(0)
	s.next()
	var still []int
	for i, w := range s.weights() {
		if w == before[i] {
			still = append(still, i)
		}
	}
	s.expect(slices.Equal(still, []int{0, 1, 3, 4}), "only the weights from the inputs stay put")
	return numbers{s.Run.Config.Options[trainers.Rate], before[6], s.weights()[6], output, s.output(0), float64(len(still))}
}, func(s *student) numbers {
	const digits, passesPerNudge = 7, 2 // A nudge goes up and down.
	check := nn.CheckGradient(s.Run.Config.Network, s.weights(), s.Run.TrainData())
	s.expect(check.Passed && !slices.Contains(check.Kink, true), "every weight passes the check")
	return numbers{min(digits, math.Floor(-math.Log10(check.Worst))-1), s.weightCount(), passesPerNudge}
}, func(s *student) numbers {
	p := s.pass(0)
	s.read(s.weights()[6] - s.Run.Config.Options[trainers.Rate]*p.Signals[2][0]*p.Outputs[1][0])
	return nil
}}

var linear = []script{func(s *student) numbers {
	s.play()
	s.choose("No", s.Run.Status == run.Unsolved)
	return numbers{s.width(), s.level()}
}, func(s *student) numbers {
	s.play()
	return numbers{float64(len(s.Run.Config.Hidden)), s.weightCount(), s.level()}
}, func(s *student) numbers {
	s.playInVain()
	start := s.weights()
	s.set("activation", "tanh")
	s.expect(slices.Equal(start, s.weights()), "the starting weights are the same")
	s.play()
	return numbers{s.Run.Epochs()}
}, func(s *student) numbers {
	s.playInVain()
	s.set("features", "x1,x2,x1x2")
	s.play()
	product := s.output(3) - s.output(2) - s.output(1) + s.output(0)
	return numbers{math.Round(-product)}
}}

var stalls = []script{func(s *student) numbers {
	// The answer appears at the stall, so it has to be true by then.
	for !s.met() && !s.Ended() {
		s.seek(setup.Moment{Epoch: s.Run.Now().Epoch + 100})
	}
	learned := 0.0
	for i, point := range s.Run.Set.Points {
		if math.Abs(s.output(i)-point.Labels[0]) < 0.05 {
			learned++
		}
	}
	rms, undecided := s.train().RMS, s.output(1)
	s.expect(math.Abs(s.output(3)-undecided) < 0.01, "two corners get the same answer")
	s.play()
	return numbers{s.width(), rms, learned, undecided}
}, func(s *student) numbers {
	s.playInVain()
	s.set("restarts", "1")
	s.play()
	s.expect(float64(s.Run.Began) > s.Run.Epochs()/2, "the first attempt took most of the epochs")
	return numbers{float64(s.Run.Attempt), s.Run.Epochs()}
}, func(s *student) numbers {
	g := s.manySeeds()[0]
	runs, solved := float64(g.Runs), float64(g.Solved)
	s.read(100 * solved / runs)
	return numbers{runs, solved, runs, math.Round(runs / (runs - solved))}
}, func(s *student) (values numbers) {
	for _, g := range s.manySeeds(sweep.Vary{Key: "hidden", Values: []string{"2", "3", "4"}}) {
		values = append(values, float64(g.Example.Config.Hidden[0]), float64(g.Solved))
	}
	return values
}}

var noGradients = []script{func(s *student) numbers {
	presses, kept := 0.0, 0.0
	for ; !s.met() && !s.Ended(); presses++ {
		if inspect.Next(s.Run).Kept {
			kept++
		}
		s.next()
	}
	return numbers{presses, kept, presses}
}, func(s *student) numbers {
	s.play()
	return numbers{float64(s.Run.StepsPerEpoch()), s.Run.Epochs(), float64(s.Run.Steps)}
}, func(s *student) numbers {
	s.expect(inspect.Next(s.Run).Candidates != nil, "the next step breeds a child")
	s.next()
	s.play()
	return numbers{float64(len(inspect.Next(s.Run).Population)), s.Run.Epochs(), float64(s.Run.Evaluations())}
}, func(s *student) numbers {
	backprop, anneal, genetic := s.race()
	s.expect(backprop.Status == run.Solved && anneal.Status == run.Solved && genetic.Status == run.Solved, "all solve it")
	s.choose("Annealing", anneal.Evaluations < min(backprop.Evaluations, genetic.Evaluations))
	return numbers{s.weightCount(), float64(anneal.Evaluations), float64(genetic.Evaluations),
		float64(backprop.Evaluations)}
}, func(s *student) numbers {
	backprop, anneal, genetic := s.race()
	s.expect(backprop.Status == run.Solved && anneal.Status == run.Solved &&
		genetic.Status == run.Unsolved, "only evolution runs out")
	s.choose("Backpropagation", backprop.Evaluations < anneal.Evaluations)
	return numbers{s.weightCount(), float64(backprop.Evaluations), float64(anneal.Evaluations),
		float64(genetic.Evaluations)}
}}

var hiddenSpace = []script{func(s *student) numbers {
	s.play()
	a, b := s.hidden(1), s.hidden(2)
	s.expect(s.Run.Status == run.Solved && math.Hypot(a[0]-b[0], a[1]-b[1]) < 0.01, "the corners that want a yes meet")
	return nil
}, func(s *student) numbers {
	s.play()
	for unit := range 2 {
		s.same(s.hidden(0)[unit]+s.hidden(3)[unit], s.hidden(1)[unit]+s.hidden(2)[unit]) // The diagonals share a midpoint.
	}
	s.choose("No", s.Run.Status == run.Unsolved)
	return numbers{s.train().RMS}
}, func(s *student) numbers {
	s.play()
	s.expect(s.Run.Stalled(), "the run stalls")
	return numbers{s.width(), s.train().RMS}
}, func(s *student) numbers {
	s.playInVain()
	s.set("hidden", "3")
	s.play()
	// A unit's bias is its sum at the origin, so its sign is the centre's side of that unit's line.
	w := s.weights()
	var inCorner [2]int
	for i, point := range s.Run.Set.Points {
		if h := s.hidden(i); h[0]*w[2] > 0 && h[1]*w[5] > 0 && h[2]*w[8] > 0 {
			inCorner[int(point.Labels[0])]++
		}
	}
	s.expect(slices.Min(inCorner[:]) <= 5 && slices.Max(inCorner[:]) >= 85, "the lines fence in the centre")
	s.expect(s.train().Right == s.train().Points, "every point is right")
	return numbers{s.width(), s.train().RMS, s.width()}
}}

var overfitting = []script{func(s *student) numbers {
	s.play()
	train, test := s.train(), s.test()
	s.expect(train.Right == train.Points, "every training point is right")
	s.read(100 * test.Accuracy())
	return numbers{s.weightCount(), float64(train.Points), float64(test.Points), percentRight(test), train.RMS, test.RMS}
}, func(s *student) numbers {
	s.expect(s.Ended(), "the step opens at the end of the run")
	best := s.Run.Curve()[0]
	for _, sample := range s.Run.Curve() {
		if sample.TestRMS < best.TestRMS {
			best = sample
		}
	}
	s.seek(best.At)
	return numbers{10 * math.Round(best.Epochs/10), s.test().RMS}
}, func(s *student) numbers {
	s.playInVain()
	s.set("l2", "0.1")
	s.play()
	s.expect(!s.met() && diagnose.Explain(s.Run).Name == "Crushed", "the strong penalty crushes the weights")
	strong := s.Run.Config.Options[trainers.L2]
	s.set("l2", "0.03") // The run has ended, so it starts again.
	s.play()
	train, test := s.train(), s.test()
	return numbers{s.step.Goal.TestRMSBelow, s.Run.Config.Options[trainers.L2], test.RMS, float64(train.Points - train.Right),
		percentRight(test), strong}
}, func(s *student) numbers {
	s.play()
	s.choose("Higher", s.train().RMS > 0.1)
	return numbers{float64(s.train().Points), s.train().RMS, s.test().RMS}
}}
