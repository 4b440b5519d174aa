package editor

import (
	"fmt"
	"strings"

	"xorscope/game/controls"
	"xorscope/game/form"
	"xorscope/game/ui"
	"xorscope/internal/draft"
	"xorscope/internal/lesson"
	"xorscope/internal/setup"
	"xorscope/internal/table"
)

// stepEditor is the dialog for one step.
type stepEditor struct {
	editor
	index int

	judged  *draft.Draft // the draft that remark is about
	remark  string
	refusal error // of the last action
}

func (e editor) openStep(index int) {
	s := &stepEditor{editor: e, index: index}
	e.OpenDialog("step-text", s.draw)
}

func (s *stepEditor) step() lesson.Step { return s.draft().Steps[s.index] }

func (s *stepEditor) take(next *draft.Draft, err error) {
	s.refusal = err
	if err == nil {
		s.Session.Author.Change(next)
	}
}

func (s *stepEditor) edit(change func(*lesson.Step)) {
	s.take(s.draft().WithStep(s.index, change), nil)
}

func (s *stepEditor) draw() {
	if s.judged != s.draft() {
		s.judged, s.remark = s.draft(), s.judge()
	}
	s.Say(s.remark, s.refusal)
	done := ui.Control{ID: "step-done", Name: "Done", On: true, Press: s.CloseDialog}
	all := ui.Control{ID: "step-all", Name: "All steps", Press: func() { Open(s.Context) }}
	s.DialogCard(fmt.Sprint("Step ", s.index+1), 640, 680, func(r *ui.Rect) {
		s.textBox(r, "step-text", "What the student reads", 3, s.step().Text,
			func(step *lesson.Step, text string) { step.Text = text })
		s.runRows(r)
		s.goalRows(r)
		s.askRows(r)
		form.Section(s.Frame, r, "AFTERWARDS")
		s.textBox(r, "step-answer", "Explanation", 2, s.step().Answer,
			func(step *lesson.Step, text string) { step.Answer = text })
	}, all, done)
}

// judge says what the step still needs or, if it is ready, whose numbers a student will work on.
func (s *stepEditor) judge() string {
	d, step := s.draft(), s.step()
	if err := d.Fault(s.index); err != nil {
		return "S" + err.Error()[1:] + "."
	}
	switch {
	case !d.AskName || step.OutOf() == 0:
		return "The step is ready."
	case d.HasOwnSeeds(s.index):
		return "The step is ready. Each student gets a seed of her own."
	case step.Goal != nil && step.Ask == nil:
		return "The step is ready. All students get your seed, until you give a solution that works from other seeds too."
	}
	return "The step is ready. All students get your seed."
}

func (s *stepEditor) textBox(r *ui.Rect, id, name string, lines int, value string, set func(*lesson.Step, string)) {
	s.linesBox(r, id, name, lines, value, func(step *lesson.Step, text string) { set(step, draft.Paragraph(text)) })
}

func (s *stepEditor) linesBox(r *ui.Rect, id, name string, lines int, value string, set func(*lesson.Step, string)) {
	s.Frame.TextIn(name, r.CutTop(24), ui.Left, ui.Body, s.Frame.Theme.Text)
	s.Frame.TextBox(ui.Control{ID: id, Name: name, Rect: r.CutTop(ui.TextBoxHeight(lines)), Value: value,
		Enter: func(text string) {
			s.edit(func(step *lesson.Step) { set(step, text) })
		}})
	r.CutTop(ui.Gap)
}

// numberField takes any number or, if it has to be positive, only such a one.
func (s *stepEditor) numberField(r *ui.Rect, id, name string, value float64, positive bool, set func(*lesson.Step, float64)) {
	row := form.Row(s.Frame, r, name)
	s.Frame.Field(ui.Control{ID: id, Name: name, Rect: row.CutLeft(120), Value: setup.FormatNumber(value),
		Enter: func(text string) {
			number, err := table.ParseNumber(strings.TrimSuffix(text, "%"))
			if err == nil && positive && number <= 0 {
				err = fmt.Errorf("%s takes a number above 0", name)
			}
			s.refusal = err
			if err == nil {
				s.edit(func(step *lesson.Step) { set(step, number) })
			}
		}}, ui.Right)
}

func (s *stepEditor) selectRow(r *ui.Rect, id, name string, options []string, index int, choose func(int)) {
	s.Frame.Select(ui.Control{ID: id, Name: name, Rect: form.Row(s.Frame, r, name), Options: options, Index: index,
		Choose: choose})
}

