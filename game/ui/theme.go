package ui

import "image/color"

// Color is a colour with straight, not premultiplied, alpha.
type Color = color.NRGBA

// Theme is a set of colours. Hue belongs to data; everything else is grey.
type Theme struct {
	Page, Card, Line, Text, Quiet Color
	Positive, Negative, Zero      Color
	Good, Bad                     Color
	// Classes colours three to eight classes. They follow Okabe and Ito's
	// colour-blind-safe hues, shaded to stand out from the card.
	Classes [8]Color
}

var (
	Light = &Theme{
		Page: hex(0xf4f5f7), Card: hex(0xffffff), Line: hex(0xdde1e7), Text: hex(0x1b2430), Quiet: hex(0x566273),
		Positive: hex(0x2166ac), Negative: hex(0xc85a0a), Zero: hex(0xf7f7f7),
		Good: hex(0x1a7336), Bad: hex(0xb3261e),
		Classes: [8]Color{
			hex(0xc85a0a), hex(0x2166ac), hex(0x009e73), hex(0xb8609a),
			hex(0xb08c00), hex(0x3d9bd1), hex(0x3a3f47), hex(0x5b2c8f),
		},
	}
	Dark = &Theme{
		Page: hex(0x11151b), Card: hex(0x1a2029), Line: hex(0x313a47), Text: hex(0xe9edf2), Quiet: hex(0xa3aebd),
		Positive: hex(0x5aa5f0), Negative: hex(0xf5963c), Zero: hex(0x242b36),
		Good: hex(0x62cf8b), Bad: hex(0xff8f87),
		Classes: [8]Color{
			hex(0xf5963c), hex(0x5aa5f0), hex(0x1fbf92), hex(0xe08fbe),
			hex(0xf0e442), hex(0xa8e4ff), hex(0xa9a9a9), hex(0x9070e0),
		},
	}
)

// Border is for a box that has nothing but its edge to show that it is there, and so needs more contrast than Line.
func (t *Theme) Border() Color { return Mix(t.Line, t.Quiet, 0.62) }

// Signed returns the colour of v on the scale from −1 through 0 to 1.
func (t *Theme) Signed(v float64) Color {
	if v < 0 {
		return Mix(t.Zero, t.Negative, -v)
	}
	return Mix(t.Zero, t.Positive, v)
}

// Mix returns the colour that lies the given share of the way from a to b.
func Mix(a, b Color, share float64) Color {
	share = Clamp(share, 0, 1)
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return Color{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
}

// Fade returns c with its opacity multiplied by the given share.
func Fade(c Color, share float64) Color {
	c.A = uint8(float64(c.A) * Clamp(share, 0, 1))
	return c
}

func hex(rgb uint32) Color {
	return Color{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255}
}
