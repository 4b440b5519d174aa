//go:build !js

package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"xorscope/nn/dataset"
)

// noticeFiles are where a module keeps its terms. The last is for the Go fonts.
var noticeFiles = []string{"LICENSE", "NOTICE.md", "PATENTS", "font/gofont/ttfs/README"}

// writeNotices gathers the terms of everything that is linked in on any platform. Each text stands once.
func writeNotices(path string) error {
	folders, err := linkedModules()
	if err != nil {
		return err
	}
	var texts []string
	covers := map[string][]string{}
	for _, module := range slices.Sorted(maps.Keys(folders)) {
		for _, name := range noticeFiles {
			data, err := os.ReadFile(filepath.Join(folders[module], name))
			if errors.Is(err, fs.ErrNotExist) && name != "LICENSE" {
				continue
			} else if err != nil {
				return fmt.Errorf("the licence of %s: %w", module, err)
			}
			text := strings.Trim(string(data), "\n")
			if covers[text] == nil {
				texts = append(texts, text)
			}
			covers[text] = append(covers[text], module+": "+name)
		}
	}
	notices, rule := "xorscope contains the following software, under the terms given for each.\n", strings.Repeat("=", 78)
	for _, text := range texts {
		notices += fmt.Sprintf("\n%s\n%s\n%[1]s\n\n%[3]s\n", rule, strings.Join(covers[text], "\n"), text)
	}
	notices += fmt.Sprintf("\n%s\nData\n%[1]s\n\n%[2]s", rule, dataset.Credits)
	return os.WriteFile(path, []byte(notices), 0o644)
}

// linkedModules returns the folder of Go itself and of each module, by name and version.
func linkedModules() (map[string]string, error) {
	web := platform{"js", "wasm"}
	toolchain, err := web.goTool("env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	version, root, _ := strings.Cut(toolchain, "\n")
	folders := map[string]string{version: root}
	for _, p := range append([]platform{web}, desktops...) {
		list, err := p.goTool("list", "-deps", "-f",
			"{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", p.program())
		if err != nil {
			return nil, err
		}
		for line := range strings.SplitSeq(list, "\n") {
			module, folder, _ := strings.Cut(line, "\t")
			folders[module] = folder
		}
	}
	return folders, nil
}
