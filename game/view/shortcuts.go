package view

import (
	"xorscope/game/ui"
	"xorscope/internal/session"
)

// Shortcut obeys a key that no control wanted, and reports whether it meant anything.
func (v *View) Shortcut(k ui.Key) bool {
	if k.Name == "Escape" {
		return v.escape()
	}
	if v.dialog.draw != nil {
		return false
	}
	plain := func(name, control string) bool { return k.Name == name && !k.Command && !v.s.Config.Locks(control) }
	switch {
	case k.Command && (k.Name == "y" || k.Name == "z" && k.Shift):
		v.s.Redo()
	case k.Command && k.Name == "z":
		v.s.Undo()
	case plain(" ", "play"):
		v.togglePlay()
	case v.s.Comparing():
		return false
	case plain("s", "step"):
		v.s.Step()
	case plain("r", "reset"):
		v.s.Reset()
	case plain("n", "seed"):
		v.s.NewWeights()
	default:
		return false
	}
	return true
}

// escape closes the most recent kind of thing that is open.
func (v *View) escape() bool {
	switch {
	case v.dialog.draw != nil:
		v.closeDialog()
	case v.selected != selection{}:
		if v.selected.isWeight {
			v.f.Focus("network")
		}
		v.selected = selection{}
	case v.s.Notice.Text != "":
		v.s.Tell(session.Notice{})
	case v.surface.editing || v.network.editing:
		v.surface.editing, v.network.editing = false, false
	case v.settings.open:
		v.settings.open = false
		v.f.Focus("settings")
	default:
		return false
	}
	return true
}
