package formula

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// Number writes v to so many decimals or, where those would hide it, as a power of ten.
func Number(v float64, decimals int) string {
	text, _, _ := round(v, decimals, 0)
	return text
}

// round writes v with some extra digits. It also returns the number that the text shows,
// and the worth of its last digit.
func round(v float64, decimals, extra int) (text string, shown, unit float64) {
	format, digits := byte('f'), decimals+extra
	unit = math.Pow10(-digits)
	smallest := min(math.Pow10(1-decimals), max(0.001, math.Pow10(-decimals)/2))
	if size := math.Abs(v); size != 0 && size < smallest || size >= 1e6 {
		format, digits = 'e', max(decimals-2, 1)+extra
		unit = math.Pow10(int(math.Floor(math.Log10(size))) - digits)
	}
	text = strconv.FormatFloat(v+0, format, digits, 64) // Adding zero turns −0 into 0.
	shown, _ = strconv.ParseFloat(text, 64)
	return typographic.Replace(text), shown, unit
}

var typographic = strings.NewReplacer("e-0", "e−", "e+0", "e", "e+", "e", "-", "−")

// operand is round for a number inside a rule, where a short one such as 0.999 is written as it is.
func operand(v float64, decimals, extra int) (text string, shown float64) {
	const shortest = len("0.0001")
	if text := strconv.FormatFloat(v+0, 'g', -1, 64); len(strings.TrimPrefix(text, "-")) <= shortest {
		return typographic.Replace(text), v
	}
	text, shown, _ = round(v, decimals, extra)
	return text, shown
}

// rounded returns the tokens with numbers in place of symbols. The numbers get as many extra digits
// as they need to give the result as it is written, to within its last digit. ok is false if none will do.
func rounded(tokens []token, result float64, decimals int) (_ []token, ok bool) {
	_, want, unit := round(result, decimals, 0)
	withDigits := func(extra int) []token {
		written := slices.Clone(tokens)
		for i, t := range tokens {
			if t.kind == symbol {
				written[i].text, written[i].value = operand(t.value, decimals, extra)
			}
		}
		return written
	}
	for extra := range 18 - decimals {
		if written := withDigits(extra); math.Abs(evaluate(written)-want) <= unit {
			return bracketed(written), true
		}
	}
	return bracketed(withDigits(0)), false
}

// bracketed puts brackets round each number whose minus sign could be misread, and writes + (−x) as − x.
func bracketed(tokens []token) []token {
	var all []token
	for i, t := range tokens {
		first := i == 0 || tokens[i-1].text == "("
		raised := i+1 < len(tokens) && (tokens[i+1].text == "²" || tokens[i+1].text == "^")
		switch negative := t.kind == symbol && t.value < 0; {
		case negative && !raised && i >= 2 && tokens[i-2].text == "+" && tokens[i-1].text == " ":
			all[len(all)-2].text, t.text = "−", strings.TrimPrefix(t.text, "−")
			all = append(all, t)
		case negative && !first, raised && t.kind == symbol && strings.ContainsAny(t.text, "−e"):
			all = append(all, token{text: "("}, t, token{text: ")"})
		default:
			all = append(all, t)
		}
	}
	return all
}

// Follows reports whether the rule gives the result, to so many decimals. It may not where
// the engine takes another way round a number that float64 cannot hold.
func (f Formula) Follows(decimals int) bool {
	_, ok := rounded(f.tokens, f.Result, decimals)
	return ok
}

// stages returns the rule in numbers. A function of a sum gets a second stage, with that sum worked out.
func (f Formula) stages(decimals int) [][]token {
	whole, _ := rounded(f.tokens, f.Result, decimals)
	last := len(f.tokens) - 1
	if last < 4 || f.tokens[0].kind != function || closing(f.tokens, 1) != last || strings.Contains(f.Rule(), ",") {
		return [][]token{whole}
	}
	sum := token{kind: symbol, value: evaluate(f.tokens[2:last])}
	call, ok := rounded([]token{f.tokens[0], f.tokens[1], sum, f.tokens[last]}, f.Result, decimals)
	if !ok {
		return [][]token{whole}
	}
	// The sum, too, must follow from the numbers before it.
	if terms, ok := rounded(f.tokens[2:last], sum.value, decimals); ok && len(join(terms)) > len(join(whole[2:len(whole)-1])) {
		whole = slices.Concat(f.tokens[:2], terms, f.tokens[last:])
	}
	return [][]token{whole, call}
}

// closing returns the place of the bracket that closes the one at open.
func closing(tokens []token, open int) int {
	depth := 0
	for i := open; ; i++ {
		switch tokens[i].text {
		case "(":
			depth++
		case ")":
			depth--
		}
		if depth == 0 {
			return i
		}
	}
}

// Text returns the rule in numbers, as in "σ(0.15 × 0.05 + 0.35) = σ(0.3575)".
func (f Formula) Text(decimals int) string {
	var stages []string
	for _, tokens := range f.stages(decimals) {
		stages = append(stages, join(tokens))
	}
	return strings.Join(stages, " = ")
}
