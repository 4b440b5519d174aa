package dataset

import (
	"encoding/json"
	"fmt"
	"slices"
)

// setFields is a Set without its methods, so that they do not call themselves.
type setFields Set

// savedSet is part of the saved file's format. Each point is a row of its inputs and then its labels.
type savedSet struct {
	setFields
	Rows [][]float64 `json:"points"`
}

// MarshalJSON writes the set without its split, which a setup's keys decide.
func (s Set) MarshalJSON() ([]byte, error) {
	saved := savedSet{setFields(s), make([][]float64, len(s.Points))}
	for i, p := range s.Points {
		saved.Rows[i] = slices.Concat(p.Inputs, p.Labels)
	}
	return json.Marshal(saved)
}

// UnmarshalJSON reads what MarshalJSON writes. Call [Set.Validate] before using the result.
func (s *Set) UnmarshalJSON(data []byte) error {
	var saved savedSet
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	*s = Set(saved.setFields)
	columns := len(s.Inputs) + len(s.Labels)
	for i, row := range saved.Rows {
		if len(row) != columns {
			return fmt.Errorf("point %d has %d values, but the data has %d columns", i+1, len(row), columns)
		}
	}
	if columns > 0 {
		s.Points = NewPoints(slices.Concat(saved.Rows...), len(s.Inputs), len(s.Labels))
	}
	return nil
}
