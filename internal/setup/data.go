package setup

import (
	"errors"
	"fmt"
	"slices"

	"xorscope/nn/dataset"
)

// DataConfig is the part of a Config that says what the points are, and how the network sees them.
type DataConfig struct {
	Data        dataset.Generator
	Rows        []dataset.Point // for data=rows
	Bits        int
	Points      int
	Noise, Test float64
	DataSeed    int
	Scale       dataset.Scale
	Features    []dataset.Feature // nil unless the data has exactly two inputs, both numbers

	file *dataset.Set
}

// chooseData finds the data that "rows" and "bits" imply. Given are the keys that were, without their preset's.
func (c *Config) chooseData(given, chosen Setup) error {
	switch data := given.Get("data"); {
	case data != "" && data != TypedData && given.Get("rows") != "":
		return fmt.Errorf("rows gives the points, and so does data=%s; leave out one of them", data)
	case data == "" && chosen.Get("rows") != "":
		c.set("data", TypedData)
	case chosen.Get("data") == "" && chosen.Get("bits") != "":
		c.set("data", dataset.Parity)
	case c.Data.Name == OwnData && c.file == nil:
		return errors.New("data=file needs the data itself, which a link cannot carry; open the table or the saved file")
	}
	for _, name := range []string{"points", "noise", "test"} {
		if value := chosen.Get(name); value != "" && value != "0" && !c.Applies(name) {
			return fmt.Errorf("%s=%s does not apply to data=%s, whose points are fixed", name, value, c.Data.Name)
		}
	}
	return nil
}

// fitNetwork gives the network the inputs and outputs that the data needs.
func (c *Config) fitNetwork(given Setup) error {
	set := c.outline()
	inputs := len(c.Features)
	if !set.Planar() {
		if features := given.Get("features"); features != "" {
			return fmt.Errorf("features=%s applies only to data with two inputs, both numbers", features)
		}
		c.Features, inputs = nil, set.Width()
	}
	c.Network.Sizes = slices.Concat([]int{inputs}, c.Hidden, []int{set.Outputs(c.Network.Output)})
	c.Network.MultiLabel = len(set.Labels) > 1
	return nil
}

// outline returns a set with the columns and classes of the real one, without the cost of generating its points.
func (c *Config) outline() dataset.Set { return c.unsplit(dataset.MinPoints) }

// Set returns the points that the run starts with, in a slice of their own.
func (c *Config) Set() dataset.Set { return c.unsplit(c.Points).Split(c.Test, uint64(c.DataSeed)) }

func (c *Config) unsplit(points int) dataset.Set {
	switch c.Data.Name {
	case OwnData:
		return *c.file
	case TypedData:
		return dataset.FromRows(c.Rows, c.Network.Output)
	}
	return c.Data.Generate(dataset.Options{Points: points, Noise: c.Noise, Bits: c.Bits, Seed: uint64(c.DataSeed)})
}
