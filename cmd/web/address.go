//go:build js

package main

import (
	"strings"
	"syscall/js"
	"time"

	"xorscope/internal/session"
)

// address keeps the page's fragment and the session in step.
type address struct {
	session   *session.Session
	link      string // the session's, when the fragment was last read or written
	revision  int
	writtenAt time.Time
}

func newAddress(s *session.Session) *address {
	a := &address{session: s}
	listen(window, "hashchange", func(js.Value) {
		s.Follow(fragment())
		a.link = s.Link() // A bad fragment stays in place, to be corrected.
	})
	return a
}

func fragment() string { return strings.TrimPrefix(window.Get("location").Get("hash").String(), "#") }

func pageAddress() string {
	address, _, _ := strings.Cut(window.Get("location").Get("href").String(), "#")
	return address
}

// open loads what the page starts with: a session from before a reload, or else the fragment,
// with whatever a single file has stored in it.
func (a *address) open() (err error) {
	stored := document.Call("getElementById", "stored").Get("textContent").String()
	if state := takeSuspended(); state != nil {
		err = a.session.Unbundle(state, "")
	} else {
		err = a.session.Unbundle([]byte(stored), fragment())
	}
	a.session.Forget()
	a.link = a.session.Link()
	restoreLink.Set("hash", a.link)
	return err
}

func (a *address) update() {
	// Browsers refuse to change the address more than a few times a second.
	const interval = 300 * time.Millisecond
	revision := a.session.Revision()[0]
	if revision == a.revision || time.Since(a.writtenAt) < interval {
		return
	}
	a.revision = revision
	if link := a.session.Link(); link != a.link {
		a.link, a.writtenAt = link, time.Now()
		restoreLink.Set("hash", link) // For a fault that leaves no time for Rescue, such as running out of memory.
		// Some sandboxed frames may not change their address, which nobody sees anyway.
		_ = attempt(func() { window.Get("history").Call("replaceState", nil, "", pageAddress()+"#"+link) })
	}
}
