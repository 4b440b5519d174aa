package view

import (
	"xorscope/game/form"
	"xorscope/game/ui"
	"xorscope/internal/session"
)

// notice is a message, and what dismisses it.
type notice struct {
	session.Notice
	dismiss func()
}

// currentNotice returns the session's notice or, failing that, the diagnosis, which gives way to a lesson where room is short.
func (v *View) currentNotice() (n notice, shown bool) {
	s, screen := v.Session, v.Frame.Bounds
	if s.Notice.Text != "" {
		return notice{s.Notice, func() { s.Tell(session.Notice{}) }}, true
	}
	d, dismissed := s.Diagnosis()
	if d.Text == "" || dismissed || s.Comparing() || v.gallery.Open || s.Lesson != nil && (screen.H < 700 || screen.W < 500) {
		return notice{}, false
	}
	if !s.CanRemedy() {
		d.Remedy = ""
	}
	return notice{session.Notice{Text: d.Text, Action: d.Remedy, Do: s.Remedy}, s.DismissDiagnosis}, true
}

// notices draws the current notice in the room kept for it. One that needs more floats over what is
// below that room or, if the room has no height, above it.
func (v *View) notices(room ui.Rect) {
	const closeWidth, buttonHeight, indent = 34, 28, 12
	n, shown := v.currentNotice()
	if !shown {
		return
	}
	f, t := v.Frame, v.Frame.Theme
	buttonWidth := form.Either(n.Action == "", 0, min(ui.ButtonWidth(n.Action), room.W-indent-closeWidth))
	below := buttonWidth > 0 && room.W < 560
	textWidth := room.W - indent - closeWidth - form.Either(below, 0, buttonWidth+ui.Gap)
	lines := ui.Small.Wrap(n.Text, textWidth)
	if most := max(2, int(f.Bounds.H/2/ui.Small.LineHeight())); len(lines) > most {
		lines = append(lines[:most-1], lines[most-1]+"…")
	}
	textHeight := float64(len(lines)) * ui.Small.LineHeight()
	height := form.Either(below, textHeight+buttonHeight+4, max(textHeight, buttonHeight+4))

	box := room
	if height+2 > room.H {
		box.H = height + 12
		box.Y -= form.Either(room.H == 0, box.H, 0)
		f.Float(box, 10)
	}
	border := form.Either(n.Failed, t.Bad, t.Quiet)
	f.Plate(box, 10, ui.Mix(t.Card, border, 0.06), border)
	f.Add(ui.Control{ID: "notice", Role: ui.Alert, Name: n.Text, Rect: box})

	inner := box.Inset(0, (box.H-height)/2)
	inner.CutLeft(indent)
	closer := inner.CutRight(closeWidth)
	button := ui.R(inner.X, inner.Bottom()-buttonHeight, buttonWidth, buttonHeight)
	if !below {
		button = ui.Around(inner.CutRight(buttonWidth).Center(), buttonWidth, buttonHeight)
		inner = inner.Inset(0, (height-textHeight)/2)
	}
	f.Paragraph(lines, &inner, ui.Small, t.Text)
	if n.Action != "" {
		f.Button(ui.Control{ID: "notice-action", Name: n.Action, Rect: button, Press: n.Do})
	}
	form.CloseButton(f, closer.CutTop(buttonHeight+4), "notice-close", "Dismiss", n.dismiss)
}
