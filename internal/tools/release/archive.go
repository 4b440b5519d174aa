//go:build !js

package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// release is one version's archives and page, with their checksums.
type release struct {
	version, folder string
	page            string
	files           []string // and folders, to go in each archive beside the command and the page
}

func (r release) write(platforms []platform) error {
	var sums bytes.Buffer
	publish := func(name string, data []byte) error {
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(data), name)
		fmt.Println(filepath.Join(r.folder, name))
		return os.WriteFile(filepath.Join(r.folder, name), data, 0o644)
	}
	page, err := os.ReadFile(r.page)
	if err != nil {
		return err
	}
	if err := publish(filepath.Base(r.page), page); err != nil {
		return err
	}
	for _, p := range platforms {
		name, data, err := r.archive(p)
		if err != nil {
			return err
		}
		if err := publish(name, data); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(r.folder, "SHA256SUMS"), sums.Bytes(), 0o644)
}

// archive builds the command, and packs it in the way that the platform's users expect.
func (r release) archive(p platform) (name string, data []byte, err error) {
	stage, err := os.MkdirTemp("", "xorscope")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = fmt.Sprintf("xorscope-%s-%s-%s", r.version, p.os, p.arch)
	command, extension, pack := "xorscope", ".tar.gz", packTar
	if p.os == "windows" {
		command, extension, pack = "xorscope.exe", ".zip", packZip
	}
	// With no -H=windowsgui, the commands print to the console. Ebitengine closes one that only the window opened.
	flags := "-s -w -X xorscope/internal/cli.Version=" + r.version
	_, err = p.goTool("build", "-trimpath", "-ldflags", flags, "-o", filepath.Join(stage, name, command), p.program())
	if err != nil {
		return "", nil, err
	}
	for _, file := range append([]string{r.page}, r.files...) {
		if err := copyInto(filepath.Join(stage, name), file); err != nil {
			return "", nil, err
		}
	}
	data, err = pack(os.DirFS(stage))
	return name + extension, data, err
}

func copyInto(folder, path string) error {
	target := filepath.Join(folder, filepath.Base(path))
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return os.CopyFS(target, os.DirFS(path))
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return os.WriteFile(target, data, 0o644)
}

func packTar(files fs.FS) ([]byte, error) {
	var data bytes.Buffer
	compressor := gzip.NewWriter(&data)
	archive := tar.NewWriter(compressor)
	err := cmp.Or(archive.AddFS(files), archive.Close(), compressor.Close())
	return data.Bytes(), err
}

func packZip(files fs.FS) ([]byte, error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	err := cmp.Or(archive.AddFS(files), archive.Close())
	return data.Bytes(), err
}
