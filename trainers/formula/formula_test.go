package formula

import "testing"

func TestNumbersKeepTheirSize(t *testing.T) {
	for _, c := range []struct {
		value    float64
		decimals int
		want     string
	}{
		{0.59326999, 4, "0.5933"}, {-0.0088, 2, "−0.01"}, {0.004, 2, "4.0e−3"}, {7.7123e-8, 4, "7.71e−8"},
		{7.7123e-8, 9, "0.000000077"}, {0, 3, "0.000"}, {-2.5e12, 4, "−2.50e12"}, {1e-100, 4, "1.00e−100"},
	} {
		if got := Number(c.value, c.decimals); got != c.want {
			t.Errorf("%v to %d decimals is %s, want %s", c.value, c.decimals, got, c.want)
		}
	}
}

func TestARuleAsTextAndAsLaTeX(t *testing.T) {
	s := Scope{"a": -0.5, "b": 0.25, "ε": 1e-8, "o": 0.999971234}
	for _, c := range []struct {
		formula     Formula
		text, latex string
	}{
		{s.Let("x", "a + a × b − a", -0.125), "−0.5 − 0.5 × 0.25 − (−0.5)", `-0.5 - 0.5 \times 0.25 - (-0.5) = -0.1250`},
		{s.Let("y", "b + a² + x", 0.375), "0.25 + (−0.5)² − 0.125", `0.25 + (-0.5)^2 - 0.125 = 0.3750`},
		{s.Let("z", "1 / (√(b) + ε)", 2), "1 / (√(0.25) + 1e−8)", `1 / (\sqrt{0.25} + (1 \times 10^{-8})) = 2.0000`},
		{s.Let("p", "b^(z − 1)", 0.25), "0.25^(2 − 1)", `0.25^{2 - 1} = 0.2500`},
		{s.Let("h", "relu(b + b)", 0.5), "relu(0.25 + 0.25) = relu(0.5)",
			`\operatorname{relu}(0.25 + 0.25) = \operatorname{relu}(0.5) = 0.5000`},
		// To four decimals, o would be 1.0000, from which the result does not follow.
		{s.Let("slope", "1 − o", 1-s["o"]), "1 − 0.9999712", `1 - 0.9999712 = 2.88 \times 10^{-5}`},
	} {
		if text, latex := c.formula.Text(4), c.formula.LaTeX(4); text != c.text || latex != c.latex {
			t.Errorf("%s gives %s and %s", c.formula.Rule(), text, latex)
		}
	}
	for rule, want := range map[string]string{
		"w ← w − rate × m̂ / (√(v̂) + ε)": `w \gets w - \text{rate} \times \hat{m} / (\sqrt{\hat{v}} + \varepsilon)`,
		"step(s) = 1 if s ≥ 0, else 0":    `\operatorname{step}(s) = 1\ \text{if}\ s \ge 0,\ \text{else}\ 0`,
		"1 − β₁^n":                        `1 - \beta{}_1^{n}`,
	} {
		if got := RuleInLaTeX(rule); got != want {
			t.Errorf("%s gives %s", rule, got)
		}
	}
	if New("wrong", "a + b", 3, 1, 1).Follows(4) {
		t.Error("1 + 1 gives 3")
	}
}
