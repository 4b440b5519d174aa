package formula

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// LaTeX returns the rule in numbers and its result, for mathematics mode.
func (f Formula) LaTeX(decimals int) string {
	var stages []string
	for _, tokens := range f.stages(decimals) {
		stages = append(stages, latex(tokens))
	}
	return strings.Join(append(stages, latexNumber(Number(f.Result, decimals))), " = ")
}

// RuleInLaTeX writes a rule in symbols, as in "w ← w − rate × g", for mathematics mode.
func RuleInLaTeX(rule string) string {
	tokens := tokenize(rule)
	word := func(t token) bool { return t.kind != sign && !strings.Contains("= ← ≥", t.text) }
	written := slices.Clone(tokens)
	for i, t := range tokens {
		switch {
		case t.kind == symbol:
			written[i] = token{kind: literal, text: Escape(t.text)}
		case t.text == " " && i > 0 && i+1 < len(tokens) && word(tokens[i+1]) && (word(tokens[i-1]) || tokens[i-1].text == ","):
			written[i].text = `\ `
		}
	}
	return latex(written)
}

func latex(tokens []token) string {
	var text strings.Builder
	for i := 0; i < len(tokens); i++ {
		switch t := tokens[i]; {
		case t.text == "√" || t.text == "^":
			end := closing(tokens, i+1)
			group := tokens[i+1 : end+1]
			if len(group) > 1 {
				group = group[1 : len(group)-1]
			}
			text.WriteString(strings.Replace(t.text, "√", `\sqrt`, 1) + "{" + latex(group) + "}")
			i = end
		case utf8.RuneCountInString(t.text) == 1 && commands[[]rune(t.text)[0]] != "":
			text.WriteString(commands[[]rune(t.text)[0]])
		case t.kind == function:
			text.WriteString(`\operatorname{` + t.text + "}")
		case t.kind != symbol:
			text.WriteString(t.text)
		case strings.Contains(t.text, "e"):
			text.WriteString("(" + latexNumber(t.text) + ")")
		default:
			text.WriteString(latexNumber(t.text))
		}
	}
	return text.String()
}

func latexNumber(text string) string {
	text = strings.ReplaceAll(text, "−", "-")
	if mantissa, exponent, found := strings.Cut(text, "e"); found {
		return mantissa + ` \times 10^{` + exponent + "}"
	}
	return text
}

// commands are for the characters that plain LaTeX has only in mathematics mode.
var commands = map[rune]string{
	'×': `\times`, '−': "-", '²': "^2", '½': `\tfrac{1}{2}`, '√': `\surd`, '→': `\to`, '←': `\gets`, '′': "'", '·': `\cdot`,
	'σ': `\sigma`, 'δ': `\delta`, 'β': `\beta`, 'ε': `\varepsilon`, 'Δ': `\Delta`, 'Σ': `\Sigma`, '∂': `\partial`, '±': `\pm`,
	'≥': `\ge`, '=': "=", '<': "<", '>': ">", '|': "|",
}

var escapes = strings.NewReplacer(
	`\`, `\textbackslash{}`, "{", `\{`, "}", `\}`, "$", `\$`, "&", `\&`, "#", `\#`, "_", `\_`, "%", `\%`,
	"^", `\textasciicircum{}`, "~", `\textasciitilde{}`,
)

// Escape writes any text for mathematics mode, so that LaTeX shows it and never obeys it.
func Escape(text string) string {
	var out, words strings.Builder
	emit := func(command string) {
		if plain := words.String(); len(plain) == 1 && unicode.IsLetter(rune(plain[0])) {
			out.WriteString(" " + plain)
		} else if plain != "" {
			out.WriteString(`\text{` + escapes.Replace(plain) + "}")
		}
		words.Reset()
		out.WriteString(command)
	}
	const hat = '\u0302'
	runes := []rune(text)
	for i, r := range runes {
		switch {
		case r == hat:
		case i+1 < len(runes) && runes[i+1] == hat && r < unicode.MaxASCII && unicode.IsLetter(r):
			emit(`\hat{` + string(r) + "}")
		case r >= '₀' && r <= '₉':
			emit("{}_" + string(r-'₀'+'0'))
		case r == '²' || r == '′':
			emit("{}" + commands[r]) // LaTeX refuses two superscripts in a row.
		case commands[r] != "":
			emit(commands[r])
		case unicode.IsControl(r):
			words.WriteByte(' ')
		default:
			words.WriteRune(r)
		}
	}
	emit("")
	return strings.TrimSpace(out.String())
}
