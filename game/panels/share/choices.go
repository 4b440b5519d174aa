package share

import (
	"slices"
	"strings"

	"xorscope/game/controls"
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

var hideable = []controls.Group{
	{Name: "Settings", Controls: []string{"settings"}}, {Name: "presets", Controls: []string{"preset"}},
	{Name: "play buttons", Controls: []string{"play", "step", "reset", "speed"}}, {Name: "Share", Controls: []string{"share"}},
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
	controls.Groups(f, r, "hide", "Hide", shown.Hide, hideable, func(names string) { v.chosen["hide"] = names })
	controls.Groups(f, r, "lock", "Lock", shown.Lock, controls.Lockable(), func(names string) { v.chosen["lock"] = names })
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
