// Package worksheet sets out a run's next step as a calculation that can be checked by hand.
// The network's stages are explained here, and the rest by the trainer.
package worksheet

import (
	"fmt"
	"slices"
	"strings"

	"xorscope/internal/format"
	"xorscope/internal/inspect"
	"xorscope/nn"
	"xorscope/trainers"
	"xorscope/trainers/formula"
)

// MostWeights is the size of the largest network whose sheet has every unit.
const MostWeights = 60

// Sheet is one step, worked out.
type Sheet struct {
	Heading  []string // which step it is, from the largest part of the run to the smallest
	Notes    []string
	Sections []Section
	Verdict  string // what becomes of a candidate
	Only     Unit   // the unit that the sheet of a large network follows
}

// Section is one stage of the step.
type Section struct {
	Title, Help string
	Rules       []string // those of its rows, in symbols
	Rows        []Row
}

// Row is one line of the calculation.
type Row struct {
	formula.Formula
	Label  string // what it is about
	Symbol string // which quantity it finds, if the label has several rows
	Unit   Unit   // the unit that it belongs to, if any
	Weight int    // the weight that it is about, or −1
}

// Unit is a unit of the network. The zero value stands for none, since an input has no rows.
type Unit struct{ Layer, Index int }

// Choice is what a sheet shows of a step.
type Choice struct {
	Position int // of the point, within the batch
	Unit     Unit
	UnitName func(Unit) string
}

// writer makes a sheet.
type writer struct {
	*inspect.Step
	Choice
	sheet   Sheet
	network nn.Network
	last    int // the output layer
	pass    *nn.Pass
	targets []float64
	passes  []*nn.Pass // of every point, if the batch is small enough to write out
}

// New works out the sheet for a step.
func New(step *inspect.Step, choice Choice) Sheet {
	n := step.Run.Config.Network
	w := &writer{Step: step, Choice: choice, network: n, last: len(n.Sizes) - 1, sheet: Sheet{Verdict: step.Verdict}}
	if step.Batch != nil {
		w.pass, w.targets = step.Pass(choice.Position)
	}
	for position := 0; position < len(step.Batch) && len(step.Batch) <= 4; position++ {
		pass, _ := step.Pass(position)
		w.passes = append(w.passes, pass)
	}
	if n.NumWeights() > MostWeights {
		w.sheet.Only = choice.Unit
		if choice.Unit.Layer == 0 {
			w.sheet.Only = Unit{Layer: 1}
		}
	}
	w.introduce()
	if step.Batch != nil {
		w.sheet.Sections = append(w.sheet.Sections, w.forward(), w.loss())
		if n.Loss != nn.Perceptron {
			w.sheet.Sections = append(w.sheet.Sections, w.backward())
		}
	}
	for _, part := range step.Parts {
		w.sheet.Sections = append(w.sheet.Sections, w.section(part))
	}
	return w.sheet
}

// introduce says which step this is, and what is unusual about it.
func (w *writer) introduce() {
	s, method := &w.sheet, w.Run.Config.Method
	note := func(when bool, text string) {
		if when {
			s.Notes = append(s.Notes, text)
		}
	}
	s.Heading = []string{
		"Next: " + method.EpochName + " " + format.Count(w.At.Epoch+1),
		fmt.Sprintf("%s %s of %s", method.StepName, format.Count(w.At.Step+1), format.Count(w.Run.StepsPerEpoch())),
	}
	if w.Ended {
		s.Heading = []string{"The run has ended"}
	}
	if w.Batch != nil {
		s.Heading = append(s.Heading, "point "+format.Count(w.Batch[w.Position]+1))
	}
	note(w.Ended, "This is the step that would come next. It is not taken.")
	note(w.Afresh, "With this step the run starts afresh, from new weights.")
	if w.Skipped != nil {
		note(true, fmt.Sprintf("%s Next takes its %s steps too.", w.Skipped.Remark, format.Count(w.Skipped.Preparing)))
	}
	note(w.Diverges, "This step would make a number too large to hold, so the weights stay as they are.")
	note(w.Batch != nil && !w.network.HasGradient(),
		"A step unit is flat on both sides, so no gradient passes back through it. Try annealing.")
	note(s.Only != Unit{}, "This network is large, so the sheet follows one unit: "+w.UnitName(s.Only)+".")
}

