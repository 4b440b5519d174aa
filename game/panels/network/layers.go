package network

import (
	"fmt"
	"slices"

	"xorscope/game/form"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/setup"
)

// reshaping reports whether the graph shows the buttons that add and remove layers and units.
func (v *View) reshaping() bool { return v.Editing && !v.Session.Config.Locks("hidden") }

func (v *View) editLayersLink(r ui.Rect) {
	toggle := func() { v.Editing = !v.Editing }
	switch {
	case v.Session.Config.Locks("hidden"):
	case v.Editing:
		v.Frame.Link(ui.Control{ID: "edit-layers", Name: "Done", Rect: r, Press: toggle}, "Done", ui.Center)
	default:
		v.EditLink(r, "edit-layers", "Edit layers", "Add and remove layers and units.", toggle)
	}
}

// layerButtons puts − and + over each hidden layer, and the buttons for whole layers over the ends.
func (v *View) layerButtons(row ui.Rect) {
	hidden, blocks := v.Session.Run.Config.Hidden, v.blocks
	size := ui.Clamp(row.W/float64(len(blocks))/2-4, 13, 24)
	button := func(id, name string, r ui.Rect, disabled bool, widths []int) ui.Color {
		return v.Frame.ButtonFace(ui.Control{ID: id, Name: name, Help: name + ".", Rect: r, Disabled: disabled,
			Press: func() { v.setHidden(widths) }})
	}
	sign := func(at ui.Point, ink ui.Color, plus bool) {
		v.Frame.Box(ui.Around(at, 10, 2), 0, ink)
		if plus {
			v.Frame.Box(ui.Around(at, 2, 10), 0, ink)
		}
	}
	layerButton := func(id, name string, x float64, plus, disabled bool, widths []int) {
		label := ui.Small.FirstThatFits(3*size-26, "layer", "")
		r := ui.Around(ui.Pt(x, row.Center().Y), size+ui.Small.Width(label)+form.Either(label != "", 8.0, 0),
			24).Within(row.Inset(6, 0))
		ink := button(id, name, r, disabled, widths)
		sign(r.CutLeft(size).Center(), ink, plus)
		v.Frame.TextIn(label, r, ui.Left, ui.Small, ink)
	}

	layerButton("remove-layer", "Remove the last hidden layer", blocks[0].Center().X, false, len(hidden) == 0,
		hidden[:max(0, len(hidden)-1)])
	for layer, width := range hidden {
		for _, change := range []int{-1, 1} {
			widths := slices.Clone(hidden)
			widths[layer] += change
			if widths[layer] == 0 {
				widths = slices.Delete(widths, layer, layer+1)
			}
			name := fmt.Sprintf("Add a unit to layer %d", layer+1)
			if change < 0 {
				name = fmt.Sprintf("Remove a unit from layer %d", layer+1)
			}
			at := ui.Pt(blocks[layer+1].Center().X+float64(change)*(size/2+1), row.Center().Y)
			id := fmt.Sprintf("units-%d%+d", layer, change)
			sign(at, button(id, name, ui.Around(at, size, 24), width+change > setup.MaxWidth, widths), change > 0)
		}
	}
	width := 2
	if len(hidden) > 0 {
		width = hidden[len(hidden)-1]
	}
	layerButton("add-layer", "Add a hidden layer", blocks[len(blocks)-1].Center().X, true, len(hidden) == setup.MaxLayers,
		append(slices.Clone(hidden), width))
}

// setHidden changes the widths of the hidden layers.
func (v *View) setHidden(widths []int) {
	if len(widths) == 0 {
		v.Session.Set("hidden", "none")
	} else {
		v.Session.Set("hidden", format.Ints(widths, ","))
	}
}
