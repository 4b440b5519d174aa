package view

import (
	"xorscope/game/ui"
)

const (
	cardPadding   = 16
	headerHeight  = 42
	settingsWidth = 296
)

func (v *View) layout() {
	r := v.f.Bounds
	v.settings.open = v.settings.open && v.hasSettings()
	switch {
	case !v.s.Config.Embed && r.W >= 860 && r.H >= 540:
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
	if v.settings.open {
		sidebar = r.CutRight(settingsWidth)
		r.CutRight(gap)
	}

	tabs := panels[2:]
	open := openPanel(tabs, v.s.Config.View)
	switch {
	case open.share == 1:
		v.tabCard(r, tabs, false)
	case open.share > 0.45: // A square picture needs the whole height.
		column := r.CutRight(min(440, 0.36*r.W))
		r.CutRight(gap)
		v.tabCard(r, tabs, true)
		v.surfaceCard(column.CutTop(min(column.W, 0.54*column.H)), true)
		column.CutTop(gap)
		v.networkCard(column, false)
	default:
		bottom := r.CutBottom(max(192, open.share*r.H))
		r.CutBottom(gap)
		surface := r.CutRight(min(r.H+16, 0.42*r.W))
		r.CutRight(gap)
		v.networkCard(r, true)
		v.surfaceCard(surface, true)

		// A tab that needs room takes that of the results, and shows their first line instead.
		if roomy := open.share <= 0.3 && surface.W >= 330; roomy {
			results := bottom.CutRight(surface.W)
			bottom.CutRight(gap)
			v.tabCard(bottom, tabs, false)
			v.resultsCard(results)
		} else {
			v.tabCard(bottom, tabs, true)
		}
	}
	if v.settings.open {
		v.settingsCard(sidebar, true)
	}
}

// short puts two cards side by side, over the buttons: for an embed, or a phone on its side.
func (v *View) short(r ui.Rect) {
	r = r.Inset(ui.Gap, ui.Gap)
	bar := r.CutBottom(ui.ControlHeight)
	r.CutBottom(ui.Gap)
	v.notices(&r)
	if open := openPanel(panels, v.s.Config.View); open.share == 1 && !v.settings.open {
		v.tabCard(r, panels, false)
	} else {
		surface := r.CutRight(min(either(v.pointsAtNetwork(), r.W, r.H), 0.42*r.W))
		r.CutRight(ui.Gap)
		v.sideCard(r)
		v.mainCard(surface)
	}

	v.transport(&bar, 72)
	v.settingsButton(&bar)
	if !v.s.Config.Embed && bar.W > 480 {
		v.presetPicker(bar.CutRight(200))
		bar.CutRight(ui.Gap)
	}
	v.statusLine(bar, ui.Right, true)
}

// narrow stacks the surface over one card of tabs, for a phone.
func (v *View) narrow(r ui.Rect) {
	const touchHeight = 44
	r = r.Inset(ui.Gap, ui.Gap)
	if presets := !v.s.Config.Embed && !v.s.Config.Hides("preset"); presets || v.hasSettings() {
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

	share := 1 - openPanel(panels, v.s.Config.View).share
	if share < 0.6 {
		share *= 0.7 // On a phone, a tab that needs room needs more of it.
	}
	if v.settings.open {
		share = 0.4
	} else if v.hidden.lines && v.s.Config.View == "hidden" {
		share = max(share, min(0.5, 190/r.H)) // The lines are drawn on the surface.
	}
	if height := min(r.W-44, min(share, 0.55)*r.H); height >= 130 {
		v.mainCard(r.CutTop(height))
		r.CutTop(ui.Gap)
	}
	v.sideCard(r)
	v.statusLine(status, ui.Center, true)
	v.transport(&bar, (bar.W-2*ui.Gap)/3.6)
}

// pointsAtNetwork reports whether the open tab is about whatever is selected in the network.
func (v *View) pointsAtNetwork() bool {
	return v.s.Config.View == "step" || v.s.Config.View == "weights"
}

// mainCard is the surface or, where the open tab points at units and weights, the network.
func (v *View) mainCard(r ui.Rect) {
	if v.pointsAtNetwork() && !v.settings.open {
		v.networkCard(r, false)
	} else {
		v.surfaceCard(r, false)
	}
}

// sideCard is what goes with the surface where there is room for only one more card.
func (v *View) sideCard(r ui.Rect) {
	switch open := openPanel(panels, v.s.Config.View); {
	case v.settings.open:
		v.settingsCard(r, false)
	case v.s.Config.Embed && open.name == "network":
		v.networkCard(r, false)
	default:
		v.tabCard(r, panels, false)
	}
}

// title draws a card's heading at the left of row, and cuts it off.
func (v *View) title(row *ui.Rect, id, text, help string) {
	bounds := v.f.TextIn(text, *row, ui.Left, ui.Heading, v.f.Theme.Text)
	v.f.Explain(id, bounds, text, help)
	row.CutLeft(bounds.W + ui.Gap)
}
