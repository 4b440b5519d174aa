package playground

import (
	"net/url"
	"slices"
	"strings"
	"testing"
)

// shared is a link as the Playground writes it for its first screen.
const shared = "https://playground.tensorflow.org/#activation=tanh&batchSize=10&dataset=circle&regDataset=reg-plane" +
	"&learningRate=0.03&regularizationRate=0&noise=0&networkShape=4,2&seed=0.42182&showTestData=false&discretize=false" +
	"&percTrainData=50&x=true&y=true&xTimesY=false&xSquared=false&ySquared=false&cosX=false&sinX=false&cosY=false" +
	"&sinY=false&collectStats=false&problem=classification&initZero=false&hideText=false"

func TestIs(t *testing.T) {
	for link, want := range map[string]bool{
		shared:                                  true,
		"#" + shared:                            true,
		" http://Playground.TensorFlow.org/ \n": true,
		"playground.tensorflow.org#noise=5":     true,
		"#dataset=xor":                          true,
		"?noise=5&batchSize=3":                  true,
		"x=false":                               true,
		"noise_hide=true":                       true,
		"xorscope.html#activation=relu&sinX=true": true,

		"":                                   false,
		"activation=tanh&noise=0.2&seed=3":   false,
		"#data=circle&hide=noise":            false,
		"hidden=3&learningRate=0.1":          false,
		"xorscope.html?x=1#seed=2":           false,
		"lesson=playground.tensorflow.org":   false,
		"playground.tensorflow.org.example/": false,
		"x,y,label\n1,2,a":                   false,
		"dataset":                            false,
	} {
		if Is(link) != want {
			t.Errorf("Is(%q) = %v", link, !want)
		}
	}
}

func TestDefaults(t *testing.T) {
	const want = "data=circle&points=500&noise=0&test=0.5&data-seed=42182&features=x1,x2&hidden=4,2&activation=tanh" +
		"&output=tanh&loss=squared&init=playground&seed=42182&trainer=backprop&rate=0.03&momentum=0&batch=10&shuffle=true" +
		"&l1=0&l2=0&target=0&epochs=1000000"
	for link, want := range map[string]string{
		shared: want,
		"xorscope.html#" + strings.NewReplacer("#", "%23", ",", "%2C").Replace(shared): want,
		strings.ReplaceAll(shared, "&", "&amp;"):                                       want,
		"seed=0.42182&dataset=&tutorial=&noise_hide=false":                             want,
		"https://playground.tensorflow.org/":                                           strings.ReplaceAll(want, "42182", "1"),
	} {
		if got, notes, err := Convert(link); got != want || len(notes) != 1 || err != nil {
			t.Errorf("%s\ngave %s, %q, %v\nwant %s", link, got, notes, err, want)
		}
	}
}

func TestKeys(t *testing.T) {
	for link, want := range map[string]string{
		"dataset=xor":                              "data=quadrants",
		"dataset=gauss&regDataset=reg-gauss":       "data=blobs",
		"dataset=spiral&noise=35&percTrainData=70": "data=spiral&noise=0.35&test=0.3",
		"noise=80":                                   "noise=0.8",
		"problem=regression&dataset=xor":             "data=plane&points=1200&output=linear",
		"problem=regression&regDataset=reg-gauss":    "data=peaks",
		"sinY=true&x=false&xTimesY=true":             "features=x2,x1x2,sinx2",
		"xSquared=true&ySquared=true&sinX=true":      "features=x1,x2,x1x1,x2x2,sinx1",
		"networkShape=":                              "hidden=none",
		"networkShape=8,1,8&activation=relu":         "hidden=8,1,8&activation=relu",
		"learningRate=0.00001&batchSize=30":          "rate=0.00001&batch=30",
		"regularization=L1&regularizationRate=0.003": "l1=0.003&l2=0",
		"regularization=L2&regularizationRate=10":    "l1=0&l2=10",
		"regularizationRate=0.1":                     "l1=0&l2=0",
		"initZero=true&seed=0.00029":                 "init=zero&seed=29&data-seed=29",
		"seed=4294967295":                            "seed=4294967295",
		"showTestData=true&discretize=true":          "show-test=true&discrete=true",

		"playButton_hide=true&stepButton_hide=true&resetButton_hide=true":        "hide=play,reset,step",
		"numHiddenLayers_hide=true&percTrainData_hide=true&noise_hide=false":     "hide=hidden,test",
		"regularization=L2&regularization_hide=true":                             "hide=l1",
		"regularization_hide=true&regularizationRate_hide=true":                  "hide=l1,l2",
		"dataset_hide=true&problem_hide=true&learningRate_hide=true":             "hide=data,rate",
		"showTestData_hide=true&discretize_hide=true&batchSize_hide=true&x=true": "hide=batch,discrete,show-test",
	} {
		got, _, err := Convert(link)
		for setting := range strings.SplitSeq(want, "&") {
			if !slices.Contains(strings.Split(got, "&"), setting) {
				t.Errorf("%s gave %s, %v; want %s", link, got, err, setting)
			}
		}
	}
}

