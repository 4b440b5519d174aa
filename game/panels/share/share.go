// Package share is the dialog that makes links, embed code, single files and pictures.
package share

import (
	"errors"
	"html"
	"slices"
	"strings"
	"time"

	"xorscope/game/figure"
	"xorscope/game/files"
	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/setup"
)

// longestLink is what course systems and mail programs can be trusted to keep whole.
const longestLink = 8000

// View is the choices in the Share dialog. They apply to what is shared, and not to the app itself.
type View struct {
	*panel.Context
	titleOf func(view string) string

	fromNow bool
	keys    setup.Setup // presentation
	address string
	task    figure.Task
}

// New returns the panel. It lists the views under the titles that titleOf gives.
func New(c *panel.Context, titleOf func(view string) string) *View {
	return &View{Context: c, titleOf: titleOf}
}

// controlGroup is some controls that are hidden or locked together.
type controlGroup struct {
	name     string
	controls []string
}

func hideable() []controlGroup {
	return []controlGroup{{"Settings", []string{"settings"}}, {"presets", []string{"preset"}},
		{"play buttons", []string{"play", "step", "reset", "speed"}}, {"Share", []string{"share"}}}
}

func lockable() []controlGroup {
	trainer := controlGroup{name: "trainer"}
	for _, key := range setup.Keys {
		if key.Scope.Live() {
			trainer.controls = append(trainer.controls, key.Name)
		}
	}
	return []controlGroup{
		{"data", []string{"data", "points", "noise", "test", "data-seed"}},
		{"network", []string{"features", "hidden", "activation", "output", "loss"}},
		{"weights", []string{"weights", "seed", "init"}},
		trainer,
	}
}

func (v *View) Button(r ui.Rect) ui.Control {
	return ui.Control{ID: "share", Name: "Share", Help: "A link, an embed, a single file or a picture of this run.", Rect: r,
		Press: func() {
			v.fromNow, v.keys, v.address, v.task = false, v.Session.Shared(false).Presentation(), v.Files.Address, nil
			if v.address == "" {
				v.address = "xorscope.html"
			}
			v.Session.Pause() // So that "this moment" holds still.
			v.OpenDialog("share-moment", v.shareDialog)
		}}
}

func (v *View) sharedKeys() setup.Setup {
	return v.keys.Over(v.Session.Shared(v.fromNow).Results())
}

func (v *View) shareDialog() {
	v.Jobs = append(v.Jobs, v.runTask)
	v.DialogCard("Share", 620, 560, func(r *ui.Rect) {
		v.shareChoices(r)
		form.Section(v.Frame, r, "IN A PAGE")
		v.shareTexts(r)
		form.Section(v.Frame, r, "AS A FILE")
		start := func(make func() figure.Task) func() { return func() { v.task = make() } }
		buttons := []ui.Control{
			{ID: "share-png", Name: "PNG", Help: "A picture of this moment.",
				Press: start(func() figure.Task { return figure.PictureTask(v.Context, false) })},
			{ID: "share-svg", Name: "SVG", Help: "A picture of this moment that stays sharp at any size.",
				Press: start(func() figure.Task { return figure.PictureTask(v.Context, true) })},
			{ID: "share-gif", Name: "GIF", Help: "An animation of the run so far.",
				Press: start(func() figure.Task { return figure.AnimationTask(v.Context) })},
		}
		if v.Files.Page != nil {
			form.ButtonRow(v.Frame, r, 0,
				ui.Control{ID: "share-file", Name: "Single file",
					Help:  "One HTML file with the app, the setup, the data and the lesson inside. It works offline.",
					Press: v.saveSingleFile})
		}
		form.ButtonRow(v.Frame, r, 0, buttons...)
	}, ui.Control{ID: "share-done", Name: "Done", On: true, Press: v.CloseDialog})
}

