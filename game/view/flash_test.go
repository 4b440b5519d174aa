package view_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"xorscope/game/apptest"
	"xorscope/game/plot"
	"xorscope/game/ui"
)

func luminance(c ui.Color) float64 {
	linear := func(channel uint8) float64 {
		if v := float64(channel) / 255; v > 0.04045 {
			return math.Pow((v+0.055)/1.055, 2.4)
		}
		return float64(channel) / 255 / 12.92
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func TestContrast(t *testing.T) {
	for name, theme := range map[string]*ui.Theme{"light": ui.Light, "dark": ui.Dark} {
		check := func(least float64, background ui.Color, inks ...ui.Color) {
			for _, ink := range inks {
				a, b := luminance(ink)+0.05, luminance(background)+0.05
				if ratio := max(a, b) / min(a, b); ratio < least {
					t.Errorf("%s: %v on %v has a contrast of %.2f, under %v", name, ink, background, ratio, least)
				}
			}
		}
		for _, background := range []ui.Color{theme.Page, theme.Card} {
			check(4.5, background, theme.Text, theme.Quiet, theme.Good, theme.Bad)
		}
		check(4.5, theme.Signed(plot.HeatStrength), theme.Text)
		// A point is told from the surface by its rim, which is the colour of the card.
		check(3, theme.Card, append(theme.Classes[:], theme.Positive, theme.Negative, theme.Border())...)
		for _, sign := range []float64{-1, 1} {
			check(3, theme.Signed(sign*plot.FieldStrength), theme.Text)
			check(3, theme.Card, plot.EdgeColor(theme, sign*1e-9), plot.EdgeColor(theme, sign*0.2), plot.EdgeColor(theme, sign))
		}
	}
}

// A flash is a pair of opposing changes in luminance of a tenth or more, as WCAG 2.1 defines it.
func TestWildRunsDoNotFlash(t *testing.T) {
	const frames, perSecond, side = 240, 60, 8
	for _, link := range []string{
		"trainer=anneal&accept=metropolis&start-temp=1000&stop-temp=1000&activation=tanh&speed=100",
		"data=circle&points=40&rate=8&speed=60", "preset=anneal&speed=300",
	} {
		a := apptest.Open(t, link+"&target=0&epochs=1000000", 1280, 720)
		var extreme, direction [side * side]float64
		var turns [side * side][]int
		for frame := range frames {
			a.Tick(time.Second / perSecond)
			place := a.Control("surface").Rect
			picture := a.Frame.Shapes[slices.IndexFunc(a.Frame.Shapes, func(s ui.Shape) bool { return s.Rect == place })].Picture
			for i := range extreme {
				now := luminance(ui.Color(picture.RGBAAt((2*(i%side)+1)*picture.Rect.Dx()/2/side,
					(2*(i/side)+1)*picture.Rect.Dy()/2/side)))
				if change := now - extreme[i]; frame == 0 || change*direction[i] > 0 {
					extreme[i] = now
				} else if math.Abs(change) >= 0.1 {
					extreme[i], direction[i], turns[i] = now, change, append(turns[i], frame)
				}
			}
		}
		flashing, changing := 0, 0
		for _, at := range turns {
			changing += min(1, len(at))
			for i := 7; i < len(at); i++ {
				if at[i]-at[i-7] < perSecond {
					flashing++
					break
				}
			}
		}
		if flashing > 0 || changing == 0 {
			t.Errorf("%s: of %d places on the surface, %d change and %d flash", link, side*side, changing, flashing)
		}
	}
}
