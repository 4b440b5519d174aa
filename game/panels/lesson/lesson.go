// Package lesson draws the open lesson's step: its words, its question, its buttons, and the dialog that hands it in.
package lesson

import (
	"fmt"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/lesson"
	"xorscope/internal/session"
)

// View is the panel.
type View struct {
	*panel.Context

	place   string // the step that typed belongs to
	typed   string // an answer or a name that has yet to be confirmed
	student string // the name for a hand-in, where the lesson did not ask for one
}

// New returns the panel.
func New(c *panel.Context) *View { return &View{Context: c} }

// block is a part of the step whose height is known before it is drawn.
type block struct {
	height float64
	draw   func(r ui.Rect)
}

func heightOf(blocks []block) (height float64) {
	for _, b := range blocks {
		height += b.height
	}
	return height
}

// Draw cuts the open lesson's step off the top of r. Its height depends only on the step and the screen,
// so that nothing moves when a goal is met. What does not fit scrolls.
func (v *View) Draw(r *ui.Rect) {
	const barHeight = 38
	s, f := v.Session, v.Frame
	step, standing := s.Lesson.Steps[s.Config.Lesson.Step-1], s.Course.Standing()
	if place := fmt.Sprint(s.Lesson.Name, s.Config.Lesson, s.Course.Student()); place != v.place {
		v.place, v.typed = place, ""
	}
	width := r.W - 2*form.CardPadding
	blocks, outcome := v.blocks(step, standing, width), v.outcome(step, standing, width)
	if s.Course.NeedsName() {
		blocks, outcome = v.nameBlocks(width), nil
	}

	// Room is kept for the outcome where that is cheap. Elsewhere the step's first words scroll away for it.
	before := heightOf(v.blocks(step, session.Standing{GoalScored: true}, width))
	after := before + heightOf(v.outcome(step, session.Standing{Revealed: true, Answer: "1"}, width))
	height := after
	if after > 0.17*r.H {
		height = max(before, after-v.paragraph("", step.Text, width).height)
	}
	card := r.CutTop(barHeight + min(height+4, max(60, 0.3*r.H-10)) + 4)
	r.CutTop(ui.Gap)
	f.Card(card)
	v.bar(card.CutTop(barHeight).Inset(form.CardPadding, 5), step, standing)
	card.CutBottom(4)

	// A new area for each state starts at the top or, once there is an outcome, at the first block from which that shows.
	blocks = append(blocks, outcome...)
	area, from := fmt.Sprint("lesson-", v.place, len(outcome), standing.Revealed), 0.0
	for i := 0; len(outcome) > 0 && i < len(blocks)-len(outcome) && heightOf(blocks)-from > card.H; i++ {
		from += blocks[i].height
	}
	f.ScrollFrom(area, from)
	f.Scroll(area, card, form.CardPadding, func(r *ui.Rect) {
		for _, b := range blocks {
			b.draw(r.CutTop(b.height))
		}
		if from > 0 {
			r.CutTop(max(0, from+card.H-heightOf(blocks)))
		}
	})
}

// style is how a paragraph looks, and whether it is announced.
type style struct {
	bold bool
	role ui.Role
	ink  ui.Color
}

func (v *View) font(width float64, bold bool) ui.Font {
	return ui.Font{Size: form.Either(width > 770, 14.0, 13), Bold: bold}
}

func (v *View) paragraph(id, text string, width float64) block {
	return v.styled(id, text, width, style{role: ui.Alert, ink: v.Frame.Theme.Text})
}

func (v *View) styled(id, text string, width float64, st style) block {
	font := v.font(width, st.bold)
	lines := font.Wrap(text, width)
	return block{float64(len(lines))*font.LineHeight() + 3, func(r ui.Rect) {
		v.Frame.Add(ui.Control{ID: id, Role: st.role, Name: text, Rect: ui.R(r.X, r.Y, r.W, r.H-3)})
		v.Frame.Paragraph(lines, &r, font, st.ink)
	}}
}

