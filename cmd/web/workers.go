//go:build js

package main

import (
	"encoding/json"
	"syscall/js"

	"xorscope/internal/compare"
)

// serveAsWorker is the whole program in a Web Worker. The loader passes it the page's messages.
func serveAsWorker() {
	var server compare.Server
	window.Set("xorscopeWork", js.FuncOf(func(_ js.Value, args []js.Value) any {
		var request compare.Request
		if err := json.Unmarshal(bytesToGo(args[0]), &request); err != nil {
			return nil
		}
		reply, err := json.Marshal(server.Do(request, compare.WorkPeriod))
		if err != nil {
			return nil
		}
		return bytesToJS(reply)
	}))
	select {}
}

// workerPool starts Web Workers when they are first wanted.
type workerPool struct {
	workers []compare.Worker
	failed  bool // a host forbids them, or one has stopped
}

// get is [compare.Workers].
func (p *workerPool) get(cells int) []compare.Worker {
	// Each worker has a copy of the program, and of the table.
	const mostWorkers, mostCells = 16, 2 << 20
	cores := window.Get("navigator").Get("hardwareConcurrency")
	if !cores.Truthy() || cores.Int() < 2 {
		return nil
	}
	count := min(cores.Int(), mostWorkers, 2*mostCells/max(1, cells))
	for !p.failed && len(p.workers) < count {
		p.failed = attempt(p.start) != nil
	}
	if p.failed || count < 2 {
		return nil
	}
	return p.workers[:count]
}

func (p *workerPool) start() {
	w := &webWorker{worker: window.Call("xorscopeWorker")}
	fail := func(js.Value) {
		p.failed = true
		w.stop()
	}
	listen(w.worker, "error", fail)
	listen(w.worker, "message", func(event js.Value) {
		var reply compare.Reply
		data := event.Get("data")
		if w.stopped || !data.Truthy() || json.Unmarshal(bytesToGo(data), &reply) != nil {
			fail(event)
			return
		}
		w.owed[0] <- reply
		w.owed = w.owed[1:]
	})
	p.workers = append(p.workers, w)
}

type webWorker struct {
	worker  js.Value
	owed    []chan compare.Reply
	stopped bool
}

func (w *webWorker) Ask(request compare.Request) <-chan compare.Reply {
	reply := make(chan compare.Reply, 1)
	w.owed = append(w.owed, reply)
	if text, err := json.Marshal(request); err != nil || w.stopped {
		w.stop()
	} else {
		w.worker.Call("postMessage", bytesToJS(text))
	}
	return reply
}

func (w *webWorker) stop() {
	w.worker.Call("terminate")
	for _, reply := range w.owed {
		close(reply)
	}
	w.owed, w.stopped = nil, true
}
