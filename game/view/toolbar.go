package view

import (
	"fmt"
	"slices"

	"xorscope/game/ui"
	"xorscope/internal/lesson"
	"xorscope/internal/setup"
)

// toolbar is the wide layout's top row. As it narrows it sheds the name, and then the speed's label.
func (v *View) toolbar(r ui.Rect) {
	f, roomy := v.f, r.W >= 1240
	if r.W >= 1100 {
		f.TextIn("xorscope", r.CutLeft(108).Inset(4, 0), ui.Left, ui.Brand, f.Theme.Text)
	}
	if !v.s.Config.Hides("preset") {
		v.presetPicker(r.CutLeft(212))
		r.CutLeft(2 * ui.Gap)
	}
	v.transport(&r, 64)
	settings := r
	r.CutRight(ui.ButtonWidth("Settings") + ui.ButtonWidth("Share") + 2*ui.Gap)
	if v.settings.inToolbar = r.W >= 440; v.settings.inToolbar {
		v.newWeightsButton(r.CutLeft(ui.ButtonWidth("New weights")))
	}
	r.CutLeft(2 * ui.Gap)
	sliderWidth := ui.Clamp(r.W-240, 64, 132) // It must not change when the undo buttons appear.
	undo := r.CutRight(either(v.s.CanUndo() || v.s.CanRedo(), 2*ui.ControlHeight+4.0, 0))

	if !v.s.Config.Hides("speed") {
		if roomy {
			f.TextIn("Speed", r.CutLeft(48), ui.Left, ui.Small, f.Theme.Quiet)
		}
		v.slider(r.CutLeft(sliderWidth), setup.MustFind("speed"))
		r.CutLeft(ui.Gap)
		f.TextIn(ui.Small.FirstThatFits(r.W, v.speedText()...), r, ui.Left, ui.Small, f.Theme.Quiet)
	}
	if !undo.Empty() {
		v.undoButtons(undo)
	}
	share := settings.CutRight(either(v.s.Config.Hides("share"), 0, ui.ButtonWidth("Share")+ui.Gap))
	v.settingsButton(&settings)
	v.shareButton(&share)
}

// speedText returns wordings of the speed, longest first.
func (v *View) speedText() []string {
	speed, pace := v.s.Value("speed"), roughly(v.s.Pace())
	if speed != "auto" && speed != "max" {
		return []string{pace + " epochs/s", pace + "/s"}
	}
	if !v.s.Playing() || v.s.Pace() == 0 || v.s.Comparing() {
		return []string{speed}
	}
	return []string{speed + " · " + pace + " epochs/s", pace + " epochs/s", pace + "/s", speed}
}

// presetPicker lists the presets, then the lessons, and last the current setup if it is neither.
func (v *View) presetPicker(r ui.Rect) {
	if v.s.Config.Hides("preset") {
		return
	}
	key := setup.MustFind("preset")
	c, lessons := v.choices(r, key, key.Choices), lesson.Builtin()
	choosePreset := c.Choose
	for i, l := range lessons {
		c.Options = append(c.Options, fmt.Sprintf("Lesson %d: %s", i+1, l.Title))
	}
	if i := slices.Index(lessons, v.s.Lesson); i >= 0 {
		c.Index = len(key.Choices) + i
		c.Value = fmt.Sprint("Lesson ", i+1)
	} else if v.s.Run.Setup().String() != "preset="+v.s.Value("preset") {
		c.Index, c.Options = len(c.Options), append(c.Options, "Custom setup")
	}
	c.Choose = func(i int) {
		if i < len(key.Choices) {
			choosePreset(i)
		} else if i -= len(key.Choices); i < len(lessons) {
			v.s.OpenLesson(lessons[i].Name, 1)
		}
	}
	v.f.Select(c)
}

