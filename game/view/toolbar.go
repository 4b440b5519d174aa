package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"xorscope/game/controls"
	"xorscope/game/form"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/lesson"
	"xorscope/internal/setup"
)

// toolbar is the wide layout's top row. What it has no room for goes to Settings.
func (v *View) toolbar(r ui.Rect) {
	const undoWidth = 2*ui.ControlHeight + 4
	f, s := v.Frame, v.Session
	if r.W >= 1200 {
		f.TextIn("xorscope", r.CutLeft(108).Inset(4, 0), ui.Left, ui.Brand, f.Theme.Text)
	}
	if v.offersExamples() {
		v.presetPicker(r.CutLeft(212))
		r.CutLeft(2 * ui.Gap)
	}
	controls.Transport(v.Context, &r, 64)
	right := r.CutRight(ui.ButtonWidth("Settings") + ui.ButtonWidth("Share") + 2*ui.Gap)
	undo := r.CutRight(undoWidth) // Its room is kept, so that nothing moves when it appears.
	if r.W >= ui.ButtonWidth("New weights")+ui.Gap {
		controls.NewWeights(v.Context, r.CutLeft(ui.ButtonWidth("New weights")))
		r.CutLeft(cardGap)
	}
	if r.W >= 130 && !s.Config.Hides("speed") {
		if r.W >= 200 {
			f.TextIn("Speed", r.CutLeft(44), ui.Left, ui.Small, f.Theme.Quiet)
		}
		controls.Slider(v.Context, r.CutLeft(ui.Clamp(r.W-110, 64, 132)), setup.MustFind("speed"))
		f.TextIn(ui.Small.FirstThatFits(r.W-ui.Gap, v.speedText()...), r.Inset(4, 0), ui.Left, ui.Small, f.Theme.Quiet)
	}
	if s.CanUndo() || s.CanRedo() {
		controls.UndoRedo(v.Context, undo)
	}
	share := right.CutRight(form.Either(s.Config.Hides("share"), 0, ui.ButtonWidth("Share")+ui.Gap))
	v.settingsButton(&right)
	if !share.Empty() {
		f.Button(v.share.Button(share.CutRight(ui.ButtonWidth("Share"))))
	}
}

// offersExamples reports whether the user may go to another example or lesson.
func (v *View) offersExamples() bool {
	return !v.Session.Config.Embed && !v.Session.Config.Hides("preset")
}

// speedText returns wordings of the speed, longest first.
func (v *View) speedText() []string {
	speed, pace := v.Session.Value("speed"), format.Roughly(v.Session.Pace())
	if speed != "auto" && speed != "max" {
		return []string{pace + " epochs/s", pace + "/s"}
	}
	if !v.Session.Playing() || v.Session.Pace() == 0 || v.Session.Comparing() {
		return []string{speed}
	}
	return []string{speed + " · " + pace + " epochs/s", pace + " epochs/s", pace + "/s", speed}
}

// presetPicker lists the presets, then the lessons, and last the current setup if it is neither.
func (v *View) presetPicker(r ui.Rect) {
	key := setup.MustFind("preset")
	c, lessons := controls.Select(v.Context, r, key, key.Choices), lesson.Builtin()
	choosePreset := c.Choose
	for i, l := range lessons {
		c.Options = append(c.Options, fmt.Sprintf("Lesson %d: %s", i+1, l.Title))
	}
	if i := slices.Index(lessons, v.Session.Lesson); i >= 0 {
		c.Index = len(key.Choices) + i
		c.Value = fmt.Sprint("Lesson ", i+1)
	} else if v.Session.Run.Setup().String() != "preset="+v.Session.Value("preset") {
		c.Index, c.Options = len(c.Options), append(c.Options, "Custom setup")
	}
	if label := cmp.Or(c.Value, c.Options[c.Index]); ui.Small.Width(label) > r.W-40 {
		c.Value, _, _ = strings.Cut(label, " ")
	}
	c.Choose = func(i int) {
		if i < len(key.Choices) {
			choosePreset(i)
		} else if i -= len(key.Choices); i < len(lessons) {
			v.Session.OpenLesson(lessons[i].Name, 1)
		}
	}
	v.Frame.Select(c)
}

// hasSettings is false in an embed, unless it holds a lesson, whose steps may send the reader there.
func (v *View) hasSettings() bool {
	return !v.Session.Config.Hides("settings") && (!v.Session.Config.Embed || v.Session.Lesson != nil)
}

// settingsButton cuts its place off the right of r.
func (v *View) settingsButton(r *ui.Rect) {
	if !v.hasSettings() {
		return
	}
	v.Frame.Button(ui.Control{
		ID: "settings", Role: ui.Toggle, Name: "Settings", On: v.settings.Open, Rect: r.CutRight(ui.ButtonWidth("Settings")),
		Help:  "The data, the network and the trainer.",
		Press: func() { v.settings.Open = !v.settings.Open },
	})
	r.CutRight(ui.Gap)
}
