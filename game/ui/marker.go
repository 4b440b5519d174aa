package ui

import "math"

// Marker is the shape of a class, so that colour never has to work alone.
type Marker uint8

const (
	Square Marker = iota
	Circle
	Triangle
	Diamond
	Cross
	Wedge
	Star
	Saltire
)

// turnedShapes are the markers after the named ones. Each serves four times, turned further each time.
var turnedShapes = []struct {
	turn    float64 // in degrees
	corners []Point
}{
	{45, []Point{{-1.35, -0.5}, {1.35, -0.5}, {1.35, 0.5}, {-1.35, 0.5}}},                                            // a bar
	{90, []Point{{-1, -1}, {1, -1}, {1, 0.2}, {0.2, 0.2}, {0.2, 1}, {-1, 1}}},                                        // a corner
	{90, []Point{{-1.1, -0.9}, {1.1, -0.9}, {1.1, 0}, {0.42, 0}, {0.42, 1.2}, {-0.42, 1.2}, {-0.42, 0}, {-1.1, 0}}},  // a T
	{45, []Point{{-1.1, -0.9}, {0, -0.25}, {1.1, -0.9}, {1.1, 0.9}, {0, 0.25}, {-1.1, 0.9}}},                         // a bow tie
	{90, []Point{{0, -1.35}, {1.05, 0.98}, {0, 0.35}, {-1.05, 0.98}}},                                                // a dart
	{90, []Point{{-1.25, 0.6}, {-1.1, -0.05}, {-0.65, -0.58}, {0, -0.78}, {0.65, -0.58}, {1.1, -0.05}, {1.25, 0.6}}}, // a dome
}

// Outline returns the marker's corners around the origin. They lie within ±[MarkerReach],
// and are scaled so that every marker looks as large as a circle of radius 1.
func (m Marker) Outline() []Point {
	if later := int(m) - int(Saltire) - 1; later >= 0 {
		shape := turnedShapes[later%len(turnedShapes)]
		return turned(nil, shape.corners, float64(later/len(turnedShapes))*shape.turn*math.Pi/180)
	}
	switch m {
	case Square:
		return polar(64, 0, func(_ int, angle float64) float64 { // A superellipse, for soft corners.
			return 0.92 / math.Pow(math.Pow(math.Cos(angle), 12)+math.Pow(math.Sin(angle), 12), 1.0/12)
		})
	case Triangle:
		return regularPolygon(3, -math.Pi/2, MarkerReach)
	case Wedge:
		return regularPolygon(3, math.Pi/2, MarkerReach)
	case Diamond:
		return regularPolygon(4, 0, 1.28)
	case Star:
		return polar(10, -math.Pi/2, func(i int, _ float64) float64 { return []float64{MarkerReach, 0.68}[i%2] })
	case Cross:
		return cross(0)
	case Saltire:
		return cross(math.Pi / 4)
	}
	return regularPolygon(48, 0, 1)
}

// MarkerReach is how far a marker's outline can lie from its centre, in radii.
const MarkerReach = 1.45

func regularPolygon(corners int, start, radius float64) []Point {
	return polar(corners, start, func(int, float64) float64 { return radius })
}

func polar(corners int, start float64, radius func(i int, angle float64) float64) []Point {
	points := make([]Point, corners)
	for i := range points {
		angle := start + 2*math.Pi*float64(i)/float64(corners)
		sin, cos := math.Sincos(angle)
		points[i] = Point{radius(i, angle) * cos, radius(i, angle) * sin}
	}
	return points
}

func cross(start float64) []Point {
	const arm, half = 1.15, 0.42
	var points []Point
	for quarter := range 4 {
		points = turned(points, []Point{{arm, -half}, {arm, half}, {half, half}}, start+float64(quarter)*math.Pi/2)
	}
	return points
}

// turned appends the corners to points, turned around the origin.
func turned(points, corners []Point, angle float64) []Point {
	sin, cos := math.Sincos(angle)
	for _, p := range corners {
		points = append(points, Point{p.X*cos - p.Y*sin, p.X*sin + p.Y*cos})
	}
	return points
}
