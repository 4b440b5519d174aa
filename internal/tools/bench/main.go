//go:build !js

// Bench measures how many points the engine trains each second, natively and as
// WebAssembly in headless Chromium. Run it from inside the module:
//
//	go run ./internal/tools/bench [-workloads FILE] [-table] [-native] [NAME]...
//
// It prints a JSON line for each workload and build. Names pick workloads.
package main

import (
	_ "embed"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"strings"
)

//go:embed standard.json
var standard []byte

type result struct {
	Workload        string `json:"workload"`
	Peer            string `json:"peer"`
	PointsPerSecond int    `json:"pointsPerSecond"`
}

// build is one way to run a workload.
type build struct {
	name    string
	measure func(workload) (int, error)
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("bench: ")
	file := flag.String("workloads", "", "a JSON `file` of workloads, instead of the five standard ones")
	table := flag.Bool("table", false, "print a table instead of JSON lines")
	nativeOnly := flag.Bool("native", false, "leave out the browser")
	flag.Parse()
	if err := run(*file, flag.Args(), *table, *nativeOnly); err != nil {
		log.Fatal(err)
	}
}

func run(file string, names []string, table, nativeOnly bool) error {
	workloads, err := readWorkloads(file, names)
	if err != nil {
		return err
	}
	builds := []build{{"xorscope-native", func(w workload) (int, error) { return w.measure(standardWindow) }}}
	if !nativeOnly {
		b, err := openBrowser()
		if err != nil {
			return err
		}
		defer b.close()
		builds = append(builds, build{"xorscope-wasm", b.measure})
	}
	return report(os.Stdout, workloads, builds, table)
}

func readWorkloads(file string, names []string) (workloads []workload, err error) {
	text := standard
	if file != "" {
		if text, err = os.ReadFile(file); err != nil {
			return nil, err
		}
	}
	if err := json.Unmarshal(text, &workloads); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	if len(names) > 0 {
		workloads = slices.DeleteFunc(workloads, func(w workload) bool { return !slices.Contains(names, w.Name) })
	}
	if len(workloads) == 0 {
		return nil, errors.New("no workload was chosen")
	}
	return workloads, nil
}

func report(out io.Writer, workloads []workload, builds []build, table bool) error {
	if table {
		fmt.Fprintf(out, "%-24s", "1,000 points/s")
		for _, b := range builds {
			fmt.Fprintf(out, "%17s", b.name)
		}
		fmt.Fprintln(out)
	}
	for _, w := range workloads {
		var line strings.Builder
		line.WriteString(fmt.Sprintf("%-24s", w.Name))
		for _, b := range builds {
			rate, err := b.measure(w)
			if err == nil && !table {
				err = json.NewEncoder(out).Encode(result{w.Name, b.name, rate})
			}
			if err != nil {
				return fmt.Errorf("%s, %s: %w", w.Name, b.name, err)
			}
			line.WriteString(fmt.Sprintf("%17.0f", float64(rate)/1000))
		}
		if table {
			fmt.Fprintln(out, line.String())
		}
	}
	return nil
}
