package view

import (
	"math"

	"xorscope/game/controls"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/session"
	"xorscope/internal/setup"
)

// Shortcut obeys a key that no control wanted, and reports whether it meant anything.
func (v *View) Shortcut(k ui.Key) bool {
	if k.Name == "Escape" {
		return v.escape()
	}
	if v.Dialog.Draw != nil {
		return false
	}
	plain := func(name, control string) bool {
		return k.Name == name && !k.Command && !v.Session.Config.Locks(control)
	}
	switch {
	case k.Command && (k.Name == "y" || k.Name == "z" && k.Shift):
		v.Session.Redo()
	case k.Command && k.Name == "z":
		v.Session.Undo()
	case plain("z", "zoom"):
		v.nextZoom()
	case (plain("f", "") || k.Name == "F11") && v.FullScreen != nil:
		v.FullScreen()
	case plain(" ", "play"):
		controls.TogglePlay(v.Context)
	case v.Session.Comparing():
		return false
	case plain("s", "step"):
		v.Session.Step()
	case plain("r", "reset"):
		v.Session.Reset()
	case plain("n", "seed"):
		v.Session.NewWeights()
	default:
		return false
	}
	return true
}

// nextZoom goes up by a quarter, and from the largest size back to the usual one.
func (v *View) nextZoom() {
	next := math.Floor(4*v.Session.Config.Zoom+1) / 4
	if next > 2 {
		next = 1
	}
	v.Session.Set("zoom", setup.FormatNumber(next))
}

// escape closes the most recent kind of thing that is open.
func (v *View) escape() bool {
	switch {
	case v.Dialog.Draw != nil:
		v.CloseDialog()
	case v.gallery.Open:
		v.gallery.Toggle()
		v.Frame.Focus("gallery")
	case v.Selected != panel.Selection{}:
		if v.Selected.IsWeight {
			v.Frame.Focus("network")
		}
		v.Selected = panel.Selection{}
	case v.Session.Notice.Text != "":
		v.Session.Tell(session.Notice{})
	case v.surface.Editing:
		v.surface.Editing = false
	case v.settings.Open:
		v.settings.Open = false
		v.Frame.Focus("settings")
	default:
		return false
	}
	return true
}
