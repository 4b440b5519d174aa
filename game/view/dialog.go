package view

import "xorscope/game/ui"

// dialog is a card over everything else.
type dialog struct {
	draw   func() // nil when none is open
	opener string // the control to give the focus back to
	focus  string // the control to give it to next
	// importing is true while the session's import has the dialog.
	importing bool
	message   string // how the last action went
	failed    bool
}

func (v *View) openDialog(focus string, draw func()) {
	opener := v.dialog.opener
	if v.dialog.draw == nil {
		opener = v.f.Focused()
	}
	v.dialog = dialog{draw: draw, opener: opener, focus: focus}
}

func (v *View) closeDialog() {
	if v.s.Import != nil {
		v.s.CancelImport()
	}
	v.f.Focus(v.dialog.opener)
	v.dialog = dialog{}
}

func (v *View) dialogs() {
	if importing := v.s.Import != nil; importing && !v.dialog.importing {
		v.openDialog("import-use", v.importDialog)
		v.dialog.importing = true
	} else if !importing && v.dialog.importing {
		v.closeDialog()
	}
	if v.dialog.draw == nil {
		return
	}
	v.f.Dim()
	v.dialog.draw()
	if focus := v.dialog.focus; focus != "" {
		v.dialog.focus = ""
		v.f.Focus(focus)
	}
}

// dialogCard draws a dialog of at most the given size: its title, its content, and its buttons at the bottom.
func (v *View) dialogCard(title string, width, height float64, content func(r *ui.Rect), buttons ...ui.Control) {
	f := v.f
	r := ui.Around(f.Bounds.Center(), min(width, f.Bounds.W-16), min(height, f.Bounds.H-16))
	f.Float(r, 12)
	header := r.CutTop(48).Inset(cardPadding, 0)
	closer := header.CutRight(28).Inset(0, 10)
	f.Add(ui.Control{ID: "dialog-title", Role: ui.Alert, Name: title, Rect: header})
	f.TextIn(title, header, ui.Left, ui.Heading, f.Theme.Text)
	footer := r.CutBottom(ui.ControlHeight+2*12).Inset(cardPadding, 12)

	if d := v.dialog; d.message != "" {
		lines, ink := ui.Small.Wrap(d.message, r.W-2*cardPadding), f.Theme.Text
		if d.failed {
			ink = f.Theme.Bad
		}
		box := r.CutBottom(float64(min(len(lines), 5))*ui.Small.LineHeight()+6).Inset(cardPadding, 0)
		f.Add(ui.Control{ID: "dialog-message", Role: ui.Alert, Name: d.message, Rect: box})
		box.CutTop(6)
		f.Paragraph(lines[:min(len(lines), 5)], &box, ui.Small, ink)
	}
	f.Scroll("dialog", r, cardPadding, content)

	needed := -float64(ui.Gap)
	for _, c := range buttons {
		needed += ui.ButtonWidth(c.Name) + ui.Gap
	}
	footer.CutLeft(footer.W - needed)
	for _, c := range buttons {
		c.Rect = footer.CutLeft(ui.ButtonWidth(c.Name))
		f.Button(c)
		footer.CutLeft(ui.Gap)
	}
	v.closeButton(closer, "dialog-close", "Close", v.closeDialog)
}

// say shows in the dialog how an action went.
func (v *View) say(success string, err error) {
	if v.dialog.message, v.dialog.failed = success, err != nil; err != nil {
		v.dialog.message = err.Error()
	}
}

// prose draws wrapped text from the top of r, and makes it readable.
func (v *View) prose(r *ui.Rect, id, text string, ink ui.Color) {
	top := r.Y
	v.f.Paragraph(ui.Small.Wrap(text, r.W), r, ui.Small, ink)
	v.f.Add(ui.Control{ID: id, Role: ui.Note, Name: text, Rect: ui.R(r.X, top, r.W, r.Y-top)})
}
