//go:build js

package main

import (
	"encoding/json"
	"errors"
	"strings"
	"syscall/js"

	"xorscope/internal/session"
)

// listenToHost exchanges messages with the page that embeds this one, and with nobody else.
func listenToHost(s *session.Session, openingErr error) {
	parent := window.Get("parent")
	send := func(message session.Message) {
		text, err := json.Marshal(message)
		if s.Report(err) == nil {
			parent.Call("postMessage", window.Get("JSON").Call("parse", string(text)), "*")
		}
	}
	listen(window, "message", func(event js.Value) {
		data := event.Get("data")
		if !event.Get("source").Equal(parent) || kindOf(data) != "Object" {
			return
		}
		command := text(data, "xorscope")
		switch {
		case !window.Get("Reflect").Call("has", data, "xorscope").Bool(): // It is meant for someone else.
		case command == nil:
			send(session.Failure(errors.New(`the command must be text, such as {xorscope: "play"}`)))
		case parent.Equal(window) && session.IsAnswer(*command): // With no host, the page hears itself.
		default:
			if answer := s.Receive(*command, text(data, "setup")); answer != nil {
				send(answer)
			}
		}
	})
	s.Finished = func() { send(s.Done()) }
	send(session.Ready())
	if openingErr != nil {
		send(session.Failure(openingErr))
	} else if s.Ended() {
		s.Finished()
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
