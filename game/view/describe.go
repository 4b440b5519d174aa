package view

import (
	"slices"
	"strings"
	"time"

	"xorscope/game/ui"
)

// describeSurface puts the surface into a sentence, by what it shows in nine places.
func (v *View) describeSurface() string {
	field, set := v.surface.shown, &v.s.Run.Set
	if field == nil {
		return "Decision surface"
	}
	_, _, manyClasses := field.source()
	low, high := "low", "high"
	if set.Classes != nil && !field.unit.exists {
		low, high = "class "+set.Classes[0], "class "+set.Classes[min(1, len(set.Classes)-1)]
	}
	places := []string{"top left", "top", "top right", "left", "centre", "right", "bottom left", "bottom", "bottom right"}
	var answers []string
	where := map[string][]string{}
	for i, place := range places {
		side := field.grid.side
		along := func(third int) int { return (side - 1) * (9 + 41*third) / 100 }
		at := along(i/3)*side + along(i%3)
		answer := "undecided"
		switch lean := (field.values[at] - field.span.middle) / field.span.half; {
		case manyClasses:
			answer = set.Classes[field.classes[at]]
		case lean > 0.2:
			answer = high
		case lean < -0.2:
			answer = low
		}
		if !slices.Contains(answers, answer) {
			answers = append(answers, answer)
		}
		where[answer] = append(where[answer], place)
	}
	if len(answers) == 1 {
		return "Decision surface: " + answers[0] + " everywhere."
	}
	for i, answer := range answers {
		answers[i] += " at the " + strings.Join(where[answer], ", ")
	}
	return "Decision surface: " + strings.Join(answers, "; ") + "."
}

// announcement is what a screen reader was last told about the run.
type announcement struct {
	text, state string
	at          time.Duration
}

// announce tells a screen reader when the run starts, pauses or ends, and now and then in between.
func (v *View) announce() {
	const interval = 15 * time.Second
	a, state := &v.announcement, v.state()
	if state != "Seeking" && (state != a.state || !v.s.Playing() || v.now-a.at >= interval) {
		*a = announcement{state + ". " + v.statusWordings()[0], state, v.now}
	}
	v.f.Add(ui.Control{ID: "announcement", Role: ui.Status, Name: a.text})
}
