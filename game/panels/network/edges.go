package network

import (
	"math"
	"slices"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/nn"
)

// mostEdges is how many lines can still be told apart, and drawn within a frame.
const mostEdges = 640

// crowded reports whether a network has too many edges for all to be drawn.
func crowded(n nn.Network) bool { return n.NumWeights()-unitCount(n)+n.Sizes[0] > mostEdges }

// edge is a weight other than a bias.
type edge struct {
	panel.Selection
	weight float64
}

// touches reports whether the edge is the given weight, or leads into or out of the given unit.
func (e *edge) touches(part panel.Selection) bool {
	if part.IsWeight {
		return e.Selection == part
	}
	return part.Exists && (e.Unit == part.Unit || panel.UnitAt(e.Layer-1, e.From) == part.Unit)
}

// chooseEdges lists every edge or, in a large network, the strongest of each layer and those that touch lit.
func (v *View) chooseEdges(lit panel.Selection) {
	n, weights := v.Session.Run.Config.Network, v.Session.Run.Weights()
	v.edges = v.edges[:0]
	for layer := 1; layer < len(n.Sizes); layer++ {
		inputs, least := n.Sizes[layer-1], 0.0
		rows := weights[n.Index(layer, 0, 0):][:(inputs+1)*n.Sizes[layer]]
		room := mostEdges
		if crowded(n) {
			room /= len(n.Sizes) - 1
			least = sizeOfRank(rows, room)
		}
		for index := range n.Sizes[layer] {
			for from, weight := range rows[index*(inputs+1):][:inputs] {
				strong := room > 0 && math.Abs(weight) >= least
				if !strong && (!lit.Exists || layer != lit.Layer && layer != lit.Layer+1) {
					continue
				}
				if e := (edge{panel.Selection{Unit: panel.UnitAt(layer, index), IsWeight: true, From: from}, weight}); strong ||
					e.touches(lit) {
					v.edges = append(v.edges, e)
					room -= form.Either(strong, 1, 0)
				}
			}
		}
	}
}

// sizeOfRank estimates, from a sample, the size that only so many of the weights reach.
func sizeOfRank(weights []float64, rank int) float64 {
	if rank >= len(weights) {
		return 0
	}
	sample := make([]float64, min(len(weights), 400))
	for i := range sample {
		sample[i] = math.Abs(weights[i*len(weights)/len(sample)])
	}
	slices.Sort(sample)
	return sample[len(sample)-1-rank*len(sample)*4/5/len(weights)]
}

// drawEdges fades the edges that do not touch lit, if anything is lit.
func (v *View) drawEdges(lit, pointed panel.Selection) {
	f, scale := v.Frame, v.scale
	v.chooseEdges(lit)
	widest, pieces, opacity := ui.Clamp(v.tileSize/9.5, 2.5, 9), 24, 1.0
	if len(v.edges) > 100 {
		pieces, opacity = ui.Clamp(int(v.blocks[1].X-v.blocks[0].Right())/12, 7, 16), 0.8
	}
	draw := func(e *edge, opacity, extra float64) {
		share := e.weight / scale
		width, dash := 0.75+(widest-0.75)*math.Abs(share)+extra, 0.0
		if e.weight < 0 {
			dash = 4 + 0.7*widest
		}
		v.Line = v.curve(e.Layer, e.Index, e.From).points(v.Line[:0], pieces)
		f.Line(width, dash, ui.Fade(plot.EdgeColor(f.Theme, share), opacity), v.Line...)
	}
	for i := range v.edges {
		if e := &v.edges[i]; !e.touches(lit) {
			draw(e, form.Either(lit.Exists, opacity/4, opacity), 0)
		}
	}
	for i := range v.edges {
		if e := &v.edges[i]; e.Selection == pointed {
			draw(e, 1, 1.5)
		} else if e.touches(lit) {
			draw(e, 1, 0.5)
		}
	}
}
