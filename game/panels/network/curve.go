package network

import (
	"cmp"
	"math"
	"slices"

	"xorscope/game/form"
	"xorscope/game/ui"
	"xorscope/nn"
)

// curve is an edge: a cubic that leaves and arrives level.
type curve struct{ from, to ui.Point }

func (d *diagram) curve(layer, unit, from int) curve {
	return curve{ui.Pt(d.blocks[layer-1].Right(), d.ports[layer-1][from]), ui.Pt(d.blocks[layer].X, d.ports[layer][unit])}
}

func (c curve) at(t float64) ui.Point {
	across, down := t*(1.5+t*(t-1.5)), t*t*(3-2*t)
	return ui.Pt(c.from.X+(c.to.X-c.from.X)*across, c.from.Y+(c.to.Y-c.from.Y)*down)
}

// points appends the curve to line, as so many straight pieces.
func (c curve) points(line []ui.Point, pieces int) []ui.Point {
	if c.from.Y == c.to.Y {
		pieces = 1
	}
	for i := range pieces + 1 {
		line = append(line, c.at(float64(i)/float64(pieces)))
	}
	return line
}

// distance returns about how far p is from the curve, or +Inf if it is beyond its ends.
func (c curve) distance(p ui.Point) float64 {
	across := (p.X - c.from.X) / (c.to.X - c.from.X)
	if across < 0 || across > 1 {
		return math.Inf(1)
	}
	t := across
	for range 4 { // The curve's x is nearly linear in t, so this settles at once.
		t -= t*(1.5+t*(t-1.5)) - across
	}
	on, next := c.at(t), c.at(t+0.01)
	return math.Abs(p.Y-on.Y) * (next.X - on.X) / on.Distance(next)
}

func (c curve) samples() []ui.Point {
	points := make([]ui.Point, 49)
	for i := range points {
		points[i] = c.at(float64(i) / float64(len(points)-1))
	}
	return points
}

// placePills gives each edge's label the place along it that hides the fewest other edges.
func (d *diagram) placePills(n nn.Network) {
	const mostInLayer = 10
	pills := map[int]ui.Rect{}
	for layer := 1; layer < len(d.sizes); layer++ {
		if d.sizes[layer]*d.sizes[layer-1] > mostInLayer {
			return
		}
		var curves []curve
		for unit := range d.sizes[layer] {
			for from := range d.sizes[layer-1] {
				curves = append(curves, d.curve(layer, unit, from))
			}
		}
		var taken []ui.Rect
		for _, tile := range slices.Concat(d.tiles[layer-1], d.tiles[layer]) {
			half := form.Either(d.notes && !d.values, 48.0, 34)
			taken = append(taken, ui.R(tile.Center().X-half, tile.Bottom()+4, 2*half, max(0, d.below()-6)))
		}
		places, found := placeLabels(curves, taken[form.Either(layer == 1, d.sizes[0], 0):])
		if !found {
			return
		}
		for i, place := range places {
			pills[n.Index(layer, i/d.sizes[layer-1], i%d.sizes[layer-1])] = place
		}
	}
	d.pills = pills
}

// placeLabels searches, best places first, for a way to label every curve with no overlap.
func placeLabels(curves []curve, taken []ui.Rect) (places []ui.Rect, found bool) {
	candidates := make([][]ui.Rect, len(curves))
	for i, c := range curves {
		cost := map[ui.Rect]float64{}
		for _, t := range []float64{0.5, 0.42, 0.58, 0.34, 0.66, 0.27, 0.73, 0.2, 0.8, 0.13, 0.87} {
			place := ui.Around(c.at(t), pillWidth, pillHeight)
			if place.X < c.from.X+1 || place.Right() > c.to.X-1 || slices.ContainsFunc(taken, place.Overlaps) {
				continue
			}
			candidates[i], cost[place] = append(candidates[i], place), math.Abs(t-0.495)
			for j, other := range curves {
				// Hiding another edge is untidy, but sitting right on it leaves the label ambiguous.
				if j != i && slices.ContainsFunc(other.samples(), place.Inset(-2, -2).Contains) {
					cost[place] += 1 + max(0, 14-other.distance(place.Center()))/4
				}
			}
		}
		slices.SortStableFunc(candidates[i], func(a, b ui.Rect) int { return cmp.Compare(cost[a], cost[b]) })
	}
	tries := 3000
	var extend func() bool
	extend = func() bool {
		if len(places) == len(curves) {
			return true
		}
		for _, place := range candidates[len(places)] {
			tries--
			if tries > 0 && !slices.ContainsFunc(places, place.Inset(-1, -1).Overlaps) {
				places = append(places, place)
				if extend() {
					return true
				}
				places = places[:len(places)-1]
			}
		}
		return false
	}
	found = extend()
	return places, found
}
