package main

import (
	"bytes"
	"os"
	"testing"
)

func TestGeneratedFilesAreCurrent(t *testing.T) {
	for _, v := range variants {
		want, err := v.generate()
		if err != nil {
			t.Fatal(err)
		}
		got, err := os.ReadFile("../" + v.File)
		if err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(got, want) {
			t.Errorf("%s is out of date: run go generate ./nn/...", v.File)
		}
	}
}
