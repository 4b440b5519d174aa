// Package lesson draws the open lesson's step and its buttons.
package lesson

import (
	"fmt"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
)

// View is the panel. It has no state of its own.
type View struct{ *panel.Context }

// New returns the panel.
func New(c *panel.Context) *View { return &View{Context: c} }

// Draw cuts the open lesson's step off the top of r. Its text scrolls if it would crowd out the pictures.
func (v *View) Draw(r *ui.Rect) {
	if v.Session.Lesson == nil {
		return
	}
	const barHeight = 38
	f, place := v.Frame, v.Session.Config.Lesson
	step := v.Session.Lesson.Steps[place.Step-1]
	type paragraph struct {
		id, text string
		role     ui.Role
		ink      ui.Color
	}
	paragraphs := []paragraph{{"lesson-text", step.Text, ui.Alert, f.Theme.Text}}
	if step.Question != "" {
		paragraphs = append(paragraphs, paragraph{"lesson-question", "Predict: " + step.Question, ui.Note, f.Theme.Text})
	}
	if step.Goal != nil && v.Session.Course.Standing().GoalMet {
		paragraphs = append(paragraphs, paragraph{"lesson-goal", "Goal met: " + step.Goal.Text, ui.Alert, f.Theme.Good})
	} else if step.Goal != nil {
		paragraphs = append(paragraphs, paragraph{"lesson-goal", "Goal: " + step.Goal.Text, ui.Note, f.Theme.Text})
	}
	if v.Session.Course.Standing().Revealed && step.Answer != "" {
		paragraphs = append(paragraphs, paragraph{"lesson-answer", "Answer: " + step.Answer, ui.Alert, f.Theme.Text})
	}

	fontOf := func(p paragraph) ui.Font {
		return ui.Font{Size: form.Either(r.W > 800, 14.0, 13), Bold: p.id == "lesson-question" || p.id == "lesson-goal"}
	}
	height, tops := 4.0, []float64{}
	for _, p := range paragraphs {
		tops = append(tops, height-4)
		height += float64(len(fontOf(p).Wrap(p.text, r.W-2*form.CardPadding)))*fontOf(p).LineHeight() + 3
	}
	card := r.CutTop(barHeight + min(height, max(60, 0.3*r.H-10)) + 4)
	r.CutTop(ui.Gap)
	f.Card(card)
	v.lessonBar(card.CutTop(barHeight).Inset(form.CardPadding, 5), step.Answer != "" && !v.Session.Course.Standing().Revealed)
	card.CutBottom(4)
	// A new area for each state starts at the top or, once there is an answer, at the first paragraph from which that shows.
	area, from := fmt.Sprint("lesson-", place, v.Session.Course.Standing().Revealed), 0.0
	for i := 0; v.Session.Course.Standing().Revealed && i < len(tops) && height-from > card.H+0.5; i++ {
		from = tops[i]
	}
	f.ScrollFrom(area, from)
	f.Scroll(area, card, form.CardPadding, func(r *ui.Rect) {
		for _, p := range paragraphs {
			top := r.Y
			f.Paragraph(fontOf(p).Wrap(p.text, r.W), r, fontOf(p), p.ink)
			f.Add(ui.Control{ID: p.id, Role: p.role, Name: p.text, Rect: ui.R(r.X, top, r.W, r.Y-top)})
			r.CutTop(3)
		}
		r.CutTop(max(0, from+card.H-(height-4)))
	})
}

func (v *View) lessonBar(row ui.Rect, hasAnswer bool) {
	f, place, steps := v.Frame, v.Session.Config.Lesson, len(v.Session.Lesson.Steps)
	row.W += 8
	closer := row.CutRight(28)
	buttons := []ui.Control{
		{ID: "lesson-reveal", Name: "Answer", Help: "Reveals the answer.", Disabled: !hasAnswer, Press: v.Session.Course.Reveal},
		{ID: "lesson-back", Name: "Previous step", Disabled: place.Step == 1,
			Press: func() { v.Session.Course.Open(place.Name, place.Step-1) }},
		{ID: "lesson-next", Name: "Continue", On: true, Press: func() { v.Session.Course.Open(place.Name, place.Step+1) }},
	}
	if place.Step == steps {
		buttons[2].Name, buttons[2].Press = "Finish", v.Session.Course.Finish
	}
	bar := row.CutRight(190)
	count := fmt.Sprintf("%d of %d", place.Step, steps)
	title := f.TextIn(ui.Heading.FirstThatFits(row.W-4, v.Session.Lesson.Title+" · "+count, "Step "+count, count), row, ui.Left,
		ui.Heading, f.Theme.Text)
	f.Add(ui.Control{ID: "lesson-title", Role: ui.Note, Name: v.Session.Lesson.Title + ", step " + count, Rect: title})
	for i, c := range buttons {
		c.Rect = bar.CutLeft([]float64{66, 32, 80}[i])
		bar.CutLeft(4)
		f.TextIn([]string{"Answer", "←", c.Name}[i], c.Rect, ui.Center, ui.Label, f.ButtonFace(c))
	}
	form.CloseButton(v.Frame, closer, "lesson-close", "Leave the lesson", v.Session.Course.Leave)
}
