package table

// A Choice says which columns, counted from 0, are inputs and which are labels. The rest are unused.
type Choice struct {
	Inputs []int `json:"inputs"`
	Labels []int `json:"labels"`
	Task   Task  `json:"task,omitempty"`
}

// A Task says whether labels that are numbers name classes or measure something.
type Task string

const (
	Guessed  Task = ""
	Classify Task = "classify"
	Regress  Task = "regress"
)

// IsText reports whether a column holds mostly words. As an input, it is then one-hot encoded.
func (t *Table) IsText(column int) bool {
	position := t.positions[column]
	return position >= len(t.layout.numeric) || !t.layout.numeric[position]
}
