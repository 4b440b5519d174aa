package trainers

import (
	"math"
	"slices"
	"testing"

	"xorscope/nn"
	"xorscope/nn/random"
)

// textbookTrace is from an independent C# program.
var textbookTrace = []struct {
	epoch, point   int
	hidden         []float64
	output, signal float64
	weightsAfter   []float64
}{
	{1, 1, []float64{0.52497918747894, 0.425557483188341}, 0.59016532432984, 0.14274341346129743,
		[]float64{0.5, 0.9, 0.08576128511496196, -0.4, 0.7, -0.2895315558420831, 0.7625313393915589, -0.6303727638871512,
			0.1286282932693513}},
	{1, 2, []float64{0.7282498842821179, 0.6012001976489757}, 0.5756549275490204, -0.10365745777410025,
		[]float64{0.5, 0.9078212905080228, 0.09358257562298475, -0.4, 0.6921667489158667, -0.2973648069262164, 0.8002756052060425,
			-0.5992133218363616, 0.18045702215640141}},
	{1, 3, []float64{0.6441867320401853, 0.33239674278291886}, 0.6217087638023523, -0.08896917219644329,
		[]float64{0.5081598663727167, 0.9078212905080228, 0.1017424419957014, -0.40591515624236596, 0.6921667489158667,
			-0.30327996316858236, 0.8289319853508161, -0.5844267903132664, 0.22494160825462306}},
	{1, 4, []float64{0.8202030243286074, 0.4957430102407112}, 0.6491052677950011, 0.14784516140117884,
		[]float64{0.49912337649577665, 0.8987848006310828, 0.09270595211876137, -0.3951153550108297, 0.702966550147403,
			-0.2924801619370461, 0.7683004610940172, -0.6210733929945385, 0.15101902755403362}},
	{10, 4, []float64{0.8174502107648843, 0.5145783455777647}, 0.5639411716833322, 0.13867963442080516,
		[]float64{0.5063394452827187, 0.9008947719938679, 0.07011037585705063, -0.36414849557533585, 0.7136607325155474,
			-0.25672156117828987, 0.646320723096545, -0.6988895382996172, -0.04556376675056597}},
	{1000, 4, []float64{0.9997900314220839, 0.8187360627423038}, 0.119073439620534, 0.012490203161833826,
		[]float64{5.223870065365525, 5.266897339626398, -2.022449233882772, 3.183583083213326, 3.1745426633103104,
			-4.831807774400772, 6.224542979013018, -6.662435194741219, -2.7863677335673622}},
	{20000, 4, []float64{0.9999673712027374, 0.9073430287347344}, 0.011373881347471746, 0.00012789379273373802,
		[]float64{6.656756941031289, 6.665933337286627, -2.99240766433392, 4.893163481193013, 4.895269069300329,
			-7.506639044820318, 10.319168156042481, -10.981859697000173, -4.819694754090564}},
}

func TestBackpropFollowsTheTextbookTrace(t *testing.T) {
	r := xorRun(Backprop, 2, 1)
	r.weights = []float64{0.5, 0.9, 0.1, -0.4, 0.7, -0.3, 0.8, -0.6, 0.2}
	trainer, pass := r.start(), nn.NewPass(r.network)
	for _, want := range textbookTrace {
		point := want.point - 1
		trainer.Train(4*(want.epoch-1)+point-trainer.Save().Steps, unlimited)
		pass.Forward(trainer.Weights(), xor.Inputs[2*point:][:2])
		pass.Backward(trainer.Weights(), xor.Targets[point:][:1])
		near(t, "hidden", pass.Outputs[1], want.hidden, 1e-9)
		near(t, "output and signal", []float64{pass.Outputs[2][0], pass.Signals[2][0]}, []float64{want.output, want.signal}, 1e-9)
		trainer.Train(1, unlimited)
		near(t, "weights", trainer.Weights(), want.weightsAfter, 1e-9)
	}
	if got := trainer.Evaluations(); got != 20_000 {
		t.Errorf("%d evaluations, want 20,000", got)
	}
}

// outcome is how a run fared over many seeds.
type outcome struct {
	share               float64 // solved
	epochs, evaluations []int   // of the solved runs, in order
}

func solveXOR(m *Method, opt Options, hidden, seeds, epochs int, target float64) (o outcome) {
	for seed := range uint64(seeds) {
		r := xorRun(m, hidden, seed+1)
		r.options = opt
		trainer, meter := r.start(), nn.NewMeter(r.network, xor)
		for epoch := 1; epoch <= epochs; epoch++ {
			trainer.Train(trainer.StepsPerEpoch(), unlimited)
			if score, _ := meter.Measure(trainer.Weights(), unlimited); score.RMS <= target {
				o.epochs, o.evaluations = append(o.epochs, epoch), append(o.evaluations, trainer.Evaluations())
				break
			}
		}
	}
	slices.Sort(o.epochs)
	slices.Sort(o.evaluations)
	o.share = float64(len(o.epochs)) / float64(seeds)
	return o
}

func percentile(sorted []int, p int) float64 {
	if len(sorted) == 0 {
		return math.NaN()
	}
	return float64(sorted[len(sorted)*p/100])
}

func within(t *testing.T, what string, got, lo, hi float64) {
	t.Helper()
	t.Logf("%s: %v", what, got)
	if !(got >= lo && got <= hi) {
		t.Errorf("%s is %v, want %v to %v", what, got, lo, hi)
	}
}

