package setup

import "fmt"

func runKeys() []*Key {
	version := integer(Version, Version)
	version.allowed = fmt.Sprint(Version, "; a higher version needs a newer xorscope")
	return []*Key{{
		Name: "epochs", Label: "Epoch limit", Default: "20000", Scope: Stop,
		Help: "The run ends after this many epochs.",
		Type: integer(0, MaxEpochs).into(func(c *Config) *int { return &c.Epochs }),
	}, {
		Name: "target", Label: "Target error", Default: "0.05", Scope: Stop,
		Help: "The run ends, solved, once the RMS error is this low in the network's own scale; 0 means never.",
		Type: number(0, 10).into(func(c *Config) *float64 { return &c.Target }),
	}, {
		Name: "tolerance", Label: "Tolerance", Default: "off", Scope: Stop,
		Help: "The run also ends, solved, once every output is within this of its target, in the network's own scale.",
		Type: number(0, 10).or("off", -1).into(func(c *Config) *float64 { return &c.Tolerance }),
	}, {
		Name: "patience", Label: "Patience", Default: "off", Stops: stops("off 3 5 10 20 30 50 100 200 500"),
		Help: "Sets a fifth of the training points aside, stops when their loss has not fallen for this many epochs, " +
			"and goes back to the best weights.",
		Type: integer(1, MaxEpochs).or("off", 0).into(func(c *Config) *int { return &c.Patience }),
	}, {
		Name: "restarts", Label: "Restarts", Default: "0", Scope: Stop,
		Help: "How often a run that stalls, or spends its epochs unsolved, may start afresh from new weights.",
		Type: integer(0, 1000).into(func(c *Config) *int { return &c.Restarts }),
	}, {
		Name: "v", Label: "Version", Default: "1", Scope: Replay,
		Help: "The version of this format.",
		Type: version.into(func(*Config) *int { return new(int) }),
	}, {
		Name: "edits", Label: "Edits", Scope: Replay,
		Help:    "The changes made in mid-run, each with its moment.",
		Allowed: "MOMENT:NAME=VALUE items with semicolons between them, or none",
		read: func(c *Config, text string) (string, error) {
			if text == "none" {
				return text, nil
			}
			return readEdits(c, text)
		},
	}, {
		Name: "at", Label: "Moment", Scope: Replay,
		Help: "The moment to open at, paused; the command stops there.",
		Type: moment.or("end", End).into(func(c *Config) *Moment { return &c.At }),
	}}
}
