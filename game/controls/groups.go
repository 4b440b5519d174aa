package controls

import (
	"slices"
	"strings"

	"xorscope/game/form"
	"xorscope/game/ui"
	"xorscope/internal/setup"
)

// A Group is controls that a teacher hides or locks together.
type Group struct {
	Name     string
	Controls []string
}

// Lockable shares every setting out among four groups.
func Lockable() []Group {
	groups := []Group{{Name: "data"}, {Name: "network"}, {Name: "weights"}, {Name: "trainer"}}
	for _, key := range setup.Keys {
		group := &groups[1]
		switch {
		case !setup.IsSetting(key.Name):
			continue
		case slices.Contains(setup.PointKeys(), key.Name):
			group = &groups[0]
		case slices.Contains([]string{"weights", "seed", "init", "init-scale"}, key.Name):
			group = &groups[2]
		case key.Scope.Live():
			group = &groups[3]
		}
		group.Controls = append(group.Controls, key.Name)
	}
	return groups
}

// Groups draws a checkbox for each group. It calls set with the names, between commas, of the controls that are then ticked.
func Groups(f *ui.Frame, r *ui.Rect, id, label string, current []string, groups []Group, set func(names string)) {
	across, row := ui.Clamp(int((r.W-form.LabelWidth)/116), 1, 4), form.Row(f, r, label)
	for i, group := range groups {
		if i > 0 && i%across == 0 {
			row = form.Row(f, r, "")
		}
		member := func(name string) bool { return slices.Contains(group.Controls, name) }
		on := slices.ContainsFunc(current, member)
		f.Checkbox(ui.Control{
			ID: id + "-" + group.Name, Name: label + " " + group.Name, Rect: row.Column(i%across, across, 0), On: on,
			Press: func() {
				next := slices.DeleteFunc(slices.Clone(current), member)
				if !on {
					next = append(next, group.Controls...)
				}
				set(strings.Join(next, ","))
			},
		}, group.Name)
	}
}
