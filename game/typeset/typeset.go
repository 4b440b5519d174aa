// Package typeset shapes and draws text in any script with the system's fonts, for the window.
// The page leaves this to the browser, as the libraries here would add a megabyte to it.
package typeset

import (
	"bytes"
	"cmp"
	"image"
	"io"
	"log"
	"slices"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"xorscope/game/ui"
)

// shapingSize is the size that every line is shaped at, so that its width is in proportion to the size it is drawn at.
const shapingSize = 100

// Setter is a [ui.Typesetter]. It looks for fonts only when it is first used.
type Setter struct {
	fonts     *fontscan.FontMap
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
	wrapper   shaping.LineWrapper
}

// New returns a Setter.
func New() *Setter { return &Setter{} }

// shape returns the runs of a line from left to right.
func (s *Setter) shape(text string, bold bool) shaping.Line {
	if s.fonts == nil {
		s.fonts = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		s.fonts.AddFont(bytes.NewReader(goregular.TTF), "regular", "Go") // The fonts are valid.
		s.fonts.AddFont(bytes.NewReader(gomedium.TTF), "medium", "Go Medium")
		s.fonts.UseSystemFonts("") // With none, what the Go typeface lacks is drawn as boxes.
	}
	query := fontscan.Query{Families: []string{"Go", fontscan.SansSerif}}
	if bold {
		query.Families[0], query.Aspect.Weight = "Go Medium", font.WeightSemibold
	}
	s.fonts.SetQuery(query)

	runes, direction := []rune(text), di.DirectionRTL
	if !ui.RightToLeft(text) {
		runes, direction = []rune("\u200e"+text), di.DirectionLTR // The mark stops a first letter from deciding.
	}
	var runs []shaping.Output
	whole := shaping.Input{Text: runes, RunEnd: len(runes), Direction: direction, Size: fixed.I(shapingSize)}
	for _, part := range s.segmenter.Split(whole, s.fonts) {
		runs = append(runs, s.shaper.Shape(part))
	}
	config := shaping.WrapConfig{Direction: direction, DisableTrailingWhitespaceTrim: true}
	lines, _ := s.wrapper.WrapParagraph(config, 1<<24, runes, shaping.NewSliceIterator(runs))
	for _, line := range lines {
		slices.SortFunc(line, func(a, b shaping.Output) int { return cmp.Compare(a.VisualIndex, b.VisualIndex) })
	}
	return slices.Concat(lines...)
}

// Width returns the width of a line.
func (s *Setter) Width(text string, f ui.Font) (width float64) {
	for _, run := range s.shape(text, f.Bold) {
		width += float64(run.Advance) / 64 * f.Size / shapingSize
	}
	return width
}

// Draw returns how much of each pixel a line covers.
func (s *Setter) Draw(text string, f ui.Font) *image.Alpha {
	line := image.NewAlpha(ui.LineBounds(s.Width(text, f), f))
	raster := vector.NewRasterizer(line.Rect.Dx(), line.Rect.Dy())
	pixels := func(v fixed.Int26_6) float32 { return float32(v) / 64 * float32(f.Size) / shapingSize }
	x, y := float32(-line.Rect.Min.X), float32(-line.Rect.Min.Y)
	for _, run := range s.shape(text, f.Bold) {
		for _, glyph := range run.Glyphs {
			outline, _ := run.Face.GlyphDataOutline(glyph.GlyphID) // A glyph that is only a bitmap is left blank.
			trace(raster, outline, x+pixels(glyph.XOffset), y-pixels(glyph.YOffset), float32(f.Size)/float32(run.Face.Upem()))
			x += pixels(glyph.Advance)
		}
	}
	raster.Draw(line, line.Rect, image.Opaque, image.Point{})
	return line
}

func trace(raster *vector.Rasterizer, outline font.GlyphOutline, x, y, scale float32) {
	for _, segment := range outline.Segments {
		p := segment.Args
		for i := range p {
			p[i].X, p[i].Y = x+p[i].X*scale, y-p[i].Y*scale
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			raster.ClosePath()
			raster.MoveTo(p[0].X, p[0].Y)
		case opentype.SegmentOpLineTo:
			raster.LineTo(p[0].X, p[0].Y)
		case opentype.SegmentOpQuadTo:
			raster.QuadTo(p[0].X, p[0].Y, p[1].X, p[1].Y)
		case opentype.SegmentOpCubeTo:
			raster.CubeTo(p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y)
		}
	}
	raster.ClosePath()
}
