package setup

import (
	"slices"
	"strings"
	"testing"

	"xorscope/nn/dataset"
	"xorscope/trainers"
)

func resolve(link string) (Config, error) {
	s, _, err := Parse(link)
	if err != nil {
		return Config{}, err
	}
	return s.Resolve()
}

func TestSpellings(t *testing.T) {
	for link, want := range map[string]string{
		"":                                      "",
		"https://example.org/xorscope.html?a=b": "",
		"xorscope.html#trainer=anneal&hidden=3": "hidden=3&trainer=anneal",
		" #hidden=8%2C%208&&activation=ReLU& ":  "hidden=8,8&activation=relu",
		"rate=1&rate=.50&epochs=1e3&l2=1e-7":    "rate=0.5&l2=1e-07&epochs=1000",
		"weights=−1,+2&at=7/0&batch=ALL":        "weights=-1,2&batch=all&at=7",
		"edits=9:rate=1.0;2/1:weight=0,.5":      "edits=2/1:weight=0,0.5;9:rate=1",
	} {
		if s, _, err := Parse(link); err != nil || s.String() != want {
			t.Errorf("%q: got %q and %v, want %q", link, s, err, want)
		}
	}
}

func TestAMessageNamesWhatIsWrongAndWhatIsAllowed(t *testing.T) {
	for link, want := range map[string][2]string{
		"hiden=3":                          {`"hiden"`, "did you mean hidden?"},
		"hidden=129":                       {`hidden cannot be "129"`, "from 1 to 128"},
		"hidden=1,1,1,1,1,1,1,1,1":         {"hidden", "up to 8"},
		"rate":                             {`rate cannot be ""`, "from 0 to 100"},
		"rate=NaN":                         {`"NaN"`, "from 0 to 100"},
		"seed=1.5":                         {"seed", "whole number"},
		"trainer=sgd":                      {`"sgd"`, "backprop, adam"},
		"features=x1,x1":                   {"features", "no repeats"},
		"v=2":                              {"v cannot", "newer xorscope"},
		"at=-1":                            {"at cannot", "1200/3"},
		"rate=%zz":                         {"rate=%zz", "escape"},
		"edits=rate=1":                     {"edits", "MOMENT:NAME=VALUE"},
		"edits=1:hidden=3":                 {`"hidden"`, "mid-run"},
		"edits=1:move=1":                   {"move", "INDEX and then"},
		"weights=1,2":                      {"weights has 2", "takes 9"},
		"noise=0.1":                        {"noise=0.1", "data=xor"},
		"data=file":                        {"data=file", "saved file"},
		"output=linear&loss=cross-entropy": {"output=linear", "sigmoid, tanh or softmax"},
		"trainer=genetic&hidden=64,64&population=5000": {"population=5000", "at most 452"},
	} {
		if _, err := resolve(link); err == nil || !strings.Contains(err.Error(), want[0]) ||
			!strings.Contains(err.Error(), want[1]) {
			t.Errorf("%s: got %v, want %q", link, err, want)
		}
	}
}

func TestDefaults(t *testing.T) {
	const fixed = "weights=0.5,0.9,0.1,-0.4,0.7,-0.3,0.8,-0.6,0.2"
	for link, want := range map[string]string{
		"":                "preset=backprop target=0 " + fixed,
		"theme=dark&at=4": "preset=backprop " + fixed,
		"seed=1": "preset= data=xor features=x1,x2 hidden=2 activation=sigmoid output=sigmoid loss=squared init=uniform " +
			"weights= trainer=backprop " +
			"rate=0.5 momentum=0 batch=1 shuffle=false l1=0 l2=0 start-temp=10 stop-temp=2 cycles=100 accept=better " +
			"epochs=20000 target=0.05 restarts=0 tolerance=off",
		"preset=backprop&rate=1&data=and": "rate=1 target=0 " + fixed,
		"preset=backprop&seed=1":          "target=0 weights=",
		"preset=backprop&init=uniform":    "weights=",
		"preset=backprop&hidden=2":        "weights=",
		"preset=backprop&output=softmax":  "weights=",
		"data=circle":                     "hidden=8,8 shuffle=true test=0.3 rate=0.1",
		"data=circle&output=linear":       "loss=squared",
		"data=circle&output=step":         "loss=squared",
		"data=peaks&trainer=adam":         "output=linear loss=squared rate=0.01",
	} {
		config, err := resolve(link)
		if err != nil {
			t.Fatal(err)
		}
		for pair := range strings.FieldsSeq(want) {
			if name, value, _ := strings.Cut(pair, "="); config.Value(name) != value {
				t.Errorf("%q: %s is %q, want %q", link, name, config.Value(name), value)
			}
		}
	}
}

