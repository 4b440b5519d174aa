package ui

import (
	"image"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Typesetter shapes and draws a line in any script, with the Go typeface wherever that has the characters.
type Typesetter interface {
	Width(text string, font Font) float64
	// Draw returns how much of each pixel the line covers. The baseline's left end is at the origin.
	Draw(text string, font Font) *image.Alpha
}

// LineBounds returns the pixels that a line of the given width may touch, around the left end of its baseline.
func LineBounds(width float64, font Font) image.Rectangle {
	overhang := int(font.Size/4) + 1
	return image.Rect(-overhang, -int(1.3*font.Size)-1, int(width)+overhang+1, int(0.6*font.Size)+1)
}

// System sets the lines that the Go typeface does not cover. A platform with a screen replaces it as it starts.
var System Typesetter = estimate{}

// estimate serves for an SVG made with no screen, whose viewer will find the fonts.
type estimate struct{}

func (estimate) Draw(string, Font) *image.Alpha { return &image.Alpha{} }

func (estimate) Width(text string, font Font) (width float64) {
	const firstWide = 0x2e80 // East Asian scripts and emoji start here.
	for _, r := range text {
		switch advance := font.Advance(r); {
		case advance >= 0:
			width += advance
		case unicode.In(r, unicode.Mn, unicode.Cf):
		case r >= firstWide:
			width += font.Size
		default:
			width += 0.65 * font.Size
		}
	}
	return width
}

type measuredLine struct {
	text string
	font Font
}

var systemWidths = map[measuredLine]float64{}

func (f Font) systemWidth(text string) float64 {
	const mostKept = 1 << 14
	width, known := systemWidths[measuredLine{text, f}]
	if !known {
		if len(systemWidths) == mostKept {
			clear(systemWidths)
		}
		width = System.Width(text, f)
		systemWidths[measuredLine{strings.Clone(text), f}] = width
	}
	return width
}

// systemPrefix is [Font.prefix] for scripts whose letters change with their neighbours. It never parts a letter from its marks.
func (f Font) systemPrefix(text string, width float64) int {
	const narrowest = 0.15 // of the font's size; it bounds the search in a very long text
	var ends []int
	for i, r := range text + " " {
		if i == 0 || !unicode.IsMark(r) {
			ends = append(ends, i)
		}
		if float64(len(ends)-2)*narrowest*f.Size > width {
			break
		}
	}
	fits := func(i int) bool { return f.Width(text[:ends[i]]) <= width+1e-6 }
	if last := len(ends) - 1; fits(last) {
		return ends[last]
	}
	return ends[max(0, sort.Search(len(ends), func(i int) bool { return !fits(i) })-1)]
}

const leftToRightMark, rightToLeftMark = "\u200e", "\u200f"

func readsFromRight(r rune) bool {
	return r >= 0x590 && unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko)
}

// inReadingOrder ends each name in a label that reads from the right, which would otherwise take
// the numbers and signs after it to its left.
func inReadingOrder(line string) string {
	if !strings.ContainsFunc(line, readsFromRight) || RightToLeft(line) {
		return line
	}
	var ordered strings.Builder
	inName := false
	for i, r := range line {
		next, _ := utf8.DecodeRuneInString(strings.TrimLeft(line[i:], " "))
		goesOn := readsFromRight(next) || inName && unicode.In(next, unicode.M, unicode.Cf)
		if inName && !goesOn {
			ordered.WriteString(leftToRightMark)
		}
		inName = goesOn
		ordered.WriteRune(r)
	}
	return ordered.String()
}

// RightToLeft reports whether a line is from a paragraph that reads from right to left. A label is not,
// whatever its script, so that an arrow between two names keeps its meaning.
func RightToLeft(line string) bool { return strings.HasPrefix(line, rightToLeftMark) }

// directionMark returns what to put before each line of a paragraph, going by the script of most of its letters.
func directionMark(paragraph string) string {
	lead := 0
	for _, r := range paragraph {
		if readsFromRight(r) {
			lead++
		} else if unicode.IsLetter(r) {
			lead--
		}
	}
	if lead > 0 {
		return rightToLeftMark
	}
	return ""
}
