package setup

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// errNotAllowed makes [Key.Check] explain what is allowed.
var errNotAllowed = errors.New("not allowed")

// parser reads one value and gives its standard spelling.
type parser[T any] struct {
	allowed string
	choices []Choice
	parse   func(text string) (value T, standard string, ok bool)
}

// into makes the Type that stores what p reads in a field of the Config.
func (p parser[T]) into(field func(*Config) *T) Type {
	return p.storedBy(func(c *Config, value T) { *field(c) = value })
}

func (p parser[T]) storedBy(store func(*Config, T)) Type {
	boolean := len(p.choices) > 0 && p.choices[0].Value == "true"
	return Type{Allowed: p.allowed, Choices: p.choices, Boolean: boolean, read: func(c *Config, text string) (string, error) {
		value, standard, ok := p.parse(text)
		if !ok {
			return "", errNotAllowed
		}
		store(c, value)
		return standard, nil
	}}
}

// or also accepts a word, which stands for the given value.
func (p parser[T]) or(word string, value T) parser[T] {
	return parser[T]{allowed: word + ", or " + p.allowed, choices: p.choices, parse: func(text string) (T, string, bool) {
		if text == word {
			return value, word, true
		}
		return p.parse(text)
	}}
}

// FormatNumber writes v exactly, in as few characters as are easy to read.
func FormatNumber(v float64) string {
	if size := math.Abs(v); size != 0 && size < 1e-6 {
		return strconv.FormatFloat(v, 'e', -1, 64)
	}
	return strconv.FormatFloat(v, 'f', -1, 64)
}

func number(lo, hi float64) parser[float64] {
	return parser[float64]{
		allowed: fmt.Sprintf("a number from %s to %s", FormatNumber(lo), FormatNumber(hi)),
		parse: func(text string) (float64, string, bool) {
			v, err := strconv.ParseFloat(text, 64)
			return v, FormatNumber(v), err == nil && v >= lo && v <= hi
		},
	}
}

func integer(lo, hi int) parser[int] {
	return parser[int]{
		allowed: fmt.Sprintf("a whole number from %d to %d", lo, hi),
		parse: func(text string) (int, string, bool) {
			v, _, ok := number(float64(lo), float64(hi)).parse(text) // So that 1e6 counts.
			return int(v), strconv.Itoa(int(v)), ok && v == math.Trunc(v)
		},
	}
}

func oneOf[T any](values []T, describe func(T) Choice) parser[T] {
	var p parser[T]
	var names []string
	for _, value := range values {
		p.choices = append(p.choices, describe(value))
		names = append(names, describe(value).Value)
	}
	p.allowed = sentence(names, "or")
	p.parse = func(text string) (value T, standard string, ok bool) {
		if i := slices.Index(names, text); i >= 0 {
			return values[i], text, true
		}
		return value, "", false
	}
	return p
}

var boolean = oneOf([]bool{true, false}, func(b bool) Choice { return titled(strconv.FormatBool(b)) })

func words(names ...string) parser[string] { return oneOf(names, titled) }

func named[T fmt.Stringer](values []T) parser[T] {
	return oneOf(values, func(v T) Choice { return titled(v.String()) })
}

func titled(name string) Choice {
	title := strings.ToUpper(name[:1]) + name[1:]
	return Choice{name, strings.NewReplacer("Relu", "ReLU", "-relu", " ReLU").Replace(title)}
}

// listOf reads up to most items with commas between them.
func listOf[T any](item parser[T], most int, allowed string) parser[[]T] {
	return parser[[]T]{allowed: allowed, choices: item.choices, parse: func(text string) ([]T, string, bool) {
		parts := strings.Split(text, ",")
		values := make([]T, len(parts))
		for i, part := range parts {
			var ok bool
			values[i], parts[i], ok = item.parse(strings.TrimSpace(part))
			if !ok || i >= most {
				return nil, "", false
			}
		}
		return values, strings.Join(parts, ","), true
	}}
}

// setOf is [listOf] with no item twice.
func setOf[T comparable](item parser[T]) parser[[]T] {
	list := listOf(item, len(item.choices), "a list, with commas and no repeats, from "+item.allowed)
	return parser[[]T]{allowed: list.allowed, choices: list.choices, parse: func(text string) ([]T, string, bool) {
		values, standard, ok := list.parse(text)
		for i, value := range values {
			ok = ok && slices.Index(values, value) == i
		}
		return values, standard, ok
	}}
}
