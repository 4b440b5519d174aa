// Package svg writes the shapes of package ui as an SVG picture, with no display.
package svg

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"image/png"
	"strings"

	"xorscope/game/ui"
)

// fonts are the Go typeface and then, for viewers that lack it, those with nearly the same widths.
const fonts = "Go, Arial, Helvetica, 'Liberation Sans', sans-serif"

// Encode returns a frame as a self-contained SVG. The title describes it to those who cannot see it.
func Encode(f *ui.Frame, title string) []byte {
	var b bytes.Buffer
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" `+
		`width="%g" height="%g" viewBox="0 0 %[1]g %[2]g" role="img" font-family="%s" stroke-linejoin="round">`+
		"<title>%s</title><g>\n", f.Bounds.W, f.Bounds.H, fonts, escape(title))
	for i := range f.Shapes {
		s := &f.Shapes[i]
		clip := fmt.Sprint("clip-", i)
		switch s.Kind {
		case ui.BoxShape:
			box(&b, s)
		case ui.LineShape:
			line(&b, s)
		case ui.TextShape:
			text(&b, s)
		case ui.MarkerShape:
			marker(&b, s)
		case ui.PictureShape:
			picture(&b, s, clip)
		case ui.ClipShape:
			fmt.Fprintf(&b, `</g><clipPath id="%s"><rect %s/></clipPath><g clip-path="url(#%[1]s)">`, clip, rect(s.Rect, 0))
		}
		b.WriteByte('\n')
	}
	b.WriteString("</g></svg>\n")
	return b.Bytes()
}

func box(b *bytes.Buffer, s *ui.Shape) {
	if s.Width == 0 {
		fmt.Fprintf(b, `<rect %s %s/>`, rect(s.Rect, s.Radius), paint("fill", s.Color))
		return
	}
	half := s.Width / 2 // A border lies inside its box, but a stroke straddles it.
	fmt.Fprintf(b, `<rect %s fill="none" stroke-width="%g" %s/>`, rect(s.Rect.Inset(half, half), s.Radius-half), s.Width,
		paint("stroke", s.Color))
}

func line(b *bytes.Buffer, s *ui.Shape) {
	fmt.Fprintf(b, `<polyline points="%s" fill="none" stroke-width="%.2f" %s`, points(s.Points), s.Width,
		paint("stroke", s.Color))
	if s.Dash > 0 {
		fmt.Fprintf(b, ` stroke-dasharray="%.1f %.1f"`, s.Dash, s.DashGap())
	}
	b.WriteString("/>")
}

// text holds each line to its width, so that the layout survives in another font.
// Some programs ignore that width, so a line is also anchored at the side that it was aligned by.
func text(b *bytes.Buffer, s *ui.Shape) {
	fmt.Fprintf(b, `<text x="%.1f" y="%.1f" font-size="%g"`, s.Rect.X+s.Rect.W*float64(s.Align), s.Rect.Y, s.Font.Size)
	if s.Font.Bold {
		b.WriteString(` font-weight="600"`)
	}
	if anchor := map[ui.Align]string{ui.Center: "middle", ui.Right: "end"}[s.Align]; anchor != "" {
		fmt.Fprintf(b, ` text-anchor="%s"`, anchor)
	}
	if s.Font.Covers(s.Text) { // The width of any other script depends on the viewer's fonts.
		fmt.Fprintf(b, ` textLength="%.1f" lengthAdjust="spacingAndGlyphs"`, s.Rect.W)
	}
	fmt.Fprintf(b, ` %s>%s</text>`, paint("fill", s.Color), escape(s.Text))
}

func marker(b *bytes.Buffer, s *ui.Shape) {
	center, radius := s.Rect.Center(), s.Rect.W/2/ui.MarkerReach
	switch s.Marker {
	case ui.Circle:
		fmt.Fprintf(b, `<circle cx="%.1f" cy="%.1f" r="%.1f" %s/>`, center.X, center.Y, radius, paint("fill", s.Color))
	case ui.Square:
		fmt.Fprintf(b, `<rect %s %s/>`, rect(ui.Around(center, 1.84*radius, 1.84*radius), radius/4), paint("fill", s.Color))
	default:
		corners := s.Marker.Outline()
		for i, corner := range corners {
			corners[i] = center.Add(corner.X*radius, corner.Y*radius)
		}
		fmt.Fprintf(b, `<polygon points="%s" %s/>`, points(corners), paint("fill", s.Color))
	}
}

func picture(b *bytes.Buffer, s *ui.Shape, clip string) {
	var encoded bytes.Buffer
	png.Encode(&encoded, s.Picture.SubImage(s.Source)) // The source is not empty, and a buffer cannot fail.
	// The outermost samples lie on the shape's edge, so half of each hangs over it.
	overhang := s.Rect.Inset(-s.Rect.W/2/float64(max(1, s.Source.Dx()-1)), -s.Rect.H/2/float64(max(1, s.Source.Dy()-1)))
	fmt.Fprintf(b, `<clipPath id="%s"><rect %s/></clipPath>`, clip, rect(s.Rect, s.Radius))
	// Inkscape draws an image only if its link has the xlink prefix.
	fmt.Fprintf(b, `<image %s clip-path="url(#%s)" preserveAspectRatio="none" xlink:href="data:image/png;base64,%s"/>`,
		rect(overhang, 0), clip, base64.StdEncoding.EncodeToString(encoded.Bytes()))
}

func rect(r ui.Rect, radius float64) string {
	attributes := fmt.Sprintf(`x="%.1f" y="%.1f" width="%.1f" height="%.1f"`, r.X, r.Y, r.W, r.H)
	if radius > 0 {
		attributes += fmt.Sprintf(` rx="%.1f"`, min(radius, r.W/2, r.H/2))
	}
	return attributes
}

func points(list []ui.Point) string {
	texts := make([]string, len(list))
	for i, p := range list {
		texts[i] = fmt.Sprintf("%.1f,%.1f", p.X, p.Y)
	}
	return strings.Join(texts, " ")
}

func paint(property string, c ui.Color) string {
	attributes := fmt.Sprintf(`%s="#%02x%02x%02x"`, property, c.R, c.G, c.B)
	if c.A < 255 {
		attributes += fmt.Sprintf(` %s-opacity="%.2f"`, property, float64(c.A)/255)
	}
	return attributes
}

func escape(text string) string {
	var b strings.Builder
	xml.EscapeText(&b, []byte(text)) // A builder cannot fail.
	return b.String()
}
