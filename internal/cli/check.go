package cli

import (
	"errors"
	"fmt"
	"text/tabwriter"

	"xorscope/internal/inspect"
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
		fmt.Fprintf(table, "%s\t% .9e\t% .9e\t%s\n", inspect.WeightName(r, i), c.Analytic[i], c.Numeric[i], difference)
	}
	table.Flush()
	if kinks > 0 {
		fmt.Fprintf(v.stdout, "Left out %s, where the loss has a corner and so no slope.\n", count(kinks, "weight"))
	}
	if c.Compared == 0 {
		return errors.New("the gradient check compared nothing: at these weights the loss is flat, or has a corner, " +
			"along every weight; try other weights, or an earlier --at")
	}
	if flat := weights - kinks - c.Compared; flat > 0 {
		fmt.Fprintf(v.stdout, "The slope along %s is too slight to measure.\n", count(flat, "weight"))
	}
	if !c.Passed {
		return fmt.Errorf("the gradient check failed: the largest relative difference is %.1e, and %.0e is allowed",
			c.Worst, nn.GradientTolerance)
	}
	fmt.Fprintf(v.stdout, "Passed on %s: the largest relative difference is %.1e, and %.0e is allowed.\n",
		count(c.Compared, "weight"), c.Worst, nn.GradientTolerance)
	return nil
}
