package cli

import (
	"fmt"
	"io"
	"strings"

	"xorscope/internal/setup"
)

const usage = `xorscope trains a neural network that is small enough to see whole.

Usage:
  xorscope       [LINK | FILE] [--key value]...   open the window
  xorscope train [LINK | FILE] [--key value]...   train, and print the result
  xorscope sweep ... --seeds N [--vary KEY=A,B]   train many seeds, and print a CSV row for each
  xorscope check ...                              compare the gradient with finite differences
  xorscope render ... --out FILE.svg              train, and draw the result
  xorscope predict SAVED.json TABLE               print the table's rows with the network's answers
  xorscope grade LESSON WORK...                   replay hand-ins, and print a CSV row of marks for each

LINK is a link to a run, its fragment, or a TensorFlow Playground link. FILE is a saved run, a table or a lesson.
The exit status is 0 for a completed run whatever its outcome, 2 for bad input, and otherwise 1.

Examples:
  xorscope train --preset backprop
  xorscope train --data spiral --trainer adam --json
  xorscope sweep --seeds 1000 --vary hidden=2,3,4 --json
`

func writeHelp(w io.Writer) {
	fmt.Fprint(w, usage, "\nFlags:\n")
	for _, o := range options {
		fmt.Fprintf(w, "  --%-18s %s\n", strings.TrimSpace(o.name+" "+o.value), o.help)
	}
	fmt.Fprint(w, "\nKeys, with their defaults on a truth table:\n")
	for _, key := range setup.Keys {
		fmt.Fprintf(w, "  --%-18s %s\n%23sTakes %s.\n", strings.TrimSpace(key.Name+" "+key.Usual()), key.Help, "", key.Allowed)
	}
}
