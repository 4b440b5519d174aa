package session

import (
	"cmp"
	"slices"

	"xorscope/internal/lesson"
	"xorscope/internal/run"
	"xorscope/internal/session/locks"
	"xorscope/internal/session/progress"
	"xorscope/internal/setup"
)

// Course takes the user through lessons, and keeps what she has done in each.
type Course struct {
	s       *Session
	book    progress.Book
	checked runState // when the goal was last looked at
}

// runState tells whether a run has changed.
type runState struct {
	run      *run.Run
	revision int
}

// stepState is the open step of a lesson, on this visit to it.
type stepState struct {
	task      *lesson.Task
	met       bool // by the run on show
	revealed  bool
	objection string // why the run on show does not count, though the goal's conditions hold
}

func (st stepState) presentation() setup.Setup {
	if st.task == nil {
		return setup.Setup{}
	}
	return st.task.Keys.Presentation().Without("hide", "lock")
}

// linkName returns a lesson's name as the key "lesson" takes it.
func linkName(l *lesson.Lesson) string {
	if l == lesson.Find(l.Name) {
		return l.Name
	}
	return setup.OwnData
}

// Open goes to a step of a lesson, counted from 1. The name "file" is the lesson that was last opened from one.
func (c *Course) Open(name string, step int) {
	l, err := findLesson(setup.LessonStep{Name: name, Step: step}, c.s.ownLesson)
	if c.s.Report(err) == nil && l != nil {
		c.Start(l, step)
	}
}

// Start goes to a step of any lesson that has been checked, counted from 1. The lesson is not to be changed afterwards.
func (c *Course) Start(l *lesson.Lesson, step int) error {
	return c.start(l, step, c.s.forStep(&l.Steps[step-1]))
}

func (c *Course) start(l *lesson.Lesson, step int, shown setup.Setup) error {
	s := c.s
	keys, _ := shown.With("lesson", setup.LessonStep{Name: linkName(l), Step: step}.String())
	req := request{keys: keys, by: reader}
	if linkName(l) == setup.OwnData {
		req.lesson = l
	}
	if l == s.Lesson {
		req.keys, req.name = locks.Write(keys, s.locks.Pasted), s.name // They came with the lesson.
	}
	return s.open(req)
}

func (c *Course) openFile(name string, data []byte) error {
	l, err := lesson.Parse(data)
	if err != nil {
		return err
	}
	if err := c.Start(l, 1); err != nil {
		return err
	}
	c.s.name = name
	return nil
}

// opened notes the step that has just been opened, if any.
func (c *Course) opened() {
	if c.s.Lesson != nil {
		c.update(func(r *progress.Record) { r.Step = c.s.Config.Lesson.Step })
	}
}

// Leave closes the lesson, and keeps the run.
func (c *Course) Leave() {
	s := c.s
	if s.Lesson == nil {
		return
	}
	frozen := s.locks.Step.Holds("play") && s.Run.Config.Applies("rate") && s.Value("rate") == "0"
	s.Remember(s.entry())
	s.openings++
	s.shown, s.opening, s.left = s.forStep(nil), s.openings, s.Lesson
	s.Lesson, s.step, s.locks.Step = nil, stepState{}, locks.Restriction{}
	s.present()
	// A rate of 0 only kept the step's weights still. It would leave Play with nothing to do.
	if keys := s.folded().Without("rate"); frozen && s.Allows(keys) {
		s.Merge(func() { s.restart(keys) })
		s.Pause()
	}
}

// Finish closes the lesson and offers the next, unless the teacher has chosen what is on offer.
func (c *Course) Finish() {
	s, l := c.s, c.s.Lesson
	if l == nil {
		return
	}
	c.update(func(r *progress.Record) { r.Finished = true })
	c.Leave()
	notice, lessons := Notice{Text: "That is the end of “" + l.Title + "”. The run is yours to change."}, lesson.Builtin()
	if next := slices.Index(lessons, l) + 1; next > 0 && next < len(lessons) && !s.Config.Embed && !s.Config.Locks("preset") {
		first := lessons[next].Task(1, "").Keys
		if name := first.Altered(s.locks.Page.Base, s.locks.Page.Names()); name == "" {
			notice.Action, notice.Do = "Next lesson", func() { c.Start(lessons[next], 1) }
		}
	}
	s.Tell(notice)
}

// Shared returns the keys that open the first step of the lesson that is open, or that the run came from, and that lesson.
// If there is none, it returns nil.
func (c *Course) Shared() (setup.Setup, *lesson.Lesson) {
	s := c.s
	l := cmp.Or(s.Lesson, s.left)
	if l == nil {
		return setup.Setup{}, nil
	}
	keys, _ := locks.Write(s.forStep(nil), s.locks.Page, s.locks.Pasted).Without("student").With("lesson", linkName(l))
	return keys, l
}

// Student returns the student's name, or "".
func (c *Course) Student() string { return c.s.shown.Get("student") }

// NeedsName reports whether the open lesson waits for the student's name.
func (c *Course) NeedsName() bool {
	return c.s.Lesson != nil && c.s.Lesson.AskName && c.Student() == ""
}

// Name opens the step again for the named student, or for nobody. Each name has its own progress.
func (c *Course) Name(student string) {
	s, shown := c.s, c.s.shown.Without("student")
	if s.Lesson == nil {
		return
	}
	if student != "" {
		var err error
		shown, err = shown.With("student", student)
		if s.Report(err) != nil {
			return
		}
	}
	c.start(s.Lesson, s.Config.Lesson.Step, shown)
}

// Reveal shows the explanation of a step that asks for no answer.
func (c *Course) Reveal() { c.s.step.revealed = true }

// Standing is how the student stands at the open step.
type Standing struct {
	// GoalMet is true of the run on show, and GoalScored of any run at this step so far.
	GoalMet, GoalScored bool
	// Objection says why the run on show does not count, though the goal's conditions hold.
	Objection string
	// Answer is what she answered, or "". The first answer is the one that counts.
	Answer   string
	Right    bool
	Revealed bool
}

// Standing returns how the student stands at the open step.
func (c *Course) Standing() Standing {
	step := c.s.step
	if step.task == nil {
		return Standing{}
	}
	done := c.done()
	standing := Standing{
		GoalMet: step.met, GoalScored: done.GoalMet, Objection: step.objection,
		Answer: done.Answer, Right: done.Right, Revealed: step.revealed,
	}
	if step.task.Ask != nil {
		standing.Revealed = done.Answer != ""
	}
	return standing
}

func (c *Course) checkGoal() {
	s, step := c.s, &c.s.step
	if step.task == nil || step.task.Goal == nil || step.met || s.Seeking() || c.NeedsName() {
		return
	}
	if !step.task.Goal.Met(s.Run) {
		step.objection = ""
		return
	}
	now := runState{s.Run, s.Run.Revision()}
	if now == c.checked && step.objection != "" {
		return
	}
	c.checked = now
	if err := step.task.Check(s.Run); err != nil {
		step.objection = err.Error()
		return
	}
	step.met, step.revealed, step.objection = true, true, ""
	if !c.done().GoalMet {
		c.record(func(done *progress.Step) { done.GoalMet, done.Run = true, runAsNow(s.Run) })
	}
}

func runAsNow(r *run.Run) string {
	keys, _ := r.Setup().With("at", r.Now().String()) // Every moment is allowed.
	return keys.String()
}
