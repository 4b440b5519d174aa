package view

import (
	"fmt"
	"slices"
	"strings"

	"xorscope/assets"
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
	if r.W >= 1230 {
		f.TextIn("xorscope", r.CutLeft(108).Inset(4, 0), ui.Left, ui.Brand, f.Theme.Text)
	}
	if v.offersExamples() {
		v.examples(r.CutLeft(form.Either(r.W >= 900, 212.0, 150) + ui.Gap + ui.ButtonWidth("Lessons")))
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

// examples is the button that opens the gallery and, if there is room, a list of the same things before it.
func (v *View) examples(r ui.Rect) {
	button := r.CutRight(ui.ButtonWidth("Lessons"))
	r.CutRight(ui.Gap)
	if r.W >= 100 {
		v.picker(r)
	}
	v.Frame.Button(ui.Control{
		ID: "gallery", Role: ui.Toggle, Name: "Lessons", Help: "Guided lessons, and a gallery of examples.", Rect: button,
		On: v.gallery.Open,
		Press: func() {
			v.settings.Open = false
			v.gallery.Toggle()
		},
	})
}

// picker lists the presets, the lessons, the page's own lesson and data, and last the current setup if it is none of them.
func (v *View) picker(r ui.Rect) {
	s, key := v.Session, setup.MustFind("preset")
	c := ui.Control{ID: "key-preset", Name: key.Label, Help: key.Help, Rect: r, Disabled: s.Config.Locks("preset"), Index: -1}
	var open []func()
	add := func(title string, current bool, choose func()) {
		if current {
			c.Index = len(open)
		}
		c.Options, open = append(c.Options, title), append(open, choose)
	}
	keys := s.Run.Setup().String()
	for _, preset := range key.Choices {
		add(preset.Title, keys == "preset="+preset.Value, func() { s.Set("preset", preset.Value) })
	}
	for i, l := range lesson.Builtin() {
		add(fmt.Sprintf("Lesson %d: %s", i+1, l.Title), l == s.Lesson, func() { s.Course.Open(l.Name, 1) })
	}
	for _, item := range s.Store.Contents() {
		add(item.Title, item.Lesson != nil && item.Lesson == s.Lesson, item.Open)
	}
	if c.Index < 0 {
		add("Custom setup", true, func() {})
	}
	title := c.Options[c.Index]
	short, _, _ := strings.Cut(title, ":")
	if i := slices.IndexFunc(assets.Examples(), func(e assets.Example) bool { return keys == "preset="+e.Preset }); i >= 0 &&
		s.Lesson == nil {
		short = assets.Examples()[i].Title
	}
	c.Value = ui.Small.FirstThatFits(r.W-40, title, short, strings.Fields(short)[0])
	c.Choose = func(i int) { open[i]() }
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
