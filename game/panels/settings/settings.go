// Package settings gives each key of the setup its control.
package settings

import (
	"slices"
	"strings"

	"xorscope/game/controls"
	"xorscope/game/dialogs/editor"
	"xorscope/game/dialogs/points"
	"xorscope/game/dialogs/tryrow"
	"xorscope/game/files"
	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/setup"
	"xorscope/nn/dataset"
)

type View struct {
	*panel.Context
	share func(r ui.Rect) ui.Control

	Open, more bool
}

// New returns the panel. It shows the button that share makes if the toolbar has no room for that.
func New(c *panel.Context, share func(r ui.Rect) ui.Control) *View {
	return &View{Context: c, share: share}
}

// Card also holds whatever the toolbar had no room for.
func (v *View) Card(r ui.Rect) {
	f, config := v.Frame, &v.Session.Run.Config
	f.Card(r)
	row := r.CutTop(form.HeaderHeight).Inset(form.CardPadding, 0)
	f.TextIn("Settings", row, ui.Left, ui.Heading, f.Theme.Text)
	row = row.Inset(0, 6)
	if f.Find("undo") == nil && (v.Session.CanUndo() || v.Session.CanRedo()) {
		controls.UndoRedo(v.Context, row.CutRight(72))
		row.CutRight(ui.Gap)
	}
	if f.Find("new-weights") == nil {
		controls.NewWeights(v.Context, row.CutRight(ui.ButtonWidth("New weights")-8))
	}
	r.CutBottom(6)
	if buttons := editor.Buttons(v.Context); len(buttons) > 1 { // While a lesson is being written, they stay in sight.
		row := r.CutTop(form.RowHeight+6).Inset(form.CardPadding, 0)
		form.ButtonRow(f, &row, 0, buttons...)
	}

	f.Scroll("settings", r, form.CardPadding, func(r *ui.Rect) {
		form.Heading(f, r, "DATA")
		v.rows(r, "data")
		if !v.Session.Config.Locks("data") {
			form.ButtonRow(v.Frame, r, form.LabelWidth, ui.Control{
				ID: "open", Name: "Open a file…", Press: func() { files.Open(v.Context) },
				Help: "Opens a table of your own or a saved run; you can also drop or paste one.",
			})
		}
		v.typeButton(r)
		v.tableButtons(r)
		v.rows(r, "bits", "points", "noise", "test", "show-test")
		v.regenerateButton(r)

		v.section(r, "NETWORK", "hidden", "activation", "seed")
		if !config.Data.TruthTable || v.more {
			v.rows(r, "scale", "features")
		}
		trainerKeys := config.Method.Keys()
		first := min(len(trainerKeys), 4)
		if slices.Contains(trainerKeys, "batch") {
			first = slices.Index(trainerKeys, "batch") + 1
		}
		v.section(r, "TRAINER", append([]string{"trainer"}, trainerKeys[:first]...)...)
		if f.Find("key-speed-slider") == nil {
			v.rows(r, "speed")
		}

		label := "More options"
		if v.more {
			v.rows(r, trainerKeys[first:]...)
			v.moreSettings(r)
			label = "Fewer options"
		}
		f.Link(ui.Control{ID: "more", Name: label, Rect: r.CutTop(form.RowHeight), Press: func() { v.more = !v.more }}, label,
			ui.Left)
		v.keepSettings(r)
	})
}

func (v *View) typeButton(r *ui.Rect) {
	if config := &v.Session.Config; points.Suits(v.Session.Run) && !config.Hides("data") && !config.Hides("rows") {
		form.ButtonRow(v.Frame, r, form.LabelWidth, ui.Control{
			ID: "type-points", Name: "Type in…", Press: func() { points.Open(v.Context) },
			Help: "Opens a grid in which to type points of your own, such as a textbook's example.",
		})
	}
}

func (v *View) moreSettings(r *ui.Rect) {
	v.section(r, "WEIGHTS AND LOSS", "init", "bias", "output", "loss")
	v.section(r, "STOPPING", "epochs", "target", "tolerance", "patience", "restarts")
	v.section(r, "LOOK", "theme", "zoom", "discrete")
	if v.FullScreen != nil {
		form.ButtonRow(v.Frame, r, form.LabelWidth, ui.Control{
			ID: "full-screen", Name: "Full screen", Help: "Fills the screen, or stops filling it. The F key does the same.",
			Press: v.FullScreen,
		})
	}
}

