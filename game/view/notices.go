package view

import (
	"xorscope/game/form"
	"xorscope/game/panels/lesson"
	"xorscope/game/ui"
	"xorscope/internal/session"
)

// notices cuts a strip off the top of r for the session's notice or, failing that, the diagnosis.
// A lesson goes above either, and takes the place of a diagnosis where room is short.
func (v *View) notices(r *ui.Rect) {
	lesson.New(v.Context).Draw(r)
	if notice := v.Session.Notice; notice.Text != "" {
		v.notice(r, notice, func() { v.Session.Tell(session.Notice{}) })
	} else if d, dismissed := v.Session.Diagnosis(); d.Text != "" && !dismissed && !v.Session.Comparing() &&
		(v.Session.Lesson == nil || v.Frame.Bounds.H >= 700 && v.Frame.Bounds.W >= 500) {
		if !v.Session.CanRemedy() {
			d.Remedy = ""
		}
		v.notice(r, session.Notice{Text: d.Text, Action: d.Remedy, Do: v.Session.Remedy}, v.Session.DismissDiagnosis)
	}
}

func (v *View) notice(r *ui.Rect, notice session.Notice, dismiss func()) {
	const closeWidth, buttonHeight, padding = 36, 28, 8
	f, t := v.Frame, v.Frame.Theme
	textWidth, buttonWidth := r.W-14-closeWidth, 0.0
	if notice.Action != "" {
		buttonWidth = ui.ButtonWidth(notice.Action)
	}
	beside := r.W >= 560
	if beside {
		textWidth -= buttonWidth + ui.Gap
	}
	lines := ui.Small.Wrap(notice.Text, textWidth)
	if most := max(2, int(r.H/2/ui.Small.LineHeight())); len(lines) > most {
		lines = append(lines[:most-1], lines[most-1]+"…")
	}
	textHeight := float64(len(lines)) * ui.Small.LineHeight()
	height := max(textHeight, buttonHeight)
	if !beside && buttonWidth > 0 {
		height = textHeight + buttonHeight + 4
	}

	box := r.CutTop(height + 2*padding)
	r.CutTop(ui.Gap)
	border := t.Quiet
	if notice.Failed {
		border = t.Bad
	}
	f.Plate(box, 10, ui.Mix(t.Card, border, 0.06), border)
	inner := box.Inset(0, padding)
	inner.CutLeft(14)
	closer := inner.CutRight(closeWidth)
	button := ui.R(inner.X, inner.Bottom()-buttonHeight, buttonWidth, buttonHeight)
	if beside || buttonWidth == 0 {
		button = ui.Around(inner.CutRight(buttonWidth).Center(), buttonWidth, buttonHeight)
		inner = inner.Inset(0, (height-textHeight)/2)
	}
	f.Add(ui.Control{ID: "notice", Role: ui.Alert, Name: notice.Text, Rect: inner})
	f.Paragraph(lines, &inner, ui.Small, t.Text)
	if notice.Action != "" {
		f.Button(ui.Control{ID: "notice-action", Name: notice.Action, Rect: button, Press: notice.Do})
	}
	form.CloseButton(v.Frame, closer.CutTop(buttonHeight), "notice-close", "Dismiss", dismiss)
}
