package session

import (
	"cmp"
	"encoding/json"
	"fmt"

	"xorscope/internal/draft"
	"xorscope/internal/lesson"
	"xorscope/internal/run"
	"xorscope/internal/session/locks"
	"xorscope/internal/session/progress"
	"xorscope/internal/setup"
	"xorscope/internal/table"
	"xorscope/nn/dataset"
)

// Store turns a session into what outlives it, and back: a single file's contents, and what carries it across a reload.
type Store struct {
	s    *Session
	home home
}

// home is what the page was made to show.
type home struct {
	keys   setup.Setup
	table  *dataset.Set
	lesson *lesson.Lesson
}

// bundle is a link together with what a link cannot carry.
type bundle struct {
	Link   string          `json:"link,omitempty"`
	Data   *dataset.Set    `json:"data,omitempty"`
	Lesson json.RawMessage `json:"lesson,omitempty"`
	// Source stands in for Data across a reload. It is never shared, as its unused columns may be private.
	Source *table.Source `json:"source,omitempty"`
	Draft  *draft.Draft  `json:"draft,omitempty"` // only across a reload
}

// Bundle returns keys with the data and the lesson that they name, as JSON that is safe inside HTML.
func (st *Store) Bundle(keys setup.Setup) ([]byte, error) {
	b, own := bundle{Link: keys.String()}, st.s.ownLesson
	if keys.Get("data") == setup.OwnData {
		b.Data = keys.File
	}
	if keys.Shown().Lesson.Name == setup.OwnData && own != nil {
		b.Lesson = own.Marshal()
		if b.Data == own.Table {
			b.Data = nil
		}
	}
	return json.Marshal(b)
}

func readBundle(data []byte) (b bundle, l *lesson.Lesson, err error) {
	err = json.Unmarshal(data, &b)
	if err == nil && b.Source != nil {
		b.Data, err = b.Source.Set()
	}
	if err == nil && b.Data != nil {
		err = b.Data.Validate()
	}
	if err == nil && b.Draft != nil && b.Draft.Table != nil {
		err = b.Draft.Table.Validate()
	}
	if err == nil && b.Lesson != nil {
		l, err = lesson.Parse(b.Lesson)
	}
	return b, l, err
}

// Unbundle opens what a page starts with. If link is not empty, it opens that with the bundle's data and lesson.
func (st *Store) Unbundle(data []byte, link string) error {
	s := st.s
	b, own, err := readBundle(data)
	if err != nil {
		return s.Report(fmt.Errorf("the setup stored in this page is damaged: %w", err))
	}
	s.ownLesson = own
	keys, notes, err := setup.Parse(cmp.Or(link, b.Link))
	st.home = home{keys, b.Data, own}
	if stored, _, damage := setup.Parse(b.Link); b.Link != "" && damage == nil {
		st.home.keys = stored
	}
	if s.Report(err) != nil {
		return err
	}
	return s.Open(keys, notes)
}

// ownerOf says whose a table is: "page", "lesson", or "" for the user's.
func (st *Store) ownerOf(table *dataset.Set, own *lesson.Lesson) string {
	switch {
	case table == nil:
	case table == st.home.table:
		return "page"
	case own != nil && table == own.Table:
		return "lesson"
	}
	return ""
}

// tableOf returns the table of an owner that [Store.ownerOf] names, or nil.
func (st *Store) tableOf(owner string) *dataset.Set {
	switch {
	case owner == "page":
		return st.home.table
	case owner == "lesson" && st.s.ownLesson != nil:
		return st.s.ownLesson.Table
	}
	return st.s.table
}

// defaultTable returns the table that data=file stands for: the one in use, or else whichever there is.
func (st *Store) defaultTable() *dataset.Set {
	if r := st.s.Run; r != nil && r.Config.Data.Name == setup.OwnData {
		return r.Setup().File
	}
	return cmp.Or(st.s.table, st.home.table, st.tableOf("lesson"))
}

