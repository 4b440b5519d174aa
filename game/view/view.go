// Package view lays out the panels, each of which has a package under game/panels.
package view

import (
	"xorscope/game/dialogs/importer"
	"xorscope/game/dialogs/points"
	"xorscope/game/panel"
	"xorscope/game/panels/caption"
	"xorscope/game/panels/compare"
	"xorscope/game/panels/digits"
	"xorscope/game/panels/gallery"
	"xorscope/game/panels/lesson"
	"xorscope/game/panels/network"
	"xorscope/game/panels/results"
	"xorscope/game/panels/settings"
	"xorscope/game/panels/share"
	"xorscope/game/panels/step"
	"xorscope/game/panels/surface"
	"xorscope/game/ui"
	"xorscope/internal/session"
	"xorscope/internal/setup"
)

// View is the whole interface.
type View struct {
	*panel.Context

	caption  *caption.View
	gallery  *gallery.View
	network  *network.View
	surface  *surface.View
	digits   *digits.View
	results  *results.View
	points   *points.View
	step     *step.View
	compare  *compare.View
	settings *settings.View
	share    *share.View
	lesson   *lesson.View
	tabs     []tab

	announcement announcement
	lessonStep   setup.LessonStep
}

// New returns a view of the session.
func New(s *session.Session, files panel.Files) *View {
	c := &panel.Context{Session: s, Files: files}
	v := &View{
		Context: c, network: network.New(c), surface: surface.New(c), digits: digits.New(c), results: results.New(c),
		caption: caption.New(c), step: step.New(c), compare: compare.New(c), lesson: lesson.New(c),
		points: points.New(c),
	}
	v.gallery = gallery.New(c, func() { points.Open(c) })
	v.tabs = v.listTabs()
	v.share = share.New(c, func(view string) string { return openTab(v.tabs, view).title })
	v.settings = settings.New(c, v.share.Button)
	return v
}

// Build fills the frame.
func (v *View) Build(f *ui.Frame, scale float64) {
	v.Begin(f, scale)
	if place := v.Session.Config.Lesson; place != v.lessonStep {
		// A step's text describes the tabs as they first open.
		v.lessonStep, v.Selected, v.settings.Open, v.UnitLines = place, panel.Selection{}, false, false
		v.step.Reset()
		v.compare.Reset()
	}
	v.gallery.Follow()
	v.Selected.Check(v.Session.Run.Config.Network)
	v.network.FollowWeightFocus()
	v.network.Point()
	v.step.Prepare()
	v.share.Prepare()
	v.surface.Aim()
	v.layout()
	v.announce()
	if v.Bubble != nil {
		v.Bubble()
	}
	v.DrawDialog(importer.New(v.Context).Draw)
}
