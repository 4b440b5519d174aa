//go:build system

package svg

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"os/exec"
	"testing"

	"xorscope/game/ui"
)

func TestOtherProgramsDrawThePictureAsItWasLaidOut(t *testing.T) {
	f, lines := sample("Epoch 20,000 · RMS error 0.012 · 4 of 4 right")
	for _, args := range [][]string{{"rsvg-convert"}, {"inkscape", "--pipe", "--export-type=png", "--export-filename=-"}} {
		t.Run(args[0], func(t *testing.T) {
			program := exec.Command(args[0], args[1:]...)
			program.Stdin = bytes.NewReader(Encode(f, "A sample"))
			output, err := program.Output()
			if err != nil {
				t.Fatalf("%v: apt-get install librsvg2-bin inkscape fonts-liberation", err)
			}
			drawn, err := png.Decode(bytes.NewReader(output))
			if err != nil {
				t.Fatal(err)
			}
			for x, want := range map[int]ui.Color{50: {R: 255, A: 255}, 120: {B: 255, A: 255}, 160: ui.Light.Page} {
				if r, g, b, _ := drawn.At(x, 50).RGBA(); (ui.Color{R: uint8(r), G: uint8(g), B: uint8(b), A: 255}) != want {
					t.Errorf("the colour at %d is %v, and not %v", x, drawn.At(x, 50), want)
				}
			}
			for i, line := range lines {
				left, right := inkOf(drawn, line)
				if math.Abs(left-line.X) > line.W/25 || math.Abs(right-line.Right()) > line.W/25 {
					t.Errorf("line %d runs from %g to %g, and was laid out at %v", i, left, right, line)
				}
			}
		})
	}
}

// inkOf returns how far the dark pixels reach in the rows of a line.
func inkOf(drawn image.Image, line ui.Rect) (left, right float64) {
	left = math.Inf(1)
	for y := int(line.Y); y < int(line.Bottom()); y++ {
		for x := range drawn.Bounds().Dx() {
			if red, _, _, _ := drawn.At(x, y).RGBA(); red < 0x8000 {
				left, right = min(left, float64(x)), max(right, float64(x+1))
			}
		}
	}
	return left, right
}
