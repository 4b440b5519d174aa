package figure

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"math"

	"xorscope/game/controls"
	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/run"
	"xorscope/internal/session"
	"xorscope/internal/setup"
)

// Task is an export that is made a little on each frame. It returns its file once that is finished.
type Task func() (progress string, name string, data []byte)

// stillSession returns a paused copy of the session, so that an export neither disturbs it nor sees it move.
func stillSession(c *panel.Context) *session.Session {
	keys, _ := c.Session.Shared(false).Without("lesson").With("autoplay", "false")
	return session.From(c.Session.Run.Bookmark().Open(), keys, nil)
}

// scored measures a run for a while, and reports whether its scores are ready to be drawn.
func scored(r *run.Run) bool { return panel.ForAWhile(func() bool { return r.Measure(r.Slice()) }) }

func PictureTask(c *panel.Context, asSVG bool) Task {
	const scale = 2
	s := stillSession(c)
	figure := New(s, c.Frame.Theme, Width, Height).seenAs(c)
	return func() (string, string, []byte) {
		if !scored(s.Run) || !panel.ForAWhile(func() bool { return figure.Sharpen(scale) }) {
			return "Drawing…", "", nil
		}
		if asSVG {
			return "", "xorscope.svg", figure.SVG()
		}
		var file bytes.Buffer
		// A buffer cannot fail.
		(&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, c.Files.NewRasteriser()(&figure.Frame, scale))
		return "", "xorscope.png", file.Bytes()
	}
}

// AnimationTask replays the run up to the furthest moment that it has reached.
func AnimationTask(c *panel.Context) Task {
	// In hundredths of a second: under three frames a second, so nothing can flash.
	const frames, frameDelay, lastDelay = 36, 34, 250
	s := stillSession(c)
	end := s.Run.Now()
	if curve := s.Run.Curve(); len(curve) > 0 && end.Before(curve[len(curve)-1].At) {
		end = curve[len(curve)-1].At
	}
	figure, rasterise := New(s, c.Frame.Theme, 800, 400).seenAs(c), c.Files.NewRasteriser()
	colors := newQuantiser(c.Frame.Theme, len(s.Run.Set.Classes), controls.Is3D(c))
	figure.context.Animated = true
	perEpoch, animation := float64(s.Run.StepsPerEpoch()), gif.GIF{}
	momentOf := func(frame int) setup.Moment {
		// Most of the change comes early, so the frames do too.
		whole, part := math.Modf((float64(end.Epoch) + float64(end.Step)/perEpoch) * math.Pow(float64(frame)/(frames-1), 2.5))
		if frame == frames-1 {
			return end
		}
		return setup.Moment{Epoch: int(whole), Step: form.Either(end.Epoch < 100, int(part*perEpoch), 0)}
	}
	s.Seek(momentOf(0))
	return func() (string, string, []byte) {
		done := len(animation.Image)
		if done == frames {
			var file bytes.Buffer
			animation.Delay[frames-1] = lastDelay
			gif.EncodeAll(&file, &animation) // The frames are valid, and a buffer cannot fail.
			return "", "xorscope.gif", file.Bytes()
		}
		s.Advance(0)
		if _, seeking := s.Goal(); !seeking && scored(s.Run) {
			figure.context.Frame = nil
			figure.Sharpen(1)
			animation.Image = append(animation.Image, colors.convert(rasterise(&figure.Frame, 1)))
			animation.Delay = append(animation.Delay, frameDelay)
			s.Seek(momentOf(min(done+1, frames-1)))
		}
		return fmt.Sprintf("Frame %d of %d…", min(done+1, frames), frames), "", nil
	}
}

// quantiser maps pixels to a palette of the blends that a theme is drawn with.
type quantiser struct {
	palette color.Palette
	nearest [1 << 18]uint8 // by six bits of each channel; one more than the index, or 0 if not yet known
}

// newQuantiser shares the palette among so many classes, and among their shadows if the surface is in 3-D.
func newQuantiser(t *ui.Theme, classes int, shaded bool) *quantiser {
	const most = 255
	q := &quantiser{palette: color.Palette{t.Card, t.Page, t.Line, t.Zero, t.Good, t.Bad}}
	blend := func(from, to ui.Color, steps int) {
		for i := range steps {
			q.palette = append(q.palette, ui.Mix(from, to, float64(i+1)/float64(steps)))
		}
	}
	blend(t.Card, t.Text, 24)
	for _, sign := range []ui.Color{t.Negative, t.Positive} {
		blend(t.Border(), sign, 8) // for the edges
		blend(ui.Mix(t.Zero, sign, plot.FieldStrength), t.Text, 6)
	}
	classes = max(2, classes)
	shadows := form.Either(shaded, ui.Clamp(12/classes, 1, 5), 1)
	steps := (most - len(q.palette)) / classes / shadows
	for class := range classes {
		for i := range shadows {
			black, shadow := ui.Color{A: 255}, 0.3*float64(i)/float64(shadows)
			blend(ui.Mix(t.Zero, black, shadow), ui.Mix(plot.ClassColor(t, class), black, shadow), steps)
		}
	}
	return q
}

func (q *quantiser) convert(pixels *image.RGBA) *image.Paletted {
	converted := image.NewPaletted(pixels.Rect, q.palette)
	for i := range converted.Pix {
		p := pixels.Pix[4*i:][:3]
		known := &q.nearest[int(p[0]>>2)<<12|int(p[1]>>2)<<6|int(p[2]>>2)]
		if *known == 0 {
			*known = 1 + uint8(q.palette.Index(color.RGBA{R: p[0], G: p[1], B: p[2], A: 255}))
		}
		converted.Pix[i] = *known - 1
	}
	return converted
}