// blocks returns what the step says and asks.
func (v *View) blocks(step lesson.Step, standing session.Standing, width float64) []block {
	t := v.Frame.Theme
	task := style{true, ui.Note, t.Text}
	blocks := []block{v.paragraph("lesson-text", step.Text, width)}
	if step.Question != "" {
		blocks = append(blocks, v.styled("lesson-question", "Predict: "+step.Question, width, task))
	}
	switch {
	case step.Goal == nil:
	case standing.GoalMet:
		blocks = append(blocks, v.styled("lesson-goal", "Goal met: "+step.Goal.Text, width, style{true, ui.Alert, t.Good}))
	case standing.GoalScored:
		blocks = append(blocks, v.styled("lesson-goal", "Goal, met earlier: "+step.Goal.Text, width, task))
	default:
		blocks = append(blocks, v.styled("lesson-goal", "Goal: "+step.Goal.Text, width, task))
	}
	if step.Ask != nil {
		blocks = append(blocks, v.styled("lesson-ask", step.Ask.Text, width, task))
		if step.Ask.Choices != nil {
			return append(blocks, v.choices(step.Ask, standing, width))
		}
		blocks = append(blocks, v.number(standing))
	}
	return blocks
}

// outcome returns what follows from what the student has done: the mark and the explanation, or an objection.
func (v *View) outcome(step lesson.Step, standing session.Standing, width float64) (blocks []block) {
	if standing.Objection != "" {
		text := "This run does not count: " + standing.Objection + "."
		blocks = append(blocks, v.styled("lesson-objection", text, width, style{false, ui.Alert, v.Frame.Theme.Bad}))
	}
	switch {
	case !standing.Revealed:
	case step.Ask != nil:
		blocks = append(blocks, v.paragraph("lesson-answer", mark(step.Ask, standing.Right)+step.Answer, width))
	case step.Answer != "":
		blocks = append(blocks, v.paragraph("lesson-answer", "Answer: "+step.Answer, width))
	}
	return blocks
}

func (v *View) bar(row ui.Rect, step lesson.Step, standing session.Standing) {
	f, s, course := v.Frame, v.Session, v.Session.Course
	l, place, progress := s.Lesson, s.Config.Lesson.Step, course.Progress(s.Lesson)
	last, waiting := place == len(l.Steps), course.NeedsName()
	type button struct {
		ui.Control
		label string
		width float64
	}
	var buttons []button
	reveals := step.Ask == nil && step.Answer != ""
	if l.OutOf() > 0 && (row.W >= 460 || last && (!reveals || standing.Revealed)) {
		buttons = append(buttons, button{ui.Control{
			ID: "lesson-hand-in", Name: "Hand in", Help: "Saves or copies your work, for your teacher to mark.",
			Disabled: waiting, Press: func() { v.openHandIn(false) },
		}, "Hand in", 70})
	}
	if reveals && (row.W >= 460 || buttons == nil) {
		buttons = append(buttons, button{ui.Control{
			ID: "lesson-reveal", Name: "Answer", Help: "Reveals the answer.", Disabled: standing.Revealed || waiting,
			Press: course.Reveal,
		}, "Answer", 66})
	}
	back := ui.Control{ID: "lesson-back", Name: "Previous step", Disabled: place == 1, Press: func() { course.Start(l, place-1) }}
	next := ui.Control{ID: "lesson-next", Name: "Continue", On: true, Disabled: waiting,
		Press: func() { course.Start(l, place+1) }}
	if last {
		next.Name, next.Press = "Finish", v.finish
	}
	buttons = append(buttons, button{back, "←", 32}, button{next, next.Name, 80})

	row.W += 8
	closer, needed := row.CutRight(28), 0.0
	for _, b := range buttons {
		needed += b.width + 4
	}
	bar := row.CutRight(needed)
	count, score := fmt.Sprintf("%d of %d", place, len(l.Steps)), ""
	if progress.OutOf > 0 {
		score = fmt.Sprintf("Score %d of %d", progress.Score, progress.OutOf)
	}
	heading := ui.Heading.FirstThatFits(row.W-4, l.Title+" · "+count, "Step "+count, count)
	title := f.TextIn(heading, row, ui.Left, ui.Heading, f.Theme.Text)
	f.Add(ui.Control{ID: "lesson-title", Role: ui.Note, Name: l.Title + ", step " + count + ". " + score, Rect: title})
	if ui.Small.Width(score)+32 < row.W-title.W {
		f.TextIn(score, row.Inset(12, 0), ui.Right, ui.Small, f.Theme.Quiet)
	}
	for _, b := range buttons {
		b.Rect = bar.CutLeft(b.width)
		bar.CutLeft(4)
		f.TextIn(b.label, b.Rect, ui.Center, ui.Label, f.ButtonFace(b.Control))
	}
	form.CloseButton(f, closer, "lesson-close", "Leave the lesson", course.Leave)
}

// finish ends the lesson, after a reminder if there is work for a teacher that has not been handed in.
func (v *View) finish() {
	if v.Session.Course.Unsent() {
		v.openHandIn(true)
	} else {
		v.Session.Course.Finish()
	}
}
