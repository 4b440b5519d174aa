// Package locks says which controls are hidden or locked, by whom, and whether a run respects that.
package locks

import (
	"fmt"
	"slices"
	"strings"

	"xorscope/internal/setup"
)

// Set keeps apart who has hidden or locked a control, since each lasts for a different time.
type Set struct {
	Page   Restriction // the teacher's, from the address or the host: whatever the reader opens
	Pasted Restriction // those of a link or a file that the reader opened: until she opens something else
	Step   Restriction // a lesson's: until its step is left

	Given  setup.Setup // the presentation that the teacher gave
	Lesson string      // the identity of her lesson, whose steps bring their own values for her locks to hold
}

// Restriction is some controls that cannot be used, and the run whose settings they hold still.
type Restriction struct {
	hide, lock []string
	Base       setup.Setup
}

// Of returns what keys hide and lock, to be held at the values of base.
func Of(keys, base setup.Setup) Restriction {
	shown := keys.Shown()
	return Restriction{shown.Hide, shown.Lock, base}
}

// Names lists the controls.
func (r Restriction) Names() []string { return slices.Concat(r.hide, r.lock) }

// Holds reports whether a control is hidden or locked.
func (r Restriction) Holds(name string) bool { return slices.Contains(r.Names(), name) }

// Write returns keys that hide and lock just what the restrictions do.
func Write(keys setup.Setup, restrictions ...Restriction) setup.Setup {
	keys = keys.Without("hide", "lock")
	lists := map[string][]string{}
	add := func(key string, names []string) {
		for _, name := range names {
			if !slices.Contains(lists[key], name) {
				lists[key] = append(lists[key], name)
			}
		}
	}
	for _, r := range restrictions {
		add("hide", r.hide)
		add("lock", r.lock)
	}
	for key, names := range lists {
		keys, _ = keys.With(key, strings.Join(names, ",")) // Each name has been checked.
	}
	return keys
}

// altered returns a locked key that the run with these keys changes, and the run whose value it should have.
func (l Set) altered(keys setup.Setup) (name string, base setup.Setup) {
	for _, r := range []Restriction{l.Page, l.Pasted, l.Step} {
		if preset := keys.Get("preset"); preset != "" && preset != r.Base.Get("preset") && r.Holds("preset") {
			return "preset", r.Base
		}
		if name := keys.Altered(r.Base, r.Names()); name != "" {
			return name, r.Base
		}
	}
	return "", setup.Setup{}
}

// Check returns an error if the run with these keys changes anything that is locked.
func (l Set) Check(keys setup.Setup) error {
	if name, _ := l.altered(keys); name != "" {
		return Refusal(name)
	}
	return nil
}

// Refusal returns the error for a change to a locked key.
func Refusal(name string) error {
	return fmt.Errorf("that would change “%s”, which is locked here", setup.MustFind(name).Label)
}

// Pin returns keys with the locked settings written out, where another key's change would have moved their defaults.
func (l Set) Pin(keys setup.Setup) setup.Setup {
	for {
		if _, err := keys.Resolve(); err != nil {
			return keys
		}
		name, base := l.altered(keys)
		if name == "" || keys.Get(name) != "" {
			return keys
		}
		config, _ := base.Resolve() // It is the setup of a run.
		pinned, err := keys.With(name, config.Value(name))
		if _, unfit := pinned.Resolve(); err != nil || unfit != nil {
			return keys
		}
		keys = pinned
	}
}
