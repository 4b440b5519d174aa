package view

import (
	"slices"

	"xorscope/game/ui"
)

// panel is one tab.
type panel struct {
	name, title, help string
	draw              func(v *View, r ui.Rect)
	// share is how much of the height it takes, where it shares that with the network and the surface.
	share float64
}

// The first two are tabs only where they have no card of their own.
var panels = []panel{
	{"network", "Network", "The units, and the weights between them.", (*View).graph, 0},
	{"table", "Results", "What the network answers, beside what it should.", (*View).results, 0},
	{"error", "Error", "The RMS error at each epoch; drag along the curve to rewind.", (*View).errorChart, 0.3},
	{"weights", "Weights", "Each weight at each epoch.", (*View).weightChart, 0.3},
	{"step", "Step by step", "The trainer's next step, with its real numbers.", (*View).stepByStep, 0.41},
	{"hidden", "Hidden space", "How a hidden layer bends the plane.", (*View).hiddenSpace, 0.48},
	{"landscape", "Landscape", "The error as a map over the weights, with the run's path on it.", (*View).landscape, 0.52},
	{"race", "Compare", "Race several setups, or run one on many seeds.", (*View).comparison, 1},
}

func openPanel(tabs []panel, name string) panel {
	if name == "seeds" {
		name = "race" // They share the Compare tab.
	}
	return tabs[max(0, slices.IndexFunc(tabs, func(p panel) bool { return p.name == name }))]
}

// tabCard draws the open panel under a row of tabs. Those that do not fit go in a list.
func (v *View) tabCard(r ui.Rect, tabs []panel, withStatus bool) {
	const padding, moreWidth = 20, 110
	v.f.Card(r)
	open := openPanel(tabs, v.s.Config.View)
	row := r.CutTop(headerHeight).Inset(cardPadding-padding/2, 2)
	width := func(p panel) float64 { return ui.Heading.Width(p.title) + padding }
	needed := 0.0
	for _, p := range tabs {
		needed += width(p)
	}
	for i, p := range tabs {
		if needed > row.W && width(p) > row.W-moreWidth-10 {
			v.moreTabs(row.CutRight(min(row.W, 150)).Inset(0, 4), tabs[i:], open)
			break
		}
		needed -= width(p)
		v.f.Tab(ui.Control{
			ID: "tab-" + p.name, Name: p.title, Help: p.help, Rect: row.CutLeft(width(p)), On: p.name == open.name,
			Press: func() { v.s.Set("view", p.name) },
		})
	}
	if withStatus && row.W > 110 {
		v.statusLine(row.Inset(padding/2, 0), ui.Right, true)
	}
	open.draw(v, r)
}

func (v *View) moreTabs(r ui.Rect, tabs []panel, open panel) {
	c := ui.Control{ID: "more-tabs", Name: "More views", Rect: r, Options: []string{"More"}}
	for i, p := range tabs {
		c.Options = append(c.Options, p.title)
		if p.name == open.name {
			c.Index = i + 1
		}
	}
	c.Choose = func(i int) {
		if i > 0 {
			v.s.Set("view", tabs[i-1].name)
		}
	}
	v.f.Select(c)
}
