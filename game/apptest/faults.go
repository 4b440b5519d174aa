package apptest

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"xorscope/game/ui"
)

// Faults lists what no frame may have.
func (a *App) Faults() (faults []string) {
	ids := map[string]bool{}
	for _, c := range a.Frame.Controls {
		if ids[c.ID] || c.Focusable() && c.Name == "" {
			faults = append(faults, fmt.Sprintf("the control %q is there twice, or has no name", c.ID))
		}
		ids[c.ID] = true
	}
	for _, s := range a.Frame.Shapes {
		sum := s.Rect.X + s.Rect.Y + s.Rect.W + s.Rect.H + s.Width + s.Radius
		for _, p := range s.Points {
			sum += p.X + p.Y
		}
		if math.IsNaN(sum) || math.IsInf(sum, 0) || strings.Contains(s.Text, "NaN") || strings.Contains(s.Text, "Inf") {
			faults = append(faults, fmt.Sprintf("a shape of kind %d is not finite: %v %q", s.Kind, s.Rect, s.Text))
		}
		if s.Kind == ui.PictureShape && !s.Source.In(s.Picture.Rect) {
			faults = append(faults, fmt.Sprintf("%v is not within its picture", s.Source))
		}
	}
	return faults
}

// Untidiness lists text that is too small, cut off, or over other text.
func (a *App) Untidiness() (faults []string) {
	type placed struct {
		text string
		ui.Rect
	}
	var texts []placed
	clip := a.Frame.Bounds
	for _, s := range a.Frame.Shapes {
		if s.Kind == ui.ClipShape {
			clip = s.Rect
		}
		if notice := a.Frame.Find("notice"); notice != nil && s.Kind == ui.BoxShape && s.Rect == notice.Rect {
			texts = slices.DeleteFunc(texts, func(p placed) bool { return p.Overlaps(s.Rect) }) // It floats over them.
		}
		if s.Kind != ui.TextShape || s.Text == "" {
			continue
		}
		box := ui.R(s.Rect.X, s.Rect.Y-0.72*s.Font.Size, s.Rect.W, 0.8*s.Font.Size)
		scrolls := clip != a.Frame.Bounds
		if s.Font.Size < 12 || box.X < clip.X || box.Right() > clip.Right() || !scrolls && box.Within(clip) != box {
			faults = append(faults, fmt.Sprintf("%q is small or off the edge", s.Text))
		}
		named := slices.ContainsFunc(a.Frame.Controls, func(c ui.Control) bool { return c.Name == s.Text })
		if strings.HasSuffix(s.Text, "…") && !named && s.Text != "Measuring…" && !strings.Contains(s.Text, "=") {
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
