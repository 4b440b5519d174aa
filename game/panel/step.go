package panel

import (
	"xorscope/nn"
	"xorscope/trainers"
)

// Phase is a part of one update.
type Phase int

const (
	Forward Phase = iota
	Error
	OutputSignal
	HiddenSignals
	Update
)

// Step is what Step by step is showing, for the network and the surface to show too.
type Step struct {
	Shown  bool     // in this frame
	Pass   *nn.Pass // nil under a trainer that follows no gradient
	Phase  Phase
	Travel float64 // how far the values have gone along the edges, from 0 to 1

	Decimals int

	Proposal trainers.Proposal
	Proposes bool
}
