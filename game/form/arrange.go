package form

import (
	"xorscope/game/ui"
)

// Either picks between two values, which keeps a layout's many small choices on one line each.
func Either[T any](condition bool, ifSo, ifNot T) T {
	if condition {
		return ifSo
	}
	return ifNot
}

func FitsBeside(r ui.Rect, width float64) bool { return r.W >= width+280 }

// Beside splits r into a part of the given width and the rest: to its right if there is room, or else below it.
func Beside(r *ui.Rect, width float64, first, second func(r *ui.Rect)) {
	if !FitsBeside(*r, width) {
		first(r)
		r.CutTop(ui.Gap)
		second(r)
		return
	}
	right := *r
	left := right.CutLeft(width)
	right.CutLeft(20)
	first(&left)
	second(&right)
	r.CutTop(max(left.Y, right.Y) - r.Y)
}

// EachCell cuts rows of cells off the top of r.
func EachCell(r *ui.Rect, cells, across int, width, height float64, fill func(i int, cell ui.Rect)) {
	var row ui.Rect
	for i := range cells {
		if i%across == 0 {
			row = r.CutTop(height)
		}
		fill(i, row.CutLeft(width))
		row.CutLeft(12)
	}
}

// ShortRow is [Row] for a short label, and leaves a narrow column the room for its control.
func ShortRow(f *ui.Frame, r *ui.Rect, label string) ui.Rect {
	const spare = LabelWidth - 56
	row := Row(f, r, label)
	return ui.R(row.X-spare, row.Y, row.W+spare, row.H)
}

// PictureAndControls lays out a tab that has square pictures, and controls that scroll beside or below them.
func PictureAndControls(f *ui.Frame, r ui.Rect, id string, most int, pictures func(r ui.Rect), controls func(r *ui.Rect)) {
	r = r.Inset(0, 6)
	if most == 1 && r.W >= 600 {
		pictures(r.CutLeft(r.W-ui.Clamp(r.W/3, 270, 340)).Inset(CardPadding/2, 0))
		f.Scroll(id, r, CardPadding, controls)
		return
	}
	if !FitsBeside(r, r.H+40) {
		const roomForControls = 130
		side := ui.Clamp(r.H-Either[float64](r.H > 400, roomForControls, 0), 200, r.W)
		if most == 2 && r.W >= 520 {
			side = min(side, r.W/2+12)
		}
		f.Scroll(id, r, CardPadding, func(r *ui.Rect) {
			pictures(r.CutTop(side))
			r.CutTop(ui.Gap)
			*r = r.Inset(max(0, r.W-560)/2, 0)
			controls(r)
		})
		return
	}
	each := r.H + 16
	pictures(r.CutLeft(each*float64(ui.Clamp(int((r.W-320)/each), 1, most))).Inset(CardPadding/2, 0))
	f.Scroll(id, r, CardPadding, func(r *ui.Rect) {
		r.W = min(r.W, 440)
		r.CutTop(4)
		controls(r)
	})
}
