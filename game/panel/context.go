// Package panel is what every panel is given: the session, the frame, and the selection that they share.
package panel

import (
	"image"
	"io/fs"
	"time"

	"xorscope/game/ui"
	"xorscope/internal/run"
	"xorscope/internal/session"
	"xorscope/internal/session/player"
)

// Context is all that panels share. Anything else that a panel keeps is its own.
type Context struct {
	Session  *session.Session
	Files    Files
	Still    bool // it draws a figure, which has no controls
	Animated bool // the figure is a frame of an animation, in which the run is seen to learn
	Now      time.Duration

	Selected  Selection
	Pointed   Selection // what the pointer or the keyboard is on; it is set before the panels are drawn
	Probe     Probe
	Step      Step
	UnitLines bool // each first-layer unit's line is drawn on the surface
	Dialog    Dialog
	viewpoint Viewpoint

	// FullScreen enters or leaves full screen. It is nil where that is not allowed.
	FullScreen func()

	Frame *ui.Frame
	Scale float64 // device pixels in a logical pixel
	// Jobs are slices of slow work, asked for by this frame. Each reports whether it changed the picture.
	Jobs   []func(elapsed time.Duration) bool
	Bubble func()     // draws a read-out above every panel
	Line   []ui.Point // scratch
}

// Begin starts a frame.
func (c *Context) Begin(f *ui.Frame, scale float64) {
	c.Frame, c.Scale, c.Jobs, c.Bubble = f, scale, c.Jobs[:0], nil
	c.Pointed = Selection{}
}

// Work does a slice of whatever the last frame left unfinished, and reports whether to draw again.
func (c *Context) Work(elapsed time.Duration) (changed bool) {
	c.Now += elapsed
	for _, job := range c.Jobs {
		changed = job(elapsed) || changed
	}
	return changed
}

// Theme returns the theme to draw in, given the system's preference.
func (c *Context) Theme(systemIsDark bool) *ui.Theme {
	if theme := c.Session.Config.Theme; theme == "dark" || theme == "auto" && systemIsDark {
		return ui.Dark
	}
	return ui.Light
}

// PointsAtNetwork reports whether the open tab is about whatever is selected in the network.
func (c *Context) PointsAtNetwork() bool {
	return c.Session.Config.View == "step" || c.Session.Config.View == "weights"
}

// EditLink draws a quiet "Edit", whose full name is for assistive technology.
func (c *Context) EditLink(r ui.Rect, id, name, help string, press func()) {
	if !c.Still {
		c.Frame.Link(ui.Control{ID: id, Name: name, Help: help, Rect: r, Press: press}, "Edit", ui.Center)
	}
}

// ReadOut shows text beside what the user is pointing at, above every panel.
func (c *Context) ReadOut(text string, anchor ui.Rect) {
	c.Bubble = func() {
		c.Frame.Bubble(text, anchor)
		c.Frame.Add(ui.Control{ID: "read-out", Role: ui.Note, Name: text})
	}
}

// Racing reports whether a race is on show, which the play buttons then work in place of the run.
func (c *Context) Racing() bool {
	return c.Session.Config.View == "race" && c.Session.Compare.Race != nil
}

func (c *Context) Motion() (moving, ended bool) {
	if c.Session.Comparing() {
		return c.Racing() && c.Session.Compare.Racing, c.Racing() && c.Session.Compare.Race.Over()
	}
	_, seeking := c.Session.Goal()
	return c.Session.Playing() || seeking, c.Session.Ended()
}

// Files is how the platform reaches files and the clipboard.
type Files struct {
	// Pick opens the platform's own chooser. If it is nil, the app shows its own, through List, Read and Exists.
	Pick   func()
	List   func(folder string) ([]fs.DirEntry, error)
	Read   func(path string) ([]byte, error)
	Exists func(path string) bool
	Write  func(path string, data []byte) error
	Copy   func(text string) error
	// Folder is where the app's own chooser opens.
	Folder string
	// RunPath is the saved run that was last opened or written.
	RunPath string
	// Address is where the page is, and Page returns it with a bundle inside. The window has neither.
	Address string
	Page    func(bundle []byte) []byte
	// CanWrite, if set, reports whether Write can be trusted. A sandboxed frame drops downloads in silence.
	CanWrite func() bool
	// NewRasteriser must be set for PNG and GIF. What it returns is used only during [Context.Work].
	NewRasteriser func() Rasteriser
}

// Rasteriser draws a frame at a device scale, and returns its pixels.
type Rasteriser func(f *ui.Frame, scale float64) *image.RGBA

// ForAWhile repeats a small step for a few milliseconds at most, and reports whether it finished.
func ForAWhile(step func() (done bool)) bool { return player.Within(5*time.Millisecond, step) }

// RunState changes whenever a run does, so it tells when what was worked out from the run is out of date.
type RunState struct {
	Run      *run.Run
	revision int
}

// StateOf returns the state that r is in now.
func StateOf(r *run.Run) RunState { return RunState{r, r.Revision()} }
