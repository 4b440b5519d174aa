package gallery

import (
	"time"

	"xorscope/assets"
	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/pixels"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/run"
	"xorscope/internal/session/player"
	"xorscope/internal/setup"
)

// thumbnail is an example's own run, and a picture of how that ends.
type thumbnail struct {
	preset  string
	run     *run.Run // nil until its turn comes
	ended   bool
	surface plot.Thumbnails
	samples plot.Atlas
	painted *ui.Theme
}

// prepareThumbnails has the runs trained between frames. They take turns, so that the quick ones show first.
func (v *View) prepareThumbnails() {
	for _, example := range assets.Examples()[len(v.thumbnails):] {
		v.thumbnails = append(v.thumbnails, &thumbnail{preset: example.Preset})
	}
	v.Jobs = append(v.Jobs, func(time.Duration) (changed bool) {
		player.Within(24*time.Millisecond, func() (done bool) {
			done = true
			for _, t := range v.thumbnails {
				if !t.ended {
					t.train()
					changed, done = changed || t.ended, false
				}
			}
			return done
		})
		return changed
	})
}

func (t *thumbnail) train() {
	if t.run == nil {
		keys, _ := setup.Setup{}.With("preset", t.preset)
		t.run, _ = run.New(keys) // The tests open every example.
		return
	}
	t.ended = t.run.Set.Picture.Width > 0 || t.run.Advance(setup.End, t.run.Slice())
}

func (t *thumbnail) draw(c *panel.Context, r ui.Rect) {
	f := c.Frame
	switch {
	case !t.ended:
		f.Box(r, 6, f.Theme.Zero)
		f.TextIn("training", r, ui.Center, ui.Tiny, f.Theme.Quiet)
	case t.run.Set.Picture.Width > 0:
		t.drawSamples(f, r)
	default:
		subject := plot.Overview(c, t.run)
		t.surface.Fill(nil, subject, plot.SideFor(t.run, 1e7, 16, 96), [][]float64{t.run.Weights()})
		t.surface.Draw(f, 0, r)
		if set := &t.run.Set; len(set.Points) <= 150 {
			p := plot.PlacerOf(c, set)
			p.Scatter(c, p.Over(r))
		}
	}
}

// drawSamples shows some of the data, where the inputs are a picture and there is no surface to show.
func (t *thumbnail) drawSamples(f *ui.Frame, r ui.Rect) {
	const across, down, side = 4, 3, 64
	set := &t.run.Set
	if t.painted != f.Theme {
		t.painted = f.Theme
		var painter pixels.Painter
		t.samples.Reset(across*down, side)
		for i, point := range set.Points[:across*down] {
			painter.Paint(&t.samples, i, set, f.Theme, point.Inputs)
		}
	}
	form.EachCell(&r, across*down, across, r.W/across-12, r.H/down, func(i int, cell ui.Rect) {
		cell.W += 12
		f.Picture(cell.Inset(1, 1), 2, &t.samples.Picture, t.samples.Cell(i))
	})
}
