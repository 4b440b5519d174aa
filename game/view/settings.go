package view

import (
	"slices"
	"strings"

	"xorscope/game/ui"
	"xorscope/internal/setup"
	"xorscope/nn/dataset"
)

const (
	rowHeight  = 32
	labelWidth = 96
)

type settings struct {
	open, more bool
	inToolbar  bool // the toolbar had room for New weights
}

// settingsCard also holds what the toolbar would, where the layout is not wide.
func (v *View) settingsCard(r ui.Rect, wide bool) {
	f, config := v.f, &v.s.Run.Config
	f.Card(r)
	row := r.CutTop(headerHeight).Inset(cardPadding, 0)
	f.TextIn("Settings", row, ui.Left, ui.Heading, f.Theme.Text)
	row = row.Inset(0, 6)
	if !wide {
		v.undoButtons(row.CutRight(72))
		row.CutRight(ui.Gap)
	}
	if !wide || !v.settings.inToolbar {
		v.newWeightsButton(row.CutRight(ui.ButtonWidth("New weights") - 8))
	}
	r.CutBottom(6)

	f.Scroll("settings", r, cardPadding, func(r *ui.Rect) {
		v.section(r, "DATA", "data")
		if !v.s.Config.Locks("data") {
			v.buttonRow(r, labelWidth, ui.Control{
				ID: "open", Name: "Open a file…", Press: v.open,
				Help: "Opens a table of your own or a saved run; you can also drop or paste one.",
			})
		}
		v.rows(r, "points", "noise", "test", "show-test")
		v.regenerateButton(r)

		v.section(r, "NETWORK", "hidden", "activation", "seed")
		if !config.Data.TruthTable || v.settings.more {
			v.rows(r, "features")
		}
		trainerKeys := config.Method.Keys
		first := min(len(trainerKeys), 4)
		if slices.Contains(trainerKeys, "batch") {
			first = slices.Index(trainerKeys, "batch") + 1
		}
		v.section(r, "TRAINER", append([]string{"trainer"}, trainerKeys[:first]...)...)
		if !wide {
			v.rows(r, "speed")
		}

		label := "More options"
		if v.settings.more {
			v.rows(r, trainerKeys[first:]...)
			v.moreSettings(r)
			label = "Fewer options"
		}
		f.Link(ui.Control{ID: "more", Name: label, Rect: r.CutTop(rowHeight), Press: func() { v.settings.more = !v.settings.more }}, label, ui.Left)
		v.keepSettings(r)
	})
}

func (v *View) moreSettings(r *ui.Rect) {
	v.section(r, "WEIGHTS AND LOSS", "init", "output", "loss")
	v.section(r, "STOPPING", "epochs", "target", "tolerance", "restarts")
	v.section(r, "LOOK", "theme", "discrete")
}

func (v *View) keepSettings(r *ui.Rect) {
	v.section(r, "KEEP")
	if !v.s.Config.Hides("share") && v.f.Find("share") == nil {
		v.buttonRow(r, 0, v.shareControl(ui.Rect{}))
	}
	v.buttonRow(r, 0,
		ui.Control{ID: "save", Name: "Save…", Help: "Saves the setup, the data and the weights in one file.", Press: v.save},
		ui.Control{ID: "export", Name: "Export code…", Help: "Writes the trained network as a function in Go, Python, JavaScript or C#.", Press: v.export},
	)
	row := v.labelledRow(r, "Link")
	v.f.Field(ui.Control{
		ID: "link", Name: "Link", Rect: row, Value: v.s.Link(),
		Help:  "This setup as text; paste an xorscope or TensorFlow Playground link here to open it.",
		Enter: func(text string) { v.s.Load(text) },
	}, ui.Left)
}

func (v *View) regenerateButton(r *ui.Rect) {
	config := &v.s.Run.Config
	if v.s.Config.Locks("data-seed") || !config.Applies("points") && config.Test == 0 {
		return
	}
	v.buttonRow(r, labelWidth, ui.Control{
		ID: "regenerate", Name: "Regenerate", Help: "Draws other points, and holds out others for testing, by moving to the next data seed.",
		Press: func() { v.s.Set("data-seed", setup.FormatNumber(float64((config.DataSeed+1)%(setup.MaxSeed+1)))) },
	})
}

func (v *View) section(r *ui.Rect, title string, keys ...string) {
	if title != "DATA" {
		r.CutTop(4)
		v.f.Box(r.CutTop(1), 0, v.f.Theme.Line)
		r.CutTop(4)
	}
	v.f.TextIn(title, r.CutTop(24), ui.Left, ui.Font{Size: 12, Bold: true}, v.f.Theme.Quiet)
	v.rows(r, keys...)
}

