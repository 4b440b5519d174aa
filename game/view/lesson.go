package view

import (
	"fmt"

	"xorscope/game/ui"
)

// lessonStrip cuts the open lesson's step off the top of r. Its text scrolls if it would crowd out the pictures.
func (v *View) lessonStrip(r *ui.Rect) {
	if v.s.Lesson == nil {
		return
	}
	const barHeight = 38
	f, place := v.f, v.s.Config.Lesson
	step := v.s.Lesson.Steps[place.Step-1]
	type paragraph struct {
		id, text string
		role     ui.Role
		ink      ui.Color
	}
	paragraphs := []paragraph{{"lesson-text", step.Text, ui.Alert, f.Theme.Text}}
	if step.Question != "" {
		paragraphs = append(paragraphs, paragraph{"lesson-question", "Predict: " + step.Question, ui.Note, f.Theme.Text})
	}
	if step.Goal != nil && v.s.GoalMet {
		paragraphs = append(paragraphs, paragraph{"lesson-goal", "Goal met: " + step.Goal.Text, ui.Alert, f.Theme.Good})
	} else if step.Goal != nil {
		paragraphs = append(paragraphs, paragraph{"lesson-goal", "Goal: " + step.Goal.Text, ui.Note, f.Theme.Text})
	}
	if v.s.Revealed && step.Answer != "" {
		paragraphs = append(paragraphs, paragraph{"lesson-answer", "Answer: " + step.Answer, ui.Alert, f.Theme.Text})
	}

	fontOf := func(p paragraph) ui.Font {
		return ui.Font{Size: either(r.W > 800, 14.0, 13), Bold: p.id == "lesson-question" || p.id == "lesson-goal"}
	}
	height, tops := 4.0, []float64{}
	for _, p := range paragraphs {
		tops = append(tops, height-4)
		height += float64(len(fontOf(p).Wrap(p.text, r.W-2*cardPadding)))*fontOf(p).LineHeight() + 3
	}
	card := r.CutTop(barHeight + min(height, max(60, 0.3*r.H-10)) + 4)
	r.CutTop(ui.Gap)
	f.Card(card)
	v.lessonBar(card.CutTop(barHeight).Inset(cardPadding, 5), step.Answer != "" && !v.s.Revealed)
	card.CutBottom(4)
	// A new area for each state starts at the top or, once there is an answer, at the first paragraph from which that shows.
	area, from := fmt.Sprint("lesson-", place, v.s.Revealed), 0.0
	for i := 0; v.s.Revealed && i < len(tops) && height-from > card.H+0.5; i++ {
		from = tops[i]
	}
	f.ScrollFrom(area, from)
	f.Scroll(area, card, cardPadding, func(r *ui.Rect) {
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
	f, place, steps := v.f, v.s.Config.Lesson, len(v.s.Lesson.Steps)
	row.W += 8
	closer := row.CutRight(28)
	buttons := []ui.Control{
		{ID: "lesson-reveal", Name: "Answer", Help: "Reveals the answer.", Disabled: !hasAnswer, Press: v.s.Reveal},
		{ID: "lesson-back", Name: "Previous step", Disabled: place.Step == 1, Press: func() { v.s.OpenLesson(place.Name, place.Step-1) }},
		{ID: "lesson-next", Name: "Continue", On: true, Press: func() { v.s.OpenLesson(place.Name, place.Step+1) }},
	}
	if place.Step == steps {
		buttons[2].Name, buttons[2].Press = "Finish", v.s.FinishLesson
	}
	bar := row.CutRight(190)
	count := fmt.Sprintf("%d of %d", place.Step, steps)
	title := f.TextIn(ui.Heading.FirstThatFits(row.W-4, v.s.Lesson.Title+" · "+count, "Step "+count, count), row, ui.Left, ui.Heading, f.Theme.Text)
	f.Add(ui.Control{ID: "lesson-title", Role: ui.Note, Name: v.s.Lesson.Title + ", step " + count, Rect: title})
	for i, c := range buttons {
		c.Rect = bar.CutLeft([]float64{66, 32, 80}[i])
		bar.CutLeft(4)
		f.TextIn([]string{"Answer", "←", c.Name}[i], c.Rect, ui.Center, ui.Label, f.ButtonFace(c))
	}
	v.closeButton(closer, "lesson-close", "Leave the lesson", func() { v.s.OpenLesson("", 0) })
}
