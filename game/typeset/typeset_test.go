//go:build system

package typeset

import (
	"math"
	"slices"
	"testing"

	"xorscope/game/ui"
)

func TestEveryScriptFindsAFont(t *testing.T) {
	s := New()
	for _, text := range []string{"花びらの長さ", "طول البتلة", "पंखुड़ी", "אורך", "ความยาว", "x₁ → 花"} {
		for _, run := range s.shape(text, true) {
			for _, glyph := range run.Glyphs {
				if glyph.GlyphID == 0 {
					t.Errorf("%s has a missing glyph: apt-get install fonts-noto-core fonts-droid-fallback", text)
				}
			}
		}
		if line := s.Draw(text, ui.Body); !slices.ContainsFunc(line.Pix, func(alpha uint8) bool { return alpha > 128 }) {
			t.Errorf("%s is blank", text)
		}
	}
}

func TestLatinTextKeepsTheGoTypeface(t *testing.T) {
	for _, font := range []ui.Font{ui.Body, ui.Heading} {
		if got, want := New().Width("Hidden 42", font), font.Width("Hidden 42"); math.Abs(got-want) > 0.1 {
			t.Errorf("the line is %g wide, and %g in the Go typeface", got, want)
		}
	}
}

func TestOnlyAParagraphReadsFromTheRight(t *testing.T) {
	s := New()
	label, paragraph := s.shape("طول البتلة h1", false), s.shape(ui.Body.Wrap("طول البتلة h1", 500)[0], false)
	if label[len(label)-1].Runes.Offset < 10 || paragraph[0].Runes.Offset < 10 {
		t.Error("the Latin word should be the rightmost of a label, and the leftmost of a paragraph")
	}
}
