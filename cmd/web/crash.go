//go:build js

package main

import "xorscope/internal/session"

// restoreLink is what the loader shows if the program stops.
var restoreLink = document.Call("getElementById", "restore")

// beforeCrash is called as a panic leaves a listener.
var beforeCrash func()

// Rescue gives the restore link the setup as it is now, with any data or lesson that a link cannot carry.
func (p *page) Rescue(s *session.Session) {
	restoreLink.Set("hash", s.Link())
	restoreLink.Get("dataset").Set("name", p.storage.nameHolding(s.Store.Rescue()))
	p.storage.store(s.Store.Rescue()) // For the browser's own reload button.
}
