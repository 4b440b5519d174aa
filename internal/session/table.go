package session

import (
	"fmt"

	"xorscope/internal/table"
	"xorscope/nn/dataset"
)

// Import is a table, and the user's choice of its columns.
type Import struct {
	Name    string
	Table   *table.Table
	Columns [3]int
	// Set is what the columns give, unless Err says why they give nothing.
	Set dataset.Set
	Err error
}

func (s *Session) openTable(name string, data []byte) {
	t, err := table.Read(data)
	if err != nil {
		s.Report(fmt.Errorf("%s: %w", name, err))
		return
	}
	s.Import = &Import{Name: name, Table: t}
	s.PickColumns(t.Guess())
	if len(t.Columns) > 3 {
		return
	}
	if err := s.Import.Err; err != nil {
		s.CancelImport()
		s.Report(fmt.Errorf("%s: %w", name, err))
		return
	}
	s.FinishImport()
}

// PickColumns chooses the two inputs and the label of the table being imported.
func (s *Session) PickColumns(columns [3]int) {
	s.Import.Columns = columns
	s.Import.Set, s.Import.Err = s.Import.Table.Set(columns)
	s.revision++
}

// CancelImport forgets the table being imported.
func (s *Session) CancelImport() {
	s.Import = nil
	s.revision++
}

// FinishImport starts a run on the chosen columns.
func (s *Session) FinishImport() {
	name, set := s.Import.Name, s.Import.Set
	s.CancelImport()
	if s.UseTable(name, &set) == nil {
		s.Tell(Notice{Text: name + ": " + Describe(set) + "."})
	}
}

// Describe says what a table gave, such as "342 points, 3 classes; 2 rows skipped for a missing value".
func Describe(set dataset.Set) string {
	text := fmt.Sprintf("%d points, %d classes", len(set.Points), len(set.Classes))
	if set.Classes == nil {
		text = fmt.Sprintf("%d points, with a continuous label", len(set.Points))
	}
	switch {
	case set.Skipped == 1:
		text += "; 1 row skipped for a missing value"
	case set.Skipped > 1:
		text += fmt.Sprintf("; %d rows skipped for a missing value", set.Skipped)
	}
	return text
}
