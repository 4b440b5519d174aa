package run

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"xorscope/internal/setup"
)

func TestATraceIsTheNextStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := start(t, drawSetup(t))
		for range rapid.IntRange(1, 12).Draw(t, "slices") {
			r.Advance(r.Later(5), drawBudget(t))
		}
		before := state(r)
		trace, ok := r.Trace()
		if ok != r.Config.Method.UsesGradient || state(r) != before {
			t.Fatalf("a trace of %s is %v, or changed the run", r.Config.Method.Name, ok)
		}
		if !ok {
			return
		}
		checkUpdate(t, r, trace)
		if reach(r, r.Now()).Status != Learning {
			return
		}
		reach(r, r.Later(1))
		if trace.Diverges != (r.Status == Diverged) || !trace.Diverges && fmt.Sprint(trace.After, trace.StepSizes) != fmt.Sprint(r.Weights(), r.StepSizes()) {
			t.Fatalf("traced %+v, but played %v", trace, r.Weights())
		}
	})
}

// checkUpdate works the update out again from the passes and the moments, as a student would.
func checkUpdate(t *rapid.T, r *Run, trace Trace) {
	o, sum := r.Config.Options, make([]float64, len(trace.Before))
	for _, point := range trace.Batch {
		pass, _ := r.Pass(trace.Before, point)
		pass.AddGradient(sum)
	}
	for i, w := range trace.Before {
		g := sum[i] / float64(len(trace.Batch))
		if !strings.HasPrefix(r.WeightName(i), "bias") && w != 0 {
			g += o.L2*w + math.Copysign(o.L1, w)
		}
		after := trace.After[i]
		switch method := r.Config.Method.Name; {
		case trace.Diverges:
			after = w
		case method == "backprop":
			after = w + o.Momentum*trace.Moments[0][i] - o.Rate*g
		case method == "adam":
			after = w - o.Rate*trace.Moments[0][i]/(math.Sqrt(trace.Moments[1][i])+1e-8)
		case trace.Moments[0][i]*g > 0:
			after = w - math.Copysign(trace.StepSizes[i], g)
		}
		if !near([]float64{g, after}, []float64{trace.Gradient[i], trace.After[i]}, 1e-9*(1+math.Abs(g)+math.Abs(w))) {
			t.Fatalf("%s: got gradient %v and weight %v, want %v and %v", r.WeightName(i), trace.Gradient[i], trace.After[i], g, after)
		}
	}
}

func TestNames(t *testing.T) {
	for link, want := range map[string]string{
		"hidden=1": "x1->h1 x2->h1 bias->h1 h1->output bias->output",
		"hidden=none&features=x1x2&output=softmax": "x1x2->output1 bias->output1 x1x2->output2 bias->output2",
		"hidden=1,2&features=x2":                   "x2->h1.1 bias->h1.1 h1.1->h2.1 bias->h2.1 h1.1->h2.2 bias->h2.2 h2.1->output h2.2->output bias->output",
	} {
		r := begin(t, link)
		var names []string
		for i := range r.Weights() {
			names = append(names, r.WeightName(i))
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%s: got %s", link, got)
		}
	}
}

func TestAcceptanceCountsTheEpochsProposals(t *testing.T) {
	r, kept := begin(t, "trainer=anneal&accept=metropolis&cycles=10&target=0"), 0
	for step := range 45 {
		if step%10 == 0 {
			kept = 0
		}
		before := slices.Clone(r.Weights())
		if !slices.Equal(reach(r, r.Later(1)).Weights(), before) {
			kept++
		}
		if gotKept, gotMade := r.Acceptance(); gotKept != kept || gotMade != step%10+1 {
			t.Fatalf("step %d: %d of %d, want %d kept", step, gotKept, gotMade, kept)
		}
	}
}

func TestTheNextChildIsTheOneThatIsBred(t *testing.T) {
	r, admitted := begin(t, "trainer=genetic&population=8&target=0"), 0
	for step := range 200 {
		before, _ := r.Population()
		child, bred := r.NextChild()
		after, _ := reach(r, r.Later(1)).Population()
		if bred != (step >= 8) || len(after.Errors) != min(step+1, 8) || !slices.IsSorted(after.Errors) || !slices.Equal(after.Weights[0], r.Weights()) {
			t.Fatalf("step %d: bred is %v, with errors %v", step, bred, after.Errors)
		}
		if !bred {
			continue
		}
		for i, parent := range child.Parents {
			if rank := slices.Index(before.Errors, child.ParentErrors[i]); rank < 0 || !slices.Equal(before.Weights[rank], parent) {
				t.Fatalf("step %d: parent %d is not in the population", step, i)
			}
		}
		for i, w := range child.Weights {
			near, far := child.Parents[child.From[i]][i], child.Parents[1-child.From[i]][i]
			blended := child.Parents[0][i] + child.Blend[i]*(child.Parents[1][i]-child.Parents[0][i])
			if child.Mutated[i] != (math.Abs(w-blended) > 1e-12) || math.Abs(blended-near) > math.Abs(blended-far) {
				t.Fatalf("step %d: weight %d of %+v", step, i, child)
			}
		}
		if !slices.Equal(before.Errors, after.Errors) {
			admitted++
			if rank := slices.Index(after.Errors, child.Error); rank < 0 || !slices.Equal(after.Weights[rank], child.Weights) {
				t.Fatalf("step %d: another child was admitted", step)
			}
		}
	}
	if admitted == 0 {
		t.Error("no child was admitted")
	}
	if _, ok := begin(t, "").Population(); ok {
		t.Error("backpropagation has a population")
	}
}

func TestDiversity(t *testing.T) {
	if got := diversity([][]float64{{1, 5, 0}, {3, 5, 10}}); got != (1+0+5)/3.0 {
		t.Errorf("got %v", got)
	}
}

func TestTheCurveCountsEvaluations(t *testing.T) {
	curve := reach(begin(t, "trainer=anneal&target=0").Record(), setup.Moment{Epoch: 2}).Curve()
	if last := curve[len(curve)-1]; curve[0].Evaluations != 0 || last.Evaluations != 201 {
		t.Errorf("the curve ends with %+v", last)
	}
}
