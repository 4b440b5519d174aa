// Gen writes the kernels from their templates, once with package simd and once
// without, into the current directory.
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

// variant is one generated file.
type variant struct {
	File, template  string
	SIMD            bool
	splat           string // copies a number into every lane
	Heights, Depths []int  // of the tiles of a product
}

var variants = []variant{
	{"simd_gen.go", "file.tmpl", true, "simd.BroadcastFloat64s", []int{4, 2, 1}, []int{16, 8, 4, 3, 2, 1}},
	{"plain_gen.go", "file.tmpl", false, "vec", []int{2, 1}, []int{4, 1}},
	{File: "tiny_gen.go", template: "tiny.tmpl"},
}

func (v variant) generate() ([]byte, error) {
	templates, err := template.New("").Funcs(template.FuncMap{
		"list":  func(items ...any) []any { return items },
		"add":   func(a, b int) int { return a + b },
		"mul":   func(a, b int) int { return a * b },
		"splat": func(p, i any) string { return fmt.Sprintf("%s(scalar(%v, %v))", v.splat, p, i) },
	}).ParseFS(sources, "*.tmpl")
	if err != nil {
		return nil, err
	}
	var code bytes.Buffer
	if err := templates.ExecuteTemplate(&code, v.template, v); err != nil {
		return nil, err
	}
	return format.Source(code.Bytes())
}

func main() {
	for _, v := range variants {
		code, err := v.generate()
		if err == nil {
			err = os.WriteFile(v.File, code, 0o644)
		}
		if err != nil {
			log.Fatalf("%s: %v", v.File, err)
		}
	}
}
