package setup

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"xorscope/assets"
	"xorscope/nn"
	"xorscope/nn/dataset"
	"xorscope/trainers"
)

const defaultPreset = "backprop"

// Config is a setup with every default filled in, as typed values.
type Config struct {
	Preset assets.Preset

	DataConfig

	Hidden    []int
	Network   nn.Network
	Init      nn.Init
	InitScale float64
	Bias      string    // learn, fixed or none
	Weights   []float64 // nil to draw them from the seed
	Seed      int

	Method    *trainers.Method
	Options   trainers.Options
	UsualRate float64 // the default for this trainer on this data

	Epochs    int
	Target    float64
	Tolerance float64 // negative for off
	Patience  int     // 0 for off
	Restarts  int
	Edits     []Edit
	At        Moment

	Presentation

	values  map[string]string
	implied Setup // the keys that the method decides
}

// Presentation is the part of a Config that never changes a result.
type Presentation struct {
	Speed, Zoom                         float64
	Decimals                            int
	View, Theme, Surface                string
	Autoplay, ShowTest, Discrete, Embed bool
	Race                                []Setup // what sets each entrant apart
	Lesson                              LessonStep
	Hide, Lock                          []string
}

// Hides reports whether the named control is left out.
func (p Presentation) Hides(control string) bool { return slices.Contains(p.Hide, control) }

// Locks reports whether the named control cannot be used, because it is locked or hidden.
func (p Presentation) Locks(control string) bool {
	return slices.Contains(p.Lock, control) || p.Hides(control)
}

// Shown returns the presentation, with its defaults filled in.
func (s Setup) Shown() Presentation {
	config, _ := s.Presentation().Resolve() // Presentation keys suit any run.
	return config.Presentation
}

// Value returns the value of a key, given or not, in its standard spelling.
func (c *Config) Value(name string) string { return c.values[name] }

// WithSeed returns c with another seed, from 0 to [MaxSeed].
func (c Config) WithSeed(seed int) Config {
	c.values = maps.Clone(c.values)
	c.set("seed", strconv.Itoa(seed))
	return c
}

// Resolve fills in the defaults, and checks that the keys make sense together.
func (s Setup) Resolve() (Config, error) {
	s = s.Explicit()
	chosen := s.Over(presetSetups()[s.Get("preset")])
	c := Config{values: map[string]string{}, DataConfig: DataConfig{file: s.File}}
	for _, key := range Keys {
		if key.Default != "" {
			c.set(key.Name, key.Default)
		}
	}
	c.setAll(chosen)
	if err := c.chooseData(s, chosen); err != nil {
		return Config{}, err
	}
	c.setDefaults(chosen, c.outline())
	c.obeyMethod()
	if err := c.fitNetwork(s); err != nil {
		return Config{}, err
	}
	if s.Get("weights") == "" {
		drawn := s.Get("seed") + s.Get("init") + s.Get("init-scale") + s.Get("hidden") + s.Get("features")
		if drawn != "" || len(c.Weights) != c.Network.NumWeights() {
			c.Weights = nil // A preset's weights give way.
			delete(c.values, "weights")
		}
	}
	c.Weights = c.withoutBiases(c.Weights)
	return c, c.checkNetwork()
}

// Edited resolves s, which is c's setup with a live key changed. It spares reading the weights again.
func (c *Config) Edited(s Setup) (Config, error) {
	next, err := s.Without("weights").Resolve()
	if err == nil && c.Reshapes("trainer", next.Method.Name) {
		return next, fmt.Errorf("trainer=%s trains another kind of network, so it cannot take over in mid-run", next.Method.Name)
	}
	if err == nil {
		next.Weights, next.values["weights"] = c.Weights, c.values["weights"]
	}
	return next, err
}

// set stores a value that is known to be allowed.
func (c *Config) set(name, value string) {
	if _, err := keysByName[name].read(c, value); err != nil {
		panic(fmt.Sprintf("%s=%s: %v", name, value, err))
	}
	c.values[name] = value
}

func (c *Config) setAll(s Setup) {
	for name, value := range s.given {
		c.set(name, value)
	}
}

// Applies reports whether a key means anything for the data and the trainer in use.
func (c *Config) Applies(name string) bool {
	if c.implied.Get(name) != "" {
		return false
	}
	switch name {
	case "points", "noise":
		return c.Data.Points > 0
	case "rows":
		return c.Data.Name == TypedData
	case "bits":
		return c.Data.Name == dataset.Parity
	case "features":
		return c.Features != nil
	case "test", "data-seed":
		return !c.Data.TruthTable
	case trainers.Dropout.Name:
		return len(c.Hidden) > 0 && slices.Contains(c.Method.Keys(), name)
	case "show-test":
		return c.Test > 0
	}
	if scope := keysByName[name].Scope; name != "trainer" && (scope == Renew || scope == Tune) {
		return slices.Contains(c.Method.Keys(), name)
	}
	return true
}

func (c *Config) checkNetwork() error {
	if err := c.Network.Validate(); err != nil {
		return fmt.Errorf("activation=%s, output=%s and loss=%s do not suit this network and data: %w",
			c.Value("activation"), c.Network.Output, c.Network.Loss, err)
	}
	count := c.Network.NumWeights()
	if c.Weights != nil && len(c.Weights) != count {
		return fmt.Errorf("weights has %d numbers, but this network takes %d", len(c.Weights), count)
	}
	if c.Method.Check != nil {
		return c.Method.Check(c.Options, count)
	}
	return nil
}
