// Package format writes numbers for people to read.
package format

import (
	"math"
	"strconv"
	"strings"

	"xorscope/internal/setup"
)

// Fixed writes v with the given number of decimals or, if it is huge, as a power of ten.
func Fixed(v float64, decimals int) string {
	if math.Abs(v) >= 1e5 {
		return Significant(v, 2)
	}
	text := strconv.FormatFloat(v, 'f', decimals, 64)
	if strings.Trim(text, "-0.") == "" {
		return strings.TrimPrefix(text, "-")
	}
	return Typographic(text)
}

// Significant writes v to so many digits, without trailing zeros.
func Significant(v float64, digits int) string {
	if size := math.Abs(v); size >= 1 && size < 1e5 {
		digits = max(digits, int(math.Log10(size))+1) // 1,200 reads better than 1.2e3.
	}
	text := strconv.FormatFloat(v+0, 'g', digits, 64) // Adding zero turns −0 into 0.
	if mantissa, exponent, found := strings.Cut(text, "e"); found {
		power, _ := strconv.Atoi(exponent)
		text = mantissa + "e" + strconv.Itoa(power)
	}
	return Typographic(text)
}

// Exact writes every digit that v has.
func Exact(v float64) string { return Typographic(strconv.FormatFloat(v, 'g', -1, 64)) }

func Typographic(number string) string { return strings.ReplaceAll(number, "-", "−") }

// Weight writes a weight in about five characters.
func Weight(w float64) string {
	switch size := math.Abs(w); {
	case size >= 1e4:
		return Significant(w, 1)
	case size >= 99.95:
		return Fixed(w, 0)
	case size >= 9.995:
		return Fixed(w, 1)
	}
	return Fixed(w, 2)
}

// Error writes an error to three decimals, or to two digits if it is smaller than that can show. A large one has fewer.
func Error(e float64) string {
	switch {
	case e > 0 && e < 0.00995:
		return Significant(e, 2)
	case e >= 999.5 && e < 1e9:
		return Count(int(math.Round(e)))
	case e >= 10:
		return Significant(e, 3)
	}
	return Fixed(e, 3)
}

// Count writes n with commas between the thousands.
func Count(n int) string {
	text := strconv.Itoa(n)
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// Roughly writes a positive number to two digits.
func Roughly(v float64) string {
	if v < 10 {
		return Significant(v, 2)
	}
	unit := math.Pow(10, math.Floor(math.Log10(v))-1)
	return Count(int(math.Round(v/unit) * unit))
}

// Tick writes a place on an axis, which may be a large whole number or a small fraction.
func Tick(v float64) string {
	switch {
	case v >= 1e6 && v < 1e12:
		return Significant(v/1e6, 6) + "M"
	case v >= 1000 && v < 1e6 && v == math.Trunc(v):
		return Count(int(v))
	}
	return Significant(v, 8)
}

// Percent rounds to a tenth of a per cent, but keeps 100% for all and 0% for none.
func Percent(part, whole int) string {
	tenths := math.Round(1000 * float64(part) / float64(whole))
	if part > 0 && part < whole {
		tenths = min(max(tenths, 1), 999)
	}
	return Significant(tenths/10, 4) + "%"
}

func Subscript(n int) string {
	return strings.Map(func(digit rune) rune { return '₀' + digit - '0' }, strconv.Itoa(n))
}

func Ints(values []int, separator string) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = strconv.Itoa(value)
	}
	return strings.Join(texts, separator)
}

func Numbers(values []float64) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = Significant(value, 4)
	}
	return strings.Join(texts, ", ")
}

func Moment(m setup.Moment) string {
	if m.Step == 0 {
		return "Epoch " + Count(m.Epoch)
	}
	return "Epoch " + Count(m.Epoch) + ", step " + Count(m.Step)
}
