package view

import (
	"slices"

	"xorscope/game/form"
	"xorscope/game/panels/curves"
	"xorscope/game/panels/gradients"
	"xorscope/game/panels/hidden"
	"xorscope/game/panels/landscape"
	"xorscope/game/panels/weights"
	"xorscope/game/ui"
)

// tab is a panel that is opened by name.
type tab struct {
	name, title, help string
	draw              func(r ui.Rect)
	// share is how much of the height it takes, where it shares that with the network and the surface.
	share float64
}

// listTabs lists every tab. The first two are tabs only where they have no card of their own.
func (v *View) listTabs() []tab {
	return []tab{
		{"network", "Network", "The units, and the weights between them.", v.networkTab, 0},
		{"table", "Results", "What the network answers, beside what it should.", v.results.Draw, 0},
		{"error", "Curves", "The error, loss or accuracy at each epoch; drag along it to rewind.", curves.New(v.Context).Draw,
			0.3},
		{"gradients", "Gradients", "How much of the gradient reaches each layer.", gradients.New(v.Context).Draw, 0.4},
		{"weights", "Weights", "Each weight at each epoch.", weights.New(v.Context).Draw, 0.3},
		{"step", "Step by step", "The trainer's next step, with its real numbers.", v.step.Draw, 0.41},
		{"hidden", "Hidden space", "How a hidden layer bends the plane.", hidden.New(v.Context).Draw, 0.48},
		{"landscape", "Landscape", "The error as a map over the weights, with the run's path on it.",
			landscape.New(v.Context).Draw, 0.52},
		{"race", "Compare", "Race several setups, or run one on many seeds.", v.compare.Draw, 1},
	}
}

func openTab(tabs []tab, name string) tab {
	if name == "seeds" {
		name = "race" // They share the Compare tab.
	}
	return tabs[max(0, slices.IndexFunc(tabs, func(p tab) bool { return p.name == name }))]
}

func withoutTab(tabs []tab, name string) []tab {
	return slices.DeleteFunc(slices.Clone(tabs), func(t tab) bool { return t.name == name })
}

// tabCard draws the open panel under a row of tabs. Those that do not fit go in a list.
func (v *View) tabCard(r ui.Rect, tabs []tab, withStatus bool) {
	const padding, moreWidth = 20, 110
	v.Frame.Card(r)
	open := openTab(tabs, v.Session.Config.View)
	row := r.CutTop(form.HeaderHeight).Inset(form.CardPadding-padding/2, 2)
	width := func(p tab) float64 { return ui.Heading.Width(p.title) + padding }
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
		v.Frame.Tab(ui.Control{
			ID: "tab-" + p.name, Name: p.title, Help: p.help, Rect: row.CutLeft(width(p)), On: p.name == open.name,
			Press: func() { v.open(p) },
		})
	}
	if withStatus && row.W > 110 {
		v.results.StatusLine(row.Inset(padding/2, 0), ui.Right, true)
	}
	open.draw(r)
}

func (v *View) moreTabs(r ui.Rect, tabs []tab, open tab) {
	c := ui.Control{ID: "more-tabs", Name: "More views", Rect: r, Options: []string{"More"}}
	for i, p := range tabs {
		c.Options = append(c.Options, p.title)
		if p.name == open.name {
			c.Index = i + 1
		}
	}
	c.Choose = func(i int) {
		if i > 0 {
			v.open(tabs[i-1])
		}
	}
	v.Frame.Select(c)
}

// open goes to a tab. Compare opens on the half that was open last.
func (v *View) open(t tab) {
	if t.name == "race" {
		t.name = v.Session.Compare.View()
	}
	v.Session.Set("view", t.name)
}
