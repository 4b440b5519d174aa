package diagnose

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"xorscope/internal/format"
	"xorscope/internal/setup"
	"xorscope/nn"
	"xorscope/trainers"
)

// change is something that might help: an order in a few words, and the keys that carry it out.
type change struct{ label, keys string }

var (
	noPenalty = change{"Turn the penalty off", "l1=0&l2=0"}
	tanhUnits = change{"Use tanh units", "activation=tanh"}
	adam      = change{"Train with Adam", "trainer=adam&rate=0.01"}
)

func oneDigit(v float64) string { return strconv.FormatFloat(v, 'g', 1, 64) }

func (r *examined) lowerRates(most float64) (changes []change) {
	highest := min(most, r.Config.Options[trainers.Rate]/10)
	for _, rate := range []string{oneDigit(highest), oneDigit(highest / 10)} {
		changes = append(changes, change{"Lower the rate to " + rate, "rate=" + rate})
	}
	return changes
}

func (r *examined) newWeights() change {
	return change{"Draw new weights", r.randomInit() + r.laterSeed(1)}
}

// randomInit returns the keys, if any, without which a seed would make no difference.
func (r *examined) randomInit() (keys string) {
	if r.Config.Init == nn.Zero {
		keys = "init=uniform&"
	}
	if r.Config.InitScale == 0 {
		keys += "init-scale=1&"
	}
	return keys
}

func (r *examined) laterSeed(by int) string {
	return fmt.Sprint("seed=", (r.Config.Seed+by)%(setup.MaxSeed+1))
}

func (r *examined) moreEpochs(times int) change {
	return change{"Allow more epochs", fmt.Sprint("epochs=", min(setup.MaxEpochs, times*r.Config.Epochs))}
}

func (r *examined) wider() change {
	if len(r.Config.Hidden) == 0 {
		return change{"Add a hidden layer", "hidden=8"}
	}
	var widths []int
	for _, width := range r.Config.Hidden {
		widths = append(widths, min(setup.MaxWidth, max(4, 2*width)))
	}
	return change{"Widen the network", "hidden=" + format.Ints(widths, ",")}
}

func (r *examined) bothInputs() change {
	features := []string{"x1", "x2"}
	for _, f := range r.Encoding.Features {
		if !slices.Contains(features, f.String()) {
			features = append(features, f.String())
		}
	}
	return change{"Give it both inputs", "features=" + strings.Join(features, ",")}
}

// variations returns the changes and then, for a truth table, the same from other weights and in a wider
// network: the right change can still end on a plateau, and these runs are cheap.
func (r *examined) variations(changes []change) []change {
	const seeds = 6
	if !r.Set.TruthTable || len(changes) == 0 {
		return changes
	}
	var all []change
	for _, wide := range []bool{false, true} {
		for _, c := range changes {
			switch {
			case wide && (strings.Contains(c.keys, "hidden=") || len(r.Config.Hidden) == 0):
				continue
			case wide:
				c = change{c.label + ", with more units", c.keys + "&" + r.wider().keys}
			}
			all = append(all, c)
			if !wide && !strings.Contains(c.keys, "seed=") {
				c.label += ", from new weights"
			}
			for by := range seeds {
				all = append(all, change{c.label, r.randomInit() + c.keys + "&" + r.laterSeed(by+1)})
			}
		}
	}
	// Where several things are wrong at once, no one change is enough.
	usual := fmt.Sprint("hidden=", max(4, min(2*r.Config.Network.Sizes[0], 32)), "&activation=tanh&output=sigmoid&init=uniform",
		"&trainer=backprop&rate=0.5&momentum=0&l1=0&l2=0&epochs=20000&target=0.05&tolerance=off&")
	if r.Encoding.Features != nil && r.Config.Value("features") != "x1,x2" {
		usual += "features=x1,x2&"
	}
	for _, pair := range []string{"bias=learn", "dropout=0", "init-scale=1"} {
		if key, ordinary, _ := strings.Cut(pair, "="); r.Config.Value(key) != ordinary {
			usual += pair + "&"
		}
	}
	for by := 0; by < seeds && r.Config.Epochs > 0; by++ {
		all = append(all, change{"Start again with ordinary settings", usual + r.laterSeed(by)})
	}
	return all
}
