//go:build js

package main

import (
	"strings"
	"syscall/js"

	"xorscope/internal/session"
)

// suspended starts a window.name that holds a session: the frame's own name follows, then a line break and the session.
const suspended = "xorscope suspended\n"

// guest knows whether anyone can see the page, and carries the session across a lost WebGL context.
type guest struct {
	outOfView, slideHidden bool
	contextLost, reloading bool
	session                *session.Session
}

func newGuest(s *session.Session) *guest {
	g := &guest{session: s}
	observer := window.Get("IntersectionObserver").New(js.FuncOf(func(_ js.Value, args []js.Value) any {
		entries := args[0]
		g.outOfView = !entries.Index(entries.Length() - 1).Get("isIntersecting").Bool()
		g.recover()
		return nil
	}))
	observer.Call("observe", document.Get("documentElement"))
	listen(document, "visibilitychange", func(js.Value) { g.recover() })
	// reveal.js says when it shows and leaves a slide, which may stay in view at no opacity.
	listen(window, "message", func(event js.Value) {
		if said := text(event, "data"); said != nil && event.Get("source").Equal(window.Get("parent")) &&
			strings.HasPrefix(*said, "slide:") {
			g.slideHidden = *said == "slide:stop"
			g.recover()
		}
	})
	// Ebitengine would reload at once, and lose the run. Listening in the capture phase comes first.
	window.Call("addEventListener", "webglcontextlost", js.FuncOf(func(_ js.Value, args []js.Value) any {
		args[0].Call("stopPropagation")
		g.contextLost = true
		g.recover()
		return nil
	}), true)
	return g
}

func (g *guest) unseen() bool { return g.outOfView || g.slideHidden || document.Get("hidden").Bool() }

// Resting reports whether to neither train nor draw.
func (g *guest) Resting() bool { return g.outOfView || g.slideHidden || g.contextLost }

// recover reloads the page for a new context, but only once it is in view: browsers
// have few contexts, and taking one costs another frame its own.
func (g *guest) recover() {
	if !g.contextLost || g.reloading || g.unseen() {
		return
	}
	g.reloading = true
	if state, err := g.session.Suspend(); err == nil {
		window.Set("name", nameHolding(state))
	}
	window.Get("location").Call("reload")
}

// nameHolding returns a name for the window that carries a bundle across a reload.
// Of all the places to keep one, only that is open to a sandboxed frame.
func nameHolding(bundle []byte) string {
	return suspended + window.Call("encodeURIComponent", window.Get("name")).String() + "\n" + string(bundle)
}

// takeSuspended returns the session that was put aside before a reload, if there is one.
func takeSuspended() []byte {
	rest, found := strings.CutPrefix(window.Get("name").String(), suspended)
	if !found {
		return nil
	}
	name, state, _ := strings.Cut(rest, "\n")
	window.Set("name", "")
	_ = attempt(func() { window.Set("name", window.Call("decodeURIComponent", name)) }) // A host may have made the name up.
	return []byte(state)
}
