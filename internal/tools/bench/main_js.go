package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
)

// main measures the workload in its argument, and prints the points per second.
func main() {
	log.SetFlags(0)
	var w workload
	if err := json.Unmarshal([]byte(os.Args[1]), &w); err != nil {
		log.Fatal(err)
	}
	rate, err := w.measure(standardWindow)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rate)
}