// The figures are from 4,000 runs of an independent C program. The margins are
// about three standard errors.
func TestBackpropSolvesAsOftenAsTheReference(t *testing.T) {
	t.Parallel()
	for _, want := range []struct {
		hidden                int
		share, margin, median float64
	}{{2, 0.804, 0.04, 2391}, {3, 0.994, 0.01, 2135}, {4, 1, 0.003, 1946}} {
		o := solveXOR(Backprop, Backprop.Defaults(), want.hidden, 1000, 20_000, 0.05)
		within(t, "share solved", o.share, want.share-want.margin, want.share+want.margin)
		within(t, "median epochs", percentile(o.epochs, 50), want.median*0.96, want.median*1.04)
	}
}

// The book's library solves 992 of 1,000, in 9, 11 and 14 epochs at the 10th,
// 50th and 90th percentile.
func TestAnnealingAgreesWithTheBook(t *testing.T) {
	t.Parallel()
	o := solveXOR(Anneal, Anneal.Defaults(), 3, 1000, 5000, 0.001)
	within(t, "share solved", o.share, 0.98, 0.999)
	within(t, "10th percentile", percentile(o.epochs, 10), 9, 9)
	within(t, "median", percentile(o.epochs, 50), 11, 11)
	within(t, "90th percentile", percentile(o.epochs, 90), 13, 15)
}

// The book's needs a median of about 38,000 evaluations.
func TestGeneticNeedsUnderHalfTheBooksEvaluations(t *testing.T) {
	t.Parallel()
	o := solveXOR(Genetic, Genetic.Defaults(), 3, 300, 1000, 0.001)
	within(t, "share solved", o.share, 0.95, 1)
	within(t, "median evaluations", percentile(o.evaluations, 50), 1, 18_000)
}

func TestEveryMethodSolvesXORWithItsDefaults(t *testing.T) {
	t.Parallel()
	for i, m := range append([]*Method{Anneal}, Methods...) {
		if m.Implies != "" {
			continue // It cannot train this network.
		}
		options := m.Defaults()
		if i == 0 {
			options[Metropolis] = 1
		}
		epochs := 20_000
		if !m.UsesGradient {
			epochs = 500 // of a hundred evaluations each
		}
		o := solveXOR(m, options, 6, 200, epochs, 0.05)
		within(t, m.Name+"'s share solved", o.share, 0.95, 1)
		steps := percentile(o.epochs, 50) * float64(xorRun(m, 6, 1).start().StepsPerEpoch())
		within(t, m.Name+"'s median steps", steps, float64(m.TypicalSteps)/3, float64(m.TypicalSteps)*3)
	}
}

// Independent programs stall in 10 to 16% of runs. The margin is about two
// standard errors.
func TestRPROPAndAdamStallAsPublished(t *testing.T) {
	t.Parallel()
	for _, m := range []*Method{RPROP, Adam} {
		within(t, m.Name+"'s share stalled", 1-solveXOR(m, m.Defaults(), 3, 1000, 20_000, 0.05).share, 0.10-0.02, 0.16+0.02)
	}
}

// The CMU benchmark is solved when all 194 outputs are within 0.4 of their
// targets. An independent program took 331 to 720 epochs.
func TestAdamSolvesTheTwoSpirals(t *testing.T) {
	t.Parallel()
	n, d := nn.Network{Sizes: []int{2, 32, 32, 1}, Activation: nn.Tanh, Loss: nn.CrossEntropy}, nn.Data{Points: 194}
	for i := range 97 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 16)
		r := 6.5 * float64(104-i) / 104
		d.Inputs, d.Targets = append(d.Inputs, r*sin, r*cos, -r*sin, -r*cos), append(d.Targets, 1, 0)
	}
	for seed := range uint64(3) {
		r := random.New(seed+1, 0)
		trainer, meter := run{Adam, Options{Rate: 0.02}, n, d, n.InitialWeights(nn.Xavier, &r), seed}.start(), nn.NewMeter(n, d)
		for worst := 1.0; worst > 0.4 && trainer.Evaluations() < 1500; {
			trainer.Train(1, unlimited)
			score, _ := meter.Measure(trainer.Weights(), unlimited)
			worst = score.Worst
		}
		within(t, "epochs", float64(trainer.Evaluations()), 200, 1200)
	}
}

func TestEqualWeightsStayEqual(t *testing.T) {
	r := xorRun(Backprop, 2, 1)
	r.weights = slices.Repeat([]float64{0.3}, 9)
	trainer := r.start()
	trainer.Train(8000, unlimited)
	w := trainer.Weights()
	near(t, "the second unit", []float64{w[3], w[4], w[5], w[7]}, []float64{w[0], w[1], w[2], w[6]}, 0)
	if w[0] == 0.3 {
		t.Error("the weights never moved")
	}
}

func TestALinearNetworkSettlesAtAHalf(t *testing.T) {
	r := xorRun(Backprop, 2, 1)
	r.network.Activation, r.network.Output, r.options = nn.Linear, nn.Linear, Options{Rate: 0.1}
	trainer, pass := r.start(), nn.NewPass(r.network)
	trainer.Train(20_000, unlimited)
	for inputs := range slices.Chunk(xor.Inputs, 2) {
		near(t, "output", pass.Forward(trainer.Weights(), inputs), []float64{0.5}, 1e-6)
	}
}