func TestEveryDataSetResolvesUnderEveryTrainer(t *testing.T) {
	for _, g := range dataset.Generators {
		for _, m := range trainers.Methods {
			config, err := resolve("data=" + g.Name + "&trainer=" + m.Name)
			if err != nil || g.TruthTable && config.Options[trainers.Shuffle] != 0 {
				t.Errorf("%s under %s: %v, with %+v", g.Name, m.Name, err, config.Options)
			}
		}
	}
}

func TestEveryKeyTakesWhatItsControlOffers(t *testing.T) {
	for _, key := range Keys {
		values := slices.Clone(key.Stops)
		for _, choice := range key.Choices {
			values = append(values, choice.Value)
		}
		if key.Usual() != "" {
			values = append(values, key.Usual())
		}
		for _, value := range values {
			if standard, err := key.Check(value); err != nil || standard != value {
				t.Errorf("%s=%s becomes %q (%v)", key.Name, value, standard, err)
			}
		}
		if key.Label == "" || key.Allowed == "" || !strings.HasSuffix(key.Help, ".") {
			t.Errorf("%s is not fully described", key.Name)
		}
	}
}

func TestMethodsLeaveASetupAsItWas(t *testing.T) {
	s := mustParse("hidden=3&theme=dark&at=2")
	with, _ := s.With("hidden", "4")
	var got []string
	for _, made := range []Setup{with, s.Without("at"), s.Results(), s.Presentation(), mustParse("hidden=5").Over(s),
		s.WithSeed(7).Results(), s} {
		got = append(got, made.String())
	}
	want := []string{
		"hidden=4&at=2&theme=dark", "hidden=3&theme=dark", "hidden=3&at=2", "theme=dark", "hidden=5&at=2&theme=dark",
		"hidden=3&seed=7&at=2", "hidden=3&at=2&theme=dark",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAPlaygroundLinkResolves(t *testing.T) {
	s, notes, err := Parse("https://playground.tensorflow.org/#dataset=xor&networkShape=5,3&noise=20&xTimesY=true")
	if err != nil {
		t.Fatal(err)
	}
	c, err := s.Resolve()
	if err != nil || len(notes) == 0 || c.Data.Name != "quadrants" || c.Noise != 0.2 ||
		!slices.Equal(c.Network.Sizes, []int{3, 5, 3, 1}) {
		t.Errorf("got %s and %v", s, err)
	}
}

// Whatever parses is written in a spelling that reads back the same, and resolves without a panic.
func FuzzParse(f *testing.F) {
	for _, link := range []string{
		"preset=anneal&hidden=4,2&speed=max&hide=play,rate", "#weights=1e-9,-0&at=3/1&edits=1:add=0,1,1;0/2:tolerance=off",
		"data=peaks&output=softmax",
		"https://playground.tensorflow.org/#activation=relu&regularization=L1&regularizationRate=0.1&seed=0.5&problem=regression",
	} {
		f.Add(link)
	}
	f.Fuzz(func(t *testing.T, link string) {
		s, _, err := Parse(link)
		if err != nil {
			return
		}
		if again, _, err := Parse(s.String()); err != nil || again.String() != s.String() {
			t.Fatalf("%q reads back as %q (%v)", s, again, err)
		}
		if config, err := s.Resolve(); err == nil && config.Network.Validate() != nil {
			t.Fatalf("%q resolves to %+v", s, config.Network)
		}
	})
}
