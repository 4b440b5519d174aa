// Package formula holds one line of a worked calculation as data: a rule in symbols, a number
// for each symbol, and the result. A line can be written as plain text or as LaTeX.
//
// A rule is written as in a textbook, with + − × / ^ ² √ ½, brackets, and the [functions].
// Any other word is a symbol.
package formula

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Formula says that Name, worked out by a rule, comes to Result.
type Formula struct {
	Name   string
	Result float64 // the engine's own figure, which the rule explains
	Note   string  // why this rule applies, if another might have

	tokens []token
}

type kind uint8

const (
	sign     kind = iota // an operator, a bracket, a comma or a space
	function             // one of the functions
	literal              // a number that is part of the rule
	symbol               // stands for a number
)

type token struct {
	kind  kind
	text  string
	value float64
}

// New returns a formula whose symbols take the values in order.
func New(name, rule string, result float64, values ...float64) Formula {
	f := Formula{Name: name, Result: result, tokens: tokenize(rule)}
	for i, t := range f.tokens {
		if t.kind == symbol {
			f.tokens[i].value, values = values[0], values[1:]
		}
	}
	return f
}

// Scope gives the numbers that symbols stand for.
type Scope map[string]float64

// Let returns a formula that takes its numbers from s. From then on, name stands for the result.
func (s Scope) Let(name, rule string, result float64) Formula {
	f := Formula{Name: name, Result: result, tokens: tokenize(rule)}
	for i, t := range f.tokens {
		if value, known := s[t.text]; known {
			f.tokens[i].value = value
		} else if t.kind == symbol {
			panic(fmt.Sprintf("the rule %q has no number for %s", rule, t.text))
		}
	}
	s[name] = result
	return f
}

// Because returns f with a note.
func (f Formula) Because(note string) Formula {
	f.Note = note
	return f
}

// Inline returns f with the rule of a product in place of that product's name.
func (f Formula) Inline(product Formula) Formula {
	var tokens []token
	for _, t := range f.tokens {
		if t.kind == symbol && t.text == product.Name {
			tokens = append(tokens, product.tokens...)
		} else {
			tokens = append(tokens, t)
		}
	}
	f.tokens = tokens
	return f
}

// Uses reports whether the rule has the symbol.
func (f Formula) Uses(name string) bool {
	return slices.ContainsFunc(f.tokens, func(t token) bool { return t.kind == symbol && t.text == name })
}

// Rule returns the rule in symbols.
func (f Formula) Rule() string { return join(f.tokens) }

func join(tokens []token) string {
	var text strings.Builder
	for _, t := range tokens {
		text.WriteString(t.text)
	}
	return text.String()
}

func tokenize(rule string) []token {
	var tokens []token
	for rule != "" {
		t, length := token{kind: symbol}, strings.IndexAny(rule, " ()+−×/^²,")
		switch {
		case length == 0:
			_, length = utf8.DecodeRuneInString(rule)
			t.kind = sign
		case length < 0:
			length = len(rule)
		}
		t.text, rule = rule[:length], rule[length:]
		switch {
		case functions[t.text] != nil:
			t.kind = function
		case t.text == "½":
			t.kind, t.value = literal, 0.5
		case t.text[0] >= '0' && t.text[0] <= '9':
			t.kind = literal
			t.value, _ = strconv.ParseFloat(t.text, 64) // Rules are written in the program.
		}
		tokens = append(tokens, t)
	}
	return tokens
}
