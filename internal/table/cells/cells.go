// Package cells reads the text of one cell: a number in any usual spelling, a word for 0 or 1, or a gap.
package cells

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Mark is '.' or ','. The other one may then group thousands.
type Mark byte

const (
	UnknownMark Mark = 0
	Point       Mark = '.'
	Comma       Mark = ','
)

func (m Mark) Other() Mark { return Point + Comma - m }

func (m Mark) String() string {
	if m == Comma {
		return "decimal comma"
	}
	return "decimal point"
}

// PerCent is the unit of a number that is written in hundredths.
const PerCent = "%"

// Parse reads a number, which may be per cent or an amount of money. The unit is then "%" or the currency's sign.
func (m Mark) Parse(cell string) (v float64, unit string, ok bool) {
	v, ok = m.parsePlain(cell)
	if ok {
		return v, "", true
	}
	if number, found := strings.CutSuffix(cell, PerCent); found {
		v, ok = m.parsePlain(strings.TrimSpace(number) + "e-2") // Dividing by 100 would round a second time.
		return v, PerCent, ok
	}
	at := strings.IndexFunc(cell, func(r rune) bool { return r == '$' || r >= utf8.RuneSelf && unicode.Is(unicode.Sc, r) })
	if at < 0 {
		return 0, "", false
	}
	_, size := utf8.DecodeRuneInString(cell[at:])
	before, unit, after := strings.TrimSpace(cell[:at]), cell[at:at+size], strings.TrimSpace(cell[at+size:])
	if strings.ContainsAny(before, digits) && strings.ContainsAny(after, digits) {
		return 0, "", false
	}
	number := before + after
	if inside, found := strings.CutPrefix(number, "("); found && strings.HasSuffix(inside, ")") {
		number = "-" + strings.TrimSuffix(inside, ")") // as accountants write a loss
	}
	v, ok = m.parsePlain(number)
	return v, unit, ok
}

const digits = "0123456789"

// parsePlain reads a decimal number. One that is too large for a float64 is infinite.
func (m Mark) parsePlain(cell string) (float64, bool) {
	var buffer [32]byte
	plain := buffer[:0]
	if rest, ok := strings.CutPrefix(cell, "−"); ok {
		plain, cell = append(plain, '-'), rest
	} else if cell != "" && (cell[0] == '-' || cell[0] == '+') {
		plain, cell = append(plain, cell[0]), cell[1:]
	}

	whole := leadingDigits(cell)
	plain, cell = append(plain, whole...), cell[len(whole):]
	if len(whole) >= 1 && len(whole) <= 3 && whole[0] != '0' {
		for group, rest := m.cutGroup(cell); group != ""; group, rest = m.cutGroup(cell) {
			plain, cell = append(plain, group...), rest
		}
	}
	fraction := ""
	if cell != "" && cell[0] == byte(m) {
		fraction = leadingDigits(cell[1:])
		if m == Comma && (whole == "" || fraction == "") {
			return 0, false // "1," and ",5" are a number and a separator
		}
		plain, cell = append(append(plain, '.'), fraction...), cell[1+len(fraction):]
	}
	if whole == "" && fraction == "" || cell != "" && !isExponent(cell) {
		return 0, false
	}
	v, err := strconv.ParseFloat(string(append(plain, cell...)), 64)
	if v == 0 {
		v = 0 // so that "-0" and "0" are one class
	}
	return v, err == nil || math.IsInf(v, 0)
}

// cutGroup takes a thousands separator and its three digits from the front of text.
func (m Mark) cutGroup(text string) (group, rest string) {
	if len(text) < 4 || text[0] == byte(m) {
		return "", text
	}
	for _, separator := range [...]string{",", ".", " ", "'", "’", "\u00a0", "\u202f"} {
		if after, ok := strings.CutPrefix(text, separator); ok && len(leadingDigits(after)) == 3 {
			return after[:3], after[3:]
		}
	}
	return "", text
}

func leadingDigits(text string) string {
	n := 0
	for n < len(text) && text[n]-'0' <= 9 {
		n++
	}
	return text[:n]
}

func isExponent(text string) bool {
	power := strings.TrimLeft(text[1:], "+-")
	return (text[0] == 'e' || text[0] == 'E') && leadingDigits(power) == power
}

// Number reads a cell with whichever decimal mark fits.
func Number(cell string) (float64, bool) {
	v, _, ok := Point.Parse(cell)
	if !ok {
		v, _, ok = Comma.Parse(cell)
	}
	return v, ok
}

func IsNumber(cell string) bool {
	_, ok := Number(cell)
	return ok
}

// MarkOf returns the only decimal mark with which cell is a number. There is
// none for 12, which has no mark, or for 1,234, which reads either way.
func MarkOf(cell string) Mark {
	if !HasMark(cell) {
		return UnknownMark
	}
	_, unit, point := Point.Parse(cell)
	_, _, comma := Comma.Parse(cell)
	switch {
	case point && comma && strings.ContainsAny(unit, "$£¥₹") && !unicode.IsDigit(rune(cell[0])):
		return Point // as in the countries that put these signs first
	case point == comma:
		return UnknownMark
	case point:
		return Point
	}
	return Comma
}

func HasMark(cell string) bool {
	for i := range len(cell) {
		if cell[i] == '.' || cell[i] == ',' {
			return true
		}
	}
	return false
}

// IsMissing is true of the usual ways to write that there is no value.
func IsMissing(cell string) bool {
	if len(cell) > len("#n/a") {
		return false
	}
	switch strings.ToLower(cell) {
	case "", "na", "n/a", "#n/a", "<na>", "nan", "null", "?":
		return true
	}
	return false
}

// IsMissingNumber adds the spellings that, among text, could name a class.
func IsMissingNumber(cell string) bool {
	return IsMissing(cell) || cell == "-" || cell == "–" || cell == "—" || cell == "." || strings.EqualFold(cell, "none")
}

// BooleanPairs are the words for 0 and 1.
var BooleanPairs = [][2]string{{"false", "true"}, {"no", "yes"}, {"f", "t"}, {"n", "y"}}

// BooleanOf returns the pair that a cell's word belongs to, or −1, and its value.
func BooleanOf(cell string) (pair, value int) {
	for pair, words := range BooleanPairs {
		for value, word := range words {
			if len(cell) == len(word) && strings.EqualFold(cell, word) {
				return pair, value
			}
		}
	}
	return -1, 0
}
