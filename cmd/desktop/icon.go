//go:build !js

package main

import (
	"image"
	"math"

	"xorscope/game/ui"
)

// icons returns XOR's four points, as the surface marks them, at the sizes that desktops ask for.
func icons() (pictures []image.Image) {
	for _, side := range []int{16, 32, 48, 128} {
		picture, cell := image.NewNRGBA(image.Rect(0, 0, side, side)), side/2
		for y := range side {
			for x := range side {
				dx, dy := float64(x%cell-cell/2)+0.5, float64(y%cell-cell/2)+0.5
				color, depth := ui.Light.Positive, float64(cell)*7/16-math.Hypot(dx, dy)
				if x/cell != y/cell {
					color, depth = ui.Light.Negative, float64(cell)*6/16-max(math.Abs(dx), math.Abs(dy))
				}
				picture.SetNRGBA(x, y, ui.Fade(color, depth+0.5))
			}
		}
		pictures = append(pictures, picture)
	}
	return pictures
}
