package digits

import (
	"math"

	"xorscope/game/controls"
	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/pixels"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/nn"
)

// units is the weights into each unit of the first layer, as pictures.
type units struct {
	plot.Atlas
	of     unitsKey
	cursor int
}

type unitsKey struct {
	panel.RunState
	theme *ui.Theme
	side  int
}

func (v *View) drawUnits(r ui.Rect, pass *nn.Pass) {
	const stepperWidth, barHeight = 120, 9
	f, current := v.Frame, v.Session.Run
	hidden, count := len(current.Config.Hidden) > 0, current.Config.Network.Sizes[1]
	stepper := hidden && controls.CanReshape(v.Context)
	wordings := []string{"What each output looks for", "Weights"}
	if hidden {
		which := form.Either(len(current.Config.Hidden) > 1, "first-layer", "hidden")
		wordings = []string{"What each " + which + " unit looks for", "What each unit looks for", "Weights"}
	}
	row := v.caption(&r, "digit-units-title", "Each square is one unit's weights: ink on blue raises its sum, and ink on orange "+
		"lowers it. The bar below is its output for the picture on the pad.", form.Either(stepper, stepperWidth+8, 0.0),
		wordings...)
	if stepper {
		controls.UnitStepper(v.Context, ui.Around(row.CutRight(stepperWidth).Center(), stepperWidth, controls.StepperHeight), 0)
	}
	r.CutTop(2)
	cells := pixels.Grid(r, count, 110, barHeight, 0)
	if len(cells) == 0 {
		return
	}
	v.paintUnits(pixels.SharpSide(&current.Set, cells[0].W*v.Scale))
	for i, cell := range cells {
		f.Picture(cell, min(6, cell.W/10), &v.units.Picture, v.units.Cell(i))
		f.Outline(cell, min(6, cell.W/10), 1, f.Theme.Line)
		v.drawBar(ui.R(cell.X, cell.Bottom()+3, cell.W, 4), panel.UnitAt(1, i), pass)
	}

	name := "The weights of " + format.Count(count) + " units as pictures. Arrow keys choose one, and Enter selects it."
	pointed := form.PickCell(f, "digit-units", name, cells, &v.units.cursor, func(i int) {
		unit := panel.Selection{Unit: panel.UnitAt(1, i)}
		v.Selected = form.Either(v.Selected == unit, panel.Selection{}, unit)
	})
	if u := v.Selected.Unit; u.Layer == 1 && u.Index < len(cells) {
		f.Outline(cells[u.Index].Inset(-2, -2), 7, 2, f.Theme.Text)
	}
	if pointed >= 0 {
		v.ReadOut(v.UnitName(panel.UnitAt(1, pointed))+" outputs "+format.Fixed(pass.Outputs[1][pointed], 3), cells[pointed])
	}
}

// drawBar shows a unit's output: from the left if it cannot be negative, and otherwise from the middle.
func (v *View) drawBar(r ui.Rect, u panel.Unit, pass *nn.Pass) {
	f, output := v.Frame, pass.Outputs[u.Layer][u.Index]
	span := plot.SpanOf(v.Session.Run, u, plot.PeakOf(pass.Outputs[u.Layer]))
	if v.Session.Run.Config.Network.ActivationOf(u.Layer) == nn.ReLU {
		span = plot.Span{Middle: span.Half / 2, Half: span.Half / 2}
	}
	f.Box(r, 2, ui.Mix(f.Theme.Card, f.Theme.Line, 0.7))
	if from, to := span.Share(0), ui.Clamp(span.Share(output), 0, 1); !math.IsNaN(to) {
		f.Box(ui.R(r.X+r.W*min(from, to), r.Y, r.W*math.Abs(to-from), r.H), 2, f.Theme.Signed(math.Copysign(1, output)))
	}
}

// paintUnits scales each unit's colours to its own largest weight.
func (v *View) paintUnits(side int) {
	r := v.Session.Run
	key := unitsKey{panel.StateOf(r), v.Frame.Theme, side}
	if v.units.of == key {
		return
	}
	v.units.of = key
	n := r.Config.Network
	v.units.Reset(n.Sizes[1], side)
	colors := make([]ui.Color, n.Sizes[0])
	for unit := range n.Sizes[1] {
		weights := r.Weights()[n.Index(1, unit, 0):][:n.Sizes[0]]
		peak := max(plot.PeakOf(weights), 1e-9)
		for i, weight := range weights {
			colors[i] = key.theme.Signed(weight / peak)
		}
		v.units.PaintPixels(unit, r.Set.Picture, colors)
	}
}
