package setup

import (
	"math"
	"strings"

	"xorscope/trainers"
)

// Limits on a setup.
const (
	Version   = 1
	MaxLayers = 8
	MaxWidth  = 128
	MaxEpochs = 1_000_000_000
	MaxSeed   = math.MaxUint32
)

// Values of [Config.Speed] other than a number of epochs per second.
const (
	AutoSpeed = 0
	MaxSpeed  = math.MaxFloat64
)

// OwnData is the value of the key "data" when the points come from the user's file.
const OwnData = "file"

var weight = number(-trainers.WeightLimit, trainers.WeightLimit)

func keyTable() []*Key {
	keys := append(dataKeys(), networkKeys()...)
	keys = append(keys, trainerKeys()...)
	keys = append(keys, runKeys()...)
	return append(keys, presentationKeys(keys)...)
}

func stops(values string) []string { return strings.Fields(values) }
