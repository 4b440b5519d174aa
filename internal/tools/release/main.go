//go:build !js

// Command release writes the licence notices, and the archives that `make dist` hands out.
//
//	release notices FILE
//	release archives VERSION FOLDER PAGE [FILE]...
package main

import (
	"log"
	"os"
)

// platform is a GOOS and a GOARCH.
type platform struct{ os, arch string }

var desktops = []platform{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
}

func main() {
	log.SetFlags(0)
	var err error
	switch args := os.Args[1:]; {
	case len(args) == 2 && args[0] == "notices":
		err = writeNotices(args[1])
	case len(args) >= 4 && args[0] == "archives":
		err = release{version: args[1], folder: args[2], page: args[3], files: args[4:]}.write(desktops)
	default:
		log.Fatal("usage: release notices FILE | release archives VERSION FOLDER PAGE [FILE]...")
	}
	if err != nil {
		log.Fatal(err)
	}
}
