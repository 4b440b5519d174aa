//go:build !js

// Command xorscope opens the window, or trains with no display. Run it with --help.
package main

import (
	"os"

	"xorscope/internal/cli"
)

func main() {
	os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr, openWindow))
}
