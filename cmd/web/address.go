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
	storage   *storage
	link      string // the session's, when the fragment was last read or written
	revision  int
	writtenAt time.Time
}

func newAddress(s *session.Session, st *storage) *address {
	a := &address{session: s, storage: st}
	listen(window, "hashchange", func(js.Value) {
		if s.Follow(fragment()) == nil {
			st.beginVisit()
		}
		a.link = s.Link() // A bad fragment stays in place, to be corrected.
		a.write(fragment())
	})
	return a
}

func fragment() string { return strings.TrimPrefix(window.Get("location").Get("hash").String(), "#") }

func pageAddress() string {
	address, _, _ := strings.Cut(window.Get("location").Get("href").String(), "#")
	return address
}

// open loads the fragment, with whatever a single file has stored in it, and then any session from before a reload.
func (a *address) open(stored string) error {
	err := a.session.Store.Unbundle([]byte(stored), fragment())
	if found, damage := a.storage.resume(); found {
		err = damage
	}
	a.session.Forget()
	a.link = a.session.Link()
	restoreLink.Set("hash", a.link)
	a.write(fragment())
	return err
}

func (a *address) write(link string) {
	if link != "" {
		link = "#" + link
	}
	// Some sandboxed frames may not change their address, which nobody sees anyway.
	_ = attempt(func() { window.Get("history").Call("replaceState", a.storage.visit, "", pageAddress()+link) })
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
		a.write(link)
	}
}
