package worksheet

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"math"
	"strconv"
	"strings"
	"testing"

	"xorscope/internal/inspect"
	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/trainers"
	"xorscope/trainers/formula"
)

func open(t testing.TB, link string, steps int) *inspect.Step {
	t.Helper()
	s, _, err := setup.Parse(link)
	if err != nil {
		t.Fatal(err)
	}
	r, err := run.New(s)
	if err != nil {
		t.Fatal(err)
	}
	r.Advance(r.Later(steps), run.Unlimited)
	return inspect.Next(r).Prepared()
}

func plainName(u Unit) string { return fmt.Sprintf("%c%c", "xhopqrstuv"[u.Layer], '₁'+u.Index%9) }

var calculator = map[string]func(x ...float64) float64{
	"exp":   func(x ...float64) float64 { return math.Exp(x[0]) },
	"ln":    func(x ...float64) float64 { return math.Log(x[0]) },
	"sqrt":  func(x ...float64) float64 { return math.Sqrt(x[0]) },
	"tanh":  func(x ...float64) float64 { return math.Tanh(x[0]) },
	"sin":   func(x ...float64) float64 { return math.Sin(x[0]) },
	"cos":   func(x ...float64) float64 { return math.Cos(x[0]) },
	"σ":     func(x ...float64) float64 { return 1 / (1 + math.Exp(-x[0])) },
	"relu":  func(x ...float64) float64 { return max(x[0], 0) },
	"leaky": func(x ...float64) float64 { return max(x[0], x[0]/100) },
	"max":   func(x ...float64) float64 { return max(x[0], x[1]) },
	"min":   func(x ...float64) float64 { return min(x[0], x[1]) },
	"sign":  func(x ...float64) float64 { return map[bool]float64{true: math.Copysign(1, x[0])}[x[0] != 0] },
	"step":  func(x ...float64) float64 { return map[bool]float64{true: 1}[x[0] >= -1e-9] },
}

// calculate does a row's arithmetic as a student would, from the text alone, and with Go's parser and not ours.
func calculate(t *testing.T, text string) float64 {
	// Go has no power operator, but an index binds as tightly: x² is read as x[2].
	source := strings.NewReplacer("−", "-", "×", "*", "½", "0.5", "√", "sqrt", "²", "[2]").Replace(text)
	if base, exponent, found := strings.Cut(source, "^"); found && strings.HasPrefix(exponent, "(") {
		source = base + "[" + exponent + "]"
	} else if found {
		source = base + "[" + strings.Replace(exponent, ")", "])", 1)
	}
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
		case *ast.IndexExpr:
			return math.Pow(value(e.X), value(e.Index))
		case *ast.BinaryExpr:
			x, y := value(e.X), value(e.Y)
			return map[token.Token]float64{token.ADD: x + y, token.SUB: x - y, token.MUL: x * y, token.QUO: x / y}[e.Op]
		}
		call := e.(*ast.CallExpr)
		return calculator[call.Fun.(*ast.Ident).Name](value(call.Args[0]), value(call.Args[len(call.Args)-1]))
	}
	return value(expression)
}

// lastDigit returns the worth of a written number's last digit.
func lastDigit(t *testing.T, number string) float64 {
	mantissa, exponent, _ := strings.Cut(number, "e")
	_, decimals, _ := strings.Cut(mantissa, ".")
	return calculate(t, "1e"+exponent+map[bool]string{true: "0"}[exponent == ""]) / math.Pow10(len(decimals))
}

func TestEveryRowFollowsFromItsNumbers(t *testing.T) {
	links := []string{
		"preset=worked-example", "preset=perceptron", "output=linear&hidden=none", "momentum=0.8", "batch=3&l1=0.01&l2=0.1",
		"data=plane&hidden=2&output=tanh&loss=cross-entropy", "data=plane&hidden=2&output=sigmoid&loss=cross-entropy",
		"data=circle&trainer=adam&l2=0.01", "data=digits", "data=half-adder&hidden=3,3&activation=relu,sine&dropout=0.4",
		"bias=none", "trainer=anneal&accept=metropolis&bias=fixed", "trainer=anneal&cycles=1", "trainer=hillclimb&hidden=9,9",
		"output=step&activation=step",
	}
	for _, activation := range setup.MustFind("activation").Choices {
		links = append(links, "hidden=3,2&activation="+activation.Value)
	}
	for _, output := range []string{"sigmoid", "tanh", "softmax"} {
		links = append(links, "output="+output, "loss=cross-entropy&output="+output,
			"init-scale=900&loss=cross-entropy&output="+output)
	}
	for _, method := range trainers.Methods {
		links = append(links, "trainer="+method.Name)
	}
	for _, link := range links {
		for _, steps := range []int{0, 1, 2, 9, 303} {
			step := open(t, link, steps)
			sheet, checked := New(step, Choice{Position: len(step.Batch) / 2, UnitName: plainName}), 0
			for _, section := range sheet.Sections {
				for _, row := range section.Rows {
					for _, decimals := range []int{2, 4, 9} {
						result := formula.Number(row.Result, decimals)
						for stage := range strings.SplitSeq(row.Text(decimals), " = ") {
							if got := calculate(t, stage); !(math.Abs(got-calculate(t, result)) <= 1.001*lastDigit(t, result)) {
								t.Errorf("%s after %d steps: %s, but that comes to %v", link, steps, row.Line(decimals), got)
							}
						}
					}
					checked++
				}
			}
			if checked < 2 {
				t.Errorf("%s after %d steps has %d rows", link, steps, checked)
			}
		}
	}
}

