package playground

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"xorscope/internal/quote"
)

// dataNames has the data sets that we call something else.
var dataNames = map[string]string{"xor": "quadrants", "gauss": "blobs", "reg-plane": "plane", "reg-gauss": "peaks"}

// featureNames pairs the Playground's features with ours, in the order of both.
var featureNames = []struct{ theirs, ours string }{
	{"x", "x1"}, {"y", "x2"}, {"xSquared", "x1x1"}, {"ySquared", "x2x2"}, {"xTimesY", "x1x2"}, {"sinX", "sinx1"},
	{"sinY", "sinx2"},
}

// controlNames has our name for each control that the Playground can hide.
var controlNames = map[string]string{
	"playButton": "play", "stepButton": "step", "resetButton": "reset",
	"dataset": "data", "noise": "noise", "percTrainData": "test",
	"numHiddenLayers": "hidden", "activation": "activation",
	"learningRate": "rate", "batchSize": "batch",
	"showTestData": "show-test", "discretize": "discrete",
}

// A conversion builds a setup from a state.
type conversion struct {
	*state
	settings []string
	notes    []string
}

// Convert returns the setup that a link stands for, as key=value&…, and a
// sentence for each thing that it could not carry over. The setup spells out
// every key that affects the run, so none of our own defaults apply.
func Convert(link string) (setup string, notes []string, err error) {
	c := conversion{state: readState(link)}
	c.note("The random points and starting weights differ from the Playground's.")
	regression := c.choice("problem", "classification", "regression") == "regression"
	c.convertData(regression)
	c.convertNetwork(regression)
	c.convertTraining()
	c.convertDisplay()
	c.noteLeftovers()
	if c.err != nil {
		return "", nil, c.err
	}
	return strings.Join(c.settings, "&"), c.notes, nil
}

func (c *conversion) set(key string, value any) {
	if v, ok := value.(float64); ok {
		value = strconv.FormatFloat(v, 'f', -1, 64) // the + of an exponent would not survive in a link
	}
	c.settings = append(c.settings, fmt.Sprintf("%s=%v", key, value))
}

func (c *conversion) note(format string, args ...any) {
	c.notes = append(c.notes, fmt.Sprintf(format, args...))
}

func (c *conversion) convertData(regression bool) {
	data, points := c.choice("dataset", "circle", "xor", "gauss", "spiral"), 500
	if surface := c.choice("regDataset", "reg-plane", "reg-gauss"); regression {
		data, points = surface, 1200
	}
	c.set("data", cmp.Or(dataNames[data], data))
	c.set("points", points)
	c.set("noise", c.number("noise", 0, 100)/100)
	c.set("test", (100-c.number("percTrainData", 10, 100))/100)
	c.set("data-seed", c.seed())
}

func (c *conversion) convertNetwork(regression bool) {
	var features []string
	for _, f := range featureNames {
		if c.on(f.theirs) {
			features = append(features, f.ours)
		}
	}
	if features == nil && c.err == nil {
		c.err = errors.New("in the Playground link, one of x, y, xSquared, ySquared, xTimesY, sinX and sinY must be true")
	}
	c.set("features", strings.Join(features, ","))
	c.set("hidden", c.shape())
	c.set("activation", c.choice("activation", "relu", "tanh", "sigmoid", "linear"))
	if regression {
		c.set("output", "linear")
	} else {
		c.set("output", "tanh")
	}
	c.set("loss", "squared")
	if c.on("initZero") {
		c.set("init", "zero")
	} else {
		c.set("init", "playground")
	}
	c.set("seed", c.seed())
}

func (c *conversion) convertTraining() {
	c.set("trainer", "backprop")
	c.set("rate", c.number("learningRate", 0, 100))
	c.set("momentum", 0)
	c.set("batch", c.count("batchSize", 100_000))
	// The Playground shuffles just once. Our spiral's points are in order, so
	// shuffling is the nearer match.
	c.set("shuffle", true)

	penalties := map[string]float64{c.choice("regularization", "none", "L1", "L2"): c.number("regularizationRate", 0, 100)}
	c.set("l1", penalties["L1"])
	c.set("l2", penalties["L2"])
	if penalties["L1"] > 0 {
		c.note("L1 does not remove a weight that reaches zero, as it does in the Playground.")
	}

	// The Playground never stops.
	c.set("target", 0)
	c.set("epochs", 1_000_000)
}

func (c *conversion) convertDisplay() {
	if c.on("showTestData") {
		c.set("show-test", true)
	}
	if c.on("discretize") {
		c.set("discrete", true)
	}

	var hidden, unmatched []string
	for _, key := range c.keys {
		control, isHide := strings.CutSuffix(key, hideSuffix)
		switch {
		case !isHide || !c.on(key):
		case controlNames[control] != "":
			hidden = append(hidden, controlNames[control])
		case control == "regularizationRate":
			hidden = append(hidden, "l1", "l2")
		case control == "regularization":
			// With the kind fixed, only its own rate can still be changed.
			kind := strings.ToLower(c.text("regularization"))
			hidden = append(hidden, slices.DeleteFunc([]string{"l1", "l2"}, func(key string) bool { return key == kind })...)
		case control == "problem" && c.on("dataset"+hideSuffix):
			// Our one list of data sets chooses the problem too.
		default:
			unmatched = append(unmatched, control)
		}
	}
	if hidden != nil {
		slices.Sort(hidden)
		c.set("hide", strings.Join(slices.Compact(hidden), ","))
	}
	if unmatched != nil {
		c.note("There is no separate control to hide for %s.", list(unmatched))
	}
}

func (c *conversion) noteLeftovers() {
	for _, key := range []string{"cosX", "cosY"} {
		if c.on(key) {
			c.note("%s was left out: there is no cosine feature.", key)
		}
	}
	for _, key := range []string{"collectStats", "hideText"} {
		if c.on(key) {
			c.note("%s has no equivalent here.", key)
		}
	}
	if !slices.Contains([]string{"", "false", "null"}, c.text("tutorial")) {
		c.note("The tutorial was left out.")
	}
	if unknown := slices.DeleteFunc(slices.Clone(c.keys), isKey); len(unknown) > 0 {
		c.note("Unknown keys were ignored: %s.", list(unknown))
	}
}

// list quotes the first few names.
func list(names []string) string {
	const most = 5
	var quoted []string
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, quote.Text(name))
	}
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(quoted, ", "), len(names)-most)
	}
	return strings.Join(quoted, ", ")
}
