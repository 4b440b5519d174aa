package compare

import (
	"slices"

	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/internal/sweep"
)

// dealer hands out the runs of a sweep, to each worker as fast as it gets through them.
type dealer struct {
	plan    *sweep.Plan
	start   *Start
	team    *team
	hands   []hand // by worker
	waiting []int  // the runs yet to be handed out
	ended   []bool // by run
}

// hand counts a worker's runs.
type hand struct {
	held, queued int // those that have not ended, and not begun
	pace         int // those that it began between the last two exchanges
}

func newDealer(plan *sweep.Plan, base setup.Setup, seeds int, vary []sweep.Vary) *dealer {
	table, cells := tableOf(base)
	start := &Start{Links: []string{base.String()}, Table: table, Seeds: seeds, Vary: vary}
	d := &dealer{plan: plan, start: start, ended: make([]bool, plan.Len())}
	d.employ(Workers(cells))
	return d
}

// employ gives every run that has not ended to a new team.
func (d *dealer) employ(workers []Worker) {
	d.team = newTeam(workers)
	d.hands, d.waiting = make([]hand, len(d.team.workers)), nil
	for index, ended := range d.ended {
		if !ended {
			d.waiting = append(d.waiting, index)
		}
	}
}

// exchange passes on the rows that have come, and keeps every worker busy.
func (d *dealer) exchange(emit func(sweep.Row)) {
	for i := range d.hands {
		d.hands[i].pace = 0
	}
	if !d.team.collect(func(worker int, reply Reply) {
		h := &d.hands[worker]
		h.held, h.queued, h.pace = h.held-len(reply.Rows), h.queued-reply.Begun, h.pace+reply.Begun
		for _, row := range reply.Rows {
			d.ended[d.plan.IndexOf(row)] = true
			emit(row)
		}
	}) {
		d.employ(nil)
	}
	// A worker gets enough to last through the requests that it has waiting, but near the end no more than its share.
	share := (len(d.waiting) + len(d.hands) - 1) / len(d.hands)
	for worker := range d.hands {
		h := &d.hands[worker]
		for range d.team.room(worker) {
			wanted := (mostOwed+1)*h.pace + min(32, share/4+1) - h.queued
			count := max(0, min(wanted, share, len(d.waiting)))
			h.held, h.queued = h.held+count, h.queued+count
			if h.held > 0 {
				d.team.ask(worker, Request{Runs: slices.Clip(d.waiting[:count])}, d.start)
				d.waiting, h.pace = d.waiting[count:], 0
			}
		}
	}
}

// sweepShare is a worker's part of a sweep.
type sweepShare struct {
	sweep  *sweep.Sweep
	queued []int
	slice  int // in points
}

func (s *sweepShare) begin(start *Start) {
	plan, err := sweep.New(start.setup(0), start.Seeds, start.Vary)
	if err != nil {
		panic(err) // The dealer made the same plan.
	}
	most := 0
	for group := range plan.Groups() {
		config, _ := plan.Setup(group, 1).Resolve() // The plan checked it.
		most = max(most, config.Network.NumWeights())
	}
	*s = sweepShare{slice: 2 * run.SliceFor(most)}
	s.sweep = plan.Take(func() (index int, ok bool) {
		if len(s.queued) == 0 {
			return 0, false
		}
		index, s.queued = s.queued[0], s.queued[1:]
		return index, true
	})
}

func (s *sweepShare) do(request Request, more func() bool) (reply Reply) {
	if request.Start != nil {
		s.begin(request.Start)
	}
	s.queued = append(s.queued, request.Runs...)
	queued := len(s.queued)
	for {
		idle := s.sweep.Advance(s.slice, func(row sweep.Row) { reply.Rows = append(reply.Rows, row) })
		if idle || !more() {
			reply.Begun = queued - len(s.queued)
			return reply
		}
	}
}
