package share

import (
	"errors"
	"fmt"
	"html"
	"net/netip"
	"net/url"
	"strings"

	"xorscope/game/form"
	"xorscope/game/ui"
	"xorscope/internal/setup"
)

// longestLink is what course systems and mail programs can be trusted to keep whole.
const longestLink = 8000

// frameAttributes let a frame keep its state across a reload, save files and fill the screen.
const frameAttributes = `style="max-width:100%;border:0" loading="lazy" ` +
	`sandbox="allow-scripts allow-same-origin allow-downloads" allow="fullscreen"`

func (v *View) links(r *ui.Rect) {
	f, keys := v.Frame, v.sharedKeys()
	link := v.address + "#" + keys.String()
	if keys.Get("data") == setup.OwnData || keys.Shown().Lesson.Name == setup.OwnData || len(link) > longestLink {
		form.Prose(f, r, "share-too-large", "A link cannot carry your own data or lesson, or this many weights. "+
			"Share a single file from the page, or a saved run.", f.Theme.Quiet)
		r.CutTop(ui.Gap)
		return
	}
	f.Field(ui.Control{
		ID: "share-address", Name: "Page address", Help: "Where your readers will find xorscope.html.",
		Rect: form.Row(f, r, "Page address"), Value: v.address,
		Enter: func(text string) { v.address, _, _ = strings.Cut(strings.TrimSpace(text), "#") },
	}, ui.Left)
	v.copyable(r, "Link", link)
	v.copyable(r, "Embed code", v.embedCode(link, keys.Shown()))
	if reason := unreachable(v.address); reason != "" {
		form.Prose(f, r, "share-warning", "Readers cannot open this link: "+reason+
			". Put xorscope.html on a website and type its address above, or share a single file.", f.Theme.Bad)
		r.CutTop(ui.Gap)
	}
}

// unreachable says why other people cannot open an address, or returns "".
func unreachable(address string) string {
	u, err := url.Parse(address)
	if err != nil {
		return "the address is not a web address"
	}
	host := strings.ToLower(u.Hostname())
	ip, _ := netip.ParseAddr(host)
	switch {
	case u.Scheme == "file" || len(u.Scheme) == 1: // A drive letter reads as a scheme.
		return "the address is a file on this computer"
	case u.Scheme != "http" && u.Scheme != "https" || host == "":
		return "the address names no website"
	case host == "localhost" || strings.HasSuffix(host, ".localhost") || ip.IsLoopback() || ip.IsUnspecified():
		return "the address works only on this computer"
	}
	return ""
}

func (v *View) embedCode(link string, shown setup.Presentation) string {
	r := v.Session.Run
	title := "xorscope: a neural network learns " + r.Title() + " by " + strings.ToLower(r.Config.Method.Title)
	size := form.Either(shown.Embed, `width="720" height="400"`, `width="100%" height="680"`)
	if _, l := v.Session.Course.Shared(); l != nil && shown.Lesson.Name != "" {
		title, size = "xorscope lesson: "+l.Title, form.Either(shown.Embed, `width="720" height="560"`, size)
	}
	return fmt.Sprintf(`<iframe src="%s" title="%s" %s %s></iframe>`,
		html.EscapeString(link), html.EscapeString(title), size, frameAttributes)
}

// copyable shows text in a field, beside a button that copies it.
func (v *View) copyable(r *ui.Rect, name, text string) {
	f := v.Frame
	row := form.Row(f, r, name)
	button := row.CutRight(60)
	row.CutRight(4)
	f.Field(ui.Control{ID: "share-" + name, Name: name, Rect: row, Value: text, Enter: func(string) {}}, ui.Left)
	c := ui.Control{ID: "copy-" + name, Name: "Copy the " + strings.ToLower(name), Rect: button, Press: func() {
		err := v.Files.Copy(text)
		if err != nil {
			f.Focus("share-" + name)
			err = errors.New("copying is blocked here, so the text is selected for you to copy")
		}
		v.Say("Copied.", err)
	}}
	f.TextIn("Copy", button, ui.Center, ui.Heading, f.ButtonFace(c))
}
