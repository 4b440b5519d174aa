package run

import (
	"errors"

	"xorscope/trainers"
)

// snapshot is a run's whole state at one moment. It means nothing without the run's setup.
type snapshot struct {
	progress progress
	trainer  trainers.State
}

func (t *training) snapshot() *snapshot { return &snapshot{t.progress, t.trainer.Save()} }

func (s *snapshot) bytes() int {
	return 256 + 8*(len(s.trainer.Weights)+len(s.trainer.Memory)+len(s.progress.Early.Weights))
}

func (r *Run) restore(s *snapshot) error {
	if len(s.trainer.Weights) != r.Config.Network.NumWeights() {
		return errors.New("the weights do not fit the network")
	}
	if s.progress.Applied != r.Applied {
		p, _ := r.start.after(r.edits[:s.progress.Applied]) // New checked the whole log.
		r.setProblem(p)
	}
	return r.resume(s)
}

// resume takes up a snapshot of the same problem.
func (t *training) resume(s *snapshot) error {
	t.progress = s.progress
	t.newTrainer(s.trainer.Weights)
	return t.trainer.Restore(s.trainer)
}

func (r *Run) mustRestore(s *snapshot) {
	if err := r.restore(s); err != nil {
		panic(err) // The run made this snapshot itself.
	}
}

// Fork returns an unrecorded copy of the run, which can go on without disturbing it.
func (r *Run) Fork() *Run {
	return &Run{training: *r.clone(), setup: r.setup, start: r.start, edits: r.edits}
}

// Bookmark is a recorded run put aside in little memory, to be taken up again.
type Bookmark struct {
	run     Run // only what defines it: the setup, the start and the edits
	state   *snapshot
	history history
}

// Bookmark puts the run aside as it is now.
func (r *Run) Bookmark() Bookmark {
	const historyBytes = 1 << 20
	return Bookmark{Run{setup: r.setup, start: r.start, edits: r.edits}, r.snapshot(), r.history.copyWithin(historyBytes)}
}

// Bytes estimates the memory that b holds.
func (b Bookmark) Bytes() int {
	const perPoint = 100
	return b.state.bytes() + b.history.bytes + sampleBytes*len(b.history.samples) + perPoint*len(b.run.start.Set.Points)
}

// Open returns the run as it was when it was put aside.
func (b Bookmark) Open() *Run {
	r, h := b.run, b.history.copyWithin(maxHistoryBytes)
	r.setProblem(r.start)
	r.mustRestore(b.state)
	r.history = &h
	return &r
}
