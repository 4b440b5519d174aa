package surface

import (
	"math"
	"slices"
	"strconv"

	"xorscope/game/controls"
	"xorscope/game/form"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/nn/dataset"
)

const pickerHeight = 28

// sliced reports whether the data has more inputs than the surface has axes.
func (v *View) sliced() bool { return len(v.Session.Run.Set.Inputs) > 2 }

// drawSlice draws the plot between the pickers of its axes, with the other inputs beside it or below it.
func (v *View) drawSlice(r ui.Rect, withLink bool) {
	const widestPicker = 170
	top := r.CutTop(form.Either(v.Still, 0, pickerHeight+4.0))
	top.H = pickerHeight
	var others ui.Rect
	if r.W >= 0.9*r.H {
		others = r.CutRight(ui.Clamp(r.W-r.H, min(112, 0.4*r.W), 190))
		r.CutRight(ui.Gap)
	} else {
		others = r.CutBottom(max(r.H-r.W-20, 0.3*r.H))
		others.CutTop(ui.Gap)
	}
	if withLink {
		controls.SurfaceLink(v.Context, ui.R(r.X, r.CutBottom(22).Y, 32, 24))
	}
	up, across := top.Column(0, 2, 6), top.Column(1, 2, 6)
	if r.H > 290 && !withLink && !v.Still { // Each picker can go by its own axis.
		across = ui.Around(r.CutBottom(pickerHeight).Center().Add(12, 0), min(r.W-24, widestPicker), pickerHeight)
		up.W = min(r.W, widestPicker)
		if others.Y == r.Y {
			others.Y, others.H = top.Y, others.Bottom()-top.Y
		}
	}
	if !v.Still {
		v.axisPicker(up, true)
		v.axisPicker(across, false)
	}
	v.drawPlot(r, !v.Still)
	others.W += 6 // The scroll bar goes in the card's margin.
	v.Frame.Scroll("slice", others, 0, func(r *ui.Rect) {
		r.W -= 12
		v.sideColumn(r)
	})
}

// change replaces the slice with a changed copy.
func (v *View) change(edit func(s *dataset.Slice)) {
	seen := v.Viewpoint()
	slice := *seen.Slice
	slice.At = slices.Clone(slice.At)
	edit(&slice)
	seen.Slice = &slice
}

// axisPicker chooses the input on one axis. Choosing the other axis's swaps the two.
func (v *View) axisPicker(r ui.Rect, up bool) {
	slice, inputs := v.Viewpoint().Slice, v.Session.Run.Set.Inputs
	c := ui.Control{
		ID:   form.Either(up, "slice-up", "slice-across"),
		Name: form.Either(up, "Input up the surface", "Input across the surface"),
		Help: "The input that varies along this axis.", Rect: r, Index: form.Either(up, slice.Y, slice.X),
	}
	for _, column := range inputs {
		c.Options = append(c.Options, column.Name)
	}
	c.Value = form.Either(up, "↑ ", "→ ") + c.Options[c.Index]
	c.Choose = func(input int) {
		v.change(func(s *dataset.Slice) {
			chosen, other := form.Either(up, &s.Y, &s.X), form.Either(up, &s.X, &s.Y)
			if input == *other {
				*other = *chosen
			}
			*chosen = min(input, len(s.At)-1)
		})
	}
	v.Frame.Select(c)
}

func (v *View) labelPicker(r ui.Rect) {
	c := ui.Control{
		ID: "surface-label", Name: "Output", Help: "The output that the surface shows.", Rect: r, Index: v.shown.Label,
		Choose: func(label int) { v.Viewpoint().Label = min(label, len(v.Session.Run.Set.Labels)-1) },
	}
	for _, column := range v.Session.Run.Set.Labels {
		c.Options = append(c.Options, column.Name)
	}
	c.Value = ui.Small.FirstThatFits(r.W-40, "Output: "+c.Options[c.Index], c.Options[c.Index])
	if v.Still {
		v.Frame.TextIn(c.Value, r, ui.Left, ui.Small, v.Frame.Theme.Text)
	} else {
		v.Frame.Select(c)
	}
}

// sideColumn lists the inputs that are held, and the key. A long list goes last, so that it hides nothing.
func (v *View) sideColumn(r *ui.Rect) {
	set := &v.Session.Run.Set
	if len(set.Labels) > 1 {
		v.labelPicker(r.CutTop(pickerHeight))
		r.CutTop(ui.Gap)
	}
	parts := []func(r *ui.Rect){v.heldInputs, v.key}
	if len(set.Inputs) > 5 && len(set.Classes) <= 8 {
		slices.Reverse(parts)
	}
	for _, part := range parts {
		part(r)
		r.CutTop(ui.Gap)
	}
}

