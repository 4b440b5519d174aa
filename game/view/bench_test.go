package view_test

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"xorscope/game/apptest"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/setup"
)

const (
	largestNetwork = "hidden=64,64,64,64,64,64,64,64"
	frameTime      = time.Second / 60
)

// stopwatch times everything that would hold up one frame.
type stopwatch struct {
	*apptest.App
	laps []lap
}

type lap struct {
	what string
	took time.Duration
}

// do times an action with the frame that shows it, and then each of a few more frames.
func (s *stopwatch) do(what string, action func()) {
	for frame := 0; frame < 4 || s.exporting(); frame++ {
		start := time.Now()
		if frame == 0 {
			action()
		}
		s.Tick(6 * frameTime)
		s.laps = append(s.laps, lap{what, time.Since(start)})
	}
}

// exporting reports whether a picture is being made, whose progress the dialog then shows.
func (s *stopwatch) exporting() bool {
	message := s.Frame.Find("dialog-message")
	return message != nil && strings.HasSuffix(message.Name, "…")
}

func (s *stopwatch) press(ids ...string) {
	for _, id := range ids {
		if c := s.Frame.Find(id); c != nil && !c.Disabled {
			s.do(id, c.Press)
		}
	}
}

func (s *stopwatch) tour() {
	for _, view := range setup.MustFind("view").Choices {
		s.do(view.Value+", playing", func() { s.Session.Set("view", view.Value); s.Session.Play() })
		s.do(view.Value+", paused", s.Session.Pause)
		s.press("step-next", "step-back", "race-add", "seeds-start", "seeds-export", "dialog-close", "seeds-start")
		if c := s.Frame.Find("step-mode"); c != nil {
			for i, mode := range c.Options {
				s.do(mode, func() { s.Control("step-mode").Choose(i) })
				s.press("step-copy-table")
			}
		}
	}
	s.do("network", func() { s.Session.Set("view", "network") })
	s.press("step", "settings", "save", "dialog-close", "export", "dialog-close")
	for _, picture := range []string{"share-png", "share-svg", "share-gif"} {
		s.press("share", picture, "dialog-close")
	}
	s.do("a change of rate", func() { s.Session.Set("rate", "0.02") })
	s.do("a typed weight", func() { s.Session.Edit(setup.Action(setup.SetWeight, 0, 1)) })
	s.do("a removed point", func() { s.Session.Edit(setup.Action(setup.RemovePoint, 0)) })
	s.press("undo", "redo", "reset", "new-weights", "regenerate")
}

// BenchmarkLongestWait visits every view and command, and reports the longest that any held up a frame.
func BenchmarkLongestWait(b *testing.B) {
	for _, size := range []struct{ name, link string }{
		{"xor", ""},
		{"usual", "data=spiral"},
		{"tenfold points", "data=spiral&points=5000"},
		{"tenfold network", "data=circle&hidden=40,20"},
		{"tenfold population", "preset=genetic&population=1000"},
		{"tenfold annealing", "data=circle&points=5000&trainer=anneal"},
		{"most points", "data=circle&points=100000"},
		{"largest network", "data=circle&" + largestNetwork},
		{"largest population", "hidden=16,16&trainer=genetic&population=5000"},
		{"largest of all", "data=circle&points=100000&trainer=genetic&population=60&" + largestNetwork},
	} {
		b.Run(size.name, func(b *testing.B) {
			var s stopwatch
			for b.Loop() {
				s = stopwatch{App: apptest.Open(b, size.link+"&speed=max&autoplay=false", 1280, 1400)}
				s.View.Files.NewRasteriser = func() panel.Rasteriser {
					return func(f *ui.Frame, scale float64) *image.RGBA {
						return image.NewRGBA(image.Rect(0, 0, int(f.Bounds.W*scale), int(f.Bounds.H*scale)))
					}
				}
				s.tour()
			}
			slices.SortFunc(s.laps, func(x, y lap) int { return cmp.Compare(y.took, x.took) })
			var worst []string
			for i, l := range s.laps {
				if first := slices.IndexFunc(s.laps, func(other lap) bool { return other.what == l.what }); first == i &&
					len(worst) < 8 {
					worst = append(worst, fmt.Sprint(l.what, " ", l.took.Milliseconds()))
				}
			}
			b.Logf("%q", worst)
			b.ReportMetric(float64(s.laps[0].took.Milliseconds()), "ms-longest")
		})
	}
}