// The figures are those of Matt Mazur's step-by-step example.
func TestTheWorkedExampleReadsAsInPrint(t *testing.T) {
	sheet := New(open(t, "preset=worked-example", 0), Choice{UnitName: plainName})
	text := sheet.Text(4)
	for _, line := range []string{
		"Next: epoch 1, update 1 of 1, point 1\n",
		"h₁ = σ(0.15 × 0.05 + 0.2 × 0.1 + 0.35) = σ(0.3775) = 0.5933\n",
		"E = ½ × (0.7514 − 0.01)² + ½ × (0.7729 − 0.99)² = 0.2984\n",
		"δ o₂ = (0.7729 − 0.99) × 0.7729 × (1 − 0.7729) = −0.0381\n",
		"δ h₁ = (0.1385 × 0.4 − 0.0381 × 0.5) × 0.5933 × (1 − 0.5933) = 0.0088\n",
		"w ← w − rate × δ × input\n",
		"h₁→o₁ = 0.4 − 0.5 × 0.1385 × 0.5933 = 0.3589\n",
		"x₂→h₂ = 0.3 − 0.5 × 0.0100 × 0.1 = 0.2995\n",
	} {
		if !strings.Contains(text, line) {
			t.Errorf("the sheet lacks %s", line)
		}
	}
	if strings.Contains(text, "bias→") || strings.Count(text, "\n  ") != 17 {
		t.Errorf("the sheet should have 17 rows, and none for a fixed bias:\n%s", text)
	}
}

func TestAdamShowsItsMomentsAndTheirCorrections(t *testing.T) {
	sheet := New(open(t, "trainer=adam", 5), Choice{UnitName: plainName})
	var symbols []string
	for _, row := range sheet.Sections[3].Rows[:6] {
		symbols = append(symbols, row.Symbol)
	}
	if got := strings.Join(symbols, " "); got != "g m v m̂ v̂ w" || !strings.Contains(sheet.Text(4), "(1 − 0.999^6)") {
		t.Errorf("the rows are %s in:\n%s", got, sheet.Text(4))
	}
}

func TestTheNumbersBelongToTheStepInTheHeading(t *testing.T) {
	for _, c := range []struct {
		link  string
		steps int
		want  []string
	}{
		{"preset=anneal", 1, []string{"Next: epoch 1, cycle 2 of 100", "^((2 − 1) / (100 − 1))"}},
		{"preset=genetic", 0, []string{"Next: generation 2, child 1 of 100", "takes its 100 steps", "[mutated]",
			"its rival, ranked"}},
		{"epochs=3", 99, []string{"The run has ended", "It is not taken."}},
		{"epochs=1&restarts=1", 4, []string{"Next: epoch 2, update 1 of 4", "starts afresh"}},
	} {
		sheet := New(open(t, c.link, c.steps), Choice{UnitName: plainName})
		for _, want := range c.want {
			if !strings.Contains(sheet.Text(4), want) {
				t.Errorf("%s lacks %q:\n%s", c.link, want, sheet.Text(4))
			}
		}
	}
}

func TestNamesStayTextInLaTeX(t *testing.T) {
	sheet := New(open(t, "trainer=adam", 0), Choice{UnitName: func(Unit) string { return "\\input{a}$&#_%^~\n\\\\" }})
	latex := sheet.LaTeX(4)
	const want = `\text{\textbackslash{}input\{a\}\$\&\#\_\%\textasciicircum{}\textasciitilde{} \textbackslash{}\textbackslash{}} &= \sigma(`
	if !strings.Contains(latex, want) || strings.Contains(latex, `\input`) || !strings.Contains(latex, `\sqrt{`) {
		t.Errorf("got:\n%s", latex)
	}
	if i := strings.IndexFunc(latex, func(r rune) bool { return r > 127 }); i >= 0 {
		t.Errorf("plain LaTeX has no %.1q", latex[i:])
	}
}

func BenchmarkSheet(b *testing.B) {
	for _, link := range []string{"preset=worked-example", "trainer=adam&hidden=14", "data=digits&hidden=128,128"} {
		b.Run(link, func(b *testing.B) {
			step := open(b, link, 3)
			for b.Loop() {
				sheet := New(inspect.Next(step.Run), Choice{Unit: Unit{Layer: 2}, UnitName: plainName})
				sheet.Text(4)
			}
		})
	}
}
