package setup

import (
	"strings"
	"testing"

	"xorscope/nn/dataset"
)

// Saved files leave these defaults out, so changing one needs a migration.
func TestATablesDefaultsFollowItsSize(t *testing.T) {
	const all = "scale=standard&trainer=adam&rate=0.01&activation=relu&target=0&dropout=0&patience=off&"
	for _, c := range []struct {
		rows, inputs int
		classes      []string
		want         string
	}{
		{19, 1, nil, "test=0&hidden=32&init=uniform&batch=32&epochs=500&l2=0.037"},
		{400, 2, []string{"a", "b"}, "test=0.3&hidden=8,8&init=xavier&batch=32&epochs=250&l2=0.00094"},
		{150, 4, []string{"a", "b", "c"}, "hidden=32&output=softmax&batch=32&epochs=300&l2=0.005"},
		{500, 10, nil, "hidden=32&output=linear&batch=128&epochs=90&l2=0.009"},
		{100_000, 33, []string{"a", "b"}, "hidden=64&batch=128&epochs=10&l2=0.000015"},
	} {
		s := mustParse("data=file")
		s.File = &dataset.Set{
			Inputs: make([]dataset.Column, c.inputs), Labels: make([]dataset.Column, 1),
			Points: make([]dataset.Point, c.rows), Classes: c.classes,
		}
		config, err := s.Resolve()
		if err != nil {
			t.Fatal(err)
		}
		for pair := range strings.SplitSeq(all+c.want, "&") {
			if name, want, _ := strings.Cut(pair, "="); config.Value(name) != want {
				t.Errorf("%d rows of %d inputs: %s is %s, want %s", c.rows, c.inputs, name, config.Value(name), want)
			}
		}
	}
}

func TestBadRowsAreRefusedWithTheirCause(t *testing.T) {
	for link, want := range map[string]string{
		"rows=0,1":                            `point 1 is "0,1"; write its inputs, a colon and its targets`,
		"rows=0:1;1:one":                      `point 2 is "1:one"`,
		"rows=0:1;1:nan":                      `point 2 is "1:nan"`,
		"rows=0,1:1;1:0":                      `point 2 is "1:0", but the first is "0,1:1"`,
		"rows=0:1" + strings.Repeat(",1", 32): "at most 32 targets",
		"rows=" + strings.Repeat("0:1;", 201): "at most 200 points",
		"rows=0:1&data=circle":                "leave out one of them",
		"rows=0:1&features=x1":                "only to data with two inputs",
	} {
		if _, err := resolve(link); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %q", link, err, want)
		}
	}
}
