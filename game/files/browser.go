package files

import (
	"cmp"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
)

const entryHeight = 28

// browser is the window's dialog for choosing a file to open or to save.
type browser struct {
	*panel.Context
	title     string
	saving    bool
	extension string // of the file being saved
	use       func(path string) error

	entries   []entry // of Files.Folder
	name      string
	confirmed string  // the file that the user has been asked about replacing
	list      ui.Rect // where the entries were last drawn
	visits    int     // counts the folders shown, so that each list starts at its top
}

type entry struct {
	name     string
	isFolder bool
}

// browse asks for a file and calls use, which closes the dialog if it succeeds. With a name to suggest, it is for saving.
func browse(c *panel.Context, title, name string, use func(path string) error) {
	b := &browser{Context: c, title: title, saving: name != "", use: use}
	if _, rest, found := strings.Cut(name, "."); found {
		b.extension = "." + rest
	}
	c.OpenDialog("path", b.draw)
	if c.Files.Folder == "" {
		c.Files.Folder, _ = filepath.Abs(".") // If it is gone, listing it says so.
	}
	c.Say("", b.show(c.Files.Folder))
	b.name = name
}

// show lists a folder: the folders in it first, and nothing hidden.
func (b *browser) show(folder string) error {
	found, err := b.Files.List(folder)
	if err != nil {
		return err
	}
	b.Files.Folder, b.entries = folder, nil
	b.visits++
	for _, e := range found {
		if !strings.HasPrefix(e.Name(), ".") {
			isLink := e.Type()&os.ModeSymlink != 0
			b.entries = append(b.entries, entry{e.Name(), e.IsDir() || isLink && isFolder(filepath.Join(folder, e.Name()))})
		}
	}
	slices.SortFunc(b.entries, func(x, y entry) int {
		if x.isFolder != y.isFolder {
			return form.Either(x.isFolder, -1, 1)
		}
		return cmp.Compare(strings.ToLower(x.name), strings.ToLower(y.name))
	})
	return nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// resolve returns the whole path of a name, or of a path as people type or paste it.
func (b *browser) resolve(text string) string {
	path := strings.Trim(strings.TrimSpace(text), `"'`)
	if link, err := url.Parse(path); err == nil && link.Scheme == "file" {
		path = link.Path
	}
	if path == "~" || strings.HasPrefix(filepath.ToSlash(path), "~/") {
		if home, err := os.UserHomeDir(); err == nil {
			path = home + path[1:]
		}
	}
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(b.Files.Folder, path)
}

// choose goes into a folder, or uses a file.
func (b *browser) choose(path string) {
	if isFolder(path) {
		if !b.saving || path == b.resolve(b.name) {
			b.name = ""
		}
		b.Say("", b.show(path))
		return
	}
	if b.saving && !strings.EqualFold(filepath.Ext(path), filepath.Ext(b.extension)) {
		path += b.extension
	}
	if b.saving && b.Files.Exists(path) && b.confirmed != path {
		b.confirmed = path
		b.Say("", fmt.Errorf("%s exists; press Save again to replace it", filepath.Base(path)))
		return
	}
	if err := b.use(path); err != nil {
		b.Say("", err)
	}
}

func (b *browser) confirm() { b.choose(b.resolve(b.name)) }

func (b *browser) listID() string { return fmt.Sprint("files-", b.visits, b.Files.Folder) }

func (b *browser) draw() {
	f := b.Frame
	b.FixedDialogCard(b.title, 600, 540, func(r ui.Rect) {
		r = r.Inset(form.CardPadding, 0)
		f.Field(ui.Control{
			ID: "path", Name: "File name or path", Rect: form.Row(f, &r, "Name"), Value: b.name,
			Enter: func(text string) { b.name = text }, Submit: b.confirm, Key: b.step,
		}, ui.Left)
		b.folderRow(form.Row(f, &r, "Folder"))
		hint := ui.Tiny.FirstThatFits(r.W, "You can type or paste a whole path. ~ is your home folder.", "~ is your home folder.")
		f.TextIn(hint, r.CutBottom(24), ui.Left, ui.Tiny, f.Theme.Quiet)
		f.Outline(r, 7, 1, f.Theme.Line)
		f.Scroll(b.listID(), r.Inset(1, 4), 4, b.drawEntries)
	}, ui.Control{ID: "path-cancel", Name: "Cancel", Press: b.CloseDialog},
		ui.Control{ID: "path-use", Name: form.Either(b.saving, "Save", "Open"), On: true, Press: b.confirm})
}

func (b *browser) folderRow(r ui.Rect) {
	f := b.Frame
	place := r.CutLeft(r.W - ui.ButtonWidth("Up") - ui.ButtonWidth("Home") - 2*ui.Gap)
	shown := b.Files.Folder
	if ui.Small.Width(shown) > place.W {
		shown = filepath.Join("…", filepath.Base(shown))
	}
	f.Explain("path-folder", f.TextIn(shown, place, ui.Left, ui.Small, f.Theme.Text), "Folder", b.Files.Folder)
	for _, button := range []struct{ name, path string }{{"Up", ".."}, {"Home", "~"}} {
		r.CutLeft(ui.Gap)
		f.Button(ui.Control{
			ID: "path-" + button.name, Name: button.name, Rect: r.CutLeft(ui.ButtonWidth(button.name)),
			Press: func() { b.Say("", b.show(b.resolve(button.path))) },
		})
	}
}

func (b *browser) drawEntries(r *ui.Rect) {
	f, t := b.Frame, b.Frame.Theme
	b.list = *r
	if len(b.entries) == 0 {
		f.TextIn("This folder is empty.", r.CutTop(entryHeight).Inset(8, 0), ui.Left, ui.Small, t.Quiet)
	}
	for _, e := range b.entries {
		row := r.CutTop(entryHeight)
		if !f.Shows(row) {
			continue
		}
		state := f.Add(ui.Control{ID: "entry-" + e.name, Name: e.name, Rect: row, Press: func() {
			if b.saving && !e.isFolder {
				b.name = e.name
			} else {
				b.choose(filepath.Join(b.Files.Folder, e.name))
			}
		}})
		if state.Hovered || e.name == b.name {
			f.Box(row, 5, ui.Mix(t.Card, t.Text, 0.1))
		}
		at := row.CutLeft(34).Center()
		if e.isFolder {
			f.Box(ui.Around(at.Add(0, 1), 16, 11), 2, t.Quiet)
			f.Box(ui.Around(at.Add(-4, -4), 8, 5), 2, t.Quiet)
		} else {
			f.Outline(ui.Around(at, 12, 15), 2, 1, t.Quiet)
		}
		f.TextIn(e.name, row, ui.Left, ui.Body, t.Text)
	}
}

// step lets the up and down keys go through the list from the name's field.
func (b *browser) step(k ui.Key) bool {
	_, up := k.Arrow()
	if up == 0 || len(b.entries) == 0 {
		return false
	}
	current := slices.IndexFunc(b.entries, func(e entry) bool { return e.name == b.name })
	next := ui.Clamp(current-up, 0, len(b.entries)-1)
	b.name = b.entries[next].name
	b.Frame.ScrollIntoView(b.listID(), ui.R(b.list.X, b.list.Y+float64(next)*entryHeight, b.list.W, entryHeight))
	return true
}