func (v *View) keepSettings(r *ui.Rect) {
	v.section(r, "KEEP")
	if !v.Session.Config.Hides("share") && v.Frame.Find("share") == nil {
		form.ButtonRow(v.Frame, r, 0, v.share(ui.Rect{}))
	}
	form.ButtonRow(v.Frame, r, 0,
		ui.Control{ID: "save", Name: "Save…", Help: "Saves the setup, the data and the weights in one file.",
			Press: func() { files.Save(v.Context) }},
		ui.Control{ID: "export", Name: "Export code…",
			Help:  "Writes the trained network as a function in Go, Python, JavaScript or C#.",
			Press: func() { files.Export(v.Context) }},
	)
	if buttons := editor.Buttons(v.Context); len(buttons) == 1 {
		form.ButtonRow(v.Frame, r, 0, buttons...)
	}
	row := form.Row(v.Frame, r, "Link")
	v.Frame.Field(ui.Control{
		ID: "link", Name: "Link", Rect: row, Value: v.Session.Link(),
		Help:  "This setup as text; paste an xorscope or TensorFlow Playground link here to open it.",
		Enter: func(text string) { v.Session.Load(text) },
	}, ui.Left)
}

func (v *View) tableButtons(r *ui.Rect) {
	if v.Session.Run.Config.Data.Name == setup.OwnData && !v.Session.Config.Locks("data") {
		form.ButtonRow(v.Frame, r, form.LabelWidth, ui.Control{
			ID: "columns", Name: "Columns…", Press: v.Session.ChooseColumns,
			Help: "Changes which columns of your table are the inputs, and which is the label.",
		})
	}
	form.ButtonRow(v.Frame, r, form.LabelWidth, ui.Control{
		ID: "try-row", Name: "Try a row…", Press: func() { tryrow.Open(v.Context) },
		Help: "Shows what the network makes of inputs that you type.",
	})
}

func (v *View) regenerateButton(r *ui.Rect) {
	config := &v.Session.Run.Config
	if v.Session.Config.Locks("data-seed") || !config.Applies("points") && config.Test == 0 {
		return
	}
	form.ButtonRow(v.Frame, r, form.LabelWidth, ui.Control{
		ID: "regenerate", Name: "Regenerate",
		Help:  "Draws other points, and holds out others for testing, by moving to the next data seed.",
		Press: func() { v.Session.Set("data-seed", setup.FormatNumber(float64((config.DataSeed+1)%(setup.MaxSeed+1)))) },
	})
}

func (v *View) section(r *ui.Rect, title string, keys ...string) {
	form.Section(v.Frame, r, title)
	v.rows(r, keys...)
}

// rows gives each key that applies the control that its type calls for.
func (v *View) rows(r *ui.Rect, names ...string) {
	for _, name := range names {
		if key := setup.MustFind(name); !v.Session.Config.Hides(name) && v.Session.Run.Config.Applies(name) {
			v.row(r, key)
		}
	}
}

func (v *View) row(r *ui.Rect, key *setup.Key) {
	f, value := v.Frame, v.Session.Value(key.Name)
	c := ui.Control{ID: "key-" + key.Name, Name: key.Label, Help: key.Help, Disabled: v.Session.Config.Locks(key.Name)}
	if key.Boolean {
		c.Rect, c.On = r.CutTop(form.RowHeight), value == "true"
		c.Press = func() { v.Session.Set(key.Name, map[bool]string{true: "false", false: "true"}[c.On]) }
		f.Checkbox(c, key.Label)
		return
	}
	row := form.Row(v.Frame, r, key.Label)
	// The label explains itself to the pointer; the keyboard gets the same from the control.
	f.Add(ui.Control{ID: c.ID + "-label", Role: ui.Note, Help: key.Help,
		Rect: ui.R(row.X-form.LabelWidth, row.Y, form.LabelWidth, row.H)})
	switch {
	case key.Name == "features":
		v.featureToggles(r, row, key)
	case key.Choices != nil:
		choices := key.Choices
		if key.Name == "data" && v.Session.Run.Setup().File == nil {
			choices = choices[:len(choices)-1]
		}
		f.Select(controls.Select(v.Context, row, key, choices))
	default:
		if key.Stops != nil {
			controls.Slider(v.Context, row.CutLeft(row.W-68), key)
			row.CutLeft(6)
		}
		c.Rect, c.Value = row, value
		c.Enter = func(text string) { v.Session.Set(key.Name, text) }
		f.Field(c, form.Either(key.Stops != nil, ui.Right, ui.Left))
	}
}

func (v *View) featureToggles(r *ui.Rect, row ui.Rect, key *setup.Key) {
	chosen, line := strings.Split(v.Session.Value(key.Name), ","), row
	for i, feature := range dataset.Features {
		if i == 4 {
			line = form.Row(v.Frame, r, "")
		}
		cell := line.Column(i%4, 4-i/4, 4)
		on := slices.Contains(chosen, feature.String())
		v.Frame.Button(ui.Control{
			ID: "feature-" + feature.String(), Role: ui.Toggle, Name: feature.Label(), Help: key.Help, Rect: cell, On: on,
			Disabled: on && len(chosen) == 1 || v.Session.Config.Locks(key.Name),
			Press: func() {
				var names []string
				for _, other := range dataset.Features {
					if slices.Contains(chosen, other.String()) != (other == feature) {
						names = append(names, other.String())
					}
				}
				v.Session.Set(key.Name, strings.Join(names, ","))
			},
		})
	}
}
