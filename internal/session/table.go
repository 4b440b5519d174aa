package session

import (
	"fmt"
	"strings"

	"xorscope/internal/table"
	"xorscope/nn/dataset"
)

// Import is a table, and the user's choice of its columns. Each change makes a new one.
type Import struct {
	table.Source
	Table *table.Table
	// Set is what the columns give, and Summary describes it, unless Err says why they give nothing.
	Set     *dataset.Set
	Summary string
	Err     error

	s *Session
}

// tableFile is the file that a set came from.
type tableFile struct {
	set    *dataset.Set
	source *table.Source
}

// Source returns the file that the user's data came from, or nil if that is not known.
func (st *Store) Source() *table.Source {
	if st.s.tableFile.set != st.s.table {
		return nil
	}
	return st.s.tableFile.source
}

// SetSource says which file the user's data came from.
func (st *Store) SetSource(source *table.Source) { st.s.tableFile = tableFile{st.s.table, source} }

// openTable starts at once on a table that leaves little to choose, and otherwise asks.
func (s *Session) openTable(name string, data []byte) {
	t, err := table.Read(data)
	if err != nil {
		s.Report(fmt.Errorf("%s: %w", name, err))
		return
	}
	im := Import{Source: table.Source{Name: name, Data: data}, Table: t, s: s}.with(t.Guess())
	switch {
	case len(t.Columns) > 3:
		s.Import = im
	case im.Err != nil:
		s.Tell(Notice{Text: name + ": " + im.Err.Error(), Failed: true, Action: "Choose columns", Do: func() { s.Import = im }})
	default:
		im.start("guessed " + t.Explain(im.Choice) + ". ")
	}
}

// slowCells is the size from which a table takes long enough to need a notice.
const slowCells = 100_000

// ChooseColumns opens the choice of columns again. Without the file, it offers those that the data has.
func (s *Session) ChooseColumns() {
	set, source := s.Store.defaultTable(), s.Store.Source()
	if set == nil {
		return
	}
	s.Announce(len(set.Points)*len(set.Inputs) > slowCells, "The table is being read…", func() {
		if source == nil || set != s.table {
			source = table.SourceOf("your data", set)
		}
		t, err := table.Read(source.Data)
		if s.Report(err) == nil {
			s.Import = Import{Source: *source, Table: t, s: s}.with(source.Choice)
		}
	})
}

// CancelImport forgets the table being imported.
func (s *Session) CancelImport() { s.Import = nil }

func (im Import) with(choice table.Choice) *Import {
	set, err := im.Table.Build(choice)
	im.Choice, im.Set, im.Summary, im.Err = choice, nil, "", err
	if err == nil {
		im.Set, im.Summary = &set, strings.Join(table.Remarks(&set), " ")
	}
	return &im
}

// Pick changes the choice of columns.
func (im *Import) Pick(choice table.Choice) {
	slow := im.Table.Rows()*len(choice.Inputs) > 3*slowCells // Most of the columns have been read already.
	im.s.Announce(slow, "The columns are being read…", func() {
		if im.s.Import != nil {
			im.s.Import = im.with(choice)
		}
	})
}

// Finish starts a run on the chosen columns.
func (im *Import) Finish() { im.start("") }

func (im *Import) start(guess string) {
	s := im.s
	s.Import = nil
	if s.UseTable(im.Name, im.Set) == nil {
		s.Store.SetSource(new(im.Source))
		s.Tell(Notice{Text: im.Name + ": " + guess + im.Summary, Action: "Change columns", Do: s.ChooseColumns})
	}
}
