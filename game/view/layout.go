package view

import (
	"xorscope/game/controls"
	"xorscope/game/form"
	"xorscope/game/ui"
)

const settingsWidth = 296

func (v *View) layout() {
	r := v.Frame.Bounds
	v.settings.Open = v.settings.Open && v.hasSettings()
	switch {
	case !v.Session.Config.Embed && r.W >= 860 && r.H >= 540:
		v.wide(r)
	case r.W > 1.15*r.H && r.W >= 480:
		v.short(r)
	default:
		v.narrow(r)
	}
}

// wide gives the network, the surface, the tabs and the results a card each.
func (v *View) wide(r ui.Rect) {
	const gap = 12
	r = r.Inset(16, 0)
	r.CutBottom(16)
	v.toolbar(r.CutTop(60).Inset(0, 12))
	v.notices(&r)
	var sidebar ui.Rect
	if v.settings.Open {
		sidebar = r.CutRight(settingsWidth)
		r.CutRight(gap)
	}

	tabs := v.tabs[2:]
	open := openTab(tabs, v.Session.Config.View)
	switch {
	case open.share == 1:
		v.tabCard(r, tabs, false)
	case open.share > 0.45: // A square picture needs the whole height.
		column := r.CutRight(min(440, 0.36*r.W))
		r.CutRight(gap)
		v.tabCard(r, tabs, true)
		v.surface.Card(column.CutTop(min(column.W, 0.54*column.H)), true)
		column.CutTop(gap)
		v.network.Card(column, false)
	default:
		bottom := r.CutBottom(max(192, open.share*r.H))
		r.CutBottom(gap)
		surface := r.CutRight(min(r.H+16, 0.42*r.W))
		r.CutRight(gap)
		v.network.Card(r, true)
		v.surface.Card(surface, true)

		// A tab that needs room takes that of the results, and shows their first line instead.
		if roomy := open.share <= 0.3 && surface.W >= 330; roomy {
			results := bottom.CutRight(surface.W)
			bottom.CutRight(gap)
			v.tabCard(bottom, tabs, false)
			v.results.Card(results)
		} else {
			v.tabCard(bottom, tabs, true)
		}
	}
	if v.settings.Open {
		v.settings.Card(sidebar, true)
	}
}

// short puts two cards side by side, over the buttons: for an embed, or a phone on its side.
func (v *View) short(r ui.Rect) {
	r = r.Inset(ui.Gap, ui.Gap)
	bar := r.CutBottom(ui.ControlHeight)
	r.CutBottom(ui.Gap)
	v.notices(&r)
	if open := openTab(v.tabs, v.Session.Config.View); open.share == 1 && !v.settings.Open {
		v.tabCard(r, v.tabs, false)
	} else {
		surface := r.CutRight(min(form.Either(v.PointsAtNetwork(), r.W, r.H), 0.42*r.W))
		r.CutRight(ui.Gap)
		v.sideCard(r)
		v.mainCard(surface)
	}

	controls.Transport(v.Context, &bar, 72)
	v.settingsButton(&bar)
	if !v.Session.Config.Embed && bar.W > 480 {
		v.presetPicker(bar.CutRight(200))
		bar.CutRight(ui.Gap)
	}
	v.results.StatusLine(bar, ui.Right, true)
}

// narrow stacks the surface over one card of tabs, for a phone.
func (v *View) narrow(r ui.Rect) {
	const touchHeight = 44
	r = r.Inset(ui.Gap, ui.Gap)
	if presets := !v.Session.Config.Embed && !v.Session.Config.Hides("preset"); presets || v.hasSettings() {
		top := r.CutTop(ui.ControlHeight)
		r.CutTop(ui.Gap)
		picker := top
		if v.hasSettings() {
			picker.CutRight(ui.ButtonWidth("Settings") + ui.Gap)
		}
		if presets {
			v.presetPicker(picker)
		}
		v.settingsButton(&top)
	}
	bar, status := r.CutBottom(touchHeight), r.CutBottom(34)
	v.notices(&r)

	share := 1 - openTab(v.tabs, v.Session.Config.View).share
	if share < 0.6 {
		share *= 0.7 // On a phone, a tab that needs room needs more of it.
	}
	if v.settings.Open {
		share = 0.4
	} else if v.UnitLines && v.Session.Config.View == "hidden" {
		share = max(share, min(0.5, 190/r.H)) // The lines are drawn on the surface.
	}
	if height := min(r.W-44, min(share, 0.55)*r.H); height >= 130 {
		v.mainCard(r.CutTop(height))
		r.CutTop(ui.Gap)
	}
	v.sideCard(r)
	v.results.StatusLine(status, ui.Center, true)
	controls.Transport(v.Context, &bar, (bar.W-2*ui.Gap)/3.6)
}

// mainCard is the surface or, where the open tab points at units and weights, the network.
func (v *View) mainCard(r ui.Rect) {
	if v.PointsAtNetwork() && !v.settings.Open {
		v.network.Card(r, false)
	} else {
		v.surface.Card(r, false)
	}
}

// sideCard is what goes with the surface where there is room for only one more card.
func (v *View) sideCard(r ui.Rect) {
	switch open := openTab(v.tabs, v.Session.Config.View); {
	case v.settings.Open:
		v.settings.Card(r, false)
	case v.Session.Config.Embed && open.name == "network":
		v.network.Card(r, false)
	default:
		v.tabCard(r, v.tabs, false)
	}
}
