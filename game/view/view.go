// Package view lays out the app. Each panel has a file: it reads the session's run,
// adds shapes and controls to a frame, and answers them with the session's commands.
package view

import (
	"time"

	"xorscope/game/ui"
	"xorscope/internal/session"
	"xorscope/internal/setup"
)

// Files is how the platform reaches files and the clipboard.
type Files struct {
	// Pick opens the platform's own chooser. If it is nil, paths are typed, for Read and Exists.
	Pick   func()
	Read   func(path string) ([]byte, error)
	Exists func(path string) bool
	Write  func(path string, data []byte) error
	Copy   func(text string) error
	// Address is where the page is, and Page returns it with a bundle inside. The window has neither.
	Address string
	Page    func(bundle []byte) []byte
	// CanWrite, if set, reports whether Write can be trusted. A sandboxed frame drops downloads in silence.
	CanWrite func() bool
}

// View holds what the user has opened or selected, and the pictures that are slow to make.
type View struct {
	// NewRasteriser must be set for PNG and GIF. What it returns is used only during [View.Work].
	NewRasteriser func() Rasteriser

	s     *session.Session
	files Files
	still bool // it draws a poster, which has no controls
	now   time.Duration

	f     *ui.Frame
	scale float64 // device pixels in a logical pixel
	// jobs are slices of slow work, asked for by this frame. Each reports whether it changed the picture.
	jobs   []func(elapsed time.Duration) bool
	bubble func()     // draws a read-out above every panel
	line   []ui.Point // scratch

	announcement announcement
	share        share
	lesson       setup.LessonStep
	settings     settings
	dialog       dialog
	legends      legends
	selected     selection
	probe        probe
	surface      surface
	network      network
	walk         walk
	hidden       hiddenSpace
	terrain      terrain
	lanes        [setup.MaxEntrants]lane
	seeds        seeds
}

// New returns a view of the session.
func New(s *session.Session, files Files) *View { return &View{s: s, files: files} }

// Theme returns the theme to draw in, given the system's preference.
func (v *View) Theme(systemIsDark bool) *ui.Theme {
	if theme := v.s.Config.Theme; theme == "dark" || theme == "auto" && systemIsDark {
		return ui.Dark
	}
	return ui.Light
}

// Build fills the frame.
func (v *View) Build(f *ui.Frame, scale float64) {
	v.f, v.scale, v.jobs, v.bubble = f, scale, v.jobs[:0], nil
	if place := v.s.Config.Lesson; place != v.lesson {
		// A step's text describes the tabs as they first open.
		v.lesson, v.selected, v.walk.phase, v.walk.mode, v.seeds.varied = place, selection{}, forwardPhase, 0, seeds{}.varied
		v.settings.open, v.hidden.lines = false, false
	}
	v.selected.check(v.s.Run.Config.Network)
	v.followWeightFocus()
	v.prepareWalk()
	v.aimProbe()
	v.layout()
	v.announce()
	if v.bubble != nil {
		v.bubble()
	}
	v.dialogs()
}

// Work does a slice of whatever the last frame left unfinished, and reports whether to draw again.
func (v *View) Work(elapsed time.Duration) (changed bool) {
	v.now += elapsed
	for _, job := range v.jobs {
		changed = job(elapsed) || changed
	}
	return changed
}

// forAWhile repeats a small step for a few milliseconds at most, and reports whether it finished.
func forAWhile(step func() (done bool)) bool { return session.Within(5*time.Millisecond, step) }
