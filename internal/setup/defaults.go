package setup

import (
	"cmp"
	"strconv"
	"sync"

	"xorscope/assets"
	"xorscope/nn"
	"xorscope/nn/dataset"
	"xorscope/trainers"
)

// Links leave out the keys that have their default, so these values are part of the format.

var presetSetups = sync.OnceValue(func() map[string]Setup {
	setups := map[string]Setup{}
	for _, preset := range assets.Presets {
		setups[preset.Name] = mustParse(preset.Setup)
	}
	return setups
})

func mustParse(text string) Setup {
	s, _, err := Parse(text)
	if err != nil {
		panic(err)
	}
	return s
}

// setDefaults fills in the keys that depend on the data and the trainer, so that an ordinary choice learns.
func (c *Config) setDefaults(chosen Setup, outline dataset.Set) {
	defaults := dataDefaults(c.Data, &outline)
	if trainer := defaults.Get("trainer"); trainer != "" && chosen.Get("trainer") == "" {
		c.set("trainer", trainer)
	}
	defaults = defaults.Over(methodDefaults(c.Method, outline.Whole()))
	c.UsualRate, _ = strconv.ParseFloat(defaults.Get("rate"), 64) // Every method has one.
	for name, value := range defaults.given {
		if chosen.Get(name) == "" {
			c.set(name, value)
		}
	}
	if chosen.Get("loss") == "" && (c.Network.Output == nn.Linear || c.Network.Output == nn.Step) {
		c.set("loss", "squared")
	}
}

// Usual returns the key's default on a truth table under backpropagation, or "" if it has none.
func (k *Key) Usual() string {
	return cmp.Or(k.Default, methodDefaults(trainers.Methods[0], true).Get(k.Name))
}

// WithDefaults returns s with those keys of defaults that neither s nor its preset gives.
func (s Setup) WithDefaults(defaults Setup) Setup {
	preset := presetSetups()[s.Get("preset")]
	return s.Over(defaults.filter(func(k *Key) bool { return preset.Get(k.Name) == "" }))
}
