package ui

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Font is a size and weight of the Go typeface.
type Font struct {
	Size float64
	Bold bool
}

var (
	Tiny    = Font{Size: 12}
	Small   = Font{Size: 13}
	Body    = Font{Size: 14}
	Label   = Font{Size: 13, Bold: true}
	Heading = Font{Size: 14, Bold: true}
	Brand   = Font{Size: 18, Bold: true}
)

// typeface caches the widths of glyphs, as a share of the font's size.
type typeface struct {
	outlines *sfnt.Font
	ascii    [128]float64
	others   map[rune]float64 // negative for a character that it lacks
}

var regular, medium = newTypeface(goregular.TTF), newTypeface(gomedium.TTF)

func newTypeface(ttf []byte) *typeface {
	outlines, err := sfnt.Parse(ttf)
	if err != nil {
		panic(err) // The fonts are compiled in.
	}
	t := &typeface{outlines: outlines, others: map[rune]float64{}}
	for r := range t.ascii {
		t.ascii[r] = max(0, t.measure(rune(r)))
	}
	return t
}

func (t *typeface) measure(r rune) float64 {
	em := fixed.I(int(t.outlines.UnitsPerEm()))
	glyph, _ := t.outlines.GlyphIndex(nil, r) // The font is valid.
	if glyph == 0 {
		return -1
	}
	advance, _ := t.outlines.GlyphAdvance(nil, glyph, em, font.HintingNone)
	return float64(advance) / float64(em)
}

func (f Font) typeface() *typeface {
	if f.Bold {
		return medium
	}
	return regular
}

// Outlines returns the glyph shapes, for a painter.
func (f Font) Outlines() *sfnt.Font { return f.typeface().outlines }

// Advance returns the width of one character, which is negative if the typeface lacks it.
func (f Font) Advance(r rune) float64 {
	t := f.typeface()
	if int(r) < len(t.ascii) {
		return t.ascii[r] * f.Size
	}
	width, known := t.others[r]
	if !known {
		width = t.measure(r)
		t.others[r] = width
	}
	return width * f.Size
}

// Width returns the width of a line of text.
func (f Font) Width(text string) float64 {
	width := 0.0
	for _, r := range text {
		advance := f.Advance(r)
		if advance < 0 {
			return f.systemWidth(text)
		}
		width += advance
	}
	return width
}

// Covers reports whether the Go typeface has every character of a line. If not, [System] draws the line.
func (f Font) Covers(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return f.Advance(r) < 0 })
}

// LineHeight returns the distance between the lines of a paragraph.
func (f Font) LineHeight() float64 { return f.Size + 5 }

// prefix returns the length in bytes of the longest start of text that fits width.
func (f Font) prefix(text string, width float64) int {
	left := width
	for i, r := range text {
		advance := f.Advance(r)
		if advance < 0 {
			return f.systemPrefix(text, width)
		}
		left -= advance
		if left < -1e-6 {
			return i
		}
	}
	return len(text)
}

// Shorten cuts text to fit width, ending it with an ellipsis if it was cut.
func (f Font) Shorten(text string, width float64) string {
	if f.prefix(text, width) == len(text) {
		return text
	}
	return text[:f.prefix(text, width-f.Advance('…'))] + "…"
}

// FirstThatFits returns the first of the wordings that fits width, or else the last, shortened.
func (f Font) FirstThatFits(width float64, wordings ...string) string {
	for _, text := range wordings {
		if f.Width(text) <= width {
			return text
		}
	}
	return f.Shorten(wordings[len(wordings)-1], width)
}

// Wrap breaks text into lines no wider than width, at spaces where it can.
// Each line of a paragraph that reads from right to left starts with a mark that says so.
func (f Font) Wrap(text string, width float64) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		mark := directionMark(paragraph)
		for _, line := range f.breakLines(paragraph, width) {
			lines = append(lines, mark+paragraph[line.start:line.end])
		}
	}
	return lines
}

// span is a part of a text, in bytes.
type span struct{ start, end int }

func (f Font) breakLines(text string, width float64) (lines []span) {
	width = max(width, 2*f.Size)
	for start := 0; ; {
		rest, _, _ := strings.Cut(text[start:], "\n")
		_, first := utf8.DecodeRuneInString(rest)
		length := max(first, f.prefix(rest, width))
		if length < len(rest) {
			if space := strings.LastIndexByte(rest[:length+1], ' '); space > 0 {
				length = space
			}
		}
		lines = append(lines, span{start, start + length})
		start += length
		if start == len(text) {
			return lines
		}
		if text[start] == ' ' || text[start] == '\n' {
			start++
		}
	}
}
