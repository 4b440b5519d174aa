// Package share is the dialog that makes links, embed code, single files and pictures.
package share

import (
	"cmp"
	"time"

	"xorscope/game/figure"
	"xorscope/game/files"
	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/scorm"
	"xorscope/internal/session"
)

// View is the choices in the Share dialog. They apply to what is shared, and not to the app itself,
// and they stay from one opening of the dialog to the next.
type View struct {
	*panel.Context
	titleOf func(view string) string

	opening opening
	chosen  map[string]string // presentation keys; "" leaves one out
	address string

	task     figure.Task // the picture that is being made, if any
	progress string
	shown    bool // the dialog was drawn in the last frame
}

// New returns the panel. It lists the views under the titles that titleOf gives.
func New(c *panel.Context, titleOf func(view string) string) *View {
	return &View{Context: c, titleOf: titleOf, chosen: map[string]string{}, address: cmp.Or(c.Files.Address, "xorscope.html")}
}

// Button returns the control that opens the dialog.
func (v *View) Button(r ui.Rect) ui.Control {
	return ui.Control{ID: "share", Name: "Share", Help: "A link, an embed, a single file or a picture of this run.", Rect: r,
		Press: func() {
			v.Session.Pause() // So that "this moment" holds still.
			v.OpenDialog("share-moment", v.draw)
		}}
}

// Prepare is called for every frame, so that a picture is finished even if the dialog is closed.
func (v *View) Prepare() {
	v.shown = false
	v.Jobs = append(v.Jobs, v.runTask)
}

func (v *View) draw() {
	v.shown = true
	v.DialogCard("Share", 620, 620, func(r *ui.Rect) {
		v.choices(r)
		form.Section(v.Frame, r, "IN A PAGE")
		v.links(r)
		form.Section(v.Frame, r, "AS A FILE")
		if v.Files.Page != nil {
			v.pages(r)
		}
		v.pictures(r)
	}, ui.Control{ID: "share-done", Name: "Done", On: true, Press: v.CloseDialog})
}

func (v *View) pages(r *ui.Rect) {
	buttons := []ui.Control{{
		ID: "share-file", Name: "Single file", Press: func() { v.savePage("xorscope.html", v.Files.Page) },
		Help: "One HTML file with the app, the setup, the data and the lesson inside. It works offline.",
	}}
	if _, l := v.Session.Course.Shared(); v.sharesLesson() {
		pack := func(bundle []byte) []byte { return scorm.Package(l.Title, v.Files.Page(bundle)) }
		buttons = append(buttons, ui.Control{
			ID: "share-scorm", Name: "SCORM package", Press: func() { v.savePage("xorscope-scorm.zip", pack) },
			Help: "The lesson for a course system, which then hears of each student's score and keeps her place.",
		})
	}
	form.ButtonRow(v.Frame, r, 0, buttons...)
}

// savePage writes the file that wrap makes of the shared setup, with its data and its lesson.
func (v *View) savePage(name string, wrap func(bundle []byte) []byte) {
	keys := v.sharedKeys()
	v.Session.Announce(len(v.Session.Run.Set.Points) > 10_000, "Saving…", func() {
		bundle, err := v.Session.Store.Bundle(keys)
		v.Say("", err)
		if err == nil {
			files.Write(v.Context, name, wrap(bundle))
		}
	})
}

func (v *View) pictures(r *ui.Rect) {
	button := func(id, name, help string, start func() figure.Task) ui.Control {
		return ui.Control{ID: "share-" + id, Name: name, Help: help, Disabled: v.task != nil, Press: func() { v.task = start() }}
	}
	buttons := []ui.Control{
		button("png", "PNG", "A picture of this moment.", func() figure.Task { return figure.PictureTask(v.Context, false) }),
		button("svg", "SVG", "A picture of this moment that stays sharp at any size.",
			func() figure.Task { return figure.PictureTask(v.Context, true) }),
		button("gif", "GIF", "An animation of the run so far.", func() figure.Task { return figure.AnimationTask(v.Context) }),
	}
	if v.task != nil {
		buttons[2] = ui.Control{ID: "share-gif", Name: "Stop", Help: "Gives up the picture that is being made.", Press: v.stop}
	}
	form.ButtonRow(v.Frame, r, 0, buttons...)
}

func (v *View) stop() {
	v.task = nil
	v.tell("")
}

func (v *View) runTask(time.Duration) (changed bool) {
	if v.task == nil {
		return false
	}
	progress, name, data := v.task()
	changed = progress != v.progress || data != nil
	if changed {
		v.tell(progress)
	}
	if data != nil {
		v.task = nil
		files.Write(v.Context, name, data)
	}
	return changed
}

// tell shows a picture's progress in the dialog or, once that is closed, as a notice.
func (v *View) tell(progress string) {
	const stop = "Stop the picture"
	v.progress = progress
	if v.Session.Notice.Action == stop {
		v.Session.Tell(session.Notice{})
	}
	switch {
	case v.shown:
		v.Say(progress, nil)
	case progress != "" && v.Session.Notice.Text == "":
		v.Session.Tell(session.Notice{Text: progress, Action: stop, Do: v.stop})
	}
}
