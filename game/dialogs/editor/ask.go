package editor

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"xorscope/game/form"
	"xorscope/game/ui"
	"xorscope/internal/draft"
	"xorscope/internal/lesson"
)

// The kinds of question, in the order of askTitles.
const (
	noAsk = iota
	choiceAsk
	numberAsk
	ownNumberAsk
)

var askTitles = []string{"None", "A choice", "A number", "A number from her run"}

// quantityTitles has a title for each of [lesson.Quantities].
var quantityTitles = map[string]string{
	"rms": "The RMS error", "test-rms": "The test RMS error", "accuracy": "Per cent right",
	"test-accuracy": "Per cent right in the test",
	"epochs":        "The epochs so far", "output:POINT": "A point's output", "weight:INDEX": "A weight",
	"next-weight:INDEX": "A weight after the next update",
}

func askKind(ask *lesson.Ask) int {
	switch {
	case ask == nil:
		return noAsk
	case ask.Number != nil:
		return numberAsk
	case ask.Of != "":
		return ownNumberAsk
	}
	return choiceAsk
}

func (s *stepEditor) askRows(r *ui.Rect) {
	ask := s.step().Ask
	form.Section(s.Frame, r, "QUESTION")
	s.selectRow(r, "step-ask", "Answer is", askTitles, askKind(ask), func(kind int) {
		s.edit(func(step *lesson.Step) {
			next := []*lesson.Ask{
				choiceAsk:    {Choices: []string{"Yes", "No"}, Right: 1},
				numberAsk:    {Number: new(0.0), Within: 0.001},
				ownNumberAsk: {Of: "rms", Within: 0.001},
			}[kind]
			if next != nil && step.Ask != nil {
				next.Text = step.Ask.Text
			}
			if kind != askKind(step.Ask) {
				step.Ask = next
			}
		})
	})
	if ask == nil {
		return
	}
	s.textBox(r, "step-question", "Question", 2, ask.Text, func(step *lesson.Step, text string) { step.Ask.Text = text })
	switch askKind(ask) {
	case choiceAsk:
		s.choiceRows(r, ask)
		return
	case numberAsk:
		s.numberField(r, "step-number", "Right answer", *ask.Number, false, func(step *lesson.Step, number float64) {
			step.Ask.Number = &number
		})
	case ownNumberAsk:
		s.quantityRows(r, ask)
	}
	s.numberField(r, "step-within", "Give or take", ask.Within, false, func(step *lesson.Step, within float64) {
		step.Ask.Within = max(within, -within)
	})
}

func (s *stepEditor) choiceRows(r *ui.Rect, ask *lesson.Ask) {
	s.linesBox(r, "step-choices", "Choices, one on each line", 4, strings.Join(ask.Choices, "\n"),
		func(step *lesson.Step, text string) {
			var choices []string
			for line := range strings.Lines(text) {
				if choice := draft.Paragraph(line); choice != "" {
					choices = append(choices, choice)
				}
			}
			if choices == nil {
				return
			}
			// The right choice stays right if it has only moved.
			if moved := slices.Index(choices, step.Ask.Choices[step.Ask.Right-1]); moved >= 0 {
				step.Ask.Right = moved + 1
			}
			step.Ask.Choices, step.Ask.Right = choices, min(step.Ask.Right, len(choices))
		})
	s.selectRow(r, "step-right", "Right answer", ask.Choices, ask.Right-1, func(choice int) {
		s.edit(func(step *lesson.Step) { step.Ask.Right = min(choice+1, len(step.Ask.Choices)) })
	})
}

func (s *stepEditor) quantityRows(r *ui.Rect, ask *lesson.Ask) {
	name, place, numbered := strings.Cut(ask.Of, ":")
	titles, chosen := make([]string, len(lesson.Quantities)), 0
	for i, quantity := range lesson.Quantities {
		titles[i] = quantityTitles[quantity]
		if quantity == name || strings.HasPrefix(quantity, name+":") {
			chosen = i
		}
	}
	s.selectRow(r, "step-of", "It is", titles, chosen, func(i int) {
		name, _, numbered := strings.Cut(lesson.Quantities[i], ":")
		s.edit(func(step *lesson.Step) { step.Ask.Of = name + form.Either(numbered, ":1", "") })
	})
	if numbered {
		index, _ := strconv.ParseFloat(place, 64)
		s.numberField(r, "step-place", "Which, from 1", index, true, func(step *lesson.Step, index float64) {
			step.Ask.Of = fmt.Sprintf("%s:%.0f", name, index)
		})
	}
}
