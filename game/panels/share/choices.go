package share

import (
	"slices"
	"strings"

	"xorscope/game/form"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/setup"
)

// opening is where what is shared opens.
type opening uint8

const (
	atStart    opening = iota // of the lesson if there is one, and otherwise of the run
	atRunStart                // with no lesson
	atMoment
)

// sharesLesson reports whether what is shared is a lesson from its first step.
func (v *View) sharesLesson() bool {
	_, l := v.Session.Course.Shared()
	return l != nil && v.opening == atStart
}

func (v *View) sharedKeys() setup.Setup {
	keys := v.Session.Shared(v.opening == atMoment)
	if v.sharesLesson() {
		keys, _ = v.Session.Course.Shared()
	}
	for name, value := range v.chosen {
		if name == "view" && v.sharesLesson() {
			continue // Each step has its own.
		}
		keys = keys.Without(name)
		if value != "" && (value != setup.MustFind(name).Default || name == "view" && keys.Get("lesson") != "") {
			keys, _ = keys.With(name, value) // The values come from the table of keys.
		}
	}
	return keys
}

// controlGroup is some controls that are hidden or locked together.
type controlGroup struct {
	name     string
	controls []string
}

var hideable = []controlGroup{
	{"Settings", []string{"settings"}}, {"presets", []string{"preset"}},
	{"play buttons", []string{"play", "step", "reset", "speed"}}, {"Share", []string{"share"}},
}

// lockable shares every setting out among four groups.
func lockable() []controlGroup {
	groups := []controlGroup{{name: "data"}, {name: "network"}, {name: "weights"}, {name: "trainer"}}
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
		group.controls = append(group.controls, key.Name)
	}
	return groups
}

func (v *View) choices(r *ui.Rect) {
	f, shown := v.Frame, v.sharedKeys().Shown()
	openings, options := []opening{atStart, atMoment},
		[]string{"From the start", "At " + strings.ToLower(format.Moment(v.Session.Run.Now()))}
	if _, l := v.Session.Course.Shared(); l != nil {
		openings = []opening{atStart, atMoment, atRunStart}
		options = []string{"From the start of the lesson", options[1], "This run alone, from its start"}
	}
	f.Select(ui.Control{
		ID: "share-moment", Name: "Opens", Rect: form.Row(f, r, "Opens"), Options: options,
		Index: max(0, slices.Index(openings, v.opening)), Choose: func(i int) { v.opening = openings[i] },
	})
	f.Select(ui.Control{
		ID: "share-layout", Name: "Layout", Rect: form.Row(f, r, "Layout"),
		Options: []string{"The whole app", "Compact, to embed"}, Index: form.Either(shown.Embed, 1, 0),
		Choose: func(i int) { v.chosen["embed"] = []string{"false", "true"}[i] },
	})
	if !v.sharesLesson() {
		v.viewPicker(form.Row(f, r, "View"), form.Either(v.chosen["view"] == "", v.Session.Config.View, shown.View))
	}
	v.checkboxes(r, "hide", "Hide", shown.Hide, hideable)
	v.checkboxes(r, "lock", "Lock", shown.Lock, lockable())
}

func (v *View) viewPicker(r ui.Rect, current string) {
	views := setup.MustFind("view").Choices
	picker := ui.Control{ID: "share-view", Name: "View", Rect: r, Choose: func(i int) { v.chosen["view"] = views[i].Value }}
	for i, view := range views {
		picker.Options = append(picker.Options, form.Either(view.Value == "seeds", "Many seeds", v.titleOf(view.Value)))
		if view.Value == current {
			picker.Index = i
		}
	}
	v.Frame.Select(picker)
}

func (v *View) checkboxes(r *ui.Rect, key, label string, current []string, groups []controlGroup) {
	across, row := ui.Clamp(int((r.W-form.LabelWidth)/116), 1, 4), form.Row(v.Frame, r, label)
	for i, group := range groups {
		if i > 0 && i%across == 0 {
			row = form.Row(v.Frame, r, "")
		}
		member := func(name string) bool { return slices.Contains(group.controls, name) }
		on := slices.ContainsFunc(current, member)
		v.Frame.Checkbox(ui.Control{
			ID: key + "-" + group.name, Name: label + " " + group.name, Rect: row.Column(i%across, across, 0), On: on,
			Press: func() {
				next := slices.DeleteFunc(slices.Clone(current), member)
				if !on {
					next = append(next, group.controls...)
				}
				v.chosen[key] = strings.Join(next, ",")
			},
		}, group.name)
	}
}