// Item is something of the page's or the user's own that can be opened again.
type Item struct {
	Title  string
	Lesson *lesson.Lesson // nil unless it is one
	Open   func()
}

// Contents lists what stays within reach whatever else is opened: the lesson and the data that the page came with,
// and those that the user last opened.
func (st *Store) Contents() (items []Item) {
	s, home := st.s, st.home
	for _, l := range []*lesson.Lesson{cmp.Or(home.lesson, lesson.Find(home.keys.Shown().Lesson.Name)), s.ownLesson} {
		if l != nil && (items == nil || s.Course.book.Identify(l) != s.Course.book.Identify(items[0].Lesson)) {
			items = append(items, Item{l.Title, l, func() { s.Course.Start(l, max(1, s.Course.Progress(l).Step)) }})
		}
	}
	if home.table != nil {
		items = append(items, Item{Title: "This file's data", Open: func() {
			keys := home.keys.Without("hide", "lock", "lesson")
			keys.File = home.table
			s.open(request{keys: keys, by: reader})
		}})
	}
	if s.table != nil {
		items = append(items, Item{Title: "Your own data", Open: func() {
			s.Course.Leave()
			s.UseTable("", s.table)
		}})
	}
	return items
}

// Unsaved reports whether closing the app would lose the user's table, her edits,
// a lesson that she is writing, or work that she has not handed in.
func (st *Store) Unsaved() bool { return st.s.unsaved || st.s.Course.Unsent() || st.s.Author.Unsaved() }

// Name returns the name of the file that the run came from or was last saved as, or "".
func (st *Store) Name() string { return st.s.name }

// MarkSaved notes that the run has been written to a file.
func (st *Store) MarkSaved(name string) { st.s.name, st.s.unsaved = name, false }

// Files is the large part of what a reload needs, which seldom changes. == tells whether it has.
type Files struct {
	table  *dataset.Set
	source *table.Source
	draft  *draft.Draft
	lesson *lesson.Lesson
}

// Files returns the user's table, lesson and draft, unless the page itself holds them.
func (st *Store) Files() (files Files) {
	files.draft = st.s.Author.Draft
	if st.s.table != nil {
		files.table, files.source = st.s.table, st.Source()
	}
	if st.s.ownLesson != st.home.lesson {
		files.lesson = st.s.ownLesson
	}
	return files
}

// Marshal returns the files as [Store.Resume] reads them.
func (f Files) Marshal() []byte {
	b := bundle{Data: f.table}
	if f.source != nil {
		b = bundle{Source: f.source}
	}
	b.Draft = f.draft
	if f.lesson != nil {
		b.Lesson = f.lesson.Marshal()
	}
	data, _ := json.Marshal(b) // A set that has been validated holds only finite numbers.
	return data
}

// snapshot is the small part of what a reload needs. The run is replayed from its link.
type snapshot struct {
	Link    string `json:"link"`            // with the moment
	Table   string `json:"table,omitempty"` // its owner
	Playing bool   `json:"playing,omitempty"`
	// State stands in for the replay where that would be slow.
	State json.RawMessage `json:"state,omitempty"`

	// The teacher's presentation and locks, the run that they hold still, and her lesson.
	Given     string `json:"given,omitempty"`
	Base      string `json:"base,omitempty"`
	BaseTable string `json:"baseTable,omitempty"`
	Lesson    string `json:"lesson,omitempty"`

	Name     string             `json:"name,omitempty"`
	Private  bool               `json:"private,omitempty"`
	Unsaved  bool               `json:"unsaved,omitempty"`
	Edited   bool               `json:"edited,omitempty"`
	Revealed bool               `json:"revealed,omitempty"`
	Left     string             `json:"left,omitempty"`
	Records  []*progress.Record `json:"records,omitempty"`
}

