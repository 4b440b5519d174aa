package network

import (
	"cmp"
	"math"
	"slices"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/nn"
)

const (
	pillWidth, pillHeight = 44, 20
	nameHeight            = 20
	biasHeight            = 20
)

// diagram is where the parts of a network go in an area. As the network grows, the weights lose
// their labels, then the units their names and biases, and at last wide layers fold into blocks.
type diagram struct {
	area  ui.Rect
	sizes []int

	tileSize      float64
	tiles         [][]ui.Rect // by layer and unit
	blocks        []ui.Rect   // around each layer
	ports         [][]float64 // the height at which each unit's edges meet its block
	names, biases bool
	pills         map[int]ui.Rect // by the weight's place in the flat list; nil if they do not all fit
}

func (d *diagram) arrange(n nn.Network, area ui.Rect) {
	if d.area == area && slices.Equal(d.sizes, n.Sizes) {
		return
	}
	*d = diagram{area: area, sizes: n.Sizes}
	largest := min(84, area.W/6.8)
	if area.W > 900 && area.H > 480 {
		largest = 120
	}
	switch {
	case d.fit(largest, 36, true, true), d.fit(largest, 26, false, true), d.fit(min(largest, 56), 2, false, false):
	default:
		d.place(2, 2, 0, 64)
	}
	d.placePills(n)
}

// fit places the largest tiles, down to the smallest given, that leave room for edges and captions.
func (d *diagram) fit(largest, smallest float64, names, biases bool) bool {
	const foldBelow = 22
	d.names, d.biases = names, biases
	tallest, gaps := slices.Max(d.sizes), float64(len(d.sizes)-1)
	for size := math.Floor(largest); size >= smallest; size-- {
		space, gap := math.Ceil(size/7), max(0.9*size, min(40, d.area.W/gaps/2.5))
		captions := form.Either[float64](names, nameHeight, 0) + form.Either[float64](biases, biasHeight, 0)
		if biases {
			space, gap = 3, max(gap, 70-size, min(1.3*size, 70))
		}
		pitch := size + captions + space
		rows := int((d.area.H + space) / pitch)
		if rows < 1 || rows < tallest && (biases || size > foldBelow) {
			continue
		}
		width := gap * gaps
		for _, units := range d.sizes {
			width += float64((units+rows-1)/rows)*(size+space) - space
		}
		if width <= d.area.W {
			d.place(size, pitch, space, rows)
			return true
		}
	}
	return false
}

func (d *diagram) place(size, pitch, space float64, mostRows int) {
	columns := func(units int) int { return (units + mostRows - 1) / mostRows }
	blockWidth := func(units int) float64 { return float64(columns(units))*(size+space) - space }
	d.tileSize = size
	free, tallest := d.area.W, 0
	for _, units := range d.sizes {
		free -= blockWidth(units)
		tallest = max(tallest, (units+columns(units)-1)/columns(units))
	}
	gap := min(free/float64(len(d.sizes)-1), 5*size+60)
	x := d.area.X + (free-gap*float64(len(d.sizes)-1))/2
	middle := d.area.Center().Y + (form.Either[float64](d.names, nameHeight, 0)-form.Either[float64](d.biases, biasHeight, 0))/2

	for _, units := range d.sizes {
		across := columns(units)
		rows, step := (units+across-1)/across, pitch
		if across == 1 && tallest > 1 {
			// Spare height spreads the units out, a short layer's a little more than a tall one's.
			widest := (d.area.H - pitch + space) / float64(tallest-1)
			step = max(pitch, min(widest*math.Sqrt(float64(tallest-1)/float64(max(1, rows-1))), 3.3*size))
		}
		block := ui.Around(ui.Pt(math.Round(x)+blockWidth(units)/2, middle), blockWidth(units), float64(rows-1)*step+size)
		tiles, ports := make([]ui.Rect, units), make([]float64, units)
		for i := range tiles {
			column := float64(i % across)
			tiles[i] = ui.R(math.Round(block.X+column*(size+space)), math.Round(block.Y+float64(i/across)*step), size, size)
			ports[i] = tiles[i].Y + size*(column+0.5)/float64(across)
		}
		d.blocks, d.tiles, d.ports = append(d.blocks, block), append(d.tiles, tiles), append(d.ports, ports)
		x += block.W + gap
	}
}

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

// placePills gives each edge's label the place along it that hides the fewest other edges.
func (d *diagram) placePills(n nn.Network) {
	const mostInLayer = 10
	if !d.biases {
		return
	}
	pills := map[int]ui.Rect{}
	for layer := 1; layer < len(d.sizes); layer++ {
		var curves []curve
		for unit := range d.sizes[layer] {
			for from := range d.sizes[layer-1] {
				curves = append(curves, d.curve(layer, unit, from))
			}
		}
		if len(curves) > mostInLayer {
			return
		}
		var captions []ui.Rect
		for _, tile := range slices.Concat(d.tiles[layer-1], d.tiles[layer]) {
			captions = append(captions, ui.R(tile.Center().X-32, tile.Bottom()+5, 64, biasHeight-8))
		}
		places, found := placeLabels(curves, captions[form.Either(layer == 1, d.sizes[0], 0):])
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

func (c curve) samples() []ui.Point {
	points := make([]ui.Point, 49)
	for i := range points {
		points[i] = c.at(float64(i) / float64(len(points)-1))
	}
	return points
}

// unitUnder returns the unit whose tile is under p, if there is one.
func (d *diagram) unitUnder(p ui.Point) panel.Unit {
	for layer, tiles := range d.tiles {
		if i := slices.IndexFunc(tiles, func(tile ui.Rect) bool { return tile.Inset(-1.5, -1.5).Contains(p) }); i >= 0 {
			return panel.UnitAt(layer, i)
		}
	}
	return panel.Unit{}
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
