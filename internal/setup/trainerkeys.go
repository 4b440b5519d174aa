package setup

import (
	"slices"
	"strconv"
	"sync"

	"xorscope/trainers"
)

// trainerKeys returns the key that chooses the method, and one for each parameter that a method declares.
func trainerKeys() []*Key {
	methods := oneOf(trainers.Methods, func(m *trainers.Method) Choice { return Choice{m.Name, m.Title} })
	keys := []*Key{{
		Name: "trainer", Label: "Method", Default: trainers.Methods[0].Name, Scope: Renew,
		Help: "How better weights are found; changing it in mid-run keeps the weights, if the network can stay.",
		Type: methods.into(func(c *Config) **trainers.Method { return &c.Method }),
	}}
	for _, setting := range usualSettings() {
		p := setting.Param
		key := &Key{Name: p.Name, Label: p.Label, Help: p.Help, Scope: Tune}
		if p.Renews {
			key.Scope = Renew
		}
		if p.Stops != "" {
			key.Stops = stops(p.Stops)
		}
		key.Type = paramParser(p).storedBy(func(c *Config, value float64) {
			if c.Options == nil {
				c.Options = trainers.Options{}
			}
			c.Options[p] = value
		})
		keys = append(keys, key)
	}
	return keys
}

// usualSettings lists every parameter, with the defaults of the first method that has it.
var usualSettings = sync.OnceValue(func() (all []trainers.Setting) {
	for _, method := range trainers.Methods {
		for _, setting := range method.Settings {
			if !slices.ContainsFunc(all, func(s trainers.Setting) bool { return s.Param == setting.Param }) {
				all = append(all, setting)
			}
		}
	}
	return all
})

func paramParser(p *trainers.Param) parser[float64] {
	describe := func(value float64) Choice {
		if p.Switch {
			return titled(spell(p, value))
		}
		return Choice{spell(p, value), p.Choices[int(value)].Title}
	}
	values := number(p.Min, p.Max)
	switch {
	case p.Switch:
		return oneOf([]float64{1, 0}, describe)
	case p.Choices != nil:
		indexes := make([]float64, len(p.Choices))
		for i := range indexes {
			indexes[i] = float64(i)
		}
		return oneOf(indexes, describe)
	case p.Whole:
		whole := integer(int(p.Min), int(p.Max))
		values = parser[float64]{allowed: whole.allowed, parse: func(text string) (float64, string, bool) {
			value, standard, ok := whole.parse(text)
			return float64(value), standard, ok
		}}
	}
	if p.Zero != "" {
		return values.or(p.Zero, 0)
	}
	return values
}

// spell writes a parameter's value as a setup has it.
func spell(p *trainers.Param, value float64) string {
	switch {
	case p.Switch:
		return strconv.FormatBool(value != 0)
	case p.Choices != nil:
		return p.Choices[int(value)].Name
	case p.Zero != "" && value == 0:
		return p.Zero
	}
	return FormatNumber(value)
}

// methodDefaults gives every parameter a default: the method's own, if it has one.
func methodDefaults(m *trainers.Method, truthTable bool) Setup {
	defaults := Setup{given: map[string]string{}}
	for _, s := range slices.Concat(usualSettings(), m.Settings) {
		value := s.OnData
		if truthTable {
			value = s.Default
		}
		defaults.given[s.Param.Name] = spell(s.Param, value)
	}
	return defaults
}

// obeyMethod sets the keys that the method decides, whatever they were given.
func (c *Config) obeyMethod() {
	c.implied = mustParse(c.Method.Implies)
	c.setAll(c.implied)
	if c.Method.Loss != 0 {
		c.Network.Loss = c.Method.Loss
	}
	if !c.LearnsBiases() {
		c.Options[trainers.FixedBiases] = 1
	}
}

// Reshapes reports whether giving a live key this value calls for another network, and so for a new run.
func (c *Config) Reshapes(name, value string) bool {
	method, found := trainers.Find(value)
	return name == "trainer" && found && method.Implies != c.Method.Implies
}
