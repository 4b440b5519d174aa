package diagnose

import (
	"testing"

	"xorscope/internal/run"
	"xorscope/internal/setup"
)

func parse(t testing.TB, link string) setup.Setup {
	t.Helper()
	s, _, err := setup.Parse(link)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func start(t testing.TB, s setup.Setup) *run.Run {
	t.Helper()
	r, err := run.New(s)
	if err != nil {
		t.Fatalf("%s: %v", s, err)
	}
	return r
}

func begin(t testing.TB, link string) *run.Run {
	t.Helper()
	return start(t, parse(t, link))
}

func finish(r *run.Run) *run.Run { return reach(r, setup.End) }

func reach(r *run.Run, m setup.Moment) *run.Run {
	r.Advance(m, run.Unlimited)
	r.Measure(run.Unlimited)
	return r
}
