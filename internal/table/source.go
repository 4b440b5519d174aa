package table

import (
	"slices"
	"strconv"
	"strings"

	"xorscope/nn/dataset"
)

// A Source is a user's file, with the columns chosen from it.
type Source struct {
	Name   string `json:"name"`
	Data   []byte `json:"data"`
	Choice Choice `json:"choice"`
}

// Set reads the file again, and makes the set of its chosen columns.
func (source *Source) Set() (*dataset.Set, error) {
	t, err := Read(source.Data)
	if err != nil {
		return nil, err
	}
	set, err := t.Build(source.Choice)
	return &set, err
}

// SourceOf writes a set as a table again, for when the file that it came from is not at hand.
func SourceOf(name string, s *dataset.Set) *Source {
	source := &Source{Name: name, Choice: Choice{Task: Classify}}
	if s.Classes == nil {
		source.Choice.Task = Regress
	}
	var data []byte
	text := func(name string) { data = append(data, `"`+strings.ReplaceAll(name, `"`, `""`)+"\"\t"...) }
	for i, column := range slices.Concat(s.Inputs, s.Labels) {
		text(column.Name)
		if i < len(s.Inputs) {
			source.Choice.Inputs = append(source.Choice.Inputs, i)
		} else {
			source.Choice.Labels = append(source.Choice.Labels, i)
		}
	}
	cell := func(v float64, names []string) {
		if names != nil {
			text(names[int(v)])
		} else {
			data = append(strconv.AppendFloat(data, v, 'g', -1, 64), '\t')
		}
	}
	for _, p := range s.Points {
		data[len(data)-1] = '\n'
		for i, v := range p.Inputs {
			cell(v, s.Inputs[i].Categories)
		}
		for _, v := range p.Labels {
			cell(v, s.Classes)
		}
	}
	data[len(data)-1] = '\n'
	source.Data = data
	return source
}
