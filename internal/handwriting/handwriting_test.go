package handwriting

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/nn"
)

// styles has ways to write each digit, which a model wrote out. A pair of figures is a place on a grid of ten by ten, across
// and then down. The pen curves through the places, turns sharply at one that is given twice, and lifts at a slash.
var styles = [10][]string{
	{"40 21 14 27 49 67 74 61 40", "50 22 15 28 49 68 75 72 50 31", "40 32 35 38 49 58 65 62 40", "61 40 12 06 39 78 84 61 41"},
	{"50 59", "60 39", "32 50 50 59", "32 50 50 59 / 39 79"},
	{"22 31 50 71 73 56 29 29 89", "21 40 61 63 46 19 19 48 79", "12 30 61 64 48 29 18 27 48 79", "20 60 71 63 29 29 79"},
	{"21 40 61 62 44 44 65 77 59 28", "20 70 70 44 44 65 77 59 28", "11 40 71 63 34 34 75 77 49 18", "30 60 72 44 44 76 68 29"},
	{"60 16 16 86 / 60 69", "20 15 15 75 / 60 69", "30 24 25 45 75 / 61 59", "69 60 60 16 16 86"},
	{"70 20 20 24 24 43 65 67 49 18", "30 24 24 54 76 58 29 / 30 80", "70 30 22 24 54 76 68 49 28", "70 20 20 14 14 54 76 69 19"},
	{"60 32 25 28 49 68 66 45 26", "50 23 17 39 68 76 55 36 28", "71 50 22 16 39 78 76 45 17", "40 24 27 49 77 65 46 49"},
	{"10 80 80 39", "20 70 70 49 / 35 75", "12 10 10 70 70 54 49", "11 40 80 80 54 39 / 24 84"},
	{"61 40 21 23 45 67 58 49 28 27 45 63 61", "40 21 23 44 63 61 40 / 44 16 18 49 78 76 44", "70 30 22 55 68 39 27 54 71",
		"50 31 33 55 67 59 39 37 54 62 50"},
	{"61 40 21 23 44 63 61 61 69", "71 50 21 23 44 72 72 76 59 28", "70 40 22 34 53 70 70 49",
		"61 30 12 24 54 71 71 76 69 39 18"},
}

// write returns a style's strokes as one hand might make them: at some size, place and slant, and not quite on the grid.
func write(style string, random *rand.Rand) (strokes []Stroke) {
	between := func(low, high float64) float64 { return low + (high-low)*random.Float64() }
	size, wide, slant := between(3, 30), between(0.7, 1.3), between(-0.3, 0.15)
	corner := Point{between(0, 200), between(0, 200)}
	for path := range strings.SplitSeq(style, "/") {
		var knots []Point
		places := strings.Fields(path)
		for i, place := range places {
			x, y := float64(place[0]-'0')+between(-0.3, 0.3), float64(place[1]-'0')+between(-0.3, 0.3)
			knots = append(knots, Point{corner.X + size*(wide*x+slant*y), corner.Y + size*y})
			if i > 0 && place == places[i-1] {
				knots[i] = knots[i-1]
			}
		}
		stroke := Stroke{knots[0]}
		for i := range len(knots) - 1 {
			a, b, c, d := knots[max(0, i-1)], knots[i], knots[i+1], knots[min(i+2, len(knots)-1)]
			for t := 0.25; t <= 1 && b != c; t += 0.25 {
				stroke = append(stroke, Point{spline(a.X, b.X, c.X, d.X, t), spline(a.Y, b.Y, c.Y, d.Y, t)})
			}
		}
		strokes = append(strokes, stroke)
	}
	return strokes
}

// spline is the Catmull-Rom curve from b to c.
func spline(a, b, c, d, t float64) float64 {
	return b + t*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))/2
}

func digitsRun(t *testing.T) *run.Run {
	keys, _, err := setup.Parse("preset=digits")
	if err != nil {
		t.Fatal(err)
	}
	r, err := run.New(keys)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestTheDigitsPresetReadsHandwriting(t *testing.T) {
	const hands = 10
	r := digitsRun(t)
	r.Finish(new(run.Unlimited))
	style, pass, inputs := StyleOf(&r.Set), nn.NewPass(r.Config.Network), make([]float64, r.Encoding.Width())
	random := rand.New(rand.NewPCG(1, 2))
	read, written := 0, 0
	for digit, ways := range styles {
		for _, way := range ways {
			var answers []int
			for range hands {
				r.Encoding.Inputs(inputs, style.Pixels(write(way, random)))
				answers = append(answers, r.Encoding.Class(pass.Forward(r.Weights(), inputs)))
			}
			wrong := slices.DeleteFunc(answers, func(answer int) bool { return answer == digit })
			read, written = read+hands-len(wrong), written+hands
			if len(wrong) > 0 {
				t.Logf("%d written as %q is read as %v", digit, way, wrong)
			}
		}
	}
	t.Logf("%d of %d are read", read, written)
	if 100*read < 85*written {
		t.Errorf("only %d of %d are read", read, written)
	}
}

func TestSizeAndPlaceMakeNoDifference(t *testing.T) {
	style := StyleOf(&digitsRun(t).Set)
	small := []Stroke{{{1, 1}, {6, 1}, {3, 9}}, {{2, 5}, {7, 5}}}
	var large []Stroke
	for _, stroke := range small {
		large = append(large, nil)
		for _, p := range stroke {
			large[len(large)-1] = append(large[len(large)-1], Point{32*p.X + 500, 32*p.Y - 70})
		}
	}
	want, ink := style.Pixels(small), 0.0
	for i, got := range style.Pixels(large) {
		ink += got
		if math.Abs(got-want[i]) > 1 {
			t.Errorf("pixel %d is %v, and %v when drawn small", i, got, want[i])
		}
	}
	if meanInk := 312.6; math.Abs(ink-meanInk) > 5 { // The sum of all the set's pixels, over its 1,797 pictures.
		t.Errorf("the picture has %v of ink, and the set's have %v", ink, meanInk)
	}
}

func TestADotOrNothingGivesAPicture(t *testing.T) {
	style := StyleOf(&digitsRun(t).Set)
	for _, strokes := range [][]Stroke{nil, {{}}, {{{3, 3}}}, {{{3, 3}, {3, 3}}}, {{{0, 3}, {9, 3}}}} {
		pixels := style.Pixels(strokes)
		if len(pixels) != 64 || !(slices.Min(pixels) >= 0 && slices.Max(pixels) <= 16) {
			t.Errorf("%v gives %v", strokes, pixels)
		}
	}
}
