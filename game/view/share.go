package view

import (
	"errors"
	"html"
	"slices"
	"strings"
	"time"

	"xorscope/game/ui"
	"xorscope/internal/setup"
)

// longestLink is what course systems and mail programs can be trusted to keep whole.
const longestLink = 8000

// share is the choices in the Share dialog. They apply to what is shared, and not to the app itself.
type share struct {
	fromNow bool
	keys    setup.Setup // presentation
	address string
	task    task
}

// controlGroup is some controls that are hidden or locked together.
type controlGroup struct {
	name     string
	controls []string
}

func hideable() []controlGroup {
	return []controlGroup{{"Settings", []string{"settings"}}, {"presets", []string{"preset"}}, {"play buttons", []string{"play", "step", "reset", "speed"}}, {"Share", []string{"share"}}}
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

func (v *View) shareButton(r *ui.Rect) {
	if !v.s.Config.Hides("share") {
		v.f.Button(v.shareControl(r.CutRight(ui.ButtonWidth("Share"))))
		r.CutRight(ui.Gap)
	}
}

func (v *View) shareControl(r ui.Rect) ui.Control {
	return ui.Control{ID: "share", Name: "Share", Help: "A link, an embed, a single file or a picture of this run.", Rect: r, Press: func() {
		v.share = share{keys: v.s.Shared(false).Presentation(), address: v.files.Address}
		if v.share.address == "" {
			v.share.address = "xorscope.html"
		}
		v.s.Pause() // So that "this moment" holds still.
		v.openDialog("share-moment", v.shareDialog)
	}}
}

func (v *View) sharedKeys() setup.Setup {
	return v.share.keys.Over(v.s.Shared(v.share.fromNow).Results())
}

func (v *View) shareDialog() {
	v.jobs = append(v.jobs, v.runTask)
	v.dialogCard("Share", 620, 560, func(r *ui.Rect) {
		v.shareChoices(r)
		v.section(r, "IN A PAGE")
		v.shareTexts(r)
		v.section(r, "AS A FILE")
		start := func(make func() task) func() { return func() { v.share.task = make() } }
		buttons := []ui.Control{
			{ID: "share-png", Name: "PNG", Help: "A picture of this moment.", Press: start(func() task { return v.pictureTask(false) })},
			{ID: "share-svg", Name: "SVG", Help: "A picture of this moment that stays sharp at any size.", Press: start(func() task { return v.pictureTask(true) })},
			{ID: "share-gif", Name: "GIF", Help: "An animation of the run so far.", Press: start(v.animationTask)},
		}
		if v.files.Page != nil {
			v.buttonRow(r, 0, ui.Control{ID: "share-file", Name: "Single file", Help: "One HTML file with the app, the setup, the data and the lesson inside. It works offline.", Press: v.saveSingleFile})
		}
		v.buttonRow(r, 0, buttons...)
	}, ui.Control{ID: "share-done", Name: "Done", On: true, Press: v.closeDialog})
}

func (v *View) shareChoices(r *ui.Rect) {
	f, s := v.f, &v.share
	set := func(name, value string) {
		if s.keys = s.keys.Without(name); value != "" && value != setup.MustFind(name).Default {
			s.keys, _ = s.keys.With(name, value) // The values come from the table of keys.
		}
	}
	shown, views := s.keys.Shown(), setup.MustFind("view").Choices
	f.Select(ui.Control{
		ID: "share-moment", Name: "Opens", Rect: v.labelledRow(r, "Opens"), Index: either(s.fromNow, 1, 0), Choose: func(i int) { s.fromNow = i == 1 },
		Options: []string{"From the start", "At " + strings.ToLower(momentText(v.s.Run.Now()))},
	})
	f.Select(ui.Control{
		ID: "share-layout", Name: "Layout", Rect: v.labelledRow(r, "Layout"), Options: []string{"The whole app", "Compact, to embed"}, Index: either(shown.Embed, 1, 0),
		Choose: func(i int) { set("embed", []string{"false", "true"}[i]) },
	})
	picker := ui.Control{ID: "share-view", Name: "View", Rect: v.labelledRow(r, "View"), Choose: func(i int) { set("view", views[i].Value) }}
	for i, view := range views {
		title := openPanel(panels, view.Value).title
		if view.Value == "seeds" {
			title = "Many seeds"
		}
		if picker.Options = append(picker.Options, title); view.Value == shown.View {
			picker.Index = i
		}
	}
	f.Select(picker)

	groups := func(key, label string, current []string, groups []controlGroup) {
		across, row := ui.Clamp(int((r.W-labelWidth)/116), 1, 4), v.labelledRow(r, label)
		for i, group := range groups {
			if i > 0 && i%across == 0 {
				row = v.labelledRow(r, "")
			}
			on := slices.Contains(current, group.controls[0])
			f.Checkbox(ui.Control{ID: key + "-" + group.name, Name: label + " " + group.name, Rect: row.Column(i%across, across, 0), On: on, Press: func() {
				next := slices.DeleteFunc(slices.Clone(current), func(name string) bool { return slices.Contains(group.controls, name) })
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
	f, s, keys := v.f, &v.share, v.sharedKeys()
	link := s.address + "#" + keys.String()
	if keys.Get("data") == setup.OwnData || keys.Shown().Lesson.Name == setup.OwnData || len(link) > longestLink {
		v.prose(r, "share-too-large", "A link cannot carry your own data or lesson, or this many weights. Share a single file from the page, or a saved run.", f.Theme.Quiet)
		r.CutTop(ui.Gap)
		return
	}
	f.Field(ui.Control{
		ID: "share-address", Name: "Page address", Help: "Where your readers will find xorscope.html.", Rect: v.labelledRow(r, "Page address"), Value: s.address,
		Enter: func(text string) { s.address, _, _ = strings.Cut(strings.TrimSpace(text), "#") },
	}, ui.Left)

	config, size := &v.s.Run.Config, `width="100%" height="680"`
	if keys.Shown().Embed {
		size = either(v.s.Lesson == nil, `width="720" height="400"`, `width="720" height="560"`)
	}
	title := "xorscope: a neural network learns " + config.Data.Title + " by " + strings.ToLower(config.Method.Title)
	snippet := `<iframe src="` + html.EscapeString(link) + `" title="` + html.EscapeString(title) + `" ` + size +
		` style="max-width:100%;border:0" loading="lazy" sandbox="allow-scripts allow-downloads"></iframe>`
	for _, item := range []struct{ name, text string }{{"Link", link}, {"Embed code", snippet}} {
		row := v.labelledRow(r, item.name)
		button := row.CutRight(60)
		row.CutRight(4)
		f.Field(ui.Control{ID: "share-" + item.name, Name: item.name, Rect: row, Value: item.text, Enter: func(string) {}}, ui.Left)
		c := ui.Control{ID: "copy-" + item.name, Name: "Copy the " + strings.ToLower(item.name), Rect: button, Press: func() {
			err := v.files.Copy(item.text)
			if err != nil {
				f.Focus("share-" + item.name)
				err = errors.New("copying is blocked here, so the text is selected for you to copy")
			}
			v.say("Copied.", err)
		}}
		f.TextIn("Copy", button, ui.Center, ui.Heading, f.ButtonFace(c))
	}
}

func (v *View) saveSingleFile() {
	keys := v.sharedKeys()
	v.s.Announce(len(v.s.Run.Set.Points) > 10_000, "Saving…", func() {
		bundle, err := v.s.Bundle(keys)
		if v.say("", err); err == nil {
			v.write("xorscope.html", v.files.Page(bundle))
		}
	})
}

func (v *View) runTask(time.Duration) bool {
	if v.share.task == nil {
		return false
	}
	progress, name, data := v.share.task()
	changed := progress != v.dialog.message
	if v.say(progress, nil); data != nil {
		v.share.task = nil
		v.write(name, data)
	}
	return changed || data != nil
}
