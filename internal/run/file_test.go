package run

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"xorscope/internal/setup"
)

// The files in testdata are promises to everyone who has kept a link or a saved run.
// Add to them, but never change what is there.

func fingerprint(r *Run) string {
	hash := sha256.Sum256(fmt.Append(nil, r.Weights()))
	return fmt.Sprintf("%s,%v,%x", r.Status, r.Now(), hash[:8])
}

func read(t testing.TB, name string) string {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestOldLinksGiveTheSameRuns(t *testing.T) {
	for line := range strings.Lines(read(t, "links-v1.txt")) {
		want, link, _ := strings.Cut(strings.TrimSpace(line), " ")
		if got := fingerprint(reach(begin(t, link), setup.Moment{Epoch: 10_000})); got != want {
			t.Errorf("got %s %s", got, link)
		}
	}
}

func TestAVersion1FileOpensAndCarriesOn(t *testing.T) {
	r, presentation, err := Open([]byte("\ufeff\n" + read(t, "saved-v1.json")))
	if err != nil {
		t.Fatal(err)
	}
	if r.Now() != (setup.Moment{Epoch: 6, Step: 1}) || presentation.String() != "theme=dark" || len(r.Curve()) == 0 ||
		len(r.Set.Classes) != 3 {
		t.Errorf("it opens at %v with %s", r.Now(), presentation)
	}
	checkSame(t, "opened", r, reach(replay(t, r), r.Now()))
	if got := fingerprint(finish(r)); got != "solved,13,10863221c6492a63" {
		t.Errorf("got %s", got)
	}
}

func TestADamagedFileIsRefusedWithItsCause(t *testing.T) {
	saved := read(t, "saved-v1.json")
	for _, c := range [][3]string{
		{`"version":1`, `"version":3`, "version 3"},
		{`"format":"xorscope"`, `"format":"other"`, `lacks "format"`},
		{`"curve":[[`, `"curve":[`, "damaged or cut short"},
		{`"curve":[[0`, `"curve":[[99`, "curve is damaged"},
		{`"weights":[`, `"weights":[1,`, "weights do not fit"},
		{`"memory":[`, `"memory":[1,`, "remembers"},
		{`"applied":`, `"applied":9`, "progress is damaged"},
		{`"status":"`, `"status":"un`, "progress is damaged"},
		{`"data":`, `"other":`, "needs the data itself"},
		{`hidden=`, `hidden=99`, "hidden cannot be"},
	} {
		if _, _, err := Open([]byte(strings.Replace(saved, c[0], c[1], 1))); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %q", c[1], err, c[2])
		}
	}
}

// exercise does a little of all that the app does with a run.
func exercise(t *testing.T, r *Run) {
	const budget = 2000
	if len(r.Set.Points)*len(r.Weights()) > 1e6 {
		return // Scoring it is slow, and proves nothing more.
	}
	for _, m := range []setup.Moment{setup.End, {Epoch: 1}} {
		r.Seek(m)
		r.Advance(m, budget)
		step := r.Upcoming().trainer.Explain()
		if _, err := json.Marshal([]any{r.Summary(), step.Gradient, step.StepSizes, step.After, step.Candidates,
			r.Curve()}); err != nil {
			t.Fatal(err)
		}
	}
	reopen(t, r)
}

func FuzzOpen(f *testing.F) {
	f.Add([]byte(read(f, "saved-v1.json")))
	f.Add([]byte(read(f, "version1/regression.json")))
	wide, err := reach(start(f, wideTable(f, "hidden=2&edits=1:add=0,1,2,0", 5, 3)).Record(),
		setup.Moment{Epoch: 2}).Save(setup.Setup{})
	if err != nil {
		f.Fatal(err)
	}
	f.Add(wide)
	for _, link := range []string{"trainer=anneal&cycles=2", "trainer=genetic&population=4",
		"trainer=rprop&epochs=1&restarts=5&edits=1:label=0,1"} {
		data, err := reach(begin(f, link).Record(), setup.Moment{Epoch: 2}).Save(setup.Setup{})
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if r, _, err := Open(data); err == nil {
			exercise(t, r)
		}
	})
}

func FuzzLink(f *testing.F) {
	for line := range strings.Lines(read(f, "links-v1.txt")) {
		_, link, _ := strings.Cut(line, " ")
		f.Add(link)
	}
	f.Fuzz(func(t *testing.T, link string) {
		s, _, err := setup.Parse(link)
		if err != nil {
			return
		}
		r, err := New(s)
		if (err == nil) != (Check(s) == nil) {
			t.Fatalf("New gives %v, and Check %v", err, Check(s))
		}
		if err == nil {
			exercise(t, r.Record())
		}
	})
}
