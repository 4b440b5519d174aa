package session

import (
	"strings"
	"testing"

	"xorscope/internal/setup"
)

func TestADataKeyNeverDropsPointsInSilence(t *testing.T) {
	s := load(t, "data=circle&points=20&at=3")
	s.Edit(setup.Action(setup.AddPoint, 1, 2, 0))
	s.Edit(setup.Action(setup.RemovePoint, 0))
	for _, c := range []struct {
		key, value string
		points     int
		told       bool
	}{{"test", "0.5", 20, false}, {"scale", "range", 20, false}, {"noise", "0.1", 21, true}, {"points", "30", 31, false}} {
		s.Set(c.key, c.value)
		s.Run.Advance(setup.Moment{}, 1e6)
		points := s.Run.Set.Points
		told := strings.Contains(s.Notice.Text, "left out")
		if len(points) != c.points || points[len(points)-1].Inputs[1] != 2 || told != c.told {
			t.Errorf("%s=%s leaves %d points, with the notice %q", c.key, c.value, len(points), s.Notice.Text)
		}
	}
}
