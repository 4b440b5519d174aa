package compare

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"
	"time"

	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/internal/sweep"
	"xorscope/internal/table"
)

// distant is a worker that, like the page's, gets everything as JSON. It fails after so many requests.
type distant struct {
	t        *testing.T
	server   Server
	requests int
}

func viaJSON[T any](t *testing.T, value T) (read T) {
	text, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(text, &read)
	}
	if err != nil {
		t.Fatal(err)
	}
	return read
}

func (d *distant) Ask(request Request) <-chan Reply {
	reply := make(chan Reply, 1)
	d.requests--
	if d.requests >= 0 {
		reply <- viaJSON(d.t, d.server.Do(viaJSON(d.t, request), 0))
	}
	close(reply)
	return reply
}

// withEveryTeam checks that work gives the same with workers of each kind as it does with none.
func withEveryTeam[T any](t *testing.T, work func() T) {
	none := Workers
	defer func() { Workers = none }()
	want := work()
	asJSON := func(requests ...int) func(int) []Worker {
		return func(int) (workers []Worker) {
			for _, count := range requests {
				workers = append(workers, &distant{t: t, requests: count})
			}
			return workers
		}
	}
	for name, team := range map[string]func(int) []Worker{
		"goroutines": Goroutines, "three as JSON": asJSON(1e9, 1e9, 1e9), "forbidden": asJSON(0, 0), "one fails": asJSON(1e9, 2),
	} {
		Workers = team
		if got := work(); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: the results differ from those of one core", name)
		}
	}
}

func setups(t *testing.T) (all []setup.Setup) {
	for _, link := range []string{"epochs=300", "preset=anneal&epochs=30", "data=moons&points=40&epochs=3",
		"data=file&epochs=20"} {
		keys, _, err := setup.Parse(link)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, keys)
	}
	trees, _ := table.Read([]byte("girth,soil,kind\n1,clay,oak\n2,sand,oak\n8,clay,elm\n9,peat,elm\n7,sand,ash\n"))
	set, err := trees.Build(table.Choice{Inputs: []int{0, 1}, Labels: []int{2}})
	if err != nil {
		t.Fatal(err)
	}
	all[len(all)-1].File = &set
	return all
}

func TestASweepIsTheSameWithAnyWorkers(t *testing.T) {
	for _, base := range setups(t) {
		withEveryTeam(t, func() []any {
			s, err := NewSeeds(base, 25, []sweep.Vary{{Key: "hidden", Values: []string{"2", "3"}}})
			if err != nil {
				t.Fatal(err)
			}
			for s.Running() {
				s.Work()
			}
			if s.Done != 50 {
				t.Errorf("%d runs ended", s.Done)
			}
			return []any{s.CSV(), s.Groups[0].Sorted(), s.Groups[1].Sorted()}
		})
	}
}

func TestARaceIsTheSameWithAnyWorkers(t *testing.T) {
	for _, base := range setups(t) {
		withEveryTeam(t, func() (ends []Standing) {
			race, err := NewRace(base, base.Shown().Race)
			if err != nil {
				t.Fatal(err)
			}
			for !race.Over() {
				race.Advance(time.Second, true)
			}
			for _, e := range race.Entrants {
				alone, _ := run.New(e.Run.Setup())
				alone.Advance(setup.End, run.Unlimited)
				if !slices.Equal(e.Weights, alone.Weights()) || e.Curve[len(e.Curve)-1].At != alone.Now() || e.Time == 0 {
					t.Errorf("%s ended otherwise than it does alone, or took no time", e.Run.Setup())
				}
				e.Time = 0
				ends = append(ends, viaJSON(t, e.Standing)) // Without the snapshot of the start.
			}
			return ends
		})
	}
}

func TestASecondRaceDoesNotSpoilTheFirst(t *testing.T) {
	workers, none := []Worker{&distant{t: t, requests: 1e9}}, Workers
	Workers = func(int) []Worker { return workers }
	defer func() { Workers = none }()
	var races []*Race
	for _, base := range setups(t)[:2] {
		race, _ := NewRace(base, base.Shown().Race)
		race.Advance(time.Second, true)
		races = append(races, race)
	}
	for _, race := range races {
		for !race.Over() {
			race.Advance(time.Second, true)
		}
		alone, _ := run.New(race.Entrants[0].Run.Setup())
		alone.Advance(setup.End, run.Unlimited)
		if !slices.Equal(race.Entrants[0].Weights, alone.Weights()) {
			t.Errorf("%s ended otherwise than it does alone", alone.Setup())
		}
	}
}
