//go:build !js

package main

import (
	"bytes"
	"encoding/xml"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"xorscope/internal/cli"
)

func renderedTexts(t *testing.T, stdin string, args ...string) (texts []string) {
	path := filepath.Join(t.TempDir(), "run.svg")
	var stderr bytes.Buffer
	args = append([]string{"render", "--out", path}, args...)
	for range 2 { // The second picture may replace the first, as it is ours.
		if status := cli.Main(args, strings.NewReader(stdin), io.Discard, &stderr, cli.Screen{Render: render}); status != 0 {
			t.Fatalf("status %d: %s", status, &stderr)
		}
	}
	data, _ := os.ReadFile(path)
	var picture struct {
		Texts []string `xml:"g>text"`
	}
	if err := xml.Unmarshal(data, &picture); err != nil {
		t.Fatal(err)
	}
	return picture.Texts
}

func TestRenderDrawsTheTrainedRun(t *testing.T) {
	texts := renderedTexts(t, "", "--preset", "backprop")
	for _, want := range []string{"Solved", "0.013", "0.989", "0.011", "6.66", "−11.0"} {
		if !slices.Contains(texts, want) {
			t.Errorf("the picture lacks %q: %q", want, texts)
		}
	}
}

func TestRenderKeepsMarkupAsText(t *testing.T) {
	if texts := renderedTexts(t, "a,b,c\n1,2,<g>&\n2,1,<g>&\n8,9,y\n", "-"); !slices.Contains(texts, "<g>&") {
		t.Errorf("the class's name is not among %q", texts)
	}
}

func TestAPictureOfAStoppedRunDoesNotSayThatItIsLearning(t *testing.T) {
	texts := renderedTexts(t, "", "--at", "100")
	if slices.Contains(texts, "Learning") || !slices.Contains(texts, "Paused") {
		t.Errorf("the picture says %q", texts)
	}
}
