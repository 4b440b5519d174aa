package panel

import (
	"xorscope/nn"
	"xorscope/trainers"
)

// Step is what Step by step is showing, for the network and the surface to show too.
type Step struct {
	Shown bool     // in this frame
	Pass  *nn.Pass // nil under a trainer that follows no gradient

	Decimals int

	Proposal trainers.Proposal
	Proposes bool
}