// units lists those of a layer that the sheet shows.
func (w *writer) units(layer int) []Unit {
	var units []Unit
	for index := range w.network.Sizes[layer] {
		if u := (Unit{layer, index}); w.sheet.Only == (Unit{}) || w.sheet.Only == u {
			units = append(units, u)
		}
	}
	return units
}

// section sets out one of the trainer's own stages. As in a textbook, the last layer's weights come first.
func (w *writer) section(part trainers.Part) Section {
	s := Section{Title: part.Title, Help: part.Help}
	for _, f := range part.Formulas {
		s.add(Row{Formula: f, Label: f.Name, Weight: -1})
	}
	if part.Weight == nil {
		return s
	}
	for layer := w.last; layer >= 1; layer-- {
		for _, u := range w.units(layer) {
			for from := range w.network.Sizes[layer-1] + 1 {
				s.add(w.weightRows(part, u, from)...)
			}
		}
	}
	// A step that leaves the chosen unit alone shows a weight that it does change.
	for i := 0; len(s.Rows) == 0 && i < len(w.Before); i++ {
		layer, index, from := inspect.Locate(w.network, i)
		s.add(w.weightRows(part, Unit{layer, index}, from)...)
	}
	return s
}

func (s *Section) add(rows ...Row) {
	for _, row := range rows {
		rule := row.Name + " = " + row.Rule()
		if row.Uses(row.Name) {
			rule = row.Name + " ← " + row.Rule()
		}
		// A bias differs from a weight only in its input of 1, and a rule may be a shorter case of another.
		covers := func(long, short string) bool {
			return strings.HasPrefix(long, short) || long == strings.ReplaceAll(short, "δ", "δ × input")
		}
		if row.Rule() != row.Name && !slices.ContainsFunc(s.Rules, func(other string) bool { return covers(other, rule) }) {
			s.Rules = append(slices.DeleteFunc(s.Rules, func(other string) bool { return covers(rule, other) }), rule)
		}
	}
	s.Rows = append(s.Rows, rows...)
}

// weightRows returns the trainer's formulas for one weight, led by its gradient if they use that.
func (w *writer) weightRows(part trainers.Part, u Unit, from int) []Row {
	i, label := w.network.Index(u.Layer, u.Index, from), "bias→"+w.UnitName(u)
	if from < w.network.Sizes[u.Layer-1] {
		label = w.UnitName(Unit{u.Layer - 1, from}) + "→" + w.UnitName(u)
	} else if !w.Run.Config.LearnsBiases() {
		return nil
	}
	scope := formula.Scope{"w": w.Before[i]}
	if w.Batch != nil {
		scope["g"], scope["input"] = w.LossGradient[i], w.input(w.pass, u, from)
		if u.Layer == w.last {
			scope["o"], scope["t"] = w.pass.Outputs[u.Layer][u.Index], w.targets[u.Index]
		}
	}
	formulas := part.Weight(i, scope)
	if slices.ContainsFunc(formulas, func(f formula.Formula) bool { return f.Uses("g") }) {
		if g := w.gradient(u, from); len(formulas) == 1 && len(w.Batch) == 1 {
			formulas[0] = formulas[0].Inline(g)
		} else {
			formulas = slices.Insert(formulas, 0, g)
		}
	}
	rows := make([]Row, len(formulas))
	for j, f := range formulas {
		rows[j] = Row{Formula: f, Label: label, Unit: u, Weight: i}
		if len(formulas) > 1 {
			rows[j].Symbol = f.Name
		}
	}
	return rows
}
