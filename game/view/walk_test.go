package view

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"xorscope/internal/run"
	"xorscope/internal/setup"
)

// calculate does a formula's arithmetic as a student would, from the text alone.
func calculate(t *testing.T, text string) float64 {
	// Go has no power operator, so x² is read as the call x(2).
	source := strings.NewReplacer("−", "-", "·", "*", "½", "0.5", "√", "sqrt", "²", "(2)", ")^(", ")(").Replace(text)
	expression, err := parser.ParseExpr(source)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	var value func(e ast.Expr) float64
	value = func(e ast.Expr) float64 {
		switch e := e.(type) {
		case *ast.BasicLit:
			v, _ := strconv.ParseFloat(e.Value, 64)
			return v
		case *ast.ParenExpr:
			return value(e.X)
		case *ast.UnaryExpr:
			return -value(e.X)
		case *ast.BinaryExpr:
			x, y := value(e.X), value(e.Y)
			return map[token.Token]float64{token.ADD: x + y, token.SUB: x - y, token.MUL: x * y, token.QUO: x / y}[e.Op]
		}
		call := e.(*ast.CallExpr)
		x := value(call.Args[0])
		if name, named := call.Fun.(*ast.Ident); named && name.Name == "max" {
			return max(x, value(call.Args[1]))
		} else if named {
			return map[string]func(float64) float64{"exp": math.Exp, "ln": math.Log, "tanh": math.Tanh, "sin": math.Sin, "cos": math.Cos, "sqrt": math.Sqrt}[name.Name](x)
		}
		return math.Pow(value(call.Fun), x)
	}
	return value(expression)
}

func checkFormulas(t *testing.T, link string, formulas []formula) (checked int) {
	for _, f := range formulas {
		if f.numbers == "" {
			continue
		}
		if got := calculate(t, f.numbers); !(math.Abs(got-f.result) <= 2e-5*math.Abs(f.result)+2e-6) {
			t.Errorf("%s: %s = %s comes to %v, and not %v", link, f.rule, f.numbers, got, f.result)
		}
		checked++
	}
	return checked
}

func TestEveryFormulaAddsUp(t *testing.T) {
	var links []string
	for _, activation := range setup.MustFind("activation").Choices {
		links = append(links, "hidden=3,2&activation="+activation.Value)
	}
	for _, output := range []string{"sigmoid", "tanh", "softmax"} {
		links = append(links, "output="+output, "loss=cross-entropy&output="+output)
	}
	links = append(links, "output=linear&hidden=none", "momentum=0.8", "batch=3&l1=0.01&l2=0.1", "trainer=adam", "trainer=rprop",
		"data=plane&points=10&hidden=2&output=tanh&loss=cross-entropy")
	for _, link := range links {
		a := openApp(t, link+"&view=step&target=0&at=9", 1280, 720)
		n, checked := a.s.Run.Config.Network, 0
		for flat := range n.NumWeights() {
			for a.view.walk.phase = range updatePhase + 1 {
				a.view.selected = weightAt(n, flat)
				checked += checkFormulas(t, link, a.view.formulas())
			}
		}
		if checked < 5*n.NumWeights() {
			t.Errorf("%s: only %d formulas had numbers", link, checked)
		}
	}
}

func TestProposalsAreExplained(t *testing.T) {
	for _, link := range []string{"preset=anneal", "preset=anneal&accept=metropolis", "trainer=hillclimb"} {
		a, kept := openApp(t, link+"&view=step&at=1", 1280, 720), 0
		for range 40 {
			proposal := a.view.walk.search.proposal
			proposed, before := slices.Clone(proposal.Weights), slices.Clone(a.s.Run.Weights())
			verdict, formulas := a.view.explainProposal(proposal)
			checkFormulas(t, link, formulas)
			a.click("walk-next")
			want := before
			if strings.HasPrefix(verdict, "Kept") {
				want, kept = proposed, kept+1
			}
			if !slices.Equal(a.s.Run.Weights(), want) {
				t.Fatalf("%s: the verdict was %q, but the step did otherwise", link, verdict)
			}
		}
		if want := fmt.Sprintf("%d of the last 40", kept); kept == 0 || !strings.Contains(a.control("acceptance").Name, want) {
			t.Errorf("%s: %q should say %q", link, a.control("acceptance").Name, want)
		}
	}
}

func TestWalkingLeavesTheWeightsThatPlayingWould(t *testing.T) {
	const link = "trainer=adam&shuffle=true&hidden=3"
	a := openApp(t, link+"&view=step&autoplay=false", 1280, 720)
	weightsAfter := func(steps int) []float64 {
		keys, _, _ := setup.Parse(link)
		r, _ := run.New(keys)
		r.Advance(r.Later(steps), run.Unlimited)
		return r.Weights()
	}
	for range 6 * len(phases) {
		a.click("walk-next")
	}
	if !slices.Equal(a.s.Run.Weights(), weightsAfter(6)) {
		t.Error("six updates, walked through, differ from six played")
	}
	for range 3 * len(phases) {
		a.click("walk-back")
	}
	if !slices.Equal(a.s.Run.Weights(), weightsAfter(3)) || a.view.walk.phase != forwardPhase {
		t.Error("walking back three updates did not return to the third")
	}
}

func TestTheTableCopiesTheReferenceTrace(t *testing.T) {
	a := openApp(t, "view=step&autoplay=false", 1280, 720)
	a.control("walk-mode").Choose(1)
	a.settle()
	a.click("walk-copy")
	for _, row := range []string{"1,1,1,output,h1,0.5249791874", "1,1,1,signal,output,0.1427434134", ",0.1286282932"} {
		if !strings.Contains(a.copied, row) {
			t.Errorf("the copied table lacks %q:\n%s", row, a.copied)
		}
	}
}
