package table

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A decimalMark is '.' or ','. The other one may then group thousands.
type decimalMark byte

const (
	unknownMark  decimalMark = 0
	decimalPoint decimalMark = '.'
	decimalComma decimalMark = ','
)

func (m decimalMark) other() decimalMark { return decimalPoint + decimalComma - m }

func (m decimalMark) String() string {
	if m == decimalComma {
		return "decimal comma"
	}
	return "decimal point"
}

// perCent is the unit of a number that is written in hundredths.
const perCent = "%"

// parse reads a number, which may be per cent or an amount of money. The unit is then "%" or the currency's sign.
func (m decimalMark) parse(cell string) (v float64, unit string, ok bool) {
	v, ok = m.parsePlain(cell)
	if ok {
		return v, "", true
	}
	if number, found := strings.CutSuffix(cell, perCent); found {
		v, ok = m.parsePlain(strings.TrimSpace(number) + "e-2") // Dividing by 100 would round a second time.
		return v, perCent, ok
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
func (m decimalMark) parsePlain(cell string) (float64, bool) {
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
		if m == decimalComma && (whole == "" || fraction == "") {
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
func (m decimalMark) cutGroup(text string) (group, rest string) {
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

// anyNumber reads a cell with whichever decimal mark fits.
func anyNumber(cell string) (float64, bool) {
	v, _, ok := decimalPoint.parse(cell)
	if !ok {
		v, _, ok = decimalComma.parse(cell)
	}
	return v, ok
}

func isNumber(cell string) bool {
	_, ok := anyNumber(cell)
	return ok
}

// markOf returns the only decimal mark with which cell is a number. There is
// none for 12, which has no mark, or for 1,234, which reads either way.
func markOf(cell string) decimalMark {
	if !hasMark(cell) {
		return unknownMark
	}
	_, unit, point := decimalPoint.parse(cell)
	_, _, comma := decimalComma.parse(cell)
	switch {
	case point && comma && strings.ContainsAny(unit, "$£¥₹") && !unicode.IsDigit(rune(cell[0])):
		return decimalPoint // as in the countries that put these signs first
	case point == comma:
		return unknownMark
	case point:
		return decimalPoint
	}
	return decimalComma
}

func hasMark(cell string) bool {
	for i := range len(cell) {
		if cell[i] == '.' || cell[i] == ',' {
			return true
		}
	}
	return false
}

// isMissing is true of the usual ways to write that there is no value.
func isMissing(cell string) bool {
	if len(cell) > len("#n/a") {
		return false
	}
	switch strings.ToLower(cell) {
	case "", "na", "n/a", "#n/a", "<na>", "nan", "null", "?":
		return true
	}
	return false
}

// isMissingNumber adds the spellings that, among text, could name a class.
func isMissingNumber(cell string) bool {
	return isMissing(cell) || cell == "-" || cell == "–" || cell == "—" || cell == "." || strings.EqualFold(cell, "none")
}