func (v *View) key(r *ui.Rect) {
	f, set := v.Frame, &v.Session.Run.Set
	plot.ClassKey(v.Context, r, "surface-classes")
	if set.Classes == nil {
		v.legend(r.CutTop(22), ui.Left)
	} else {
		row := r.CutTop(20)
		ring(f, row.CutLeft(18).Center().Add(-3, 0), 6, f.Theme.Bad)
		f.Explain("surface-wrong", f.TextIn("wrong", row, ui.Left, ui.Small, f.Theme.Text), "wrong",
			"A red ring marks a point that the network gets wrong, judged with all of that point's own inputs.")
	}
	r.CutTop(4)
	if set.TruthTable {
		v.note(r, "surface-hint", "Only the rows on this slice are drawn.")
	} else if !v.Still {
		v.note(r, "surface-hint", "Click a point to move the slice through it.")
	}
}

func (v *View) note(r *ui.Rect, id, text string) {
	top := r.Y
	v.Frame.Paragraph(ui.Tiny.Wrap(text, r.W), r, ui.Tiny, v.Frame.Theme.Quiet)
	v.Frame.Add(ui.Control{ID: id, Role: ui.Note, Name: text, Rect: ui.R(r.X, top, r.W, r.Y-top)})
}

func (v *View) heldInputs(r *ui.Rect) {
	f, slice := v.Frame, v.Viewpoint().Slice
	v.note(r, "slice-held", "This slice holds")
	r.CutTop(2)
	height := form.Either(v.Still, 20.0, 50)
	for input := range v.Session.Run.Set.Inputs {
		if input == slice.X || input == slice.Y {
			continue
		}
		// A row just out of sight is there too, for Tab to reach.
		if row := r.CutTop(height); f.Shows(row.Inset(0, -2*height)) {
			v.heldInput(row, input, slice.At[input])
		}
	}
}

// heldInput is a slider for a number, and a list for a category.
func (v *View) heldInput(r ui.Rect, input int, value float64) {
	const stops = 100
	f, set := v.Frame, &v.Session.Run.Set
	column, caption := set.Inputs[input], r.CutTop(22)
	hold := func(value float64) {
		v.change(func(s *dataset.Slice) { s.At[min(input, len(s.At)-1)] = value })
	}
	c := ui.Control{
		ID: "hold-" + strconv.Itoa(input), Name: column.Name, Help: column.Name + " is held at this value all over the slice.",
		Rect: r.CutTop(26), Value: format.Significant(value, 3),
	}
	if column.Categories != nil {
		c.Value = spell(column, value)
	}
	if column.Categories == nil || v.Still {
		caption.W -= f.TextIn(ui.Tiny.Shorten(c.Value, 0.6*caption.W), caption, ui.Right, ui.Tiny, f.Theme.Text).W + 5
	}
	f.TextIn(column.Name, caption, ui.Left, ui.Tiny, f.Theme.Text)
	switch {
	case v.Still:
	case column.Categories != nil:
		c.Options, c.Index, c.Choose = column.Categories, int(value), func(i int) { hold(float64(i)) }
		f.Select(c)
	case set.TruthTable:
		c.Last, c.Index, c.Choose = 1, ui.Clamp(int(value), 0, 1), func(i int) { hold(float64(i)) }
		f.Slider(c)
	default:
		span := column.Max - column.Min
		c.Last, c.Index = stops, int(math.Round(stops*ui.Clamp((value-column.Min)/span, 0, 1)))
		c.Choose = func(i int) { hold(roundOn(column.Axis, column.Min+span*float64(i)/stops)) }
		f.Slider(c)
	}
}

func (v *View) clickPoint(d ui.Drag) {
	if d.Phase == ui.Ended && !d.Moved {
		v.moveThrough(v.pointNear(v.plot, d.To))
	}
}

func (v *View) moveThrough(point int) {
	if points := v.Session.Run.Set.Points; point >= 0 && point < len(points) {
		v.change(func(s *dataset.Slice) { *s = s.Through(points[point]) })
	}
}

// ringPoints marks the points that the network gets wrong, which a slice's colours cannot show, and any that the slice
// goes through.
func (v *View) ringPoints(radius float64, place func(index int) ui.Point) {
	if !v.sliced() {
		return
	}
	f, placer := v.Frame, v.placer()
	shown := slices.Collect(placer.Shown(v.Context))
	if placer.Set.Classes != nil {
		v.answers.Update(v.Context, shown, placer.Label)
		for _, answer := range v.answers.List {
			if answer.Wrong {
				ring(f, place(answer.Point), 1.3*radius+2.5, f.Theme.Bad)
			}
		}
	}
	if on := slices.DeleteFunc(shown, func(index int) bool { return !placer.Holds(index) }); len(on) <= 3 &&
		!placer.Set.TruthTable {
		for _, index := range on {
			f.Outline(ui.Around(place(index), 2*radius+12, 2*radius+12), 3, 1.5, f.Theme.Text)
		}
	}
}

func ring(f *ui.Frame, at ui.Point, radius float64, color ui.Color) {
	f.Outline(ui.Around(at, 2*radius, 2*radius), radius, 1.5, color)
}
