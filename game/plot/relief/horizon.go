package relief

import (
	"math"

	"xorscope/game/plot"
	"xorscope/game/ui"
)

// vertex is a sample of a relief: its red, green and blue once lit, and its height.
type vertex [4]float32

// horizon is the pixels of a relief, with nothing where the relief is not.
//
// It is drawn by the floating horizon method. Each column of pixels sees one straight cut through the relief.
// Followed from front to back, the cut shows only where it rises above, or sinks below, all that came before.
type horizon struct {
	ui.Picture
	depths []float32 // of what each pixel shows, column by column

	side     int
	vertices []vertex
	column   [][4]float32 // colour and opacity, summed for each pixel
}

// light shades each sample by its slope, with the light above the eye's left shoulder.
func (s *horizon) light(p *projection, colors *ui.Picture, heights []float64) {
	side := colors.Rect.Dx()
	s.side = min(side, Side)
	s.vertices = plot.Resized(s.vertices, s.side*s.side)
	towardsX, towardsY := -0.5*p.cosTurn-0.4*p.sinTurn, 0.4*p.cosTurn-0.5*p.sinTurn
	for row := range s.side {
		y := plot.Spread(row, s.side, side)
		above, below := max(y-1, 0), min(y+1, side-1)
		for column := range s.side {
			x := plot.Spread(column, s.side, side)
			left, right := max(x-1, 0), min(x+1, side-1)
			slopeX := tallness * float64(side-1) * (heights[y*side+right] - heights[y*side+left]) / float64(right-left)
			slopeY := tallness * float64(side-1) * (heights[below*side+x] - heights[above*side+x]) / float64(below-above)
			facing := (0.77 - slopeX*towardsX - slopeY*towardsY) / math.Sqrt(1+slopeX*slopeX+slopeY*slopeY)
			shade, pixel := float32(0.82+0.2*facing), colors.Pix[4*(y*side+x):]
			s.vertices[row*s.side+column] = vertex{
				shade * float32(pixel[0]), shade * float32(pixel[1]), shade * float32(pixel[2]), float32(heights[y*side+x]),
			}
		}
	}
}

// at interpolates between the samples around a place in the unit square.
func (s *horizon) at(x, y float64) (v vertex) {
	x, y = ui.Clamp(x, 0, 0.99999)*float64(s.side-1), ui.Clamp(y, 0, 0.99999)*float64(s.side-1)
	i := int(y)*s.side + int(x)
	right, down := float32(x-math.Floor(x)), float32(y-math.Floor(y))
	a, b, c, d := &s.vertices[i], &s.vertices[i+1], &s.vertices[i+s.side], &s.vertices[i+s.side+1]
	for k := range v {
		top, bottom := a[k]+(b[k]-a[k])*right, c[k]+(d[k]-c[k])*right
		v[k] = top + (bottom-top)*down
	}
	return v
}

// render takes so many steps along a cut that is as long as a side of the floor.
func (s *horizon) render(p *projection, width, height, steps int) {
	s.Resize(width, height)
	clear(s.Pix)
	s.depths, s.column = plot.Resized(s.depths, width*height), plot.Resized(s.column, height)
	for i := range s.depths {
		s.depths[i] = math.MaxFloat32
	}
	rowsPerSide := p.scale * float64(height-1) / p.H
	for x := range width {
		across := (float64(x)/float64(width-1) - 0.5) * p.W / p.scale
		startX, startY := across*p.cosTurn, across*p.sinTurn // from the middle of the floor
		near, far := overFloor(startX, p.sinTurn, -1, 1)
		near, far = overFloor(startY, -p.cosTurn, near, far)
		if near >= far {
			continue
		}

		depths, pieces := s.depths[x*height:][:height], 1+int((far-near)*float64(steps))
		var top, bottom float32
		var last vertex
		for i := range pieces + 1 {
			depth := near + (far-near)*float64(i)/float64(pieces)
			v := s.at(0.5+startX+depth*p.sinTurn, 0.5+startY-depth*p.cosTurn)
			row := float64(height)/2 - rowsPerSide*(depth*p.sinTilt+(float64(v[3])-0.5)*tallness*p.cosTilt)
			v[3] = float32(ui.Clamp(row, 0, float64(height)-0.01))
			switch {
			case i == 0:
				top, bottom = v[3], v[3]
			case v[3] < top:
				s.fill(depths, float32(depth), v[3], top, &last, &v, 1)
				top = v[3]
			case v[3] > bottom:
				s.fill(depths, float32(depth), bottom, v[3], &last, &v, 0.8) // The underside is in shadow.
				bottom = v[3]
			}
			last = v
		}
		for row := int(top); row <= int(bottom); row++ {
			sum, pixel := &s.column[row], s.Pix[4*(row*width+x):][:4]
			opacity := int32(254.9*sum[3] + 0.5)
			for k := range 3 {
				pixel[k] = uint8(min(int32(sum[k]), opacity))
			}
			pixel[3], *sum = uint8(opacity), [4]float32{}
		}
	}
}

// overFloor narrows a range of depths to those at which start + depth × rate is within half a side of the middle.
func overFloor(start, rate, near, far float64) (float64, float64) {
	if math.Abs(rate) < 1e-9 {
		rate = 1e-9
	}
	a, b := (-0.5-start)/rate, (0.5-start)/rate
	return max(near, min(a, b)), min(far, max(a, b))
}

// fill adds a part of the piece from a to b, whose last numbers are their rows, to the pixels that it covers.
func (s *horizon) fill(depths []float32, depth, from, to float32, a, b *vertex, shade float32) {
	perRow := 1 / (b[3] - a[3])
	for row := int(from); from < to; row++ {
		end := float32(row + 1)
		if end > to {
			end = to
		}
		cover, along, sum := end-from, ((from+end)/2-a[3])*perRow, &s.column[row]
		for k := range 3 {
			sum[k] += cover * shade * (a[k] + (b[k]-a[k])*along)
		}
		sum[3] += cover
		depths[row], from = depth, end
	}
}