func (v *View) shareChoices(r *ui.Rect) {
	f := v.Frame
	set := func(name, value string) {
		v.keys = v.keys.Without(name)
		if value != "" && value != setup.MustFind(name).Default {
			v.keys, _ = v.keys.With(name, value) // The values come from the table of keys.
		}
	}
	shown, views := v.keys.Shown(), setup.MustFind("view").Choices
	f.Select(ui.Control{
		ID: "share-moment", Name: "Opens", Rect: form.Row(v.Frame, r, "Opens"), Index: form.Either(v.fromNow, 1, 0),
		Choose:  func(i int) { v.fromNow = i == 1 },
		Options: []string{"From the start", "At " + strings.ToLower(format.Moment(v.Session.Run.Now()))},
	})
	f.Select(ui.Control{
		ID: "share-layout", Name: "Layout", Rect: form.Row(v.Frame, r, "Layout"),
		Options: []string{"The whole app", "Compact, to embed"}, Index: form.Either(shown.Embed, 1, 0),
		Choose: func(i int) { set("embed", []string{"false", "true"}[i]) },
	})
	picker := ui.Control{ID: "share-view", Name: "View", Rect: form.Row(v.Frame, r, "View"),
		Choose: func(i int) { set("view", views[i].Value) }}
	for i, view := range views {
		title := v.titleOf(view.Value)
		if view.Value == "seeds" {
			title = "Many seeds"
		}
		picker.Options = append(picker.Options, title)
		if view.Value == shown.View {
			picker.Index = i
		}
	}
	f.Select(picker)

	groups := func(key, label string, current []string, groups []controlGroup) {
		across, row := ui.Clamp(int((r.W-form.LabelWidth)/116), 1, 4), form.Row(v.Frame, r, label)
		for i, group := range groups {
			if i > 0 && i%across == 0 {
				row = form.Row(v.Frame, r, "")
			}
			on := slices.Contains(current, group.controls[0])
			f.Checkbox(ui.Control{ID: key + "-" + group.name, Name: label + " " + group.name,
				Rect: row.Column(i%across, across, 0), On: on, Press: func() {
					next := slices.DeleteFunc(slices.Clone(current),
						func(name string) bool { return slices.Contains(group.controls, name) })
					if !on {
						next = append(next, group.controls...)
					}
					set(key, strings.Join(next, ","))
				}}, group.name)
		}
	}
	groups("hide", "Hide", shown.Hide, hideable())
	groups("lock", "Lock", shown.Lock, lockable())
}

func (v *View) shareTexts(r *ui.Rect) {
	f, keys := v.Frame, v.sharedKeys()
	link := v.address + "#" + keys.String()
	if keys.Get("data") == setup.OwnData || keys.Shown().Lesson.Name == setup.OwnData || len(link) > longestLink {
		form.Prose(v.Frame, r, "share-too-large",
			"A link cannot carry your own data or lesson, or this many weights. Share a single file from the page, or a "+
				"saved run.", f.Theme.Quiet)
		r.CutTop(ui.Gap)
		return
	}
	f.Field(ui.Control{
		ID: "share-address", Name: "Page address", Help: "Where your readers will find xorscope.html.",
		Rect: form.Row(v.Frame, r, "Page address"), Value: v.address,
		Enter: func(text string) { v.address, _, _ = strings.Cut(strings.TrimSpace(text), "#") },
	}, ui.Left)

	config, size := &v.Session.Run.Config, `width="100%" height="680"`
	if keys.Shown().Embed {
		size = form.Either(v.Session.Lesson == nil, `width="720" height="400"`, `width="720" height="560"`)
	}
	title := "xorscope: a neural network learns " + v.Session.Run.Title() + " by " + strings.ToLower(config.Method.Title)
	snippet := `<iframe src="` + html.EscapeString(link) + `" title="` + html.EscapeString(title) + `" ` + size +
		` style="max-width:100%;border:0" loading="lazy" sandbox="allow-scripts allow-downloads"></iframe>`
	for _, item := range []struct{ name, text string }{{"Link", link}, {"Embed code", snippet}} {
		row := form.Row(v.Frame, r, item.name)
		button := row.CutRight(60)
		row.CutRight(4)
		f.Field(ui.Control{ID: "share-" + item.name, Name: item.name, Rect: row, Value: item.text, Enter: func(string) {}},
			ui.Left)
		c := ui.Control{ID: "copy-" + item.name, Name: "Copy the " + strings.ToLower(item.name), Rect: button, Press: func() {
			err := v.Files.Copy(item.text)
			if err != nil {
				f.Focus("share-" + item.name)
				err = errors.New("copying is blocked here, so the text is selected for you to copy")
			}
			v.Say("Copied.", err)
		}}
		f.TextIn("Copy", button, ui.Center, ui.Heading, f.ButtonFace(c))
	}
}

func (v *View) saveSingleFile() {
	keys := v.sharedKeys()
	v.Session.Announce(len(v.Session.Run.Set.Points) > 10_000, "Saving…", func() {
		bundle, err := v.Session.Store.Bundle(keys)
		v.Say("", err)
		if err == nil {
			files.Write(v.Context, "xorscope.html", v.Files.Page(bundle))
		}
	})
}

func (v *View) runTask(time.Duration) bool {
	if v.task == nil {
		return false
	}
	progress, name, data := v.task()
	changed := progress != v.Dialog.Message
	v.Say(progress, nil)
	if data != nil {
		v.task = nil
		files.Write(v.Context, name, data)
	}
	return changed || data != nil
}
