package setup

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Moment is a point in a run: after Epoch whole epochs, and Step steps of the next.
type Moment struct{ Epoch, Step int }

// End is later than any moment of any run.
var End = Moment{Epoch: 1 << 40}

// Compare orders moments as [cmp.Compare] orders numbers.
func (m Moment) Compare(other Moment) int {
	if m.Epoch != other.Epoch {
		return cmp.Compare(m.Epoch, other.Epoch)
	}
	return cmp.Compare(m.Step, other.Step)
}

// Before reports whether m is earlier than other.
func (m Moment) Before(other Moment) bool { return m.Compare(other) < 0 }

// String writes "EPOCH", or "EPOCH/STEP" inside an epoch.
func (m Moment) String() string {
	if m.Step == 0 {
		return strconv.Itoa(m.Epoch)
	}
	return fmt.Sprintf("%d/%d", m.Epoch, m.Step)
}

var moment = parser[Moment]{
	allowed: "a number of epochs, such as 1200, or epochs and steps, such as 1200/3",
	parse: func(text string) (Moment, string, bool) {
		epochText, stepText, _ := strings.Cut(text, "/")
		epoch, _, epochOK := integer(0, End.Epoch-1).parse(epochText)
		step, _, stepOK := integer(0, math.MaxInt32).parse(cmp.Or(stepText, "0"))
		return Moment{epoch, step}, Moment{epoch, step}.String(), epochOK && stepOK
	},
}
