package view

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"xorscope/game/ui"
	"xorscope/internal/session"
	"xorscope/internal/setup"
)

const weightPrefix = "weight-"

// weightFields makes the labelled weights editable, in the order of the flat list. Where there is no
// room for labels, the selected weight has one, and its neighbours wait unseen for Tab to reach them.
func (v *View) weightFields() {
	g, n := &v.network, v.s.Run.Config.Network
	var shown []int
	for flat := range g.pills {
		shown = append(shown, flat)
	}
	for layer := 1; g.biases && layer < len(n.Sizes); layer++ {
		for index := range n.Sizes[layer] {
			shown = append(shown, n.Index(layer, index, n.Sizes[layer-1]))
		}
	}
	if v.selected.isWeight {
		flat := v.selected.flat(n)
		shown = append(shown, max(0, flat-1), flat, min(flat+1, n.NumWeights()-1))
	}
	slices.Sort(shown)
	for _, flat := range slices.Compact(shown) {
		v.weightField(weightAt(n, flat))
	}
}

func (v *View) weightField(w selection) {
	f, g, n := v.f, &v.network, v.s.Run.Config.Network
	flat, tile := w.flat(n), g.tiles[w.layer][w.index]
	value := v.s.Run.Weights()[flat]
	c := ui.Control{
		ID: weightPrefix + strconv.Itoa(flat), Role: ui.Field, Name: v.weightName(w), Value: weightText(value),
		Drag:  func(d ui.Drag) { v.dragWeight(w, d) },
		Enter: func(text string) { v.typeWeight(w, text) },
		Key: func(k ui.Key) bool {
			_, dy := k.Arrow()
			if dy != 0 {
				v.setWeight(w, math.Round(value*100+float64(dy)*either(k.Shift, 100.0, 10))/100)
			}
			return dy != 0
		},
	}
	if state := f.State(c.ID); state.Hovered || state.Focused {
		c.Help = c.Name + " is " + exact(value) + "; drag it sideways, or type a new value."
	}
	pill, labelled := g.pills[flat]
	switch {
	case labelled:
		c.Rect = pill
	case w.isBias(n) && g.biases:
		v.biasField(c, tile)
		return
	case w != v.selected:
		c.Rect = ui.Rect{X: tile.X, Y: tile.Y}
		f.Add(c)
		return
	case w.isBias(n):
		c.Rect = ui.Around(tile.Center(), pillWidth, pillHeight)
	default:
		c.Rect = ui.Around(g.curve(w.layer, w.index, w.from).at(0.5), pillWidth, pillHeight)
	}
	f.Pill(c)
}

func (v *View) biasField(c ui.Control, tile ui.Rect) {
	f := v.f
	row := ui.R(tile.Center().X-34, tile.Bottom()+2, 68, biasHeight-2)
	if !f.State(c.ID).Focused { // Typing needs the room.
		f.TextIn("bias", row.CutLeft(28), ui.Right, ui.Tiny, f.Theme.Quiet)
	}
	c.Rect = row
	if state := f.Add(c); state.Hovered || state.Focused {
		f.Plate(row, row.H/2, f.Theme.Card, f.Theme.Quiet)
	}
	row.CutLeft(4)
	f.FieldText(c, row, ui.Left, ui.Tiny, f.Theme.Quiet)
}

// followWeightFocus selects the weight whose field has the focus, and lets go when the
// focus moves on, unless the open tab has more to say about it.
func (v *View) followWeightFocus() {
	n := v.s.Run.Config.Network
	number, isWeight := strings.CutPrefix(v.f.Focused(), weightPrefix)
	if flat, _ := strconv.Atoi(number); isWeight && flat < n.NumWeights() {
		v.selected = weightAt(n, flat)
	} else if v.selected.isWeight && !v.network.dragging && !v.pointsAtNetwork() {
		v.selected = selection{}
	}
}

func (v *View) focusWeight(w selection) {
	v.selected = w
	v.f.Focus(weightPrefix + strconv.Itoa(w.flat(v.s.Run.Config.Network)))
}

func (v *View) dragWeight(w selection, d ui.Drag) {
	dragged, n := &v.network.dragged, v.s.Run.Config.Network
	if w.check(n); !w.exists {
		return
	}
	switch {
	case !d.Moved: // Training may move the weight until the drag takes hold of it.
		dragged.start, dragged.rate = v.s.Run.Weights()[w.flat(n)], v.weightScale()/200
	case d.Phase == ui.Moving:
		v.selected = w
		v.setWeight(w, math.Round(100*(dragged.start+dragged.rate*(d.To.X-d.From.X+d.From.Y-d.To.Y)))/100)
	}
	v.network.dragging = d.Moved && d.Phase == ui.Moving
}

func (v *View) typeWeight(w selection, text string) {
	standard, err := setup.MustFind("weights").Check(text)
	value, notOne := strconv.ParseFloat(standard, 64)
	if err != nil || notOne != nil {
		v.s.Report(fmt.Errorf("%s cannot be %.40q; it takes a number within ±1e12, such as −1.5", v.weightName(w), text))
		return
	}
	v.setWeight(w, value)
}

// setWeight refuses here, and not by disabling the field, so that a locked weight can still be selected and read.
func (v *View) setWeight(w selection, value float64) {
	if v.s.Config.Locks("weights") {
		v.s.Tell(session.Notice{Text: "The weights are locked in this setup."})
		return
	}
	v.s.Edit(setup.Action(setup.SetWeight, float64(w.flat(v.s.Run.Config.Network)), value))
}
