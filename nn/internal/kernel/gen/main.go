// Gen writes the kernels from their templates into the current directory.
package main

import (
	"bytes"
	"embed"
	"fmt"
	"go/format"
	"log"
	"os"
	"text/template"
)

//go:embed *.tmpl
var sources embed.FS

// file is one generated file.
type file struct {
	name, template string
	SIMD           bool
	Heights        []int // of the tiles of a product, descending to 1
}

var files = []file{
	{"simd_gen.go", "vectors.tmpl", true, []int{4, 2, 1}},
	{"plain_gen.go", "vectors.tmpl", false, []int{2, 1}},
	{"tiny_gen.go", "tiny.tmpl", false, nil},
	{"flock_simd_gen.go", "flock.tmpl", true, nil},
	{"flock_plain_gen.go", "flock.tmpl", false, nil},
}

// Depths lists how many products a tile may sum. Each entry saves calls on some
// shapes, and adds to the download.
func (f file) Depths(kind string, height int) []int {
	if !f.SIMD {
		return []int{1, 4}
	}
	depths := []int{1, 2, 3, 4, 8}
	if height == 4 && (kind == "add" || kind == "addBackward") {
		depths = append(depths, 16) // the bulk of a wide layer
	}
	return depths
}

// splat is the code that loads p's i-th number into every lane.
func (f file) splat(p string, i any) string {
	if f.SIMD {
		return fmt.Sprintf("vector.BroadcastFloat64s(scalar(%s, %v))", p, i)
	}
	return fmt.Sprintf("vec(scalar(%s, %v))", p, i)
}

func (f file) generate() ([]byte, error) {
	templates, err := template.New("").Funcs(template.FuncMap{
		"list":  func(items ...any) []any { return items },
		"add":   func(a, b int) int { return a + b },
		"mul":   func(a, b int) int { return a * b },
		"splat": f.splat,
	}).ParseFS(sources, "*.tmpl")
	if err != nil {
		return nil, err
	}
	var code bytes.Buffer
	if err := templates.ExecuteTemplate(&code, f.template, f); err != nil {
		return nil, err
	}
	return format.Source(code.Bytes())
}

func main() {
	for _, f := range files {
		code, err := f.generate()
		if err == nil {
			err = os.WriteFile(f.name, code, 0o644)
		}
		if err != nil {
			log.Fatalf("%s: %v", f.name, err)
		}
	}
}
