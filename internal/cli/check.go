package cli

import (
	"fmt"
	"text/tabwriter"

	"xorscope/nn"
)

// check compares the gradient at the starting weights, at those of a saved run, or at the moment "at".
func (v *invocation) check() error {
	start, err := v.start()
	if err != nil {
		return err
	}
	r := start.Run
	until, given := start.stop()
	if !given {
		until = r.Now()
	}
	r.Seek(until)
	v.advance(r, until)

	// Each weight takes two passes, and a pass takes longer the more weights there are.
	const work, fewestPoints, mostPoints = 200_000_000, 4, 1000
	weights := len(r.Weights())
	data := r.TrainSample(min(max(work/weights/weights, fewestPoints), mostPoints))
	if all := r.TrainData().Points; data.Points < all {
		v.note(fmt.Sprintf("Checking on an even sample of %d of the %d training points.", data.Points, all))
	}
	c := nn.CheckGradient(r.Config.Network, r.Weights(), data)

	table, kinks := tabwriter.NewWriter(v.stdout, 0, 0, 2, ' ', 0), 0
	fmt.Fprintln(table, "weight\t analytic\t numeric\tdifference")
	for i := range weights {
		difference := fmt.Sprintf("%.1e", c.Difference[i])
		if c.Kink[i] {
			difference = "left out"
			kinks++
		}
		fmt.Fprintf(table, "%s\t% .9e\t% .9e\t%s\n", r.WeightName(i), c.Analytic[i], c.Numeric[i], difference)
	}
	table.Flush()
	if kinks > 0 {
		fmt.Fprintf(v.stdout, "Left out %s, where the loss has a corner and so no slope.\n", count(kinks, "weight"))
	}
	if !c.Passed {
		return fmt.Errorf("the gradient check failed: the largest relative difference is %.1e, and %.0e is allowed", c.Worst, nn.GradientTolerance)
	}
	fmt.Fprintf(v.stdout, "Passed: the largest relative difference is %.1e, and %.0e is allowed.\n", c.Worst, nn.GradientTolerance)
	return nil
}
