// Package sweep trains one setup on many seeds, and on every combination of some keys' values.
// Each row has the same bits as the run with that seed alone, however the work is divided.
package sweep

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/nn"
)

// Limits on a plan.
const (
	MaxSeeds  = 100_000_000
	MaxGroups = 1000
)

// Vary is a key, and the values to try.
type Vary struct {
	Key    string
	Values []string
}

// ParseVary reads "hidden=2,3,4". Values that are themselves lists take semicolons: "hidden=4,2;8,8".
func ParseVary(text string) (Vary, error) {
	name, list, found := strings.Cut(text, "=")
	if !found {
		return Vary{}, fmt.Errorf("%q is not a key and its values, such as hidden=2,3,4", text)
	}
	separator := ","
	if strings.Contains(list, ";") {
		separator, list = ";", strings.TrimSuffix(list, ";")
	}
	return Vary{strings.TrimSpace(name), strings.Split(list, separator)}.checked()
}

// checked returns v with its values in their standard spelling.
func (v Vary) checked() (Vary, error) {
	key, err := setup.Find(v.Key)
	switch {
	case err != nil:
		return Vary{}, err
	case v.Key == "seed":
		return Vary{}, errors.New("seed cannot be varied, because a sweep already runs every seed from 1 up")
	case key.Scope == setup.Shown || key.Scope == setup.Replay:
		return Vary{}, fmt.Errorf("%s cannot be varied; only keys of the data, the network, the trainer and the "+
			"stopping rule can", v.Key)
	case len(v.Values) == 0 || len(v.Values) > MaxGroups:
		return Vary{}, fmt.Errorf("%s needs from 1 to %d values to vary over", v.Key, MaxGroups)
	}
	var values []string
	for _, value := range v.Values {
		value, err = key.Check(value)
		if err != nil {
			return Vary{}, err
		}
		if slices.Contains(values, value) {
			return Vary{}, fmt.Errorf("%s=%s is listed twice", v.Key, value)
		}
		values = append(values, value)
	}
	return Vary{v.Key, values}, nil
}

// Plan is the runs of a sweep. A group is one combination of values, and the last key varies
// fastest. Runs are numbered seed by seed, so that a sweep cut short has covered the groups evenly.
// A Plan never changes, and goroutines may share it.
type Plan struct {
	base          setup.Setup
	vary          []Vary
	seeds, groups int
	notes         []string
}

// New plans the seeds from 1 to seeds. The error names the first combination that cannot run.
func New(base setup.Setup, seeds int, vary []Vary) (*Plan, error) {
	if seeds < 1 || seeds > MaxSeeds {
		return nil, fmt.Errorf("seeds cannot be %d; it takes a whole number from 1 to %d", seeds, MaxSeeds)
	}
	p := &Plan{base: base.Results().Without("at"), seeds: seeds, groups: 1}
	for _, v := range vary {
		v, err := v.checked()
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(p.vary, func(other Vary) bool { return other.Key == v.Key }) {
			return nil, fmt.Errorf("%s is varied twice; list all its values together", v.Key)
		}
		p.groups *= len(v.Values)
		if p.groups > MaxGroups {
			return nil, fmt.Errorf("a sweep takes at most %d combinations of values", MaxGroups)
		}
		p.vary = append(p.vary, v)
	}
	for group := range p.groups {
		if err := run.Check(p.Setup(group, 1)); err != nil {
			if len(p.vary) > 0 {
				err = fmt.Errorf("with %s: %w", p.over(setup.Setup{}, group), err)
			}
			return nil, err
		}
	}
	if err := p.checkEffect(); err != nil {
		return nil, err
	}
	return p, nil
}

// checkEffect refuses a varied key that changes no run, and notes what changes only some.
func (p *Plan) checkEffect() error {
	ignored, fixed := make([]int, len(p.vary)), ""
	var config setup.Config
	for group := range p.groups {
		config, _ = p.Setup(group, 1).Resolve() // New checked it.
		for i, v := range p.vary {
			needsHidden := v.Key == "activation" || v.Key == "dropout"
			if !config.Applies(v.Key) || needsHidden && len(config.Hidden) == 0 ||
				config.Weights != nil && strings.HasPrefix(v.Key, "init") {
				ignored[i]++
			}
		}
		if config.Weights != nil {
			fixed = "weights"
		} else if config.Init == nn.Zero {
			fixed = "init=zero"
		}
	}
	for i, v := range p.vary {
		if ignored[i] == p.groups {
			return fmt.Errorf("varying %s would change nothing, since this setup (data=%s, hidden=%s, trainer=%s) does "+
				"not use it",
				v.Key, config.Value("data"), config.Value("hidden"), config.Value("trainer"))
		}
		if ignored[i] > 0 {
			p.notes = append(p.notes, fmt.Sprintf("%s has no effect in %d of the %d combinations.", v.Key, ignored[i], p.groups))
		}
	}
	if fixed != "" && p.seeds > 1 {
		p.notes = append(p.notes, "With "+fixed+", every seed starts from the same weights, "+
			"so runs differ only where the trainer draws at random.")
	}
	return nil
}

// Notes say which parts of the plan have less effect than it seems.
func (p *Plan) Notes() []string { return p.notes }

// Len counts the runs.
func (p *Plan) Len() int { return p.seeds * p.groups }

// Groups counts the combinations of values.
func (p *Plan) Groups() int { return p.groups }

// Values returns a group's value of each varied key.
func (p *Plan) Values(group int) []string {
	values := make([]string, len(p.vary))
	for i, v := range slices.Backward(p.vary) {
		values[i] = v.Values[group%len(v.Values)]
		group /= len(v.Values)
	}
	return values
}

// Setup returns the keys that replay one run. Since they give a seed, they imply no preset.
func (p *Plan) Setup(group, seed int) setup.Setup {
	return p.over(p.base, group).WithSeed(seed)
}

func (p *Plan) over(s setup.Setup, group int) setup.Setup {
	for i, value := range p.Values(group) {
		s, _ = s.With(p.vary[i].Key, value) // New checked every value.
	}
	return s
}

func (p *Plan) runAt(index int) (group, seed int) { return index % p.groups, 1 + index/p.groups }

// IndexOf returns the number of the run that gave a row.
func (p *Plan) IndexOf(row Row) int { return (row.Seed-1)*p.groups + row.Group }
