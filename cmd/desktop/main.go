//go:build !js

// Command xorscope opens the window, or trains with no display. Run it with --help.
package main

import (
	"os"

	"xorscope/game/figure"
	"xorscope/internal/cli"
	"xorscope/internal/session"
)

func main() {
	os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr, cli.Screen{Window: openWindow, Render: render}))
}

// render draws the pictures inside the SVG at twice their size, so that they stay sharp in print.
func render(s *session.Session) []byte { return figure.Render(s, 2) }
