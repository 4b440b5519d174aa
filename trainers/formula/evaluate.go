package formula

import (
	"cmp"
	"math"
	"slices"
)

// functions are those that a rule may call. Those of one argument ignore the second.
var functions = map[string]func(x, y float64) float64{
	"exp": unary(math.Exp), "ln": unary(math.Log), "√": unary(math.Sqrt),
	"tanh": unary(math.Tanh), "sin": unary(math.Sin), "cos": unary(math.Cos),
	"max": math.Max, "min": math.Min,
	"σ":     unary(func(x float64) float64 { return 1 / (1 + math.Exp(-x)) }),
	"relu":  unary(func(x float64) float64 { return max(x, 0) }),
	"leaky": unary(func(x float64) float64 { return max(x, 0.01*x) }),
	"sign":  unary(func(x float64) float64 { return float64(cmp.Compare(x, 0)) }),
	"step":  unary(func(x float64) float64 { return float64(min(cmp.Compare(x, -1e-9)+1, 1)) }),
}

func unary(f func(float64) float64) func(x, y float64) float64 {
	return func(x, _ float64) float64 { return f(x) }
}

// evaluate does the arithmetic of a rule.
func evaluate(tokens []token) float64 {
	rest := parser(slices.DeleteFunc(slices.Clone(tokens), func(t token) bool { return t.text == " " }))
	return rest.sum()
}

// parser is the tokens that are still to be read.
type parser []token

// take reads the given sign, if it comes next.
func (p *parser) take(text string) bool {
	found := len(*p) > 0 && (*p)[0].text == text
	if found {
		*p = (*p)[1:]
	}
	return found
}

func (p *parser) sum() float64 {
	for x := p.product(); ; {
		switch {
		case p.take("+"):
			x += p.product()
		case p.take("−"):
			x -= p.product()
		default:
			return x
		}
	}
}

func (p *parser) product() float64 {
	for x := p.power(); ; {
		switch {
		case p.take("×"):
			x = float64(x * p.power())
		case p.take("/"):
			x /= p.power()
		default:
			return x
		}
	}
}

func (p *parser) power() float64 {
	if p.take("−") {
		return -p.power()
	}
	x := p.operand()
	switch {
	case p.take("²"):
		return float64(x * x)
	case p.take("^"):
		return math.Pow(x, p.operand())
	}
	return x
}

func (p *parser) operand() float64 {
	if p.take("(") {
		defer p.take(")")
		return p.sum()
	}
	t := (*p)[0]
	*p = (*p)[1:]
	if t.kind != function {
		return t.value
	}
	p.take("(")
	defer p.take(")")
	x, y := p.sum(), 0.0
	if p.take(",") {
		y = p.sum()
	}
	return functions[t.text](x, y)
}
