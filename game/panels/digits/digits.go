// Package digits shows a network whose inputs are a picture: a pad to draw on, each first-layer
// unit's weights as a picture, and the outputs as bars.
package digits

import (
	"slices"

	"xorscope/game/controls"
	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/nn"
)

// View takes the place of the network and the surface.
type View struct {
	*panel.Context

	pad   pad
	units units
}

// New returns the panel.
func New(c *panel.Context) *View { return &View{Context: c} }

const captionHeight = 30

// Card draws the pad, the units and the outputs side by side.
func (v *View) Card(r ui.Rect) {
	f := v.Frame
	f.Card(r)
	v.header(r.CutTop(form.HeaderHeight).Inset(form.CardPadding, 0))
	r = r.Inset(ui.Clamp(r.W/28, form.CardPadding, 44), 0)
	r.CutBottom(form.CardPadding)
	gap := ui.Clamp(r.W/11-14, 30, 110)
	left := r.CutLeft(min(r.H-captionHeight-padButtons, 0.26*r.W))
	right := r.CutRight(ui.Clamp(0.27*r.W, 150, 420))
	for _, room := range []ui.Rect{r.CutLeft(gap), r.CutRight(gap)} {
		tip := ui.Pt(room.Right()-gap/5, left.Y+captionHeight+left.W/2)
		f.Line(1.25, 0, f.Theme.Quiet, tip.Add(-0.6*gap, 0), tip)
		f.Line(1.25, 0, f.Theme.Quiet, tip.Add(-7, -5), tip, tip.Add(-7, 5))
	}
	pass := v.forward()
	v.drawPad(left)
	v.drawUnits(r, pass)
	v.drawOutputs(right, pass)
}

func (v *View) header(row ui.Rect) {
	form.Title(v.Frame, &row, "network-title", "Network", "Each pixel of the picture on the left is one input.")
	if controls.CanReshape(v.Context) {
		controls.LayerStepper(v.Context, ui.Around(row.CutRight(150).Center(), 150, controls.StepperHeight))
	}
	controls.Shape(v.Context, &row)
}

// PadCard draws the pad beside the outputs, where a surface would be.
func (v *View) PadCard(r ui.Rect) {
	v.Frame.Card(r)
	r = r.Inset(min(form.CardPadding, r.W/30), 4)
	r.CutBottom(4)
	v.drawPad(r.CutLeft(min(max(r.H-captionHeight-padButtons, 132), 0.56*r.W)))
	r.CutLeft(12)
	v.drawOutputs(r, v.forward())
}

// Draw is the units as a tab, where the graph of a network would be.
func (v *View) Draw(r ui.Rect) {
	r = r.Inset(min(form.CardPadding, r.W/30), 0)
	r.CutBottom(ui.Gap)
	v.drawUnits(r, v.forward())
}

// Describe says what the network makes of the picture on the pad.
func (v *View) Describe() string {
	r, pass := v.Session.Run, v.forward()
	return "The network reads the picture as " + r.Set.Classes[r.Encoding.Class(pass.Outputs[len(pass.Outputs)-1])] + "."
}

func (v *View) forward() *nn.Pass {
	r := v.Session.Run
	pass, inputs := nn.NewPass(r.Config.Network), make([]float64, r.Encoding.Width())
	r.Encoding.Inputs(inputs, v.Viewpoint().Slice.At)
	pass.Forward(r.Weights(), inputs)
	return pass
}

// caption cuts a part's title off the top of r, and returns what is left of its row.
func (v *View) caption(r *ui.Rect, id, help string, spare float64, wordings ...string) ui.Rect {
	row := r.CutTop(captionHeight)
	text := ui.Label.FirstThatFits(row.W-spare, wordings...)
	v.Frame.Explain(id, v.Frame.TextIn(text, row, ui.Left, ui.Label, v.Frame.Theme.Text), wordings[0], help)
	row.CutLeft(ui.Label.Width(text) + ui.Gap)
	return row
}

// drawOutputs gives each output a bar, in two columns or more where one would be too tall.
func (v *View) drawOutputs(r ui.Rect, pass *nn.Pass) {
	const shortestRow = 13
	f, current := v.Frame, v.Session.Run
	outputs := pass.Outputs[len(pass.Outputs)-1]
	if r.H >= captionHeight+shortestRow*float64(len(outputs)) {
		v.caption(&r, "digit-outputs", "The network's answer is the output with the longest bar.", 0, "Output")
	}
	f.Add(ui.Control{ID: "digit-answer", Role: form.Either(v.pad.down || v.Session.Playing(), ui.Note, ui.Status),
		Name: v.Describe()})
	columns := 1 + (len(outputs)-1)/max(1, int(r.H/shortestRow))
	rows, nameWidth := (len(outputs)+columns-1)/columns, 0.0
	for i := range outputs {
		nameWidth = max(nameWidth, ui.Label.Width(current.Encoding.OutputName(i)))
	}
	height, best := min(40, r.H/float64(rows)), slices.Index(outputs, slices.Max(outputs))
	for i, output := range outputs {
		row := r.Column(i/rows, columns, ui.Gap)
		row.Y, row.H = row.Y+float64(i%rows)*height, height
		ink := form.Either(i == best, f.Theme.Text, f.Theme.Quiet)
		font := ui.Font{Size: form.Either(height < 16, 12.0, 13), Bold: i == best}
		f.TextIn(current.Encoding.OutputName(i), row.CutLeft(min(nameWidth+8, row.W/2)), ui.Left, font, ink)
		if text := format.Fixed(output, form.Either(row.W > 120, 3, 2)); row.W > 64 {
			f.TextIn(font.FirstThatFits(48, text, ""), row.CutRight(form.Either(row.W > 120, 48.0, 38)), ui.Right, font, ink)
		}
		bar := row.Inset(0, 0.22*height)
		f.Box(bar, 3, ui.Mix(f.Theme.Card, f.Theme.Line, 0.45))
		share := plot.SpanOf(current, panel.UnitAt(len(pass.Outputs)-1, i), 0).Share(output)
		if share > 0 {
			f.Box(bar.CutLeft(max(2, min(share, 1)*bar.W)), 3, f.Theme.Positive)
		}
	}
}
