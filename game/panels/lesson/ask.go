package lesson

import (
	"fmt"
	"strconv"

	"xorscope/game/form"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/lesson"
	"xorscope/internal/session"
)

const inputHeight = 30

// mark words how an answer was marked, for the explanation to follow.
func mark(ask *lesson.Ask, right bool) string {
	switch {
	case right:
		return "Right. "
	case ask.Choices != nil:
		return "Not right: it is “" + ask.Choices[ask.Right-1] + "”. "
	case ask.Number != nil:
		return "Not right: it is " + format.Exact(*ask.Number) + ". "
	}
	return "Not right for your run. "
}

// choices returns a button for each choice, as many to a row as fit.
func (v *View) choices(ask *lesson.Ask, standing session.Standing, width float64) block {
	const padding, gap = 12, 6
	font, f := ui.Small, v.Frame
	places, lines := make([]ui.Rect, len(ask.Choices)), make([][]string, len(ask.Choices))
	var x, y, bottom float64
	for i, choice := range ask.Choices {
		lines[i] = font.Wrap(choice, width-2*padding)
		w := min(width, max(44, font.Width(choice)+2*padding+1))
		if x > 0 && x+w > width {
			x, y = 0, bottom+gap
		}
		places[i] = ui.R(x, y, w, inputHeight+float64(len(lines[i])-1)*font.LineHeight())
		x, bottom = x+w+gap, max(bottom, places[i].Bottom())
	}
	return block{bottom + 8, func(r ui.Rect) {
		for i, place := range places {
			number, answered := strconv.Itoa(i+1), standing.Answer != ""
			c := ui.Control{
				ID: "lesson-choice-" + number, Role: ui.Toggle, Name: ask.Choices[i], On: standing.Answer == number,
				Rect: ui.R(r.X+place.X, r.Y+2+place.Y, place.W, place.H), Disabled: answered && standing.Answer != number,
				Help: form.Either(answered, "", "Your first answer is the one that counts."), Press: func() { v.answer(number) },
			}
			ink := f.ButtonFace(c)
			if answered && (i+1 == ask.Right || c.On) {
				f.Outline(c.Rect.Inset(-2, -2), 9, 2, form.Either(i+1 == ask.Right, f.Theme.Good, f.Theme.Bad))
			}
			text := c.Rect.Inset(padding, (inputHeight-font.LineHeight())/2)
			if len(lines[i]) == 1 {
				f.TextIn(lines[i][0], c.Rect, ui.Center, font, ink)
			} else {
				f.Paragraph(lines[i], &text, font, ink)
			}
		}
	}}
}

func (v *View) answer(text string) { v.Session.Course.Answer(text) }

// number returns the field for a number, which shows the answer once it has been given.
func (v *View) number(standing session.Standing) block {
	field := ui.Control{ID: "lesson-number", Name: "Your answer", Help: "A number. Your first answer is the one that counts."}
	if standing.Answer != "" {
		field.Value, field.Disabled = standing.Answer, true
	}
	return v.input(field, 140, "Check", v.answer)
}

// input returns a field, and a button that confirms what is typed in it.
func (v *View) input(field ui.Control, width float64, button string, confirm func(text string)) block {
	return block{inputHeight + 8, func(r ui.Rect) {
		row := r.Inset(0, 4)
		press := func() { confirm(v.typed) }
		if !field.Disabled {
			field.Value = v.typed
		}
		field.Rect, field.Submit = row.CutLeft(min(width, row.W-ui.ButtonWidth(button)-ui.Gap)), press
		field.Enter = func(text string) { v.typed = text }
		v.Frame.Field(field, ui.Left)
		row.CutLeft(ui.Gap)
		v.Frame.Button(ui.Control{
			ID: field.ID + "-confirm", Name: button, Rect: row.CutLeft(ui.ButtonWidth(button)), Disabled: field.Disabled,
			Press: press,
		})
	}}
}

// nameBlocks ask for the student's name, in place of the step.
func (v *View) nameBlocks(width float64) []block {
	const text = "Type your name or student number to begin. It gives you numbers of your own."
	return []block{
		v.paragraph("lesson-text", text, width),
		v.input(ui.Control{ID: "lesson-student", Name: "Your name"}, 240, "Begin", v.Session.Course.Name),
	}
}

// stepLine words what a student has to show for one step.
func stepLine(number int, step lesson.Step, work lesson.StepWork) string {
	text := fmt.Sprintf("Step %d: ", number)
	if step.Goal != nil {
		text += form.Either(work.Run != "", "goal met", "goal not met") + form.Either(step.Ask != nil, ", ", "")
	}
	if step.Ask != nil {
		text += form.Either(work.Answer != "", "answered", "not answered")
	}
	return text
}