func (v *View) labelledRow(r *ui.Rect, label string) ui.Rect {
	row := r.CutTop(rowHeight)
	r.CutTop(6)
	v.f.TextIn(label, row.CutLeft(labelWidth), ui.Left, ui.Body, v.f.Theme.Text)
	return row
}

func (v *View) buttonRow(r *ui.Rect, indent float64, buttons ...ui.Control) {
	row := v.labelledRow(r, "")
	row.X, row.W = row.X-labelWidth+indent, row.W+labelWidth-indent
	for i, c := range buttons {
		c.Rect = row.Column(i, len(buttons), ui.Gap)
		v.f.Button(c)
	}
}

// rows gives each key that applies the control that its type calls for.
func (v *View) rows(r *ui.Rect, names ...string) {
	for _, name := range names {
		if key := setup.MustFind(name); !v.s.Config.Hides(name) && v.s.Run.Config.Applies(name) {
			v.row(r, key)
		}
	}
}

func (v *View) row(r *ui.Rect, key *setup.Key) {
	f, value := v.f, v.s.Value(key.Name)
	c := ui.Control{ID: "key-" + key.Name, Name: key.Label, Help: key.Help, Disabled: v.s.Config.Locks(key.Name)}
	if key.Boolean {
		c.Rect, c.On = r.CutTop(rowHeight), value == "true"
		c.Press = func() { v.s.Set(key.Name, map[bool]string{true: "false", false: "true"}[c.On]) }
		f.Checkbox(c, key.Label)
		return
	}
	row := v.labelledRow(r, key.Label)
	// The label explains itself to the pointer; the keyboard gets the same from the control.
	f.Add(ui.Control{ID: c.ID + "-label", Role: ui.Note, Help: key.Help, Rect: ui.R(row.X-labelWidth, row.Y, labelWidth, row.H)})
	switch {
	case key.Name == "features":
		v.featureToggles(r, row, key)
	case key.Choices != nil:
		choices := key.Choices
		if key.Name == "data" && v.s.Run.Setup().File == nil {
			choices = choices[:len(choices)-1]
		}
		f.Select(v.choices(row, key, choices))
	default:
		if key.Stops != nil {
			v.slider(row.CutLeft(row.W-68), key)
			row.CutLeft(6)
		}
		c.Rect, c.Value = row, value
		c.Enter = func(text string) { v.s.Set(key.Name, text) }
		f.Field(c, either(key.Stops != nil, ui.Right, ui.Left))
	}
}

// choices returns a select for some of a key's values.
func (v *View) choices(r ui.Rect, key *setup.Key, choices []setup.Choice) ui.Control {
	c := ui.Control{ID: "key-" + key.Name, Name: key.Label, Help: key.Help, Rect: r, Disabled: v.s.Config.Locks(key.Name)}
	for i, choice := range choices {
		if c.Options = append(c.Options, choice.Title); choice.Value == v.s.Value(key.Name) {
			c.Index = i
		}
	}
	c.Choose = func(i int) { v.s.Set(key.Name, choices[i].Value) }
	return c
}

func (v *View) slider(r ui.Rect, key *setup.Key) {
	value := v.s.Value(key.Name)
	v.f.Slider(ui.Control{
		ID: "key-" + key.Name + "-slider", Name: key.Label, Help: key.Help, Rect: r, Value: value, Disabled: v.s.Config.Locks(key.Name),
		Index: key.NearestStop(value), Last: len(key.Stops) - 1,
		Choose: func(i int) { v.s.Set(key.Name, key.Stops[i]) },
	})
}

func (v *View) featureToggles(r *ui.Rect, row ui.Rect, key *setup.Key) {
	chosen, line := strings.Split(v.s.Value(key.Name), ","), row
	for i, feature := range dataset.Features {
		if i == 4 {
			line = v.labelledRow(r, "")
		}
		cell := line.Column(i%4, 4-i/4, 4)
		on := slices.Contains(chosen, feature.String())
		v.f.Button(ui.Control{
			ID: "feature-" + feature.String(), Role: ui.Toggle, Name: feature.Label(), Help: key.Help, Rect: cell, On: on,
			Disabled: on && len(chosen) == 1 || v.s.Config.Locks(key.Name),
			Press: func() {
				var names []string
				for _, other := range dataset.Features {
					if slices.Contains(chosen, other.String()) != (other == feature) {
						names = append(names, other.String())
					}
				}
				v.s.Set(key.Name, strings.Join(names, ","))
			},
		})
	}
}
