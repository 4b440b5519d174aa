package view_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"testing"
	"time"

	"xorscope/game/apptest"
	"xorscope/game/ui"
	"xorscope/internal/host"
	"xorscope/internal/run"
	"xorscope/internal/setup"
)

var actions = flag.Int("actions", 4000, "how many random actions TestRandomInput makes")

var (
	randomKeys = []string{"Tab", "Tab", "Enter", " ", "Escape", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home",
		"End", "Delete", "Backspace", "z", "y", "r", "s", "n"}
	hostCommands = []string{"play", "pause", "step", "reset", "get", "load", "load"}
	randomTexts  = []string{
		"0", "1", "-3.5", "7", "3,2", "none", "all", "100", "1e12", "1e999", "", "<b>é</b>", "rate=9 hidden=3",
		"run.xorscope.json",
		"preset=anneal", "preset=genetic&view=step", "data=plane&points=20&view=hidden",
		"data=moons&points=30&output=softmax&view=landscape",
		"activation=linear&output=linear&rate=99", "init=zero&view=step", "trainer=rprop&view=weights", "view=race", "view=seeds",
		"lesson=by-hand/2", "lesson=stalls", "embed=true", "dataset=xor&networkShape=2",
		"a,b,c\n1,2,x\n3,4,y\n5,1,z\n", "a,b,c,d\n1,2,3,4\n2,2,5,1\n9,2,7,1\n", "1;2\n", "{}",
	}
)

func TestRandomInput(t *testing.T) {
	for seed := range uint64(*actions / actionsInVisit) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { visit(t, seed) })
	}
}

const actionsInVisit = 500

// firstLinks start the visits on each kind of picture in turn.
var firstLinks = []string{
	"", "preset=iris", "preset=wave&view=hidden", "preset=digits&hidden=4", "preset=half-adder&surface=3d", "preset=worked-example",
	"preset=parity&view=landscape&surface=3d", "",
}

func visit(t *testing.T, seed uint64) {
	random, a := rand.New(rand.NewPCG(seed, 0)), apptest.Open(t, firstLinks[seed%uint64(len(firstLinks))], 1280, 720)
	defer func() {
		if fault := recover(); fault != nil { // The other visits may find other faults.
			t.Errorf("%s: %v\n%s", a.Session.Link(), fault, debug.Stack())
		}
	}()
	for i := range actionsInVisit {
		act(a, random)
		a.Tick(time.Duration(random.IntN(40)) * time.Millisecond)
		if faults := a.Faults(); faults != nil {
			t.Fatalf("action %d, %s: %v", i, a.Session.Link(), faults)
		}
		if i%50 == 0 {
			checkReplay(a)
		}
	}
}

func act(a *apptest.App, random *rand.Rand) {
	c := a.Frame.Controls[random.IntN(len(a.Frame.Controls))]
	inside := ui.Pt(c.Visible.X+random.Float64()*c.Visible.W, c.Visible.Y+random.Float64()*c.Visible.H)
	anywhere := ui.Pt(a.Size.X*(1.2*random.Float64()-0.1), a.Size.Y*(1.2*random.Float64()-0.1))
	text := randomTexts[random.IntN(len(randomTexts))]
	switch roll := random.IntN(100); {
	case roll < 42:
		a.Input.Press(inside)
		a.Build()
		a.Input.Release(inside)
	case roll < 52:
		a.Input.Press(inside)
	case roll < 64:
		a.Input.Move([]ui.Point{inside, anywhere}[roll%2])
	case roll < 70:
		a.Input.Release(anywhere)
	case roll < 86:
		if k := (ui.Key{Name: randomKeys[random.IntN(len(randomKeys))], Shift: roll%4 == 0,
			Command: roll%5 == 0}); !a.Input.Key(k) {
			a.View.Shortcut(k)
		}
	case roll < 92:
		a.Input.Type(text)
	case roll < 93:
		host.New(a.Session).Receive(hostCommands[random.IntN(len(hostCommands))], func(string) *string { return &text })
	case roll < 95:
		a.Session.Paste(text)
	case roll < 98:
		a.Input.Wheel(inside, 600*random.Float64()-200)
	default:
		a.Size = ui.Pt(float64(1+random.IntN(1600)), float64(1+random.IntN(1000)))
	}
}

// checkReplay makes sure that the link leads to exactly what is on show, unless that would take long.
func checkReplay(a *apptest.App) {
	r := a.Session.Run
	if (r.Epochs()+1)*float64(r.StepsPerEpoch())*float64(r.TrainData().Points*r.Config.Network.NumWeights()) > 5e7 {
		return
	}
	keys, _, err := setup.Parse(a.Session.Link())
	if err != nil {
		a.T.Fatal(err)
	}
	if a.Session.Lesson != nil {
		keys = a.Session.Shared(true) // The address leaves the run to the step, where it can.
	}
	keys.File = r.Setup().File
	replay, err := run.New(keys)
	if err != nil {
		a.T.Fatal(err)
	}
	replay.Advance(r.Now(), run.Unlimited)
	shown := r.Fork()
	shown.Advance(r.Now(), run.Unlimited)
	if !slices.Equal(replay.Weights(), shown.Weights()) {
		a.T.Fatalf("%s does not replay to %v", a.Session.Link(), r.Now())
	}
}
