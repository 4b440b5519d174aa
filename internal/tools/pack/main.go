//go:build !js

// Command pack packs the app into one HTML file, and can serve it on loopback. It runs at the root of the checkout.
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
)

func main() {
	wasm := flag.String("wasm", "", "the program to pack")
	runtime := flag.String("runtime", "", "the wasm_exec.js of the Go that built it")
	notices := flag.String("notices", "", "the licence notices of what is linked in")
	file := flag.String("page", "dist/xorscope.html", "the page to write or to serve")
	port := flag.Int("serve", -1, "serve the page on this port, or on any free one if it is taken")
	flag.Parse()
	log.SetFlags(0)

	if *port >= 0 {
		log.Fatal(serve(*file, *port))
	}
	if err := pack(*file, *wasm, *runtime, *notices); err != nil {
		log.Fatal(err)
	}
}

func serve(file string, port int) error {
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		listener, err = net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			return err
		}
	}
	fmt.Printf("xorscope is at http://%s/ (Ctrl-C stops it)\n", listener.Addr())
	return http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		http.ServeFile(w, r, file)
	}))
}
