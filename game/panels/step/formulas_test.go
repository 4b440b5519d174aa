package step

import (
	"go/ast"
	"go/parser"
	"go/token"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"xorscope/game/panel"
	"xorscope/internal/session"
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
			return map[string]func(float64) float64{"exp": math.Exp, "ln": math.Log, "tanh": math.Tanh, "sin": math.Sin,
				"cos": math.Cos, "sqrt": math.Sqrt}[name.Name](x)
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

// open returns the panel at the link's moment.
func open(t *testing.T, link string) *View {
	s := session.New()
	if err := s.Load(link + "&view=step"); err != nil {
		t.Fatal(err)
	}
	v := New(&panel.Context{Session: s})
	v.settle()
	return v
}

func (v *View) settle() {
	for seeking := true; seeking; _, seeking = v.Session.Goal() {
		v.Session.Advance(0)
	}
	v.Prepare()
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
		v := open(t, link+"&target=0&at=9")
		n, checked := v.Session.Run.Config.Network, 0
		for flat := range n.NumWeights() {
			for v.Step.Phase = range panel.Update + 1 {
				v.Selected = panel.WeightAt(n, flat)
				checked += checkFormulas(t, link, v.formulas())
			}
		}
		if checked < 5*n.NumWeights() {
			t.Errorf("%s: only %d formulas had numbers", link, checked)
		}
	}
}

func TestProposalsAreExplained(t *testing.T) {
	for _, link := range []string{"preset=anneal", "preset=anneal&accept=metropolis", "trainer=hillclimb"} {
		v, kept := open(t, link+"&at=1"), 0
		for range 40 {
			proposal := v.search.proposal
			proposed, before := slices.Clone(proposal.Weights), slices.Clone(v.Session.Run.Weights())
			verdict, formulas := v.explainProposal(proposal)
			checkFormulas(t, link, formulas)
			v.Session.Seek(v.Session.Run.Later(1))
			v.settle()
			want := before
			if strings.HasPrefix(verdict, "Kept") {
				want, kept = proposed, kept+1
			}
			if !slices.Equal(v.Session.Run.Weights(), want) {
				t.Fatalf("%s: the verdict was %q, but the step did otherwise", link, verdict)
			}
		}
		if counted, made := v.Session.Run.Acceptance(); kept == 0 || counted != kept || made != 40 {
			t.Errorf("%s: %d of 40 were kept, and the rate says %d of %d", link, kept, counted, made)
		}
	}
}
