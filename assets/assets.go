// Package assets holds the data that is compiled into xorscope.
package assets

import (
	_ "embed"
	"encoding/json"
)

// Preset is a named setup.
type Preset struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	Setup string `json:"setup"`
}

//go:embed presets.json
var presetsJSON []byte

// Presets lists the presets. The first is the one that opens by default.
var Presets = decode[[]Preset](presetsJSON)

func decode[T any](data []byte) T {
	var value T
	if err := json.Unmarshal(data, &value); err != nil {
		panic(err) // The data is compiled in.
	}
	return value
}
