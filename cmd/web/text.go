//go:build js

package main

import (
	"fmt"
	"image"
	"syscall/js"

	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"

	"xorscope/game/ui"
)

// canvasText is a [ui.Typesetter] that has the browser shape and draw a line, which adds nothing to the page's size.
type canvasText struct{ context js.Value }

func (t *canvasText) prepare(text string, font ui.Font) {
	if t.context.IsUndefined() {
		for weight, ttf := range map[string][]byte{"400": goregular.TTF, "600": gomedium.TTF} {
			face := window.Get("FontFace").New("Go", bytesToJS(ttf), map[string]any{"weight": weight})
			document.Get("fonts").Call("add", face)
		}
		t.context = document.Call("createElement", "canvas").Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	}
	weight, direction := 400, "ltr"
	if font.Bold {
		weight = 600
	}
	if ui.RightToLeft(text) {
		direction = "rtl"
	}
	t.context.Set("font", fmt.Sprintf("%d %gpx Go, sans-serif", weight, font.Size))
	t.context.Set("direction", direction)
	t.context.Set("textAlign", "left")
	t.context.Set("textRendering", "geometricPrecision") // So that a line's width is in proportion to its size.
}

func (t *canvasText) Width(text string, font ui.Font) float64 {
	t.prepare(text, font)
	return t.context.Call("measureText", text).Get("width").Float()
}

func (t *canvasText) Draw(text string, font ui.Font) *image.Alpha {
	line := image.NewAlpha(ui.LineBounds(t.Width(text, font), font))
	width, height := line.Rect.Dx(), line.Rect.Dy()
	t.context.Get("canvas").Set("width", width) // This clears the canvas, and its settings.
	t.context.Get("canvas").Set("height", height)
	t.prepare(text, font)
	t.context.Call("fillText", text, -line.Rect.Min.X, -line.Rect.Min.Y)
	pixels := bytesToGo(t.context.Call("getImageData", 0, 0, width, height).Get("data"))
	for i := range line.Pix {
		line.Pix[i] = pixels[4*i+3]
	}
	return line
}
