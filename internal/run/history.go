package run

import (
	"slices"
	"sort"

	"xorscope/internal/setup"
)

const (
	// resolution sets the gap between samples, as a share of the run so far. The number of
	// samples therefore grows with the logarithm of its length: about 6,000 in 10⁹ epochs.
	resolution      = 400
	maxHistoryBytes = 40 << 20
	sampleBytes     = 128
)

// Sample is the exact score at one moment of a run.
type Sample struct {
	At           setup.Moment
	Epochs       float64 // At, with the step as a fraction of its epoch
	RMS, TestRMS float64 // in the label's units
	// Rejected is the error of the proposal made at this step, if it was not kept.
	Rejected    float64
	Attempt     int
	Evaluations int

	Loss, TestLoss         float64
	Accuracy, TestAccuracy float64
	// OnlyRMS marks a sample from a file of version 1, which has no loss or accuracy.
	OnlyRMS bool

	state *snapshot
}

// Weights returns the weights at this sample, or nil if they were dropped to save memory.
func (s *Sample) Weights() []float64 {
	if s.state == nil {
		return nil
	}
	return s.state.trainer.Weights
}

// history holds the samples up to the furthest moment reached, and a snapshot at every stride-th.
type history struct {
	samples []Sample
	stride  int
	bytes   int // in snapshots
}

// Record makes the run keep its history from here on, for [Run.Curve] and [Run.Seek].
func (r *Run) Record() *Run {
	if r.history == nil {
		r.history = &history{stride: 1}
	}
	return r
}

// RecordCurve is [Run.Record] for a run that will never be rewound, and so needs no snapshots.
func (r *Run) RecordCurve() *Run {
	r.history = &history{stride: Unlimited}
	return r
}

// Curve returns the samples of a recorded run, which go past the current moment after a Seek.
func (r *Run) Curve() []Sample {
	if r.history == nil {
		return nil
	}
	return r.history.samples
}

// Seek goes to the latest known state that is not after m. Advancing to m finishes the journey.
func (r *Run) Seek(m setup.Moment) {
	var samples []Sample
	if r.history != nil {
		samples = r.history.samples[:r.history.count(m)]
	}
	i := len(samples) - 1
	for i >= 0 && samples[i].state == nil {
		i--
	}
	switch now := r.Now(); {
	case !m.Before(now) && (i < 0 || !now.Before(samples[i].At)):
		// Going on from here is the shortest way.
	case i >= 0:
		r.mustRestore(samples[i].state)
	default:
		r.rewind()
	}
}

// count returns how many samples are not after m.
func (h *history) count(m setup.Moment) int {
	if n := len(h.samples); n == 0 || !m.Before(h.samples[n-1].At) {
		return n
	}
	return sort.Search(len(h.samples), func(i int) bool { return m.Before(h.samples[i].At) })
}

// nextSample returns the moment of the first sample after now, or of the one that is overdue.
func (r *Run) nextSample() setup.Moment {
	samples := r.history.samples
	if i := r.history.count(r.Now()); i < len(samples) {
		return samples[i].At
	}
	if len(samples) == 0 {
		return r.Now()
	}
	last := r.stepsAt(samples[len(samples)-1].At)
	if last < 0 {
		return r.momentAt(0)
	}
	gap := max(1, (r.Origin*r.perEpoch+last)/resolution)
	if r.Config.Method.UsesGradient || gap >= r.perEpoch {
		// A pass of scoring is cheap beside an epoch, but not beside one batch.
		return setup.Moment{Epoch: r.momentAt(last).Epoch + max(1, gap/r.perEpoch)}
	}
	return r.momentAt(last + gap)
}

// record samples this moment if that is due, and reports whether the budget was enough.
func (r *Run) record(budget *int) bool {
	h, now := r.history, r.Now()
	i := h.count(now) - 1
	if i < 0 || h.samples[i].At != now {
		ended := r.Status != Learning || r.Restart
		if i+1 < len(h.samples) || !ended && now.Before(r.nextSample()) {
			return true
		}
		if !r.measure(budget) {
			return false
		}
		h.samples = append(h.samples, r.Sample())
		i++
	}
	if h.samples[i].state == nil && i%h.stride == 0 {
		h.samples[i].state = r.snapshot()
		bytes := h.samples[i].state.bytes()
		h.bytes += bytes
		h.thin(maxHistoryBytes)
		*budget -= bytes / len(r.Weights()) / 2 // A large population takes longer to copy than a step does.
	}
	return true
}

// thin drops every other snapshot until they fit in the given memory.
func (h *history) thin(bytes int) {
	for h.bytes > bytes {
		h.stride *= 2
		for i := range h.samples {
			// The first goes last of all: the start can always be rebuilt from the setup.
			if i%h.stride != 0 || h.stride > 2*len(h.samples) {
				h.drop(i)
			}
		}
	}
}

func (h *history) drop(i int) {
	if state := h.samples[i].state; state != nil {
		h.bytes -= state.bytes()
		h.samples[i].state = nil
	}
}

func (h *history) forgetFrom(m setup.Moment) {
	for last := len(h.samples) - 1; last >= 0 && !h.samples[last].At.Before(m); last-- {
		h.drop(last)
		h.samples = h.samples[:last]
	}
}

func (h history) copyWithin(bytes int) history {
	stride := h.stride
	h.samples = slices.Clone(h.samples)
	h.thin(bytes)
	h.stride = stride // Snapshots come back as the run passes over them again.
	return h
}
