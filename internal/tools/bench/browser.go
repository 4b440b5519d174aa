//go:build !js

package main

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

//go:embed page.html
var page []byte

// browser is a headless Chromium whose page asks for one workload after another,
// and runs this program's wasm build on each.
type browser struct {
	dir       string
	server    *httptest.Server
	chromium  *exec.Cmd
	exited    chan struct{}
	workloads chan workload
	printed   chan string
}

func openBrowser() (_ *browser, err error) {
	chromium, err := findChromium()
	if err != nil {
		return nil, err
	}
	b := &browser{exited: make(chan struct{}), workloads: make(chan workload), printed: make(chan string, 1)}
	if b.dir, err = os.MkdirTemp("", "xorscope-bench"); err != nil {
		return nil, err
	}
	if err = b.serve(); err == nil {
		err = b.launch(chromium)
	}
	if err != nil {
		b.close()
		return nil, err
	}
	return b, nil
}

func findChromium() (string, error) {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(cmp.Or(os.Getenv("CHROMIUM"), name)); err == nil {
			return path, nil
		}
	}
	return "", errors.New("cannot find Chromium: install it (apt-get install chromium), give its path in CHROMIUM, or pass -native")
}

func (b *browser) serve() error {
	wasm := filepath.Join(b.dir, "bench.wasm")
	compile := exec.Command("go", "build", "-o", wasm, "xorscope/internal/tools/bench")
	compile.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := compile.CombinedOutput(); err != nil {
		return fmt.Errorf("building for wasm: %w\n%s", err, output)
	}
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return fmt.Errorf("finding wasm_exec.js: %w", err)
	}
	loader := filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec.js")

	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) { w.Write(page) })
	mux.HandleFunc("GET /bench.wasm", func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, wasm) })
	mux.HandleFunc("GET /wasm_exec.js", func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, loader) })
	mux.HandleFunc("POST /next", func(w http.ResponseWriter, r *http.Request) {
		select {
		case next := <-b.workloads:
			json.NewEncoder(w).Encode(next)
		case <-r.Context().Done():
		}
	})
	mux.HandleFunc("POST /printed", func(_ http.ResponseWriter, r *http.Request) {
		text, _ := io.ReadAll(r.Body) // a short read fails to parse
		b.printed <- strings.TrimSpace(string(text))
	})
	b.server = httptest.NewServer(mux) // on loopback
	return nil
}

func (b *browser) launch(path string) error {
	args := []string{
		"--headless", "--disable-gpu", "--no-first-run", "--user-data-dir=" + filepath.Join(b.dir, "profile"),
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
		"--disable-renderer-backgrounding",
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // Chromium will not start as root without it
	}
	chromium := exec.Command(path, append(args, b.server.URL)...)
	if err := chromium.Start(); err != nil {
		return err
	}
	b.chromium = chromium
	go func() {
		chromium.Wait()
		close(b.exited)
	}()
	// Let the browser finish starting, so that it competes with no measurement.
	_, err := b.measure(workload{Layers: []int{2, 1}, Activation: "linear", Points: 4})
	return err
}

func (b *browser) measure(w workload) (int, error) {
	timeout := time.After(5 * time.Minute)
	for offer := b.workloads; ; {
		select {
		case offer <- w:
			offer = nil
		case text := <-b.printed:
			rate, err := strconv.Atoi(text)
			if err != nil {
				return 0, fmt.Errorf("the page printed %q", text)
			}
			return rate, nil
		case <-b.exited:
			return 0, fmt.Errorf("the browser stopped: %v", b.chromium.ProcessState)
		case <-timeout:
			return 0, errors.New("the page did not answer")
		}
	}
}

func (b *browser) close() {
	if b.chromium != nil {
		// An interrupt lets it take its own child processes with it.
		b.chromium.Process.Signal(os.Interrupt)
		select {
		case <-b.exited:
		case <-time.After(5 * time.Second):
			b.chromium.Process.Kill()
		}
	}
	if b.server != nil {
		b.server.CloseClientConnections()
		b.server.Close()
	}
	os.RemoveAll(b.dir)
}