// transport cuts Play, Step and Reset off the left of r. Play is the widest.
func (v *View) transport(r *ui.Rect, width float64) {
	play := ui.Control{ID: "play", Name: "Play", Help: "Starts or pauses training (Space).", On: true, Press: v.togglePlay}
	if moving, ended := v.motion(); moving {
		play.Name = "Pause"
	} else if ended {
		play.Name = "Replay"
	}
	step := ui.Control{ID: "step", Name: "Step", Help: "Trains for one epoch, and pauses (S).", Press: v.s.Step, Disabled: v.s.Ended() || v.s.Comparing()}
	reset := ui.Control{ID: "reset", Name: "Reset", Help: "Goes back to the first weights, to replay the same run (R).", Press: v.s.Reset}
	if v.s.Comparing() {
		reset.Press = v.s.RestartRace
		play.Disabled, reset.Disabled = !v.racing(), !v.racing()
	}
	for _, c := range []ui.Control{play, step, reset} {
		if v.s.Config.Hides(c.ID) {
			continue
		}
		c.Rect, c.Disabled = r.CutLeft(width), c.Disabled || v.s.Config.Locks(c.ID)
		if c.On {
			c.Rect.W += r.CutLeft(either(r.H > ui.ControlHeight, max(20, 0.6*width), 20)).W
		}
		v.f.Button(c)
		r.CutLeft(ui.Gap)
	}
}

// racing reports whether a race is on show, which the play buttons then work in place of the run.
func (v *View) racing() bool { return v.s.Config.View == "race" && v.s.Race != nil }

func (v *View) motion() (moving, ended bool) {
	if v.s.Comparing() {
		return v.racing() && v.s.Racing, v.racing() && v.s.Race.Over()
	}
	_, seeking := v.s.Goal()
	return v.s.Playing() || seeking, v.s.Ended()
}

func (v *View) togglePlay() {
	switch moving, ended := v.motion(); {
	case v.racing() && ended:
		v.s.RestartRace()
	case v.racing():
		v.s.SetRacing(!moving)
	case v.s.Comparing():
	case moving:
		v.s.Pause()
	default:
		v.s.Play()
	}
}

func (v *View) newWeightsButton(r ui.Rect) {
	if !v.s.Config.Hides("seed") {
		v.f.Button(ui.Control{
			ID: "new-weights", Name: "New weights", Rect: r, Press: v.s.NewWeights, Disabled: v.s.Config.Locks("seed"),
			Help: "Starts again from other random weights, by moving to the next seed (N).",
		})
	}
}

func (v *View) undoButtons(r ui.Rect) {
	for i, c := range []ui.Control{
		{ID: "undo", Name: "Undo", Help: "Undo: goes back to just before the last change (Ctrl+Z).", Press: v.s.Undo, Disabled: !v.s.CanUndo()},
		{ID: "redo", Name: "Redo", Help: "Redo: makes the undone change again (Ctrl+Shift+Z).", Press: v.s.Redo, Disabled: !v.s.CanRedo()},
	} {
		c.Rect = r.Column(i, 2, 4)
		ink, flip := v.f.ButtonFace(c), float64(1-2*i)
		at := func(x, y float64) ui.Point { return c.Rect.Center().Add(x*flip, y) }
		v.f.Line(1.6, 0, ink, at(-6, -3), at(2, -3), at(4.3, -2.4), at(5.9, -0.8), at(6.5, 1.5), at(5.9, 3.8), at(4.3, 5.4), at(2, 6), at(-2, 6))
		v.f.Line(1.6, 0, ink, at(-2.5, -7), at(-6.5, -3), at(-2.5, 1))
	}
}

// hasSettings is false in an embed, unless it holds a lesson, whose steps may send the reader there.
func (v *View) hasSettings() bool {
	return !v.s.Config.Hides("settings") && (!v.s.Config.Embed || v.s.Lesson != nil)
}

// settingsButton cuts its place off the right of r.
func (v *View) settingsButton(r *ui.Rect) {
	if !v.hasSettings() {
		return
	}
	v.f.Button(ui.Control{
		ID: "settings", Role: ui.Toggle, Name: "Settings", On: v.settings.open, Rect: r.CutRight(ui.ButtonWidth("Settings")),
		Help:  "The data, the network and the trainer.",
		Press: func() { v.settings.open = !v.settings.open },
	})
	r.CutRight(ui.Gap)
}

func (v *View) closeButton(r ui.Rect, id, name string, press func()) {
	ink := v.f.Theme.Quiet
	if v.f.Add(ui.Control{ID: id, Name: name, Rect: r, Press: press}).Hovered {
		ink = v.f.Theme.Text
	}
	at := r.Center()
	v.f.Line(1.6, 0, ink, at.Add(-5, -5), at.Add(5, 5))
	v.f.Line(1.6, 0, ink, at.Add(-5, 5), at.Add(5, -5))
}
