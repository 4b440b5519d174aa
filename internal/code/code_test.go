package code

import (
	"strings"
	"testing"

	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/internal/table"
)

// trained runs a link to its end. With data=file, it gets a table whose names try to become code.
func trained(t *testing.T, link string) *run.Run {
	t.Helper()
	keys, _, err := setup.Parse(link)
	if err != nil {
		t.Fatal(err)
	}
	source := table.Source{Choice: table.Choice{Inputs: []int{0, 1}, Labels: []int{2}}, Data: []byte(
		"size\t'''; exit(1) #\\\tkind\n1\tred\ta\"\"\"\n4\tblue\tb\n2\tred\tc\n7\tred\tb\n3\tblue\tc\n")}
	keys.File, err = source.Set()
	if err != nil {
		t.Fatal(err)
	}
	r, err := run.New(keys)
	if err != nil {
		t.Fatal(err)
	}
	r.Advance(setup.End, run.Unlimited)
	return r
}

func TestWhatPyTorchCannotExpressIsNamed(t *testing.T) {
	for link, want := range map[string]string{
		"trainer=anneal":         "trainer=anneal",
		"trainer=rprop":          "trainer=rprop",
		"trainer=perceptron":     "trainer=perceptron",
		"dropout=0.2":            "dropout=0.2",
		"restarts=2":             "restarts=2",
		"data=circle&patience=5": "patience=5",
		"edits=2:rate=1":         "the change of rate in mid-run, at epoch 2",
		"edits=2:weight=0,1":     "the change of weight in mid-run",
	} {
		if _, err := writeTorch(trained(t, link+"&epochs=3")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", link, err, want)
		}
	}
}

func TestTheLongestEndingChoosesTheFormat(t *testing.T) {
	for name, want := range map[string]string{"a.py": ".py", "A.TORCH.PY": ".torch.py", "torch.py": ".py", "a.rs": ""} {
		if got, err := ForFile(name); got.Extension != want || (err != nil) != (want == "") {
			t.Errorf("%s gives %q and %v", name, got.Extension, err)
		}
	}
}
