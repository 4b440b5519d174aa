// Package scorm packs a lesson as SCORM 1.2, the format that course systems import and take marks from.
package scorm

import (
	"archive/zip"
	"bytes"
	_ "embed"
	"fmt"
	"hash/crc32"
	"html"
	"strings"
)

var (
	//go:embed imsmanifest.xml
	manifest string
	//go:embed index.html
	index string
	//go:embed report.js
	script []byte
)

// Package returns a zip file that holds a single file, and a page that reports its lesson to the course system.
func Package(title string, singleFile []byte) []byte {
	fill := strings.NewReplacer(
		"{{title}}", html.EscapeString(title),
		"{{id}}", fmt.Sprintf("xorscope-%08x", crc32.ChecksumIEEE([]byte(title))),
	)
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	// The app is compressed already. Sizes go before each file, as readers in Java need of one that is stored.
	add := func(name string, data []byte) {
		const version = 20 // of the zip format
		size := uint64(len(data))
		file, _ := archive.CreateRaw(&zip.FileHeader{ // A buffer cannot fail.
			Name: name, Method: zip.Store, CreatorVersion: version, ReaderVersion: version,
			CRC32: crc32.ChecksumIEEE(data), CompressedSize64: size, UncompressedSize64: size,
		})
		file.Write(data)
	}
	add("imsmanifest.xml", []byte(fill.Replace(manifest)))
	add("index.html", []byte(fill.Replace(index)))
	add("report.js", script)
	add("xorscope.html", singleFile)
	archive.Close()
	return packed.Bytes()
}
