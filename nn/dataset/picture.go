package dataset

import "math"

// Picture is the size of the image that the inputs make up, row by row. It is zero when they make none.
type Picture struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

// MarkPicture takes the inputs for the pixels of a square picture if they look like that: there are at least
// 8 × 8, each is a whole number from 0 to 255, and a pixel is more like the one below it than like one far away.
func (s *Set) MarkPicture() {
	const smallest, sampled, likeness = 8, 100, 0.75
	pixels := len(s.Inputs)
	side := int(math.Sqrt(float64(pixels)))
	if side < smallest || side*side != pixels || s.Width() != pixels {
		return
	}
	brightest := 0.0
	for _, p := range s.Points {
		for _, v := range p.Inputs {
			if v != math.Trunc(v) || v < 0 || v > 255 {
				return
			}
			brightest = max(brightest, v)
		}
	}
	var near, far float64
	for i := range min(len(s.Points), sampled) {
		values := s.Points[scattered(i, len(s.Points))].Inputs
		for pixel, v := range values[:pixels-side] {
			near += math.Abs(v - values[pixel+side])
			far += math.Abs(v - values[(pixel+side/2*(side+1))%pixels])
		}
	}
	if near < likeness*far {
		s.Picture = Picture{side, side}
		for i := range s.Inputs {
			s.Inputs[i].Min, s.Inputs[i].Max = 0, brightest
		}
	}
}
