// Package code writes a run as a program: its trained network in one of several languages, or its training in PyTorch.
package code

import (
	"fmt"
	"strings"

	"xorscope/internal/quote"
	"xorscope/internal/run"
	"xorscope/nn/export"
)

// A Format is one way to write a run.
type Format struct {
	Title     string
	Extension string // with its dot
	// Write returns the program for the run as it is now. The error names what the format cannot express.
	Write func(*run.Run) (string, error)
	// Check, unless it is nil, finds that error before the run is trained.
	Check func(*run.Run) error
}

// Formats lists every format.
var Formats = append(networkFormats(), torch)

func networkFormats() (formats []Format) {
	for _, language := range export.Languages {
		write := func(r *run.Run) (string, error) {
			return language.Source(r.Config.Network, r.Weights(), r.Encoding), nil
		}
		formats = append(formats, Format{Title: language.Title, Extension: language.Extension, Write: write})
	}
	return formats
}

// ForFile returns the format that a file's name asks for.
func ForFile(name string) (format Format, err error) {
	var extensions []string
	for _, f := range Formats {
		extensions = append(extensions, f.Extension)
		if strings.HasSuffix(strings.ToLower(name), f.Extension) && len(f.Extension) > len(format.Extension) {
			format = f
		}
	}
	if format.Write == nil {
		err = fmt.Errorf("%s does not end in one of %s", quote.Text(name), strings.Join(extensions, ", "))
	}
	return format, err
}
