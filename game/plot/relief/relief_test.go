package relief

import (
	"bytes"
	"math"
	"testing"

	"xorscope/game/panel"
	"xorscope/game/ui"
)

// hill draws a relief with one steep hill in its middle.
func hill(camera panel.Camera, sharp bool) *View {
	const side = 65
	colors, heights := new(ui.Picture), make([]float64, side*side)
	colors.Resize(side, side)
	copy(colors.Pix, bytes.Repeat([]byte{200, 100, 50, 255}, side*side))
	for i := range heights {
		heights[i] = math.Exp(-(math.Pow(float64(i%side-32), 2) + math.Pow(float64(i/side-32), 2)) / 120)
	}
	var frame ui.Frame
	frame.Begin(ui.R(0, 0, 420, 330), ui.Light, new(ui.Input))
	relief := new(View)
	relief.Draw(&panel.Context{Frame: &frame, Scale: 1, Still: sharp}, ui.Control{Rect: frame.Bounds}, &camera, colors, heights)
	return relief
}

func TestAReliefCoversItsSpotsAndHidesWhatIsBehindIt(t *testing.T) {
	for turn := 0.0; turn < 360; turn += 32 { // At 32 an edge of the floor faces the eye squarely.
		v := hill(panel.Camera{}.Moved(turn, 0), true)
		for i := range 81 {
			at := v.Screen(v.On(0.1+0.1*float64(i%9), 0.1+0.1*float64(i/9)))
			size := v.horizon.Rect.Size()
			x, y := int((at.X-v.X)/v.W*float64(size.X)), int((at.Y-v.Y)/v.H*float64(size.Y))
			if max(v.horizon.RGBAAt(x, y).A, v.horizon.RGBAAt(x, y+2).A) == 0 {
				t.Fatalf("turned by %v, the relief is not drawn at spot %d", turn, i)
			}
		}
		behind, before := v.On(0.5+0.4*v.sinTurn, 0.5-0.4*v.cosTurn), v.On(0.5-0.4*v.sinTurn, 0.5+0.4*v.cosTurn)
		if !v.Hides(behind) || v.Hides(before) || v.Hides(v.On(0.5, 0.5)) || v.horizon.RGBAAt(0, 0).A != 0 {
			t.Errorf("turned by %v, it hides the back %v, the front %v and the top %v", turn, v.Hides(behind), v.Hides(before),
				v.Hides(v.On(0.5, 0.5)))
		}
	}
}

func BenchmarkRelief(b *testing.B) {
	for name, sharp := range map[string]bool{"moving": false, "at rest": true} {
		b.Run(name, func(b *testing.B) {
			v := hill(panel.Camera{}, sharp)
			for b.Loop() {
				v.render(sharp, 1)
			}
		})
	}
}
