package compare

import (
	"slices"
	"time"

	"xorscope/internal/run"
)

// Standing is how far a run of a race has come.
type Standing struct {
	Weights     []float64
	Status      run.Status
	Stalled     bool
	Evaluations int
	Curve       []run.Sample // in a [Reply], only the samples that are new
	Time        time.Duration
	Summary     run.Summary // as it was when it was last scored
}

// raceShare is a worker's part of a race.
type raceShare struct{ runners []*runner }

// runner is one run. If it is timed it has no curve to sample, so that its time is that of training alone.
type runner struct {
	run     *run.Run
	timed   bool
	time    time.Duration
	arrived bool
	summary run.Summary
	sent    int // samples
}

func (s *raceShare) begin(start *Start) {
	s.runners = nil
	newRun := run.New
	for i, timed := range start.Timed {
		r, err := newRun(start.setup(i))
		if err != nil {
			panic(err) // The race checked every setup.
		}
		if !timed {
			r.RecordCurve()
		}
		s.runners, newRun = append(s.runners, &runner{run: r, timed: timed}), r.OnSameData
	}
}

func (s *raceShare) do(request Request, more func() bool) Reply {
	if request.Start != nil {
		s.begin(request.Start)
	}
	reply := Reply{Level: -1}
	for first := true; reply.Level < 0 && (first || more()); first = false {
		reply.Level = request.Evaluations
		for _, r := range s.runners {
			if !r.advance(int(request.Evaluations)) {
				reply.Level = -1
			}
		}
	}
	for _, r := range s.runners {
		reply.Standings = append(reply.Standings, r.standing())
	}
	return reply
}

// advance does a slice of work towards so many evaluations, and reports whether the run is there.
func (r *runner) advance(evaluations int) bool {
	steps := max(0, evaluations-r.run.Evaluations())
	if r.run.Config.Method.UsesGradient && steps > 0 {
		steps = steps*r.run.StepsPerEpoch() - r.run.Now().Step
	}
	start, before := time.Now(), r.run.Now()
	r.arrived = r.run.Advance(r.run.Later(steps), r.run.Slice())
	if !r.arrived || r.run.Now() != before {
		r.time += time.Since(start)
	}
	r.arrived = r.arrived && (r.timed || r.run.Measure(r.run.Slice()))
	return r.arrived
}

func (r *runner) standing() Standing {
	s := Standing{Status: run.Learning, Stalled: r.run.Stalled(), Evaluations: r.run.Evaluations(), Time: r.time}
	if r.arrived {
		s.Status = r.run.Status
	}
	if !r.timed {
		s.Weights, s.Curve = slices.Clone(r.run.Weights()), slices.Clone(r.run.Curve()[r.sent:])
		r.sent += len(s.Curve)
		if r.run.Measured() {
			r.summary = r.run.Summary()
		}
		s.Summary = r.summary
	}
	return s
}
