//go:build js

// Command web is xorscope in a page. It is the only Go that touches syscall/js.
package main

import (
	"runtime/debug"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"xorscope/game"
	"xorscope/game/ui"
	"xorscope/internal/compare"
	"xorscope/internal/session"
)

var (
	window   = js.Global()
	document = window.Get("document")
)

func main() {
	if window.Get("WorkerGlobalScope").Truthy() {
		serveAsWorker()
	}
	debug.SetGCPercent(-1) // Until the first frame has been drawn.
	ui.System, compare.Workers = &canvasText{}, new(workerPool).get
	s := session.New()
	s.ReducedMotion = window.Call("matchMedia", "(prefers-reduced-motion: reduce)").Get("matches").Bool()
	stored := document.Call("getElementById", "stored").Get("textContent").String()
	st := newStorage(s, stored)
	p := &page{guest: newGuest(st), canvas: document.Call("querySelector", "canvas"), address: newAddress(s, st)}
	g := game.New(s, p, browserFiles(s))
	g.Input.Mirrored, beforeCrash = true, g.Rescue
	p.mirror = newMirror(g)
	if document.Get("fullscreenEnabled").Truthy() {
		g.Context().FullScreen = toggleFullScreen
	}
	p.watchTheme()
	listenToInput(g, p.mirror)
	listenForFiles(s)
	p.messenger = newMessenger(s, st, p.address.open(stored))

	// Ebitengine's canvas would swallow every key, wheel and touch, so it is given none.
	p.canvas.Call("removeAttribute", "tabindex")
	p.canvas.Call("setAttribute", "aria-hidden", true)
	if err := g.Run(&ebiten.RunGameOptions{InitUnfocused: true}); err != nil {
		window.Call("xorscopeFailed", "xorscope needs WebGL 2, which did not start: "+err.Error())
	}
}

// toggleFullScreen takes the whole page, since Ebitengine would take its canvas without the controls over it.
func toggleFullScreen() {
	if document.Get("fullscreenElement").Truthy() {
		document.Call("exitFullscreen")
	} else {
		document.Get("documentElement").Call("requestFullscreen")
	}
}

// page is the browser's [game.Platform].
type page struct {
	*guest
	canvas    js.Value
	mirror    *mirror
	address   *address
	messenger *messenger
	dark      bool
	theme     *ui.Theme
	frames    int
}

func (p *page) watchTheme() {
	query := window.Call("matchMedia", "(prefers-color-scheme: dark)")
	p.dark = query.Get("matches").Bool()
	listen(query, "change", func(event js.Value) { p.dark = event.Get("matches").Bool() })
}

func (p *page) Dark() bool { return p.dark }

// Scale also resizes the canvas after a zoom, as Ebitengine reads the pixel ratio only once.
func (p *page) Scale() float64 {
	ratio := window.Get("devicePixelRatio").Float()
	if ratio != ebiten.Monitor().DeviceScaleFactor() || p.canvas.Get("dataset").Get("zoomed").Truthy() {
		p.canvas.Get("dataset").Set("zoomed", true)
		for side, client := range map[string]string{"width": "clientWidth", "height": "clientHeight"} {
			if pixels := int(document.Get("body").Get(client).Float() * ratio); p.canvas.Get(side).Int() != pixels {
				p.canvas.Set(side, pixels)
			}
		}
	}
	return ratio
}

func (p *page) Poll(g *game.Game) {
	p.frames++
	if p.frames == 2 { // The first frame has been drawn.
		document.Call("getElementById", "splash").Set("hidden", true)
		debug.SetGCPercent(100)
		g.Input.Touch()
	}
	p.address.update()
	p.storage.update()
	if g.Session.Comparing() {
		compare.Workers(0) // So that they have started by the time that Start is pressed.
	}
	p.messenger.sendNews()
}

func (p *page) Present(f *ui.Frame, zoom float64) {
	if f.Theme != p.theme {
		p.theme = f.Theme
		name := map[*ui.Theme]string{ui.Light: "light", ui.Dark: "dark"}[f.Theme]
		document.Get("documentElement").Get("dataset").Set("theme", name)
	}
	if p.frames > 1 { // Laying out the HTML controls would hold up the first frame.
		p.mirror.update(f, zoom)
	}
}

func listen(target js.Value, event string, handle func(event js.Value)) {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		defer game.OnPanic(beforeCrash)
		handle(args[0])
		return nil
	})
	target.Call("addEventListener", event, listener, map[string]any{"passive": false})
}

// attempt returns the exception that a call to the browser throws, as many do in a sandboxed frame.
func attempt(call func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = thrown
		default:
			panic(thrown)
		}
	}()
	call()
	return nil
}