func (s *stepEditor) runRows(r *ui.Rect) {
	f, keys := s.Frame, s.draft().Keys(s.index)
	form.Section(f, r, "RUN")
	form.Prose(f, r, "step-setup", fmt.Sprintf("%.200s", strings.ReplaceAll(keys.Results().String(), "&", "  ")), f.Theme.Quiet)
	r.CutTop(ui.Gap)
	form.ButtonRow(f, r, 0,
		ui.Control{ID: "step-show", Name: "Show it", Help: "Closes this, and opens the step's run for you to change.",
			Press: func() {
				s.CloseDialog()
				s.Session.Author.Show(s.index)
			}},
		ui.Control{ID: "step-take", Name: "Replace it", Help: "Makes the run on show this step's run.", Press: func() {
			s.takeRun(keys.Get("at") != "")
		}})

	options, chosen := []string{"Paused at its start", "Playing from its start", "As the run on show is now"}, 1
	if at := keys.Get("at"); at != "" {
		options[2], chosen = "Paused at epoch "+at, 2
	} else if !keys.Shown().Autoplay {
		chosen = 0
	}
	s.selectRow(r, "step-opens", "Opens", options, chosen, func(option int) {
		if option == 2 {
			s.takeRun(true)
		} else {
			s.setKey("autoplay", form.Either(option == 0, "false", ""), "at")
		}
	})
	controls.Groups(f, r, "step-lock", "Lock", keys.Shown().Lock, controls.Lockable(),
		func(names string) { s.setKey("lock", names) })
}

// takeRun makes the run on show the step's. What the step locks and hides stays so.
func (s *stepEditor) takeRun(fromNow bool) {
	keys := s.Session.Author.RunOnShow(fromNow)
	for _, name := range []string{"lock", "hide"} {
		if value := s.draft().Keys(s.index).Get(name); value != "" {
			keys, _ = keys.With(name, value) // It was checked when it was read.
		}
	}
	s.take(s.draft().WithRun(s.index, keys))
}

// setKey changes one key of the step's setup, and drops some others. An empty value drops that one too.
func (s *stepEditor) setKey(name, value string, dropped ...string) {
	keys := s.draft().Keys(s.index).Without(append(dropped, name)...)
	if value != "" {
		keys, _ = keys.With(name, value) // The dialog offers only values that are allowed.
	}
	s.take(s.draft().WithRun(s.index, keys))
}

func (s *stepEditor) goalRows(r *ui.Rect) {
	goal, options := s.step().Goal, []string{"None"}
	for _, kind := range draft.GoalKinds {
		options = append(options, kind.Title)
	}
	chosen, kind, number := 0, -1, 0.0
	if goal != nil {
		kind, number = draft.KindOf(goal)
		chosen = kind + 1
	}
	if goal != nil && kind < 0 {
		options, chosen = append(options, "As in its file"), len(options)
	}
	form.Section(s.Frame, r, "GOAL")
	s.selectRow(r, "step-goal", "Goal", options, chosen, func(option int) {
		s.edit(func(step *lesson.Step) {
			if option == 0 {
				step.Goal = nil
			} else if option <= len(draft.GoalKinds) {
				step.Goal = draft.GoalKinds[option-1].Goal(draft.GoalKinds[option-1].Usual, step.Goal)
			}
		})
	})
	if goal == nil {
		return
	}
	if kind >= 0 && draft.GoalKinds[kind].Usual > 0 {
		s.numberField(r, "step-bound", "How much", number, true, func(step *lesson.Step, number float64) {
			step.Goal = draft.GoalKinds[kind].Goal(number, step.Goal)
		})
	}
	s.textBox(r, "step-goal-text", "The goal in your words", 2, goal.Text, func(step *lesson.Step, text string) {
		step.Goal.Text = text
	})
	solution := "To give a solution, close this, change the run until it meets the goal, and come back."
	if goal.Solution != "" {
		solution = fmt.Sprintf("Your solution: %.200s", strings.ReplaceAll(goal.Solution, "&", "  "))
	}
	form.Prose(s.Frame, r, "step-solution-text", solution, s.Frame.Theme.Quiet)
	r.CutTop(ui.Gap)
	form.ButtonRow(s.Frame, r, 0, ui.Control{
		ID: "step-solution", Name: "The run on show solves it",
		Help:  "Each student then gets a seed from which your changes reach the goal.",
		Press: func() { s.take(s.draft().WithSolution(s.index, s.Session.Run)) },
	})
}
