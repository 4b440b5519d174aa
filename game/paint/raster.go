package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"xorscope/game/ui"
)

// Raster draws a frame off screen, and returns its pixels. It must be called from within a game's frame.
func (p *Painter) Raster(f *ui.Frame, scale float64) *image.RGBA {
	pixels := image.NewRGBA(image.Rect(0, 0, int(f.Bounds.W*scale), int(f.Bounds.H*scale)))
	target := ebiten.NewImageWithOptions(pixels.Rect, &ebiten.NewImageOptions{Unmanaged: true})
	defer target.Deallocate()
	p.Paint(target, f.Shapes, scale)
	target.ReadPixels(pixels.Pix)
	return pixels
}

// Twin returns a painter with textures of its own, which are freed when it is dropped.
func (p *Painter) Twin() *Painter {
	return &Painter{shader: p.shader, textures: map[*ui.Picture]*texture{}}
}
