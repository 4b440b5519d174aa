package plot

import (
	"image"
	"slices"
	"sync"

	"xorscope/game/ui"
)

// legends is one picture with a row of pixels for each ramp that can be shown as a scale.
var legends = sync.OnceValues(func() (*ui.Picture, []*Ramp) {
	var rows []*Ramp
	for _, p := range Palettes {
		rows = append(rows, p.soft, p.steep, p.hard, p.Edges, p.Heights)
	}
	picture := new(ui.Picture)
	picture.Resize(len(Ramp{}), len(rows))
	for y, row := range rows {
		for x, pixel := range row {
			copy(picture.Pix[picture.PixOffset(x, y):], pixel[:])
		}
	}
	return picture, rows
})

// Legend draws a colour scale in r if it fits, and reports the width that it took.
func Legend(f *ui.Frame, r ui.Rect, align ui.Align, colors *Ramp, name, low, high, help string) float64 {
	label := name + " " + low
	text := ui.Tiny.Width(label) + ui.Tiny.Width(high) + 12
	if r.W-text < 44 {
		label, text = low, ui.Tiny.Width(low)+ui.Tiny.Width(high)+12
	}
	picture, rows := legends()
	bar, y := min(124, r.W-text), slices.Index(rows, colors)
	if bar < 36 || y < 0 {
		return 0
	}
	r = ui.R(r.X+(r.W-text-bar)*float64(align), r.Center().Y-9, text+bar, 18)
	f.Explain("legend-"+name, r, name+" from "+low+" to "+high, help)
	left := f.TextIn(label, r, ui.Left, ui.Tiny, f.Theme.Quiet)
	f.TextIn(high, r, ui.Right, ui.Tiny, f.Theme.Quiet)
	f.Picture(ui.R(left.Right()+6, r.Y+5, bar, 8), 1, picture, image.Rect(0, y, len(colors), y+1))
	return r.W
}

// TallLegend cuts an upright colour scale off the right of r, if that leaves a square plot about its size.
func TallLegend(f *ui.Frame, r *ui.Rect, colors *Ramp, name, low, high, help string) {
	const bands, bandHeight, rowHeight = 40, 3, 18
	width := max(ui.Tiny.Width(name), ui.Tiny.Width(low), ui.Tiny.Width(high)) + 2
	if r.W-width < r.H-30 || r.H < bands*bandHeight+4*rowHeight {
		return
	}
	column := ui.Around(r.CutRight(width).Center().Add(0, -rowHeight), width, bands*bandHeight+3*rowHeight)
	r.CutRight(6)
	f.Explain("legend-"+name, column, name+" from "+low+" to "+high, help)
	f.TextIn(name, column.CutTop(rowHeight), ui.Center, ui.Tiny, f.Theme.Quiet)
	f.TextIn(high, column.CutTop(rowHeight), ui.Center, ui.Tiny, f.Theme.Quiet)
	f.TextIn(low, column.CutBottom(rowHeight), ui.Center, ui.Tiny, f.Theme.Quiet)
	for band := range bands { // Each reaches the bottom, so that no seam shows at any scale.
		bar := ui.R(column.Center().X-4, column.Y+float64(band*bandHeight), 8, float64((bands-band)*bandHeight))
		f.Box(bar, 0, colors.Color(Span{Half: 1}, 1-2*float64(band)/(bands-1)))
	}
}
