package network

import (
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
	noteHeight            = 17
	biasHeight            = 20
)

// captions says which lines of text each unit has: its name above it, and below it a note and its bias.
type captions struct{ names, notes, biases bool }

func (c captions) above() float64 { return form.Either(c.names, nameHeight, 0.0) }

func (c captions) below() float64 {
	return form.Either(c.notes, noteHeight, 0.0) + form.Either(c.biases, biasHeight, 0.0)
}

// request is what an arrangement depends on, beside the network's shape.
type request struct {
	area   ui.Rect
	wanted captions
	values bool // the units hold numbers, and their notes matter more than their biases
}

// diagram is where the parts of a network go in an area. As the network grows, the weights lose
// their labels, then the units their captions, and at last wide layers fold into blocks.
type diagram struct {
	request
	sizes []int

	captions
	tileSize float64         // the largest
	tiles    [][]ui.Rect     // by layer and unit
	blocks   []ui.Rect       // around each layer
	ports    [][]float64     // the height at which each unit's edges meet its block
	pills    map[int]ui.Rect // by the weight's place in the flat list; nil if they do not all fit
}

// column is how the units of one layer are packed.
type column struct {
	size, space float64
	across      int
}

func (c column) width() float64 { return float64(c.across)*(c.size+c.space) - c.space }

func (d *diagram) arrange(n nn.Network, asked request) {
	if d.request == asked && slices.Equal(d.sizes, n.Sizes) {
		return
	}
	*d = diagram{request: asked, sizes: n.Sizes}
	largest := min(84, d.area.W/form.Either(d.values, 6, 6.8))
	if d.area.W > 900 && d.area.H > 480 {
		largest = 120
	}
	notes, biases := d.wanted.notes, d.wanted.biases
	second, third := captions{names: true, biases: biases}, captions{biases: biases}
	if d.values {
		second, third = captions{names: true, notes: notes}, captions{notes: notes}
	}
	least := form.Either(slices.Max(d.sizes) > 3 && !d.values, 44.0, 26) // Many small squares need the room more than biases do.
	if d.fit(largest, 36, d.wanted) || d.fit(largest, 36, second) || d.fit(largest, least, third) {
		d.placePills(n)
		return
	}
	d.captions = captions{}
	d.place(d.pack(min(largest, 56)))
}

// fit places the largest tiles, all of one size and each layer in one column, that leave room for edges and captions.
func (d *diagram) fit(largest, smallest float64, with captions) bool {
	const space = 3
	layers := float64(len(d.sizes))
	for size := math.Floor(largest); size >= smallest; size-- {
		gap := max(0.9*size, 70-size, min(1.3*size, 70))
		height := float64(slices.Max(d.sizes))*(size+with.above()+with.below()+space) - space
		if height <= d.area.H && layers*size+(layers-1)*gap <= d.area.W {
			d.captions = with
			d.place(slices.Repeat([]column{{size, space, 1}}, len(d.sizes)))
			return true
		}
	}
	return false
}

// pack gives each layer the largest tiles that fit its share of the width, so that a thousand inputs do not shrink the outputs.
func (d *diagram) pack(largest float64) []column {
	const foldBelow, smallest = 22, 2
	share := 0.55 * d.area.W / float64(len(d.sizes))
	columns, least := make([]column, len(d.sizes)), largest
	for layer, units := range d.sizes {
		named := (layer == 0 || layer == len(d.sizes)-1) && namesFit(units, d.area.H)
		c := &columns[layer]
		for c.size = max(smallest, math.Floor(largest)); ; c.size-- {
			c.space = form.Either(c.size > 3, math.Ceil(c.size/7), 0)
			rows := max(1, int((d.area.H+c.space)/(c.size+c.space)))
			c.across = (units + rows - 1) / rows
			if c.size <= smallest || c.width() <= share && (c.across == 1 || c.size <= foldBelow && !named) {
				break
			}
		}
		least = min(least, c.size)
	}
	for i := range columns {
		columns[i].size = min(columns[i].size, max(30, math.Floor(1.4*least)))
	}
	return columns
}

// namesFit reports whether so many units, one over the other, leave each the height of a name.
func namesFit(units int, height float64) bool { return float64(units)*12.5 <= height }

func (d *diagram) place(columns []column) {
	free, tallest := d.area.W, 0
	for layer, c := range columns {
		free -= c.width()
		d.tileSize, tallest = max(d.tileSize, c.size), max(tallest, (d.sizes[layer]+c.across-1)/c.across)
	}
	gap := ui.Clamp(free/float64(len(d.sizes)-1), 2, 5*d.tileSize+60)
	x := d.area.X + (free-gap*float64(len(d.sizes)-1))/2
	middle, text := d.area.Center().Y+(d.above()-d.below())/2, d.above()+d.below()

	for layer, c := range columns {
		units := d.sizes[layer]
		rows, step := (units+c.across-1)/c.across, c.size+c.space+text
		if c.across == 1 && rows > 1 {
			// Spare height spreads the units out, a short layer's a little more than a tall one's.
			widest := (d.area.H - c.size - text) / math.Sqrt(float64(tallest-1)*float64(rows-1))
			step = max(step, min(widest, 3.3*c.size))
		}
		block := ui.Around(ui.Pt(math.Round(x)+c.width()/2, middle), c.width(), float64(rows-1)*step+c.size)
		tiles, ports := make([]ui.Rect, units), make([]float64, units)
		for i := range tiles {
			place := float64(i % c.across)
			tiles[i] = ui.R(math.Round(block.X+place*(c.size+c.space)), math.Round(block.Y+float64(i/c.across)*step), c.size,
				c.size)
			ports[i] = tiles[i].Y + c.size*(place+0.5)/float64(c.across)
		}
		d.blocks, d.tiles, d.ports = append(d.blocks, block), append(d.tiles, tiles), append(d.ports, ports)
		x += block.W + gap
	}
}

// captionWidth returns how wide a line centred on a layer can be, clear of the next layers' and within bounds.
func (d *diagram) captionWidth(layer int, bounds ui.Rect) float64 {
	middle := d.blocks[layer].Center().X
	width := 2 * min(middle-bounds.X, bounds.Right()-middle)
	for _, other := range []int{layer - 1, layer + 1} {
		if other >= 0 && other < len(d.blocks) {
			width = min(width, math.Abs(d.blocks[other].Center().X-middle))
		}
	}
	return width - 4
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
