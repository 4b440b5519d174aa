package view

import (
	"xorscope/game/controls"
	"xorscope/game/dialogs/points"
	"xorscope/game/form"
	"xorscope/game/ui"
	"xorscope/nn/dataset"
)

const (
	settingsWidth = 296
	resultsWidth  = 330
	resultsHeight = 192
	cardGap       = 12
)

// layout places everything by the size of the screen, the open tab and the lesson's step.
// Nothing that a run does, and no notice, moves a card.
func (v *View) layout() {
	r := v.Frame.Bounds
	v.settings.Open = v.settings.Open && v.hasSettings()
	v.gallery.Open = v.gallery.Open && v.offersExamples() && !v.settings.Open
	var notice ui.Rect
	switch {
	case !v.Session.Config.Embed && r.W >= 820 && r.H >= 460:
		notice = v.wide(r)
	case r.W >= 480 && (r.W > 1.15*r.H || r.H < 480):
		notice = v.short(r)
	default:
		notice = v.narrow(r)
	}
	v.notices(notice)
}

// body fills r with the gallery, or with cards under the lesson's step or a caption of the given height.
// It returns the place for a notice: the caption's if there is one, and otherwise the bottom edge.
func (v *View) body(r ui.Rect, captionHeight float64, cards func(r ui.Rect)) (notice ui.Rect) {
	notice = ui.R(r.X+ui.Gap, r.Bottom()-ui.Gap, min(r.W-2*ui.Gap, 640), 0)
	switch {
	case v.gallery.Open:
		r.CutTop(form.Either(r.H > 400, 6.0, 0))
		cards = v.gallery.Card
	case v.Session.Lesson != nil:
		v.lesson.Draw(&r)
	default:
		notice = r.CutTop(captionHeight)
		r.CutTop(6)
		if _, shown := v.currentNotice(); !shown {
			v.caption.Draw(notice, v.offersExamples())
		}
	}
	cards(r)
	return notice
}

// wide has the toolbar on top, and as many cards as fit below it.
func (v *View) wide(r ui.Rect) (notice ui.Rect) {
	margin := form.Either(r.H >= 560, 16.0, 8)
	r = r.Inset(margin, 0)
	r.CutBottom(margin)
	r.CutTop(margin * 3 / 4)
	v.toolbar(r.CutTop(ui.ControlHeight))
	r.CutTop(6)
	return v.body(r, 38, v.wideCards)
}

func (v *View) wideCards(r ui.Rect) {
	sidebar := form.Either(v.settings.Open, settingsWidth+cardGap, 0.0)
	switch open := openTab(v.tabs, v.Session.Config.View); {
	case r.W-sidebar >= 740 && r.H >= 420:
		cards := r.CutLeft(r.W - sidebar)
		v.fourCards(cards)
		r.CutLeft(cardGap)
		if v.settings.Open {
			v.settings.Card(r)
		}
	case r.H >= 360 && open.share < 0.4:
		v.threeCards(r)
	default:
		v.twoCards(r)
	}
}

// fourCards gives the network, the surface, the tabs and the results a card each.
// A tab that needs room takes it, and shows the results' first line.
func (v *View) fourCards(r ui.Rect) {
	tabs := v.tabs[2:]
	switch open := openTab(tabs, v.Session.Config.View); {
	case open.share == 1:
		v.tabCard(r, tabs, false)
	case open.name == "step":
		column := r.CutLeft(min(560, 0.38*r.W))
		r.CutLeft(cardGap)
		v.besideWorksheet(column)
		v.tabCard(r, tabs, false)
	case open.share > 0.45: // A square picture needs the whole height.
		column := r.CutRight(min(440, 0.36*r.W))
		r.CutRight(cardGap)
		v.tabCard(r, tabs, true)
		v.surfaceCard(column.CutTop(min(column.W, 0.54*column.H)), true)
		column.CutTop(cardGap)
		v.networkCard(column)
	default:
		bottom := r.CutBottom(max(form.Either(r.H < 500, 170.0, resultsHeight), open.share*r.H))
		r.CutBottom(cardGap)
		width := max(resultsWidth, min(v.surface.WantedWidth(r.H), 0.42*r.W))
		if v.showsDigits() {
			v.digits.Card(r)
		} else {
			v.network.Card(r.CutLeft(r.W - width - cardGap))
			v.surface.Card(r.CutRight(width), true)
		}
		v.tabCard(bottom.CutLeft(bottom.W-width-cardGap), tabs, false)
		v.results.Card(bottom.CutRight(width))
	}
}

