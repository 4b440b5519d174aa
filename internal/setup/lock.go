package setup

import (
	"reflect"
	"slices"
)

// Altered returns the first of the named keys that s changes from base, at the start or in mid-run, or "" if
// it changes none. "data" also stands for the points, and "weights" for the weights that are typed.
// Names that are no setting of a run, such as "play" and "preset", are passed over. Both setups must resolve.
func (s Setup) Altered(base Setup, names []string) string {
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !IsSetting(name) })
	if len(names) == 0 {
		return ""
	}
	before, after := base.stages(), s.stages()
	for _, name := range names {
		altered := false
		switch name {
		case "weights":
			// Given weights may give way to drawn ones, unless the seed is named too and they would still fit.
			given := after[0].Value(name)
			kept := slices.Contains(names, "seed") && slices.Equal(after[0].Network.Sizes, before[0].Network.Sizes)
			typed := func(e Edit) bool { return e.Name == SetWeight }
			altered = given != before[0].Value(name) && (given != "" || kept) ||
				!sameEdits(after[0].Edits, before[0].Edits, typed) && (kept || slices.ContainsFunc(after[0].Edits, typed))
		case "data":
			altered = s.Get("rows") != base.Get("rows") || after[0].Value(name) != before[0].Value(name) ||
				after[0].Value(name) == OwnData && !reflect.DeepEqual(s.File, base.File) ||
				!sameEdits(after[0].Edits, before[0].Edits, Edit.ChangesPoints)
		default:
			altered = slices.ContainsFunc(after, func(c stage) bool { return c.departsFrom(before, name) })
		}
		if altered {
			return name
		}
	}
	return ""
}

// IsSetting reports whether name is a key of the data, the network, its training or its end.
func IsSetting(name string) bool {
	key := keysByName[name]
	return key != nil && name != "preset" && key.Scope != Shown && key.Scope != Replay
}

// stage is a run's settings at its start, or after one of its edits.
type stage struct {
	Config
	given Setup
}

// stages returns the settings at the start, and after each edit of a key.
func (s Setup) stages() []stage {
	s = s.Explicit()
	start, _ := s.Resolve()
	stages := []stage{{start, s}}
	s = s.Without("edits", "weights")
	for _, edit := range start.Edits {
		if edit.Key() != nil {
			s, _ = s.With(edit.Name, edit.Value) // The log is checked.
			edited, _ := s.Resolve()
			stages = append(stages, stage{edited, s})
		}
	}
	return stages
}

// departsFrom reports whether the key matters here, and has a value that it has at no stage of base.
// A key that never matters in base may take its default.
func (here stage) departsFrom(base []stage, name string) bool {
	matters := here.Applies(name) || here.implied.Get(name) != ""
	if !matters || slices.ContainsFunc(base, func(b stage) bool { return b.Value(name) == here.Value(name) }) {
		return false
	}
	return here.given.Get(name) != "" || slices.ContainsFunc(base, func(b stage) bool { return b.Applies(name) })
}

// sameEdits reports whether two logs hold the same edits of one kind, whatever their moments.
func sameEdits(a, b []Edit, kind func(Edit) bool) bool {
	other := func(e Edit) bool { return !kind(e) }
	return slices.EqualFunc(slices.DeleteFunc(slices.Clone(a), other), slices.DeleteFunc(slices.Clone(b), other),
		func(x, y Edit) bool { return x.Name == y.Name && x.Value == y.Value })
}

// PointKeys returns the names of the keys that decide which points a run has.
func PointKeys() []string {
	return []string{"data", "rows", "bits", "points", "noise", "test", "data-seed"}
}
