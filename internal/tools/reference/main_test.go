package main

import (
	"bytes"
	"os"
	"testing"
)

func TestThePageIsCurrent(t *testing.T) {
	got, err := os.ReadFile("../" + page)
	if err != nil {
		t.Fatal(err)
	}
	if want, err := refresh(string(got)); err != nil || !bytes.Equal(got, want) {
		t.Errorf("docs/setup.md is out of date: run go generate ./internal/setup (%v)", err)
	}
}
