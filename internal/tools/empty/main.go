//go:build js

// Command empty is the least that Ebitengine can run, to compare xorscope's start with.
package main

import (
	"image/color"
	"log"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

type game struct{ frames int }

func (g *game) Update() error {
	if g.frames++; g.frames == 2 {
		js.Global().Get("document").Call("getElementById", "splash").Set("hidden", true)
	}
	return nil
}

func (g *game) Draw(screen *ebiten.Image) { screen.Fill(color.White) }

func (g *game) Layout(width, height int) (int, int) { return width, height }

func main() { log.Fatal(ebiten.RunGame(&game{})) }
