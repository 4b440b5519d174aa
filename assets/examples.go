package assets

import (
	_ "embed"
	"sync"
)

// Example is what a student is told about a preset.
type Example struct {
	Preset string `json:"preset"`
	// Group, Title and Subtitle place it in the gallery.
	Group    string `json:"group"`
	Title    string `json:"title"`
	Subtitle string `json:"subtitle"`
	Caption
	Try []Variation `json:"try"`
}

// Caption says what is being learned. Its lead can stand alone.
type Caption struct {
	Lead string `json:"lead"`
	Rest string `json:"rest"`
}

// Variation is a thing to try: keys to lay over the preset, and what to say about the result.
type Variation struct {
	Label string `json:"label"`
	Keys  string `json:"keys"`
	Caption
}

//go:embed examples.json
var examplesJSON []byte

// Examples lists one for each preset, in the gallery's order.
var Examples = sync.OnceValue(func() []Example { return decode[[]Example](examplesJSON) })
