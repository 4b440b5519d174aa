//go:build !js

package main

import (
	"strings"
	"testing"
)

func TestAPasteThatWindowsMayHaveCutIsRefused(t *testing.T) {
	cut := strings.Repeat("é", 1<<20)
	if checkWhole(cut, "windows") == nil || checkWhole(cut[2:], "windows") != nil || checkWhole(cut, "linux") != nil {
		t.Error("only a text of the library's full length, on Windows, should be refused")
	}
}
