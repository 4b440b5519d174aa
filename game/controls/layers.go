package controls

import (
	"fmt"
	"slices"
	"strings"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/setup"
)

// StepperHeight is the height of the buttons that add and remove.
const StepperHeight = 24

// CanReshape reports whether the buttons that add and remove units and layers belong on show.
func CanReshape(c *panel.Context) bool {
	return !c.Still && !c.Session.Config.Embed && !c.Session.Config.Locks("hidden") && c.Session.Run.Config.Applies("hidden")
}

// Shape cuts the network's shape, such as "2–4–1 · tanh", off the left of a row, in as many words as fit.
func Shape(c *panel.Context, row *ui.Rect) {
	config := &c.Session.Run.Config
	var names []string
	for layer := range len(config.Hidden) {
		names = append(names, config.Network.ActivationOf(layer+1).String())
	}
	if len(slices.Compact(slices.Clone(names))) == 1 {
		names = names[:1]
	}
	sizes := format.Ints(config.Network.Sizes, "–")
	shape := strings.TrimSuffix(sizes+" · "+strings.Join(names, ", "), " · ")
	biases := map[string]string{"fixed": " · fixed biases", "none": " · no biases"}[config.Bias]
	text := ui.Small.FirstThatFits(row.W, shape+biases, shape, sizes, "")
	row.CutLeft(c.Frame.TextIn(text, *row, ui.Left, ui.Small, c.Frame.Theme.Quiet).W + ui.Gap)
}

// change is one of a stepper's two buttons.
type change struct {
	id, name string
	widths   []int // of the hidden layers, afterwards
	disabled bool
	focus    string // where the focus goes, if pressing the button puts it out of use
}

// UnitStepper adds and removes the units of a hidden layer, counted from 0. Removing the last unit removes the layer.
func UnitStepper(c *panel.Context, r ui.Rect, layer int) {
	hidden := c.Session.Run.Config.Hidden
	width := hidden[layer]
	fewer := change{id: fmt.Sprintf("units-%d-1", layer), name: fmt.Sprint("Remove a unit from layer ", layer+1)}
	more := change{id: fmt.Sprintf("units-%d+1", layer), name: fmt.Sprint("Add a unit to layer ", layer+1)}
	fewer.widths = slices.Replace(slices.Clone(hidden), layer, layer+1, width-1)
	more.widths, more.disabled = slices.Replace(slices.Clone(hidden), layer, layer+1, width+1), width == setup.MaxWidth
	if width == 1 {
		fewer.widths, fewer.focus = slices.Delete(fewer.widths, layer, layer+1), "add-layer"
	}
	more.focus = form.Either(width+1 == setup.MaxWidth, fewer.id, "")
	stepper(c, r, fewer, more, fmt.Sprint(width, form.Either(width == 1, " unit", " units")), fmt.Sprint(width))
}

// LayerStepper adds a hidden layer after the others, and removes the last.
func LayerStepper(c *panel.Context, r ui.Rect) {
	hidden := c.Session.Run.Config.Hidden
	count, width := len(hidden), 2
	if count > 0 {
		width = hidden[count-1]
	}
	fewer := change{id: "remove-layer", name: "Remove the last hidden layer", widths: hidden[:max(0, count-1)],
		disabled: count == 0}
	more := change{id: "add-layer", name: "Add a hidden layer", widths: append(slices.Clone(hidden), width)}
	more.disabled = count == setup.MaxLayers
	fewer.focus, more.focus = form.Either(count == 1, more.id, ""), form.Either(count+1 == setup.MaxLayers, fewer.id, "")
	layers := form.Either(count == 1, " layer", " layers")
	stepper(c, r, fewer, more, fmt.Sprint(count, " hidden"+layers), fmt.Sprint(count, layers))
}

// stepper puts − and + at the ends of r, around the first of the wordings that fits. A tall r has them one over the other.
func stepper(c *panel.Context, r ui.Rect, fewer, more change, wordings ...string) {
	f, size := c.Frame, min(StepperHeight, r.W/2-1)
	var places [2]ui.Rect
	if r.H >= 2*StepperHeight {
		r = ui.Around(r.Center(), min(r.W, StepperHeight), r.H)
		places[1], places[0] = r.CutTop(StepperHeight), r.CutBottom(StepperHeight)
	} else {
		places[0], places[1] = r.CutLeft(size), r.CutRight(size)
		f.TextIn(ui.Small.FirstThatFits(r.W-4, append(wordings, "")...), r, ui.Center, ui.Small, f.Theme.Quiet)
	}
	for i, button := range []change{fewer, more} {
		ink := f.ButtonFace(ui.Control{
			ID: button.id, Name: button.name, Help: button.name + ", and start again.", Rect: places[i],
			Disabled: button.disabled,
			Press: func() {
				c.Session.Set("hidden", form.Either(len(button.widths) == 0, "none", format.Ints(button.widths, ",")))
				if button.focus != "" {
					f.Focus(button.focus)
				}
			},
		})
		f.Box(ui.Around(places[i].Center(), 10, 2), 0, ink)
		if i == 1 {
			f.Box(ui.Around(places[i].Center(), 2, 10), 0, ink)
		}
	}
}
