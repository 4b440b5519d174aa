// Bench measures how many points the engine trains each second, and prints a JSON line for
// each workload. Its argument is a file of workloads or, since a browser has no files, their
// JSON itself. Run make bench-engine, which measures both the native build and the wasm.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"runtime"
	"strings"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("bench: ")
	if len(os.Args) != 2 {
		log.Fatal("give one file of workloads")
	}
	workloads, err := readWorkloads(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	build := "xorscope-native"
	if runtime.GOARCH == "wasm" {
		build = "xorscope-wasm"
	}
	for _, w := range workloads {
		rate, err := w.measure(standardWindow)
		if err != nil {
			log.Fatalf("%s: %v", w.Name, err)
		}
		fmt.Printf(`{"workload":%q,"peer":%q,"pointsPerSecond":%d}`+"\n", w.Name, build, rate)
	}
}

func readWorkloads(source string) (workloads []workload, err error) {
	text := []byte(source)
	if !strings.HasPrefix(source, "[") {
		text, err = os.ReadFile(source)
	}
	if err == nil {
		err = json.Unmarshal(text, &workloads)
	}
	return workloads, err
}
