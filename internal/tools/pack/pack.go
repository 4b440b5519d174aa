//go:build !js

package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"text/template"

	"xorscope/game/figure"
	"xorscope/internal/session"
)

// skipped are the ASCII codes that HTML, editors or terminals would change or act on.
var skipped = []int{0, '\a', '\b', '\t', '\n', '\f', '\r', 0x1a, 0x1b, '&', '<', 0x7f}

func pack(file, wasmFile, runtimeFile, noticesFile string) error {
	wasm, wasmErr := os.ReadFile(wasmFile)
	runtime, runtimeErr := os.ReadFile(runtimeFile)
	notices, noticesErr := os.ReadFile(noticesFile)
	page, pageErr := os.ReadFile("web/page.html")
	loader, loaderErr := os.ReadFile("web/loader.js")
	if err := errors.Join(wasmErr, runtimeErr, noticesErr, pageErr, loaderErr); err != nil {
		return err
	}
	wasm, err := joinSegments(wasm)
	if err != nil {
		return err
	}
	var packed, html bytes.Buffer
	compressor, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // The level is valid.
	compressor.Write(wasm)                                              // A buffer cannot fail.
	compressor.Close()

	script := string(runtime) + "\n" + string(loader)
	codes, _ := json.Marshal(skipped)
	hash := sha256.Sum256([]byte(script))
	err = template.Must(template.New("page").Parse(string(page))).Execute(&html, map[string]any{
		"Script":     script,
		"ScriptHash": "'sha256-" + base64.StdEncoding.EncodeToString(hash[:]) + "'",
		"Wasm":       asText(packed.Bytes()),
		"Bytes":      packed.Len(),
		"Skipped":    string(codes),
		"Notices":    string(notices),
		"Light":      preview("light"),
		"Dark":       preview("dark"),
	})
	if err != nil {
		return err
	}
	return os.WriteFile(file, html.Bytes(), 0o644)
}

// asText writes every six bytes as seven digits in base 116. That adds a sixth to their size, where base 64 adds a third.
func asText(data []byte) string {
	var digits, text []byte
	for code := range 128 {
		if !slices.Contains(skipped, code) {
			digits = append(digits, byte(code))
		}
	}
	for chunk := range slices.Chunk(data, 6) {
		var group uint64
		for i, b := range chunk {
			group |= uint64(b) << (40 - 8*i)
		}
		var written [7]byte
		for i := 6; i >= 0; i-- {
			written[i], group = digits[group%116], group/116
		}
		text = append(text, written[:]...)
	}
	return string(text)
}

// preview is the picture of the app that shows while the rest of the page arrives.
func preview(theme string) string {
	s := session.New()
	if err := s.Load("at=1200&theme=" + theme); err != nil {
		panic(err)
	}
	for _, seeking := s.Goal(); seeking; _, seeking = s.Goal() {
		s.Advance(0)
	}
	// The two themes share a page, and a hidden picture's clips would hide the other's too.
	return strings.NewReplacer("#clip-", "#"+theme, `"clip-`, `"`+theme).Replace(string(figure.Render(s, 0.2)))
}
