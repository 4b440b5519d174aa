package svg

import (
	"encoding/xml"
	"image"
	"testing"

	"xorscope/game/ui"
)

// sample has a red picture, a blue box that is clipped to its left half, and a line of text at each alignment.
func sample(text string) (f *ui.Frame, lines []ui.Rect) {
	f = &ui.Frame{}
	f.Begin(ui.R(0, 0, 400, 300), ui.Light, &ui.Input{})
	picture := &ui.Picture{}
	picture.Resize(2, 2)
	for i := range picture.Pix {
		picture.Pix[i] = []uint8{255, 0, 0, 255}[i%4]
	}
	f.Picture(ui.R(10, 10, 80, 80), 4, picture, image.Rect(0, 0, 2, 2))
	f.Scroll("clipped", ui.R(100, 10, 40, 80), 0, func(*ui.Rect) { f.Box(ui.R(100, 10, 80, 80), 0, ui.Color{B: 255, A: 255}) })
	for i, align := range []ui.Align{ui.Left, ui.Center, ui.Right, ui.Center} {
		font := ui.Font{Size: 14, Bold: i == 3}
		lines = append(lines, f.TextIn(text, ui.R(10, 120+40*float64(i), 380, 20), align, font, ui.Color{A: 255}))
	}
	return f, lines
}

func TestTextStaysTextInAnyScript(t *testing.T) {
	const text = `</text>&"花びら" طول`
	f, _ := sample(text)
	var read struct {
		Title string   `xml:"title"`
		Texts []string `xml:"g>text"`
	}
	if err := xml.Unmarshal(Encode(f, text), &read); err != nil {
		t.Fatal(err)
	}
	if read.Title != text || len(read.Texts) != 4 || read.Texts[0] != text {
		t.Errorf("the picture holds %+v", read)
	}
}
