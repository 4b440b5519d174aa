package view

import (
	"fmt"
	"strings"
	"testing"

	"xorscope/game/ui"
	"xorscope/internal/setup"
)

// untidiness lists text that is too small, cut off, or over other text.
func (a *app) untidiness() (faults []string) {
	type placed struct {
		text string
		ui.Rect
	}
	var texts []placed
	clip := a.frame.Bounds
	for _, s := range a.frame.Shapes {
		if s.Kind == ui.ClipShape {
			clip = s.Rect
		}
		if s.Kind != ui.TextShape || s.Text == "" {
			continue
		}
		box := ui.R(s.Rect.X, s.Rect.Y-0.72*s.Font.Size, s.Rect.W, 0.8*s.Font.Size)
		scrolls := clip != a.frame.Bounds
		if s.Font.Size < 12 || box.X < clip.X || box.Right() > clip.Right() || !scrolls && box.Within(clip) != box {
			faults = append(faults, fmt.Sprintf("%q is small or off the edge", s.Text))
		}
		if strings.HasSuffix(s.Text, "…") && !strings.Contains("Open a file… Save… Export code… Measuring…", s.Text) && !strings.Contains(s.Text, "=") {
			faults = append(faults, fmt.Sprintf("%q is cut short", s.Text))
		}
		box = clip.Intersect(box)
		for _, other := range texts {
			if !box.Empty() && !other.Empty() && box.Overlaps(other.Rect) {
				faults = append(faults, fmt.Sprintf("%q is over %q", s.Text, other.text))
			}
		}
		texts = append(texts, placed{s.Text, box})
	}
	return faults
}

func TestNothingOverlapsOrIsCutOff(t *testing.T) {
	sizes := []ui.Point{{X: 320, Y: 568}, {X: 390, Y: 750}, {X: 720, Y: 400}, {X: 768, Y: 1024}, {X: 860, Y: 540}, {X: 1280, Y: 720}, {X: 1920, Y: 1080}}
	links := []string{
		"at=1200", "at=1200&embed=true", "preset=anneal&at=2/30", "preset=genetic&at=3", "trainer=adam&hidden=4,2&at=5",
		"data=circle&hidden=8,8,8,8,8,8&features=x1,x2,x1x1,x2x2,x1x2,sinx1,sinx2&at=1", "data=peaks&points=100&hidden=64,64&at=1", "hidden=none&at=9",
	}
	for _, link := range links {
		a, seen := openApp(t, link, 1280, 720), map[string]bool{}
		for _, view := range setup.MustFind("view").Choices {
			a.s.Set("view", view.Value)
			for _, a.size = range sizes {
				for _, a.view.settings.open = range []bool{false, true} {
					a.view.settings.more = true
					a.settle()
					for _, fault := range append(a.faults(), a.untidiness()...) {
						if !seen[fault] {
							t.Errorf("%s&view=%s at %v, settings %v: %s", link, view.Value, a.size, a.view.settings.open, fault)
						}
						seen[fault] = true
					}
				}
			}
		}
	}
}
