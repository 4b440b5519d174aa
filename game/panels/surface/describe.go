package surface

import (
	"slices"
	"strings"
)

// Describe puts the surface into a sentence, by what it shows in nine places, or in three along a curve.
func (v *View) Describe() string {
	field, set := v.shown, &v.Session.Run.Set
	if field == nil {
		return "Decision surface"
	}
	low, high := "low", "high"
	if set.Classes != nil && !field.Unit.Exists {
		low, high = "class "+set.Classes[0], "class "+set.Classes[min(1, len(set.Classes)-1)]
	}
	places := []string{"top left", "top", "top right", "left", "centre", "right", "bottom left", "bottom", "bottom right"}
	title := "Decision surface: "
	if v.sliced() {
		x, y := v.placer().Columns()
		title = "Decision surface, in a slice along " + x.Name + " and " + y.Name + ": "
	} else if field.IsCurve() {
		title, places = "Fitted curve: ", []string{"left", "centre", "right"}
	}
	var answers []string
	where := map[string][]string{}
	for i, place := range places {
		side := field.Grid.Side
		along := func(third int) int { return (side - 1) * (9 + 41*third) / 100 }
		at := (along(i/3)*side + along(i%3)) % len(field.Values)
		answer := "undecided"
		switch lean := (field.Values[at] - field.Span.Middle) / field.Span.Half; {
		case field.ManyClasses():
			answer = set.Classes[field.Classes[at]]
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
		return title + answers[0] + " everywhere."
	}
	for i, answer := range answers {
		answers[i] += " at the " + strings.Join(where[answer], ", ")
	}
	return title + strings.Join(answers, "; ") + "."
}
