package controls

import (
	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
)

const raisedHelp = "Shows the values as heights; drag the picture, or use the arrow keys, to turn it."

// Is3D reports whether surfaces are drawn in three dimensions.
func Is3D(c *panel.Context) bool { return c.Session.Config.Surface == "3d" }

// SurfaceSwitch cuts the choice between flat and 3-D off the right of a row.
func SurfaceSwitch(c *panel.Context, row *ui.Rect, id string) {
	if c.Still || c.Session.Config.Hides("surface") {
		return
	}
	r := ui.Around(row.CutRight(96).Center(), 92, 26)
	for i, choice := range []struct{ value, name, help string }{
		{"flat", "Flat", "Shows the values as colours, seen from above."}, {"3d", "3-D", raisedHelp},
	} {
		button := ui.Control{
			ID: id + "-" + choice.value, Role: ui.Toggle, Name: choice.name, Help: choice.help, Rect: r.Column(i, 2, 2),
			On: c.Session.Config.Surface == choice.value, Disabled: c.Session.Config.Locks("surface"),
			Press: func() { c.Session.Set("surface", choice.value) },
		}
		c.Frame.TextIn(choice.name, button.Rect, ui.Center, ui.Label, c.Frame.ButtonFace(button))
	}
}

// SurfaceLink is [SurfaceSwitch] for where there is room for one word.
func SurfaceLink(c *panel.Context, r ui.Rect) {
	if c.Session.Config.Locks("surface") {
		return
	}
	name, value := form.Either(Is3D(c), "Flat", "3-D"), form.Either(Is3D(c), "flat", "3d")
	press := func() { c.Session.Set("surface", value) }
	c.Frame.Link(ui.Control{ID: "surface-switch", Name: name, Rect: r, Press: press}, name, ui.Center)
}
