//go:build js

package main

import (
	"encoding/json"
	"errors"
	"strings"
	"syscall/js"

	"xorscope/internal/host"
	"xorscope/internal/session"
)

// messenger exchanges messages with the page that embeds this one, and with nobody else.
type messenger struct {
	session *session.Session
	host    *host.Host
	storage *storage
	parent  js.Value
}

func newMessenger(s *session.Session, st *storage, openingErr error) *messenger {
	m := &messenger{s, host.New(s), st, window.Get("parent")}
	listen(window, "message", m.hear)
	s.Finished = func() { m.send(m.host.Done()) }
	m.send(host.Ready())
	if openingErr != nil {
		m.send(host.Failure(openingErr))
	} else if s.Ended() {
		s.Finished()
	}
	return m
}

func (m *messenger) hear(event js.Value) {
	data := event.Get("data")
	if !event.Get("source").Equal(m.parent) || kindOf(data) != "Object" {
		return
	}
	command := text(data, "xorscope")
	switch {
	case !window.Get("Reflect").Call("has", data, "xorscope").Bool(): // It is meant for someone else.
	case command == nil:
		m.send(host.Failure(errors.New(`the command must be text, such as {xorscope: "play"}`)))
	case !framed() && host.IsAnswer(*command): // With no host, the page hears itself.
	default:
		m.storage.hostKeeps = m.storage.hostKeeps || *command == "resume"
		m.send(m.host.Receive(*command, func(field string) *string { return text(data, field) }))
		m.sendNews() // So that it comes before the answer to the host's next message.
	}
}

func (m *messenger) sendNews() { m.send(m.host.News()) }

func (m *messenger) send(message host.Message) {
	if message == nil {
		return
	}
	text, err := json.Marshal(message)
	if m.session.Report(err) == nil {
		m.parent.Call("postMessage", window.Get("JSON").Call("parse", string(text)), "*")
	}
}

// text returns a property that is a string, or nil.
func text(object js.Value, property string) *string {
	value := object.Get(property)
	if kindOf(value) != "String" {
		return nil
	}
	return new(window.Call("String", value).String())
}

// kindOf names the type of any value at all, where Value.Type would panic on a BigInt.
func kindOf(value js.Value) string {
	tag := window.Get("Object").Get("prototype").Get("toString").Call("call", value).String()
	return strings.TrimSuffix(strings.TrimPrefix(tag, "[object "), "]")
}
