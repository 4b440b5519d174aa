package panel

import (
	"xorscope/game/form"
	"xorscope/game/ui"
)

// Dialog is a card over everything else.
type Dialog struct {
	Draw   func() // nil when none is open
	opener string // the control to give the focus back to
	focus  string // the control to give it to next
	// importing is true while the session's import has the dialog.
	importing bool
	Message   string // how the last action went
	failed    bool
}

func (c *Context) OpenDialog(focus string, draw func()) {
	opener := c.Dialog.opener
	if c.Dialog.Draw == nil {
		opener = c.Frame.Focused()
	}
	c.Dialog = Dialog{Draw: draw, opener: opener, focus: focus}
}

func (c *Context) CloseDialog() {
	if c.Session.Import != nil {
		c.Session.CancelImport()
	}
	c.Frame.Focus(c.Dialog.opener)
	c.Dialog = Dialog{}
}

// DrawDialog draws the open dialog, if there is one. While a table is being imported, that is the importer.
func (c *Context) DrawDialog(importer func()) {
	if importing := c.Session.Import != nil; importing && !c.Dialog.importing {
		c.OpenDialog("import-use", importer)
		c.Dialog.importing = true
	} else if !importing && c.Dialog.importing {
		c.CloseDialog()
	}
	if c.Dialog.Draw == nil {
		return
	}
	c.Frame.Dim()
	c.Dialog.Draw()
	if focus := c.Dialog.focus; focus != "" {
		c.Dialog.focus = ""
		c.Frame.Focus(focus)
	}
}

// DialogCard draws a dialog of at most the given size: its title, its content, and its buttons at the bottom.
func (c *Context) DialogCard(title string, width, height float64, content func(r *ui.Rect), buttons ...ui.Control) {
	c.FixedDialogCard(title, width, height, func(r ui.Rect) { c.Frame.Scroll("dialog", r, form.CardPadding, content) },
		buttons...)
}

// FixedDialogCard is [Context.DialogCard] for content that does its own scrolling.
func (c *Context) FixedDialogCard(title string, width, height float64, content func(r ui.Rect), buttons ...ui.Control) {
	f := c.Frame
	r := ui.Around(f.Bounds.Center(), min(width, f.Bounds.W-16), min(height, f.Bounds.H-16))
	f.Float(r, 12)
	header := r.CutTop(48).Inset(form.CardPadding, 0)
	closer := header.CutRight(28).Inset(0, 10)
	f.Add(ui.Control{ID: "dialog-title", Role: ui.Alert, Name: title, Rect: header})
	f.TextIn(title, header, ui.Left, ui.Heading, f.Theme.Text)
	footer := r.CutBottom(ui.ControlHeight+2*12).Inset(form.CardPadding, 12)

	if d := c.Dialog; d.Message != "" {
		lines, ink := ui.Small.Wrap(d.Message, r.W-2*form.CardPadding), f.Theme.Text
		if d.failed {
			ink = f.Theme.Bad
		}
		box := r.CutBottom(float64(min(len(lines), 5))*ui.Small.LineHeight()+6).Inset(form.CardPadding, 0)
		f.Add(ui.Control{ID: "dialog-message", Role: ui.Alert, Name: d.Message, Rect: box})
		box.CutTop(6)
		f.Paragraph(lines[:min(len(lines), 5)], &box, ui.Small, ink)
	}
	content(r)

	needed := -float64(ui.Gap)
	for _, button := range buttons {
		needed += ui.ButtonWidth(button.Name) + ui.Gap
	}
	footer.CutLeft(footer.W - needed)
	for _, button := range buttons {
		button.Rect = footer.CutLeft(ui.ButtonWidth(button.Name))
		f.Button(button)
		footer.CutLeft(ui.Gap)
	}
	form.CloseButton(c.Frame, closer, "dialog-close", "Close", c.CloseDialog)
}

// Say shows in the dialog how an action went.
func (c *Context) Say(success string, err error) {
	c.Dialog.Message, c.Dialog.failed = success, err != nil
	if err != nil {
		c.Dialog.Message = err.Error()
	}
}
