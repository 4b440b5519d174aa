package network

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/session"
	"xorscope/internal/setup"
)

const weightPrefix = "weight-"

func weightID(flat int) string { return weightPrefix + strconv.Itoa(flat) }

// weightFields makes the labelled weights editable, in the order of the flat list. Where there is no
// room for labels, the selected weight has one, and its neighbours wait unseen for Tab to reach them.
func (v *View) weightFields() {
	n := v.Session.Run.Config.Network
	var shown []int
	for flat := range v.pills {
		shown = append(shown, flat)
	}
	for layer := 1; v.biases && layer < len(n.Sizes); layer++ {
		for index := range n.Sizes[layer] {
			shown = append(shown, n.Index(layer, index, n.Sizes[layer-1]))
		}
	}
	if v.Selected.IsWeight {
		flat := v.Selected.Flat(n)
		shown = append(shown, flat, v.neighbour(flat, -1), v.neighbour(flat, 1))
	}
	if v.Pointed.IsWeight && v.Step.Shown && !v.Frame.State("network").Hovered {
		shown = append(shown, v.Pointed.Flat(n))
	}
	slices.Sort(shown)
	for _, flat := range slices.Compact(shown) {
		if w := panel.WeightAt(n, flat); v.hasBiases() || !w.IsBias(n) {
			v.weightField(w)
		}
	}
}

// neighbour returns the weight before or after one in the flat list, passing over a bias that the network lacks.
func (v *View) neighbour(flat, step int) int {
	n := v.Session.Run.Config.Network
	next := ui.Clamp(flat+step, 0, n.NumWeights()-1)
	if !v.hasBiases() && panel.WeightAt(n, next).IsBias(n) {
		next = ui.Clamp(next+step, 0, n.NumWeights()-1)
	}
	return next
}

func (v *View) weightField(w panel.Selection) {
	f, n := v.Frame, v.Session.Run.Config.Network
	flat, tile := w.Flat(n), v.tiles[w.Layer][w.Index]
	value := v.Session.Run.Weights()[flat]
	c := ui.Control{
		ID: weightID(flat), Role: ui.Field, Name: v.WeightName(w), Value: format.Weight(value),
		Drag:  func(d ui.Drag) { v.dragWeight(w, d) },
		Enter: func(text string) { v.typeWeight(w, text) },
		Key: func(k ui.Key) bool {
			_, dy := k.Arrow()
			if dy != 0 {
				v.setWeight(w, math.Round(value*100+float64(dy)*form.Either(k.Shift, 100.0, 10))/100)
			}
			return dy != 0
		},
	}
	if state := f.State(c.ID); state.Hovered || state.Focused {
		c.Help = c.Name + " is " + format.Exact(value) + "; drag it sideways, or type a new value."
	}
	pill, labelled := v.pills[flat]
	switch {
	case labelled:
		c.Rect = pill
	case w.IsBias(n) && v.biases:
		v.biasField(c, tile, w == v.Pointed)
		return
	case w != v.Selected && w != v.Pointed:
		c.Rect = ui.Rect{X: tile.X, Y: tile.Y}
		f.Add(c)
		return
	case w.IsBias(n):
		c.Rect = ui.Around(tile.Center(), pillWidth, pillHeight)
	default:
		c.Rect = ui.Around(v.curve(w.Layer, w.Index, w.From).at(0.5), pillWidth, pillHeight)
	}
	f.Pill(c)
	if v.Step.Shown && w == v.Marked() {
		f.Outline(c.Rect, pillHeight/2, 2, f.Theme.Text)
	}
}

func (v *View) biasField(c ui.Control, tile ui.Rect, marked bool) {
	f := v.Frame
	row := ui.R(tile.Center().X-34, tile.Bottom()+v.below()-biasHeight+2, 68, biasHeight-2)
	if !f.State(c.ID).Focused { // Typing needs the room.
		f.TextIn("bias", row.CutLeft(28), ui.Right, ui.Tiny, f.Theme.Quiet)
	}
	c.Rect = row
	if state := f.Add(c); state.Hovered || state.Focused || marked {
		f.Plate(row, row.H/2, f.Theme.Card, f.Theme.Quiet)
	}
	row.CutLeft(4)
	f.FieldText(c, row, ui.Left, ui.Tiny, f.Theme.Quiet)
}

// FollowWeightFocus selects the weight whose field has the focus, and lets go when the
// focus moves on, unless the open tab has more to say about it.
func (v *View) FollowWeightFocus() {
	n := v.Session.Run.Config.Network
	number, isWeight := strings.CutPrefix(v.Frame.Focused(), weightPrefix)
	if flat, _ := strconv.Atoi(number); isWeight && flat < n.NumWeights() {
		v.Selected = panel.WeightAt(n, flat)
	} else if v.Selected.IsWeight && !v.dragging && !v.PointsAtNetwork() {
		v.Selected = panel.Selection{}
	}
}

func (v *View) focusWeight(w panel.Selection) {
	v.Selected = w
	v.Frame.Focus(weightID(w.Flat(v.Session.Run.Config.Network)))
}

func (v *View) dragWeight(w panel.Selection, d ui.Drag) {
	dragged, n := &v.dragged, v.Session.Run.Config.Network
	w.Check(n)
	if !w.Exists {
		return
	}
	switch {
	case !d.Moved: // Training may move the weight until the drag takes hold of it.
		dragged.start, dragged.rate = v.Session.Run.Weights()[w.Flat(n)], v.scale/200
	case d.Phase == ui.Moving:
		v.Selected = w
		v.setWeight(w, math.Round(100*(dragged.start+dragged.rate*(d.To.X-d.From.X+d.From.Y-d.To.Y)))/100)
	}
	v.dragging = d.Moved && d.Phase == ui.Moving
}

func (v *View) typeWeight(w panel.Selection, text string) {
	standard, err := setup.MustFind("weights").Check(text)
	value, notOne := strconv.ParseFloat(standard, 64)
	if err != nil || notOne != nil {
		v.Session.Report(fmt.Errorf("%s cannot be %.40q; it takes a number within ±1e12, such as −1.5", v.WeightName(w), text))
		return
	}
	v.setWeight(w, value)
}

// setWeight refuses here, and not by disabling the field, so that a locked weight can still be selected and read.
func (v *View) setWeight(w panel.Selection, value float64) {
	if v.Session.Config.Locks("weights") {
		v.Session.Tell(session.Notice{Text: "The weights are locked in this setup."})
		return
	}
	v.Session.Edit(setup.Action(setup.SetWeight, float64(w.Flat(v.Session.Run.Config.Network)), value))
}
