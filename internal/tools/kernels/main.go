// Kernels writes nn/internal/kernel's generated files into the current directory. Run it by go generate ./nn/...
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
}

var files = []file{
	{"simd_gen.go", "vectors.tmpl", true},
	{"plain_gen.go", "vectors.tmpl", false},
	{"tiny_gen.go", "tiny.tmpl", false},
	{"lockstep_gen.go", "lockstep.tmpl", true},
}

// stage is the shape of one kernel for an update after each point.
type stage struct {
	Ending string
	Terms  int
}

func stages(way string) []stage {
	const most = 4
	endings := []string{"squashed", "rectified", "outputSignal"}
	if way == "backward" {
		endings = []string{"squashedSignal", "rectifiedSignal"}
	}
	all := []stage{{"unfinished", most}}
	for _, ending := range endings {
		for terms := 1; terms <= most; terms++ {
			all = append(all, stage{ending, terms})
		}
	}
	return all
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
		"list":   func(items ...any) []any { return items },
		"add":    func(a, b int) int { return a + b },
		"mul":    func(a, b int) int { return a * b },
		"splat":  f.splat,
		"stages": stages,
		"line":   line,
		"join":   join,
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
