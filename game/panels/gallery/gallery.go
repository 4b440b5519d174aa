// Package gallery shows the examples, each with a picture from its own run, beside the lessons.
package gallery

import (
	"fmt"

	"xorscope/assets"
	"xorscope/game/files"
	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/run"
	"xorscope/internal/setup"
)

// View is the panel. It does no work until it is first drawn.
type View struct {
	*panel.Context

	Open       bool
	over       *run.Run // what was on show when it opened
	typeIn     func()
	thumbnails []*thumbnail // by example
}

// New returns the panel. It calls typeIn to open the grid of points.
func New(c *panel.Context, typeIn func()) *View { return &View{Context: c, typeIn: typeIn} }

// Toggle opens or closes the gallery.
func (v *View) Toggle() { v.Open, v.over = !v.Open, v.Session.Run }

// Follow closes the gallery once another run has been opened, by whatever means.
func (v *View) Follow() { v.Open = v.Open && v.over == v.Session.Run }

// Card puts the lessons beside the examples or, where there is no room for that, above them.
func (v *View) Card(r ui.Rect) {
	f := v.Frame
	f.Card(r)
	v.prepareThumbnails()
	r = r.Inset(0, 6)
	if r.W < 700 {
		f.Scroll("gallery-examples", r, form.CardPadding, func(r *ui.Rect) {
			v.lessons(r)
			r.CutTop(ui.Gap)
			v.examples(r)
		})
		return
	}
	right := r.CutRight(ui.Clamp(0.3*r.W, 330, 380))
	f.Box(ui.R(right.X, right.Y+10, 1, right.H-20), 0, f.Theme.Line)
	f.Scroll("gallery-examples", r, 20, v.examples)
	f.Scroll("gallery-lessons", right, 20, v.lessons)
}

// leave returns what a button does that opens something, which then has to be seen.
func (v *View) leave(open func()) func() {
	return func() {
		v.Open = false
		open()
		v.Frame.Focus("play")
	}
}

func (v *View) examples(r *ui.Rect) {
	f, s := v.Frame, v.Session
	row := r.CutTop(form.HeaderHeight - 4)
	f.TextIn("Examples", row, ui.Left, ui.Brand, f.Theme.Text)
	if r.W < 440 {
		row = r.CutTop(row.H)
	} else {
		row.CutLeft(row.W - 320)
	}
	typed, _ := setup.Setup{}.With("rows", "0,0:0;0,1:1;1,0:1;1,1:0")
	for i, c := range []ui.Control{
		{ID: "gallery-open", Name: "Open your own table…", Press: v.leave(func() { files.Open(v.Context) })},
		{ID: "gallery-type", Name: "Type in points…", Press: v.leave(func() { s.OpenExample(typed); v.typeIn() })},
	} {
		c.Rect, c.Disabled = row.CutLeft(form.Either(i == 0, 0.56*row.W, row.W)).Inset(2, 4), s.Config.Locks("data")
		f.TextIn(c.Name, c.Rect, ui.Center, ui.Label, f.ButtonFace(c))
	}
	v.ownData(r)

	const gap = 10
	across := max(2, int((r.W+gap)/156))
	width := (r.W+gap)/float64(across) - gap
	group, column := "", 0
	for i, example := range assets.Examples() {
		if example.Group != group {
			group, column = example.Group, 0
			f.TextIn(group, r.CutTop(22), ui.Left, ui.Small, f.Theme.Quiet)
		}
		if column%across == 0 {
			row = r.CutTop(min(0.62*width, 110) + 56)
			r.CutTop(gap)
		}
		v.example(row.CutLeft(width), example, v.thumbnails[i])
		row.CutLeft(gap)
		column++
	}
}

// ownData lists the tables that the page came with, or that the user has opened.
func (v *View) ownData(r *ui.Rect) {
	for i, item := range v.Session.Store.Contents() {
		if item.Lesson == nil {
			form.ButtonRow(v.Frame, r, 0,
				ui.Control{ID: fmt.Sprint("gallery-data-", i), Name: item.Title, Press: v.leave(item.Open)})
		}
	}
}

func (v *View) example(r ui.Rect, e assets.Example, picture *thumbnail) {
	f, s := v.Frame, v.Session
	keys, _ := setup.Setup{}.With("preset", e.Preset)
	ink := f.ButtonFace(ui.Control{
		ID: "example-" + e.Preset, Name: e.Title + ", " + e.Subtitle, Help: e.Lead, Rect: r, Disabled: !s.Allows(keys),
		Press: v.leave(func() { s.OpenExample(keys) }),
	})
	if s.Run.Setup().String() == keys.String() {
		f.Outline(r, 8, 2, f.Theme.Text)
	}
	r = r.Inset(7, 7)
	f.TextIn(e.Subtitle, r.CutBottom(18).Inset(2, 0), ui.Left, ui.Tiny, f.Theme.Quiet)
	f.TextIn(e.Title, r.CutBottom(20).Inset(2, 0), ui.Left, ui.Heading, ink)
	r.CutBottom(4)
	if f.Shows(r) {
		picture.draw(v.Context, r)
	}
}
