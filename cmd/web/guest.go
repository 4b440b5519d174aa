//go:build js

package main

import (
	"strings"
	"syscall/js"
)

// guest knows whether anyone can see the page, and carries the session across a lost WebGL context.
type guest struct {
	outOfView, slideHidden bool
	contextLost, reloading bool
	storage                *storage
}

func newGuest(st *storage) *guest {
	g := &guest{storage: st}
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
	window.Set("name", g.storage.nameHolding(g.storage.session.Store.Snapshot()))
	window.Get("location").Call("reload")
}