func TestNotes(t *testing.T) {
	for link, want := range map[string]string{
		"cosX=true":                       "cosX was left out: there is no cosine feature.",
		"hideText=true":                   "hideText has no equivalent here.",
		"tutorial=intro":                  "The tutorial was left out.",
		"problem_hide=true":               `There is no separate control to hide for "problem".`,
		"a=1&b=1&c=1&d=1&e=1&f=1&g=1&a=2": `Unknown keys were ignored: "a", "b", "c", "d", "e" and 2 more.`,
		"regularization=L1&regularizationRate=0.1": "L1 does not remove a weight that reaches zero, as it does in the " +
			"Playground.",
	} {
		if _, notes, err := Convert(link); len(notes) != 2 || notes[1] != want {
			t.Errorf("%s gave %q, %v; want %q", link, notes, err, want)
		}
	}
}

func TestBadValuesAreNamed(t *testing.T) {
	for link, want := range map[string]string{
		"dataset=moons":                  `dataset must be circle, xor, gauss or spiral, not "moons"`,
		"activation=elu":                 "activation must be relu, tanh, sigmoid or linear",
		"noise=101":                      "noise must be a number from 0 to 100",
		"learningRate=NaN":               "learningRate must be a number from 0 to 100",
		"percTrainData=0":                "percTrainData must be a number from 10 to 100",
		"batchSize=2.5":                  "batchSize must be a whole number from 1 to 100000",
		"networkShape=4,,2":              "networkShape must be up to 8 widths from 1 to 128",
		"networkShape=129":               "networkShape must be up to 8 widths from 1 to 128",
		"networkShape=1,1,1,1,1,1,1,1,1": "networkShape must be up to 8 widths from 1 to 128",
		"seed=abc":                       "seed must be a number from 0 to 1",
		"sinX=yes":                       "sinX must be true or false",
		"noise_hide=1":                   `"noise_hide" must be true or false`,
		"x=false&y=false":                "one of x, y,",
	} {
		if setup, _, err := Convert(link); setup != "" || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %q, %v; want an error with %q", link, setup, err, want)
		}
	}
}

func FuzzConvert(f *testing.F) {
	f.Add(shared)
	f.Add("?networkShape=%2B3,+2&noise=-0&seed=1e-3&regularization_hide=true&other")
	f.Fuzz(func(t *testing.T, link string) {
		setup, notes, err := Convert(link)
		if err != nil {
			return
		}
		values, err := url.ParseQuery(setup)
		if err != nil || len(values) != strings.Count(setup, "=") || strings.ContainsAny(setup, "+%# ") || Is(setup) {
			t.Fatalf("%q gave the malformed setup %q", link, setup)
		}
		if text := strings.Join(notes, " "); len(text) > 4000 || strings.Contains(text, "\n") {
			t.Fatalf("%q gave the notes %q", link, notes)
		}
	})
}
