//go:build js

package main

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"io"
	"strings"
	"syscall/js"

	"xorscope/internal/session"
)

// storage carries the session across a reload. It uses sessionStorage, which lasts as long as the tab, and which no other
// site can read. A sandboxed frame may have none, and then only the reloads that the app starts itself keep the session.
type storage struct {
	session *session.Session
	area    js.Value // undefined where it is forbidden
	place   string   // which file this is, and in which frame
	// visit is the address that the page was opened with, and whence. The history entry holds it, as the address moves on.
	visit       string
	opening     string // the link at the start of the visit
	openingStep int
	// hostKeeps is set once a host has shown that it keeps the progress itself.
	hostKeeps, warned bool

	files  session.Files
	packed string // the files, as they are stored
}

func newStorage(s *session.Session, stored string) *storage {
	st := &storage{session: s}
	st.place = fmt.Sprint("xorscope ", pageAddress(), " ", crc32.ChecksumIEEE([]byte(stored)), " ", framePath())
	_ = attempt(func() { st.area = window.Get("Reflect").Call("get", window, "sessionStorage") }) // Only a call can be caught.
	listen(window, "pagehide", func(js.Value) { st.keep() })
	listen(document, "visibilitychange", func(js.Value) {
		if document.Get("hidden").Bool() { // A phone may drop a hidden tab with no further word.
			st.keep()
		}
	})
	listen(window, "beforeunload", func(event js.Value) {
		if s.Store.Unsaved() && !strings.HasPrefix(window.Get("name").String(), suspended) && !st.keep() {
			event.Call("preventDefault") // The browser asks whether to leave.
			st.warn("The browser has no room to keep your data across a reload, so save it first.")
		}
	})
	return st
}

// framePath tells apart the frames of a host page, even those with the same address.
func framePath() (path []int) {
	for frame := window; !frame.Get("parent").Equal(frame); frame = frame.Get("parent") {
		parent, index := frame.Get("parent"), 0
		for index < parent.Length() && !parent.Index(index).Equal(frame) {
			index++
		}
		path = append(path, index)
	}
	return path
}

func (st *storage) key() string { return st.place + " " + st.visit }

// use calls a method of the storage, and reports whether it worked.
func (st *storage) use(method string, args ...any) (result js.Value, ok bool) {
	ok = st.area.Truthy() && attempt(func() { result = st.area.Call(method, args...) }) == nil
	return result, ok
}

// beginVisit forgets what was kept for the last address, since a new one has been given.
func (st *storage) beginVisit() {
	st.use("removeItem", st.key())
	st.visit = document.Get("referrer").String() + "#" + fragment()
	st.opening, st.openingStep = st.session.Link(), st.session.Config.Lesson.Step
}

// resume carries on from before a reload, and reports whether there was anything to carry on from.
func (st *storage) resume() (found bool, err error) {
	// A host's reload gives its frames new history entries. In a tab, a new entry is a new visit.
	visit := text(window.Get("history"), "state")
	st.beginVisit()
	if visit != nil {
		st.visit = *visit
	}
	state := takeFromName()
	if kept, ok := st.use("getItem", st.key()); ok && kept.Truthy() && state == "" && (visit != nil || framed()) {
		state = kept.String()
	}
	st.use("removeItem", st.key())
	if state == "" {
		return false, nil
	}
	snapshot, packed, _ := strings.Cut(state, "\n")
	unpacker := flate.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(packed)))
	files, _ := io.ReadAll(unpacker) // Resume reports any damage.
	err = st.session.Store.Resume([]byte(snapshot), files, "")
	st.files, st.packed, st.opening = st.session.Store.Files(), packed, ""
	return true, err
}

// state returns a snapshot with the user's files, as text.
func (st *storage) state(snapshot []byte) string {
	if files := st.session.Store.Files(); files != st.files {
		var packed bytes.Buffer
		packer, _ := flate.NewWriter(&packed, flate.BestSpeed) // The level is valid, and a buffer cannot fail.
		packer.Write(files.Marshal())
		packer.Close()
		st.files, st.packed = files, base64.StdEncoding.EncodeToString(packed.Bytes())
	}
	return string(snapshot) + "\n" + st.packed
}

// keep stores the session, and reports whether nothing would be lost. An embed that was only watched starts again.
func (st *storage) keep() bool {
	s := st.session
	if st.hostKeeps || framed() && !s.Store.Unsaved() && s.Lesson == nil && s.Link() == st.opening {
		return true
	}
	return st.store(s.Store.Snapshot())
}

func (st *storage) store(snapshot []byte) bool {
	const mostCells = 3 << 20 // No more can fit, so the time is not spent to find that out.
	st.use("removeItem", st.key())
	set := &st.session.Run.Set
	if !st.area.Truthy() || st.session.Private() && len(set.Points)*len(set.Inputs) > mostCells {
		return false
	}
	_, ok := st.use("setItem", st.key(), st.state(snapshot))
	return ok
}

// update says that storage is forbidden, once there is something to lose.
func (st *storage) update() {
	s := st.session
	if !st.area.Truthy() && !st.hostKeeps && (s.Store.Unsaved() || s.Lesson != nil && s.Config.Lesson.Step > st.openingStep) {
		st.warn("xorscope is not allowed to keep your work here, so a reload will start again.")
	}
}

func (st *storage) warn(text string) {
	if st.warned {
		return
	}
	st.warned = true
	notice := st.session.Notice
	notice.Text = strings.TrimSpace(notice.Text + " " + text)
	st.session.Tell(notice)
}

// suspended starts a window.name that holds a session: the frame's own name follows, then a line break and the session.
const suspended = "xorscope suspended\n"

// nameHolding returns a name for the window that carries a snapshot across a reload, even in a sandboxed frame.
// The next page can read a window's name, so it is set only just before the app reloads itself.
func (st *storage) nameHolding(snapshot []byte) string {
	return suspended + window.Call("encodeURIComponent", window.Get("name")).String() + "\n" + st.state(snapshot)
}

// takeFromName returns the state that the window's name holds, if it holds one.
func takeFromName() string {
	rest, found := strings.CutPrefix(window.Get("name").String(), suspended)
	if !found {
		return ""
	}
	name, state, _ := strings.Cut(rest, "\n")
	window.Set("name", "")
	_ = attempt(func() { window.Set("name", window.Call("decodeURIComponent", name)) }) // A host may have made the name up.
	return state
}
