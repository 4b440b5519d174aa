package view

import (
	"fmt"
	"slices"

	"xorscope/game/controls"
	"xorscope/game/form"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/lesson"
	"xorscope/internal/setup"
)

func (v *View) shareButton(r *ui.Rect) {
	if !v.Session.Config.Hides("share") {
		v.Frame.Button(v.share.Button(r.CutRight(ui.ButtonWidth("Share"))))
		r.CutRight(ui.Gap)
	}
}

// toolbar is the wide layout's top row. As it narrows it sheds the name, and then the speed's label.
func (v *View) toolbar(r ui.Rect) {
	f, roomy := v.Frame, r.W >= 1240
	if r.W >= 1100 {
		f.TextIn("xorscope", r.CutLeft(108).Inset(4, 0), ui.Left, ui.Brand, f.Theme.Text)
	}
	if !v.Session.Config.Hides("preset") {
		v.presetPicker(r.CutLeft(212))
		r.CutLeft(2 * ui.Gap)
	}
	controls.Transport(v.Context, &r, 64)
	settings := r
	r.CutRight(ui.ButtonWidth("Settings") + ui.ButtonWidth("Share") + 2*ui.Gap)
	v.settings.InToolbar = r.W >= 440
	if v.settings.InToolbar {
		controls.NewWeights(v.Context, r.CutLeft(ui.ButtonWidth("New weights")))
	}
	r.CutLeft(2 * ui.Gap)
	sliderWidth := ui.Clamp(r.W-240, 64, 132) // It must not change when the undo buttons appear.
	undo := r.CutRight(form.Either(v.Session.CanUndo() || v.Session.CanRedo(), 2*ui.ControlHeight+4.0, 0))

	if !v.Session.Config.Hides("speed") {
		if roomy {
			f.TextIn("Speed", r.CutLeft(48), ui.Left, ui.Small, f.Theme.Quiet)
		}
		controls.Slider(v.Context, r.CutLeft(sliderWidth), setup.MustFind("speed"))
		r.CutLeft(ui.Gap)
		f.TextIn(ui.Small.FirstThatFits(r.W, v.speedText()...), r, ui.Left, ui.Small, f.Theme.Quiet)
	}
	if !undo.Empty() {
		controls.UndoRedo(v.Context, undo)
	}
	share := settings.CutRight(form.Either(v.Session.Config.Hides("share"), 0, ui.ButtonWidth("Share")+ui.Gap))
	v.settingsButton(&settings)
	v.shareButton(&share)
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
	if v.Session.Config.Hides("preset") {
		return
	}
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
