package compare

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"xorscope/internal/setup"
	"xorscope/internal/sweep"
	"xorscope/nn/dataset"
)

// Worker does requests in order, on a core of its own. It holds a share of one sweep and of one race.
type Worker interface {
	// Ask returns at once. The channel gets the reply, or is closed if the worker has failed.
	Ask(Request) <-chan Reply
}

// Workers returns the workers for a setup whose table, if it has one, is of so many cells.
// A platform replaces it as it starts. With none, the caller's own core does the work, and the results are the same.
var Workers = func(cells int) []Worker { return nil }

// Request asks a worker to go on with a sweep or a race. Like [Reply], it can be sent as JSON.
type Request struct {
	Start *Start `json:",omitempty"` // in the first request only
	Race  bool
	Team  int64 // tells one sweep or race from another
	// Runs are more of the sweep's runs to take on, by their places in its plan.
	Runs []int
	// Evaluations is how far the runs of the race may go.
	Evaluations float64
}

// Start says what a sweep or a race is made of.
type Start struct {
	Links []string // the sweep's setup, or that of each run of the race
	Table *dataset.Set
	Seeds int
	Vary  []sweep.Vary
	Timed []bool // by run of the race
}

// Reply is what a worker has done since its last reply.
type Reply struct {
	Dropped bool // the worker has since taken on another sweep or race in place of this one

	Rows  []sweep.Row
	Begun int // runs of the sweep

	Standings []Standing // by run of the race
	Level     float64    // the evaluations that they have all been taken to, or −1
}

func (s *Start) setup(i int) setup.Setup {
	keys, _, _ := setup.Parse(s.Links[i]) // It was written from a setup.
	keys.File = s.Table
	return keys
}

// WorkPeriod is how long a worker should spend on a request.
const WorkPeriod = 25 * time.Millisecond

// Server is the worker's end.
type Server struct {
	sweep               sweepShare
	race                raceShare
	sweepTeam, raceTeam int64
}

// Do works on a request for the given time, and for at least one slice.
func (s *Server) Do(request Request, period time.Duration) Reply {
	team := &s.sweepTeam
	if request.Race {
		team = &s.raceTeam
	}
	if request.Start == nil && request.Team != *team {
		return Reply{Dropped: true}
	}
	*team = request.Team
	deadline := time.Now().Add(period)
	more := func() bool { return time.Now().Before(deadline) }
	if request.Race {
		return s.race.do(request, more)
	}
	return s.sweep.do(request, more)
}

// Goroutines is [Workers] for a platform with threads.
func Goroutines(int) []Worker { return goroutines() }

var goroutines = sync.OnceValue(func() (workers []Worker) {
	for range runtime.GOMAXPROCS(0) {
		g := make(goroutine, 64)
		go g.serve()
		workers = append(workers, g)
	}
	return workers
})

type goroutine chan func(*Server)

func (g goroutine) serve() {
	var server Server
	for work := range g {
		work(&server)
		runtime.Gosched() // The screen's goroutine must not wait for a core.
	}
}

func (g goroutine) Ask(request Request) <-chan Reply {
	reply := make(chan Reply, 1)
	g <- func(s *Server) { reply <- s.Do(request, WorkPeriod) }
	return reply
}

// ownCore is the worker of last resort. It does one slice while its caller waits.
type ownCore struct{ server Server }

func (o *ownCore) Ask(request Request) <-chan Reply {
	reply := make(chan Reply, 1)
	reply <- o.server.Do(request, 0)
	return reply
}

// team is the workers of one sweep or race, and the replies that each of them owes.
type team struct {
	id      int64
	workers []Worker
	owed    [][]<-chan Reply
	started []bool
	alone   bool // the only worker is the caller's own core
}

func tableOf(keys setup.Setup) (table *dataset.Set, cells int) {
	if keys.Get("data") != setup.OwnData {
		return nil, 0
	}
	return keys.File, len(keys.File.Points) * (len(keys.File.Inputs) + len(keys.File.Labels))
}

var teams atomic.Int64

func newTeam(workers []Worker) *team {
	t := &team{id: teams.Add(1), workers: workers, alone: len(workers) == 0}
	if t.alone {
		t.workers = []Worker{&ownCore{}}
	}
	t.owed, t.started = make([][]<-chan Reply, len(t.workers)), make([]bool, len(t.workers))
	return t
}

// ask sends a worker a request. Its first also says what to start on.
func (t *team) ask(worker int, request Request, start *Start) {
	request.Team = t.id
	if !t.started[worker] {
		request.Start, t.started[worker] = start, true
	}
	t.owed[worker] = append(t.owed[worker], t.workers[worker].Ask(request))
}

// mostOwed is how many requests a worker is given ahead, so that it works on between frames.
const mostOwed = 4

// room returns how many more requests a worker can take.
func (t *team) room(worker int) int {
	if t.alone {
		return 1
	}
	return mostOwed - len(t.owed[worker])
}

// collect passes on the replies that have come, and reports false if a worker has failed.
func (t *team) collect(take func(worker int, reply Reply)) bool {
	for worker := range t.owed {
		for waiting := false; !waiting && len(t.owed[worker]) > 0; {
			select {
			case reply, ok := <-t.owed[worker][0]:
				if !ok || reply.Dropped {
					return false
				}
				t.owed[worker] = t.owed[worker][1:]
				take(worker, reply)
			default:
				waiting = true
			}
		}
	}
	return true
}