// besideWorksheet shows the network over the typed points or the results or, where a step is a proposal, over the surface
// that it would change.
func (v *View) besideWorksheet(r ui.Rect) {
	gradient := v.Session.Run.Config.Method.UsesGradient
	bottom := r.CutBottom(form.Either(gradient, min(resultsHeight, 0.38*r.H), r.H/2))
	r.CutBottom(cardGap)
	v.network.Card(r)
	switch {
	case !gradient:
		v.surfaceCard(bottom, true)
	case v.Session.Run.Set.Origin == dataset.Typed && points.Suits(v.Session.Run):
		v.points.Card(bottom)
	default:
		v.results.Card(bottom)
	}
}

// threeCards puts the surface over the results, beside one card for all else: for a projector, or a small window.
func (v *View) threeCards(r ui.Rect) {
	column := r.CutRight(resultsWidth)
	r.CutRight(ui.Gap)
	results := column.CutBottom(ui.Clamp(0.4*r.H, 150, resultsHeight))
	column.CutBottom(ui.Gap)
	v.sideCard(r, withoutTab(v.tabs, "table"))
	v.mainCard(column)
	v.results.Card(results)
}

// twoCards puts the tabs beside the surface, unless the open one needs all the room.
func (v *View) twoCards(r ui.Rect) {
	if openTab(v.tabs, v.Session.Config.View).share == 1 && !v.settings.Open {
		v.tabCard(r, v.tabs, false)
		return
	}
	main := r.CutRight(min(form.Either(v.PointsAtNetwork(), r.W, r.H), 0.42*r.W))
	r.CutRight(ui.Gap)
	v.sideCard(r, v.tabs)
	v.mainCard(main)
}

// short puts two cards over the buttons: for an embed, or a phone on its side.
func (v *View) short(r ui.Rect) (notice ui.Rect) {
	r = r.Inset(ui.Gap, ui.Gap)
	bar := r.CutBottom(ui.ControlHeight)
	r.CutBottom(ui.Gap)
	controls.Transport(v.Context, &bar, form.Either(bar.W < 600, 56.0, 72))
	v.settingsButton(&bar)
	if v.offersExamples() {
		v.examples(bar.CutRight(form.Either(bar.W >= 440, 290, ui.ButtonWidth("Lessons"))))
		bar.CutRight(ui.Gap)
	}
	if bar.W >= 80 {
		v.results.StatusLine(bar, ui.Right, true)
	}
	return v.body(r, 38, v.twoCards)
}

// narrow stacks the surface over one card of tabs, for a phone.
func (v *View) narrow(r ui.Rect) (notice ui.Rect) {
	const touchHeight = 44
	r = r.Inset(ui.Gap, ui.Gap)
	if v.offersExamples() || v.hasSettings() {
		top := r.CutTop(ui.ControlHeight)
		r.CutTop(6)
		picker := top
		picker.CutRight(form.Either(v.hasSettings(), ui.ButtonWidth("Settings")+ui.Gap, 0))
		if v.offersExamples() {
			v.examples(picker)
		}
		v.settingsButton(&top)
	}
	bar, status := r.CutBottom(touchHeight), r.CutBottom(30)
	controls.Transport(v.Context, &bar, (bar.W-2*ui.Gap)/3.6)
	v.results.StatusLine(status, ui.Center, true)
	return v.body(r, form.Either(r.H >= 500, 88.0, 38), v.stackedCards)
}

func (v *View) stackedCards(r ui.Rect) {
	share := 1 - openTab(v.tabs, v.Session.Config.View).share
	if share < 0.6 {
		share *= 0.7 // On a phone, a tab that needs room needs more of it.
	}
	if v.settings.Open {
		share = 0.4
	} else if v.UnitLines && v.Session.Config.View == "hidden" {
		share = max(share, min(0.5, 190/r.H)) // The lines are drawn on the surface.
	}
	if height := min(r.W-44, min(share, 0.55)*r.H, max(130, r.H-168)); height >= 130 {
		v.mainCard(r.CutTop(height))
		r.CutTop(ui.Gap)
	}
	v.sideCard(r, v.tabs)
}

// mainCard is the surface or, where the open tab points at units and weights, the network.
func (v *View) mainCard(r ui.Rect) {
	if v.PointsAtNetwork() && !v.settings.Open {
		v.networkCard(r)
	} else {
		v.surfaceCard(r, false)
	}
}

// sideCard is what goes with the surface where there is room for only one more card.
func (v *View) sideCard(r ui.Rect, tabs []tab) {
	switch {
	case v.settings.Open:
		v.settings.Card(r)
	case v.Session.Config.Embed && openTab(tabs, v.Session.Config.View).name == "network":
		v.networkCard(r)
	default:
		v.tabCard(r, tabs, false)
	}
}
