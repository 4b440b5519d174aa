// Package game is xorscope as an Ebitengine game, for the browser and the desktop alike.
// Each frame it takes input, trains within a budget, and draws if anything changed.
package game

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"xorscope/game/paint"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/game/view"
	"xorscope/internal/session"
)

// Platform is what differs between the page and the window.
type Platform interface {
	// Poll feeds the game the input that has arrived since the last frame.
	Poll(g *Game)
	// Scale returns the device pixels in a logical pixel.
	Scale() float64
	// Dark reports whether the system prefers a dark theme.
	Dark() bool
	// Resting reports whether nobody can see the game, which then neither trains nor draws.
	Resting() bool
	// Present is told of each new frame, which is shown at zoom times its size.
	Present(f *ui.Frame, zoom float64)
	// Rescue is the last chance to keep the user's setup, as a panic ends the program.
	Rescue(s *session.Session)
}

// Game implements [ebiten.Game].
type Game struct {
	Session *session.Session
	Input   ui.Input

	platform Platform
	view     *view.View
	painter  *paint.Painter

	frame         ui.Frame
	built         appearance // what the frame shows
	painted, quit bool
	size          ui.Point // of the screen, in logical pixels
	scale, zoom   float64
	lastUpdate    time.Time
}

// appearance is what decides which controls a frame has, and where.
type appearance struct {
	revision [2]int
	size     ui.Point
	scale    float64
	dark     bool
	focus    string
}

// New returns a game that shows the session.
func New(s *session.Session, platform Platform, files panel.Files) *Game {
	g := &Game{Session: s, platform: platform, view: view.New(s, files), scale: 1, zoom: 1}
	g.frame.Begin(ui.Rect{}, ui.Light, &g.Input)
	return g
}

// Run runs the game until its window is closed.
func (g *Game) Run(options *ebiten.RunGameOptions) (err error) {
	g.painter, err = paint.New()
	if err != nil {
		return err
	}
	g.view.Files.NewRasteriser = func() panel.Rasteriser { return g.painter.Twin().Raster }
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	return ebiten.RunGameWithOptions(g, options)
}

// Update takes input, trains, and makes a new frame if the old one is out of date.
func (g *Game) Update() error {
	defer OnPanic(g.Rescue)
	// After a long gap, such as a hidden tab, the run carries on and does not leap ahead.
	elapsed := min(time.Since(g.lastUpdate), time.Second/4)
	if g.lastUpdate.IsZero() {
		elapsed = 0
	}
	g.lastUpdate = time.Now()

	if g.platform.Resting() {
		return nil
	}
	g.platform.Poll(g)
	if g.quit {
		return ebiten.Termination
	}
	g.Input.Tick(elapsed)
	g.Session.Advance(elapsed)
	if g.view.Work(elapsed) || g.Input.TakeChange() || g.built != g.appearance() {
		g.build()
	}
	return nil
}

// Quit ends the game before its next frame.
func (g *Game) Quit() { g.quit = true }

// Handle passes an event to the controls as they are now, even between frames.
func (g *Game) Handle(event func(in *ui.Input, f *ui.Frame)) {
	if g.built != g.appearance() && g.size.X > 0 {
		g.build()
	}
	// An event that starts a gesture may also make its first change.
	g.Session.Hold(true)
	event(&g.Input, &g.frame)
	g.Session.Hold(g.Input.Gesturing())
}

// Key passes a key press to the focused control, or else to the shortcuts, and reports whether it was used.
func (g *Game) Key(k ui.Key, shortcuts bool) (used bool) {
	g.Handle(func(in *ui.Input, _ *ui.Frame) { used = in.Key(k) || shortcuts && g.view.Shortcut(k) })
	return used
}

// Context returns what the panels share, for a platform's own commands.
func (g *Game) Context() *panel.Context { return g.view.Context }

// Locate converts a position in the platform's logical pixels to one in the frame.
func (g *Game) Locate(x, y float64) ui.Point { return ui.Pt(x/g.zoom, y/g.zoom) }

func (g *Game) appearance() appearance {
	return appearance{g.Session.Revision(), g.size, g.scale, g.platform.Dark(), g.Input.Focus()}
}

func (g *Game) build() {
	g.built, g.painted = g.appearance(), false
	g.Input.TakeChange()
	g.frame.Begin(ui.R(0, 0, g.size.X, g.size.Y), g.view.Theme(g.built.dark), &g.Input)
	g.view.Build(&g.frame, g.scale)
	g.frame.End()
	g.platform.Present(&g.frame, g.zoom)
}

// Draw paints the frame, once.
func (g *Game) Draw(screen *ebiten.Image) {
	defer OnPanic(g.Rescue)
	if g.platform.Resting() {
		g.painted = false // The screen may be cleared meanwhile, as by a change of size.
	} else if !g.painted {
		g.painter.Paint(screen, g.frame.Shapes, g.scale)
		g.painted = true
	}
}

// LayoutF makes the screen as fine as the device, and enlarges the interface on a very large one.
func (g *Game) LayoutF(width, height float64) (screenWidth, screenHeight float64) {
	device := g.platform.Scale()
	g.zoom = max(1, math.Floor(4*min(width/1600, height/900))/4)
	// The user's zoom stops where the interface would be smaller than on a phone.
	const leastWidth, leastHeight = 320, 300
	g.zoom = max(1, min(g.zoom*g.Session.Config.Zoom, width/leastWidth, height/leastHeight))
	scale, size := device*g.zoom, ui.Pt(width/g.zoom, height/g.zoom)
	g.painted = g.painted && scale == g.scale && size == g.size
	g.scale, g.size = scale, size
	return max(1, math.Floor(width*device)), max(1, math.Floor(height*device))
}

// Layout is never called, since the game has [Game.LayoutF].
func (g *Game) Layout(width, height int) (screenWidth, screenHeight int) { return width, height }
