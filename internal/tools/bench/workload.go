package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"xorscope/nn"
	"xorscope/nn/random"
	"xorscope/trainers"
)

// workload is one training job. The fields after Rate may be left out.
type workload struct {
	Name       string
	Layers     []int
	Activation string
	Points     int
	Batch      int
	Rate       float64

	Trainer     string // backprop by default; probe only runs forwards, as drawing does
	Output      string // the activation by default, or sigmoid if that cannot be an output
	Loss        string // squared by default
	Momentum    float64
	L2          float64
	Shuffle     bool
	WeightScale float64 // multiplies the starting weights, to saturate the units
	Metered     bool    // score the weights after every epoch, as a run with a target does
	Seeds       int     // train this many networks, on every core
}

func named[T fmt.Stringer](all []T, name string) (T, error) {
	i := slices.IndexFunc(all, func(item T) bool { return item.String() == name })
	if i < 0 {
		return all[0], fmt.Errorf("%q is not one of %v", name, all)
	}
	return all[i], nil
}

func (w workload) network() (nn.Network, error) {
	activation, activationErr := named(nn.HiddenActivations, w.Activation)
	output, outputErr := named(nn.OutputActivations, cmp.Or(w.Output, w.Activation))
	if w.Output == "" && outputErr != nil {
		output, outputErr = nn.Sigmoid, nil
	}
	loss, lossErr := named(nn.Losses, cmp.Or(w.Loss, "squared"))
	n := nn.Network{Sizes: w.Layers, Activation: activation, Output: output, Loss: loss}
	return n, errors.Join(activationErr, outputErr, lossErr, n.Validate())
}

// data is the truth table of XOR for 4 points, and otherwise an even scatter
// over the unit square, labelled by quadrant. Further inputs repeat the first
// two, and several outputs take one class each.
func (w workload) data() nn.Data {
	d := nn.Data{Points: w.Points}
	for i := range w.Points {
		at := [2]float64{math.Mod(float64(i)*0.7548776662, 1), math.Mod(float64(i)*0.569840291, 1)}
		if w.Points == 4 {
			at = [2]float64{float64(i / 2), float64(i % 2)}
		}
		for input := range w.Layers[0] {
			d.Inputs = append(d.Inputs, at[input%2])
		}
		targets := make([]float64, w.Layers[len(w.Layers)-1])
		if (at[0] > 0.5) != (at[1] > 0.5) {
			targets[0] = 1
		} else if len(targets) > 1 {
			targets[1] = 1
		}
		d.Targets = append(d.Targets, targets...)
	}
	return d
}

// job does some epochs of a workload, and returns the points that it took.
type job func(epochs int) (points int, diverged bool)

func (w workload) job() (job, error) {
	if w.Seeds < 2 {
		return w.seeded(1)
	}
	jobs := make([]job, w.Seeds)
	for i := range jobs {
		run, err := w.seeded(uint64(1 + i))
		if err != nil {
			return nil, err
		}
		jobs[i] = run
	}
	return everyCore(jobs), nil
}

func everyCore(jobs []job) job {
	return func(epochs int) (int, bool) {
		var total atomic.Int64
		var anyDiverged atomic.Bool
		var cores sync.WaitGroup
		for share := range slices.Chunk(jobs, (len(jobs)-1)/runtime.GOMAXPROCS(0)+1) {
			cores.Go(func() {
				for _, run := range share {
					points, diverged := run(epochs)
					total.Add(int64(points))
					anyDiverged.CompareAndSwap(false, diverged)
				}
			})
		}
		cores.Wait()
		return int(total.Load()), anyDiverged.Load()
	}
}

func (w workload) seeded(seed uint64) (job, error) {
	n, err := w.network()
	if err != nil {
		return nil, err
	}
	if w.Points < 1 {
		return nil, errors.New("there must be at least one point")
	}
	d, r := w.data(), random.New(seed, 0)
	weights := n.InitialWeights(nn.Xavier, &r)
	for i := range weights {
		weights[i] *= cmp.Or(w.WeightScale, 1)
	}
	if w.Trainer == "probe" {
		return probeJob(n, d, weights), nil
	}
	method, ok := trainers.Find(cmp.Or(w.Trainer, "backprop"))
	if !ok {
		return nil, fmt.Errorf("there is no trainer %q", w.Trainer)
	}
	opt := method.Defaults()
	opt[trainers.Batch], opt[trainers.Rate], opt[trainers.Momentum], opt[trainers.L2] = float64(w.Batch), w.Rate, w.Momentum, w.L2
	if w.Shuffle {
		opt[trainers.Shuffle] = 1
	}
	trainer, meter := method.New(nn.NewObjective(n, d), opt, weights, random.New(1, 1)), nn.NewMeter(n, d)
	return func(epochs int) (points int, diverged bool) {
		before := trainer.Evaluations()
		if w.Metered {
			for range epochs {
				_, diverged = trainer.Train(trainer.StepsPerEpoch(), math.MaxInt)
				meter.Measure(trainer.Weights(), math.MaxInt)
			}
		} else {
			_, diverged = trainer.Train(epochs*trainer.StepsPerEpoch(), math.MaxInt)
		}
		return (trainer.Evaluations() - before) * d.Points, diverged
	}, nil
}

func probeJob(n nn.Network, d nn.Data, weights []float64) job {
	probe := nn.NewProbe(n)
	return func(epochs int) (int, bool) {
		for range epochs {
			for first := 0; first < d.Points; first += nn.Block {
				points := min(nn.Block, d.Points-first)
				for input := range n.Sizes[0] {
					unit := probe.Unit(0, input)
					for p := range points {
						unit[p] = d.Inputs[(first+p)*n.Sizes[0]+input]
					}
				}
				probe.Forward(weights, points)
			}
		}
		return epochs * d.Points, false
	}
}

// measure returns points per second: the median of five windows, after one to
// warm up. The clock is read about every 1,000 points.
func (w workload) measure(window time.Duration) (int, error) {
	run, err := w.job()
	if err != nil {
		return 0, err
	}
	var rates [6]float64
	for i := range rates {
		start, total := time.Now(), 0
		for total == 0 || time.Since(start) < window {
			points, diverged := run((1000 + w.Points - 1) / w.Points)
			if diverged {
				return 0, errors.New("the run diverged")
			}
			total += points
		}
		rates[i] = float64(total) / time.Since(start).Seconds()
	}
	slices.Sort(rates[1:])
	return int(math.Round(rates[3])), nil
}

const standardWindow = 200 * time.Millisecond
