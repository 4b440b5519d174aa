package view

import (
	"math"
	"slices"

	"xorscope/game/ui"
)

// mostEdges is how many lines can still be told apart, and drawn within a frame.
const mostEdges = 640

// edge is a weight other than a bias.
type edge struct {
	selection
	weight float64
}

// touches reports whether the edge is the given weight, or leads into or out of the given unit.
func (e *edge) touches(part selection) bool {
	if part.isWeight {
		return e.selection == part
	}
	return part.exists && (e.unit == part.unit || unitAt(e.layer-1, e.from) == part.unit)
}

// chooseEdges lists every edge or, in a large network, the strongest of each layer and those that touch lit.
func (v *View) chooseEdges(lit selection) {
	n, weights, g := v.s.Run.Config.Network, v.s.Run.Weights(), &v.network
	crowded := n.NumWeights()-unitCount(v.s.Run)+n.Sizes[0] > mostEdges
	g.edges = g.edges[:0]
	for layer := 1; layer < len(n.Sizes); layer++ {
		inputs, least := n.Sizes[layer-1], 0.0
		rows := weights[n.Index(layer, 0, 0):][:(inputs+1)*n.Sizes[layer]]
		room := mostEdges
		if crowded {
			room /= len(n.Sizes) - 1
			least = sizeOfRank(rows, room)
		}
		for index := range n.Sizes[layer] {
			for from, weight := range rows[index*(inputs+1):][:inputs] {
				strong := room > 0 && math.Abs(weight) >= least
				if !strong && (!lit.exists || layer != lit.layer && layer != lit.layer+1) {
					continue
				}
				if e := (edge{selection{unitAt(layer, index), true, from}, weight}); strong || e.touches(lit) {
					g.edges = append(g.edges, e)
					room -= either(strong, 1, 0)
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
func (v *View) drawEdges(lit, pointed selection) {
	f, g, scale := v.f, &v.network, v.weightScale()
	v.chooseEdges(lit)
	widest, pieces, opacity := ui.Clamp(g.tileSize/9.5, 2.5, 9), 24, 1.0
	if len(g.edges) > 100 {
		pieces, opacity = ui.Clamp(int(g.blocks[1].X-g.blocks[0].Right())/12, 7, 16), 0.8
	}
	draw := func(e *edge, opacity, extra float64) {
		share := e.weight / scale
		width, dash := 0.75+(widest-0.75)*math.Abs(share)+extra, 0.0
		if e.weight < 0 {
			dash = 4 + 0.7*widest
		}
		v.line = g.curve(e.layer, e.index, e.from).points(v.line[:0], pieces)
		f.Line(width, dash, ui.Fade(edgeColor(f.Theme, share), opacity), v.line...)
	}
	for i := range g.edges {
		e := &g.edges[i]
		if faded := lit.exists || v.walking() && !v.concerned(e); !e.touches(lit) {
			draw(e, either(faded, opacity/4, opacity), 0)
		}
	}
	for i := range g.edges {
		if e := &g.edges[i]; e.selection == pointed {
			draw(e, 1, 1.5)
		} else if e.touches(lit) {
			draw(e, 1, 0.5)
		}
	}
}
