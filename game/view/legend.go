package view

import (
	"image"

	"xorscope/game/ui"
)

// legends holds a row of pixels for each ramp that has been shown as a scale.
type legends struct {
	picture ui.Picture
	rows    []*ramp
}

func (l *legends) row(colors *ramp) image.Rectangle {
	for y, known := range l.rows {
		if known == colors {
			return image.Rect(0, y, len(colors), y+1)
		}
	}
	l.rows = append(l.rows, colors)
	l.picture.Resize(len(colors), len(l.rows))
	for y, row := range l.rows {
		for x, pixel := range row {
			copy(l.picture.Pix[l.picture.PixOffset(x, y):], pixel[:])
		}
	}
	return l.row(colors)
}

// legend draws a colour scale in r if it fits, and reports the width that it took.
func (v *View) legend(r ui.Rect, align ui.Align, colors *ramp, name, low, high, help string) float64 {
	f, label := v.f, name+" "+low
	text := ui.Tiny.Width(label) + ui.Tiny.Width(high) + 12
	if r.W-text < 44 {
		label, text = low, ui.Tiny.Width(low)+ui.Tiny.Width(high)+12
	}
	bar := min(124, r.W-text)
	if bar < 36 {
		return 0
	}
	r = ui.R(r.X+(r.W-text-bar)*float64(align), r.Center().Y-9, text+bar, 18)
	f.Explain("legend-"+name, r, name+" from "+low+" to "+high, help)
	left := f.TextIn(label, r, ui.Left, ui.Tiny, f.Theme.Quiet)
	f.TextIn(high, r, ui.Right, ui.Tiny, f.Theme.Quiet)
	f.Picture(ui.R(left.Right()+6, r.Y+5, bar, 8), 1, &v.legends.picture, v.legends.row(colors))
	return r.W
}
