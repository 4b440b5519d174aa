package session

import (
	"fmt"
	"slices"
	"strings"

	"xorscope/internal/setup"
)

// locks keeps apart who has hidden or locked a control, since each lasts for a different time.
type locks struct {
	page   restriction // the teacher's, from the address or the host: whatever the reader opens
	pasted restriction // those of a link or a file that the reader opened: until she opens something else
	step   restriction // a lesson's: until its step is left

	given  setup.Setup // the presentation that the teacher gave
	lesson string      // the identity of her lesson, whose steps bring their own values for her locks to hold
}

// restriction is some controls that cannot be used, and the run whose settings they hold still.
type restriction struct {
	hide, lock []string
	base       setup.Setup
}

func restrictionOf(keys, base setup.Setup) restriction {
	shown := keys.Shown()
	return restriction{shown.Hide, shown.Lock, base}
}

func (r restriction) names() []string { return slices.Concat(r.hide, r.lock) }

func (r restriction) holds(name string) bool { return slices.Contains(r.names(), name) }

// withLocks returns keys that hide and lock just what the restrictions do.
func withLocks(keys setup.Setup, restrictions ...restriction) setup.Setup {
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
func (l locks) altered(keys setup.Setup) (name string, base setup.Setup) {
	for _, r := range []restriction{l.page, l.pasted, l.step} {
		if preset := keys.Get("preset"); preset != "" && preset != r.base.Get("preset") && r.holds("preset") {
			return "preset", r.base
		}
		if name := keys.Altered(r.base, r.names()); name != "" {
			return name, r.base
		}
	}
	return "", setup.Setup{}
}

// check returns an error if the run with these keys changes anything that is locked.
func (l locks) check(keys setup.Setup) error {
	if name, _ := l.altered(keys); name != "" {
		return locked(name)
	}
	return nil
}

func locked(name string) error {
	return fmt.Errorf("that would change “%s”, which is locked here", setup.MustFind(name).Label)
}

// pin returns keys with the locked settings written out, where another key's change would have moved their defaults.
func (l locks) pin(keys setup.Setup) setup.Setup {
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
