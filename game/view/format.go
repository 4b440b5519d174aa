package view

import (
	"math"
	"strconv"
	"strings"
)

// fixed writes v with the given number of decimals or, if it is huge, as a power of ten.
func fixed(v float64, decimals int) string {
	if math.Abs(v) >= 1e5 {
		return significant(v, 2)
	}
	text := strconv.FormatFloat(v, 'f', decimals, 64)
	if strings.Trim(text, "-0.") == "" {
		return strings.TrimPrefix(text, "-")
	}
	return typographic(text)
}

// significant writes v to so many digits, without trailing zeros.
func significant(v float64, digits int) string {
	if size := math.Abs(v); size >= 1 && size < 1e5 {
		digits = max(digits, int(math.Log10(size))+1) // 1,200 reads better than 1.2e3.
	}
	text := strconv.FormatFloat(v+0, 'g', digits, 64) // Adding zero turns −0 into 0.
	if mantissa, exponent, found := strings.Cut(text, "e"); found {
		power, _ := strconv.Atoi(exponent)
		text = mantissa + "e" + strconv.Itoa(power)
	}
	return typographic(text)
}

// exact writes every digit that v has.
func exact(v float64) string { return typographic(strconv.FormatFloat(v, 'g', -1, 64)) }

func typographic(number string) string { return strings.ReplaceAll(number, "-", "−") }

// weightText writes a weight in about five characters.
func weightText(w float64) string {
	switch size := math.Abs(w); {
	case size >= 1e4:
		return significant(w, 1)
	case size >= 99.95:
		return fixed(w, 0)
	case size >= 9.995:
		return fixed(w, 1)
	}
	return fixed(w, 2)
}

// errorText writes an error to three decimals, or to two digits if it is smaller than that can show.
func errorText(e float64) string {
	if e > 0 && e < 0.00995 {
		return significant(e, 2)
	}
	return fixed(e, 3)
}

// count writes n with commas between the thousands.
func count(n int) string {
	text := strconv.Itoa(n)
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// roughly writes a positive number to two digits.
func roughly(v float64) string {
	if v < 10 {
		return significant(v, 2)
	}
	unit := math.Pow(10, math.Floor(math.Log10(v))-1)
	return count(int(math.Round(v/unit) * unit))
}

// tickText writes a place on an axis, which may be a large whole number or a small fraction.
func tickText(v float64) string {
	switch {
	case v >= 1e6 && v < 1e12:
		return significant(v/1e6, 6) + "M"
	case v >= 1000 && v < 1e6 && v == math.Trunc(v):
		return count(int(v))
	}
	return significant(v, 8)
}

func percent(part, whole int) string {
	// Rounding down keeps 100% for when there is no mistake at all.
	return significant(math.Floor(1000*float64(part)/float64(whole))/10, 4) + "%"
}

func subscript(n int) string {
	return strings.Map(func(digit rune) rune { return '₀' + digit - '0' }, strconv.Itoa(n))
}

func joinInts(values []int, separator string) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = strconv.Itoa(value)
	}
	return strings.Join(texts, separator)
}

// tickStep returns a round step that divides span into at most so many parts.
func tickStep(span float64, parts int) float64 {
	least := span / float64(max(1, parts))
	power := math.Pow(10, math.Floor(math.Log10(least)))
	for _, multiple := range []float64{1, 2, 5} {
		if multiple*power >= least {
			return multiple * power
		}
	}
	return 10 * power
}

// ticks returns round values from lo to hi, with at most so many parts between them.
func ticks(lo, hi float64, parts int) []float64 {
	var values []float64
	step := tickStep(hi-lo, parts)
	first := math.Ceil(lo/step - 1e-9)
	for i := 0.0; (first+i)*step <= hi+step*1e-9 && i <= float64(parts)+1; i++ {
		values = append(values, (first+i)*step)
	}
	return values
}
