// Package controls has the buttons and sliders that work the session from more than one panel.
package controls

import (
	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/setup"
)

// Select returns a select for some of a key's values.
func Select(ctx *panel.Context, r ui.Rect, key *setup.Key, choices []setup.Choice) ui.Control {
	c := ui.Control{ID: "key-" + key.Name, Name: key.Label, Help: key.Help, Rect: r, Disabled: ctx.Session.Config.Locks(key.Name)}
	for i, choice := range choices {
		c.Options = append(c.Options, choice.Title)
		if choice.Value == ctx.Session.Value(key.Name) {
			c.Index = i
		}
	}
	c.Choose = func(i int) { ctx.Session.Set(key.Name, choices[i].Value) }
	return c
}

func Slider(c *panel.Context, r ui.Rect, key *setup.Key) {
	value := c.Session.Value(key.Name)
	c.Frame.Slider(ui.Control{
		ID: "key-" + key.Name + "-slider", Name: key.Label, Help: key.Help, Rect: r, Value: value,
		Disabled: c.Session.Config.Locks(key.Name),
		Index:    key.NearestStop(value), Last: len(key.Stops) - 1,
		Choose: func(i int) { c.Session.Set(key.Name, key.Stops[i]) },
	})
}

// Transport cuts Play, Step and Reset off the left of r. Play is the widest.
func Transport(ctx *panel.Context, r *ui.Rect, width float64) {
	play := ui.Control{ID: "play", Name: "Play", Help: "Starts or pauses training (Space).", On: true,
		Press: func() { TogglePlay(ctx) }}
	if moving, ended := ctx.Motion(); moving {
		play.Name = "Pause"
	} else if ended {
		play.Name = "Replay"
	}
	step := ui.Control{ID: "step", Name: "Step", Help: "Trains for one epoch, and pauses (S).", Press: ctx.Session.Step,
		Disabled: ctx.Session.Ended() || ctx.Session.Comparing()}
	reset := ui.Control{ID: "reset", Name: "Reset", Help: "Goes back to the first weights, to replay the same run (R).",
		Press: ctx.Session.Reset}
	if ctx.Session.Comparing() {
		reset.Press = ctx.Session.Compare.RestartRace
		play.Disabled, reset.Disabled = !ctx.Racing(), !ctx.Racing()
	}
	for _, c := range []ui.Control{play, step, reset} {
		if ctx.Session.Config.Hides(c.ID) {
			continue
		}
		c.Rect, c.Disabled = r.CutLeft(width), c.Disabled || ctx.Session.Config.Locks(c.ID)
		if c.On {
			c.Rect.W += r.CutLeft(form.Either(r.H > ui.ControlHeight, max(20, 0.6*width), 20)).W
		}
		ctx.Frame.Button(c)
		r.CutLeft(ui.Gap)
	}
}

func TogglePlay(c *panel.Context) {
	switch moving, ended := c.Motion(); {
	case c.Racing() && ended:
		c.Session.Compare.RestartRace()
	case c.Racing():
		c.Session.Compare.SetRacing(!moving)
	case c.Session.Comparing():
	case moving:
		c.Session.Pause()
	default:
		c.Session.Play()
	}
}

func NewWeights(c *panel.Context, r ui.Rect) {
	if !c.Session.Config.Hides("seed") {
		c.Frame.Button(ui.Control{
			ID: "new-weights", Name: "New weights", Rect: r, Press: c.Session.NewWeights,
			Disabled: c.Session.Config.Locks("seed"),
			Help:     "Starts again from other random weights, by moving to the next seed (N).",
		})
	}
}

func UndoRedo(ctx *panel.Context, r ui.Rect) {
	for i, c := range []ui.Control{
		{ID: "undo", Name: "Undo", Help: "Undo: goes back to just before the last change (Ctrl+Z).", Press: ctx.Session.Undo,
			Disabled: !ctx.Session.CanUndo()},
		{ID: "redo", Name: "Redo", Help: "Redo: makes the undone change again (Ctrl+Shift+Z).", Press: ctx.Session.Redo,
			Disabled: !ctx.Session.CanRedo()},
	} {
		c.Rect = r.Column(i, 2, 4)
		ink, flip := ctx.Frame.ButtonFace(c), float64(1-2*i)
		at := func(x, y float64) ui.Point { return c.Rect.Center().Add(x*flip, y) }
		ctx.Frame.Line(1.6, 0, ink, at(-6, -3), at(2, -3), at(4.3, -2.4), at(5.9, -0.8), at(6.5, 1.5), at(5.9, 3.8), at(4.3, 5.4),
			at(2, 6), at(-2, 6))
		ctx.Frame.Line(1.6, 0, ink, at(-2.5, -7), at(-6.5, -3), at(-2.5, 1))
	}
}