// Snapshot returns what, with [Store.Files], lets [Store.Resume] carry on from this moment.
func (st *Store) Snapshot() []byte {
	s := st.s
	at, seeking := s.Goal()
	if !seeking {
		at = s.Run.Now()
	}
	keys, _ := s.shown.Over(s.Run.Setup()).With("at", at.String()) // Every moment is allowed.
	var state []byte
	// A replay of this many multiplications takes about a second in the page.
	const quick = 5e8
	if !seeking && float64(s.Run.Evaluations())*float64(len(s.Run.Set.Points))*float64(len(s.Run.Weights())+50) > quick {
		state, _ = s.Run.SaveState() // Without it, the run is replayed.
	}
	return st.snapshot(keys, s.Wanted, state)
}

// Rescue returns a snapshot that starts the run afresh. It reads nothing of the run's state, which a fault may have damaged.
func (st *Store) Rescue() []byte {
	return st.snapshot(st.s.shown.Over(st.s.Run.Setup()), st.s.Config.Autoplay, nil)
}

func (st *Store) snapshot(keys setup.Setup, playing bool, state []byte) []byte {
	s := st.s
	shot := snapshot{
		Link: keys.String(), Playing: playing, State: state, Given: locks.Write(s.locks.Given, s.locks.Page).String(),
		Lesson: s.locks.Lesson,
		Name:   s.name, Private: s.private, Unsaved: s.unsaved, Edited: s.edited, Revealed: s.step.revealed,
		Records: s.Course.book.Records(),
	}
	if len(s.locks.Page.Names()) > 0 {
		shot.Base, shot.BaseTable = s.locks.Page.Base.String(), st.ownerOf(s.locks.Page.Base.File, s.ownLesson)
	}
	shot.Table = st.ownerOf(keys.File, s.ownLesson)
	if s.left != nil {
		shot.Left = linkName(s.left)
	}
	data, _ := json.Marshal(shot) // It holds only text, counts and flags.
	return data
}

// Resume carries on from a snapshot and its files, which may be nil, once the page's own bundle has been opened.
// If link is not empty, it opens that instead, and keeps only the files and the progress in lessons.
func (st *Store) Resume(data, files []byte, link string) error {
	s := st.s
	var shot snapshot
	err := json.Unmarshal(data, &shot)
	if err == nil && len(files) > 0 {
		b, own, damage := readBundle(files)
		err = damage
		if damage == nil {
			s.table, s.ownLesson = cmp.Or(b.Data, s.table), cmp.Or(own, s.ownLesson)
			st.SetSource(b.Source)
			s.Author.Draft = b.Draft
		}
	}
	keys, notes, badLink := setup.Parse(cmp.Or(link, shot.Link))
	given, _, badGiven := setup.Parse(shot.Given)
	base, _, badBase := setup.Parse(shot.Base)
	if err := cmp.Or(err, badGiven, badBase); err != nil {
		return s.Report(fmt.Errorf("what was kept from before the reload is damaged: %w", err))
	}
	s.Course.book.Add(shot.Records...)
	if s.Report(badLink) != nil {
		return badLink
	}
	if link != "" {
		return s.Open(keys, notes)
	}
	keys.File, base.File = st.tableOf(shot.Table), st.tableOf(shot.BaseTable)
	req := request{keys: keys, by: address, name: shot.Name, private: shot.Private}
	if shot.State != nil {
		req.run, _ = run.OpenState(shot.State, keys.File) // Without it, the run is replayed.
	}
	if err := s.open(req); err != nil {
		return err
	}
	if _, err := base.Resolve(); err != nil {
		base = s.Run.Setup()
	}
	s.locks.Page, s.locks.Given, s.locks.Lesson = locks.Of(given, base), given, shot.Lesson
	s.unsaved, s.edited, s.step.revealed = shot.Unsaved, shot.Edited, shot.Revealed
	s.left, _ = findLesson(setup.LessonStep{Name: shot.Left}, s.ownLesson)
	s.Wanted, s.At = shot.Playing && !s.ReducedMotion, ""
	s.present()
	return nil
}
