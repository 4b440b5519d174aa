//go:build js

package main

import (
	"errors"
	"fmt"
	"strings"
	"syscall/js"

	"xorscope/game"
	"xorscope/game/panel"
	"xorscope/internal/run"
	"xorscope/internal/session"
)

func browserFiles(s *session.Session) panel.Files {
	picker := document.Call("getElementById", "picker")
	listen(picker, "change", func(js.Value) {
		openFirst(s, picker.Get("files"))
		picker.Set("value", "") // So that the same file can be opened again.
	})
	return panel.Files{
		Pick:     func() { picker.Call("click") },
		Write:    download,
		Copy:     copyText,
		Address:  pageAddress(),
		Page:     func(bundle []byte) []byte { return []byte(window.Call("xorscopePage", string(bundle)).String()) },
		CanWrite: func() bool { return !framed() && !servedInSandbox() },
	}
}

func framed() bool { return !window.Get("parent").Equal(window) }

// servedInSandbox reports whether the server has put the page in a sandbox, as Jupyter's does.
func servedInSandbox() bool {
	return window.Get("origin").String() == "null" && strings.HasPrefix(pageAddress(), "http")
}

// listenForFiles opens what is dropped or pasted on the page.
func listenForFiles(s *session.Session) {
	listen(window, "dragover", func(event js.Value) { event.Call("preventDefault") })
	listen(window, "drop", func(event js.Value) {
		event.Call("preventDefault")
		openTransfer(s, event.Get("dataTransfer"))
	})
	listen(window, "paste", func(event js.Value) {
		transfer := event.Get("clipboardData")
		text := strings.TrimSpace(transfer.Call("getData", "text/plain").String())
		kind := event.Get("target").Get("type").String()
		if kind != "textarea" && (kind != "text" || strings.Contains(text, "\n")) {
			event.Call("preventDefault")
			openTransfer(s, transfer)
		}
	})
}

func openTransfer(s *session.Session, transfer js.Value) {
	// Cells copied from a spreadsheet come with a picture of themselves, so a table as text wins.
	text, files := transfer.Call("getData", "text/plain").String(), transfer.Get("files")
	if files.Length() == 0 || strings.Contains(strings.TrimSpace(text), "\n") {
		s.Paste(text)
		return
	}
	openFirst(s, files)
}

func openFirst(s *session.Session, files js.Value) {
	if files.Length() == 0 {
		return
	}
	file := files.Index(0)
	name := file.Get("name").String()
	// One byte past the limit is enough for the file to be refused.
	settle(file.Call("slice", 0, run.MaxFileBytes+1).Call("arrayBuffer"), func(buffer js.Value, failed bool) {
		if failed {
			s.Report(fmt.Errorf("%s cannot be read: %s", name, buffer.Get("message")))
			return
		}
		s.OpenFile(name, bytesToGo(window.Get("Uint8Array").New(buffer)))
	})
}

func bytesToJS(data []byte) js.Value {
	array := window.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func bytesToGo(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// settle calls done with what a promise gives, or with why it failed.
func settle(promise js.Value, done func(value js.Value, failed bool)) {
	var callbacks [2]js.Func
	for i := range callbacks {
		callbacks[i] = js.FuncOf(func(_ js.Value, args []js.Value) any {
			defer game.OnPanic(beforeCrash)
			callbacks[0].Release()
			callbacks[1].Release()
			done(args[0], i == 1)
			return nil
		})
	}
	promise.Call("then", callbacks[0], callbacks[1])
}

func download(name string, data []byte) error {
	return attempt(func() {
		urls := window.Get("URL")
		url := urls.Call("createObjectURL", window.Get("Blob").New([]any{bytesToJS(data)}))
		link := document.Call("createElement", "a")
		link.Set("href", url)
		link.Set("download", name)
		link.Call("click")
		window.Call("setTimeout", urls.Get("revokeObjectURL"), 60_000, url)
	})
}

// copyText uses the copy command, which unlike the clipboard API works in a frame with no permissions.
func copyText(text string) error {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		args[0].Get("clipboardData").Call("setData", "text/plain", text)
		args[0].Call("preventDefault")
		return nil
	})
	defer listener.Release()
	document.Call("addEventListener", "copy", listener)
	defer document.Call("removeEventListener", "copy", listener)
	if !document.Call("execCommand", "copy").Bool() {
		return errors.New("the browser refused")
	}
	return nil
}
