package code

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/nn"
	"xorscope/nn/export"
	"xorscope/trainers"
)

var torch = Format{
	Title: "PyTorch, with the training", Extension: ".torch.py", Write: writeTorch,
	Check: func(r *run.Run) error {
		_, err := startOf(r)
		return err
	},
}

var torchActivations = map[nn.Activation]string{
	nn.Sigmoid:   "nn.Sigmoid()",
	nn.Tanh:      "nn.Tanh()",
	nn.ReLU:      "nn.ReLU()",
	nn.LeakyReLU: fmt.Sprintf("nn.LeakyReLU(%g)", nn.Leak),
	nn.Linear:    "nn.Identity()",
	nn.Sine:      "Sine()",
	nn.Softmax:   "nn.Softmax(dim=1)",
}

// script is a PyTorch program being written.
type script struct {
	strings.Builder
	start  *run.Run // before its first update
	epochs int
}

// lines adds one or more whole lines.
func (s *script) lines(format string, arguments ...any) { fmt.Fprintf(s, format+"\n", arguments...) }

// writeTorch trains from the run's start to the end of its present epoch or, if it has not started, to its limit.
func writeTorch(r *run.Run) (string, error) {
	start, err := startOf(r)
	if err != nil {
		return "", err
	}
	s := &script{start: start, epochs: int(math.Ceil(r.Epochs()))}
	if s.epochs == 0 {
		s.epochs = r.Config.Epochs
	}
	s.writeModel()
	s.writeTraining()
	s.writeData()
	s.lines("\nif __name__ == \"__main__\":\n    train()")
	return s.String(), nil
}

// startOf returns the run before its first update, if the script can train on from there.
func startOf(r *run.Run) (*run.Run, error) {
	start, err := run.New(r.Setup())
	if err != nil {
		return nil, err
	}
	start.Advance(start.Now(), run.Unlimited) // Makes the edits that come before any training.
	if err := checkTorch(r, start); err != nil {
		return nil, fmt.Errorf("the PyTorch script cannot express %w", err)
	}
	return start, nil
}

// checkTorch names the first thing in a run that a plain training loop would not do.
func checkTorch(r, start *run.Run) error {
	const mostNumbers = 2_000_000
	c := &start.Config
	switch {
	case c.Method != trainers.Backprop && c.Method != trainers.Adam:
		return fmt.Errorf("trainer=%s; it takes backprop or adam", c.Method.Name)
	case !c.Network.HasGradient():
		return errors.New("step units, which have no gradient")
	case c.Options[trainers.Dropout] > 0:
		return fmt.Errorf("dropout=%s, as PyTorch leaves out other units for each point", c.Value("dropout"))
	case len(start.Set.Points)*start.Encoding.Width() > mostNumbers:
		return errors.New("data of over 2 million numbers, which is too much to write into a program")
	case c.Patience > 0:
		return fmt.Errorf("patience=%d", c.Patience)
	case r.Config.Restarts > 0:
		return fmt.Errorf("restarts=%d", r.Config.Restarts)
	}
	for _, edit := range r.Edits()[start.Applied:] {
		if key := edit.Key(); key == nil || key.Scope != setup.Stop {
			return fmt.Errorf("the change of %s in mid-run, at epoch %v", edit.Name, edit.At)
		}
	}
	if c.Network.Output == nn.Softmax && c.Network.Loss == nn.CrossEntropy {
		for targets := range slices.Chunk(start.TrainData().Targets, start.Encoding.Outputs()) {
			total := 0.0
			for _, target := range targets {
				total += target
			}
			if math.Abs(total-1) > 1e-12 {
				return errors.New("output=softmax on targets that do not add up to 1")
			}
		}
	}
	return nil
}

func (s *script) writeModel() {
	c := &s.start.Config
	n := c.Network
	last := len(n.Sizes) - 1
	s.lines(`"""A %s neural network, with its data and its training as they were in xorscope."""

import torch
from torch import nn

torch.set_default_dtype(torch.float64)`, strings.ReplaceAll(strings.Trim(fmt.Sprint(n.Sizes), "[]"), " ", "-"))
	if n.HasHidden(nn.Sine) {
		s.lines("\n\nclass Sine(nn.Module):\n    def forward(self, x):\n        return torch.sin(x)\n")
	}
	bias := ""
	if !c.HasBiases() {
		bias = ", bias=False"
	}
	s.lines("\n# The model ends with the output layer's sums. output(model(x)) gives the outputs.\nmodel = nn.Sequential(")
	for layer := 1; layer <= last; layer++ {
		s.lines("    nn.Linear(%d, %d%s),", n.Sizes[layer-1], n.Sizes[layer], bias)
		if layer < last {
			s.lines("    %s,", torchActivations[n.ActivationOf(layer)])
		}
	}
	s.lines(")\noutput = %s\nlayers = [layer for layer in model if isinstance(layer, nn.Linear)]", torchActivations[n.Output])

	total := "0.5 * ((output(sums) - targets) ** 2).sum()"
	if n.Loss == nn.CrossEntropy {
		total = map[nn.Activation]string{
			nn.Sigmoid: `nn.functional.binary_cross_entropy_with_logits(sums, targets, reduction="sum")`,
			nn.Tanh:    `nn.functional.binary_cross_entropy_with_logits(2 * sums, (1 + targets) / 2, reduction="sum")`,
			nn.Softmax: `nn.functional.cross_entropy(sums, targets, reduction="sum")`,
		}[n.Output]
	}
	s.lines(`

def mean_loss(inputs, targets):
    sums = model(inputs)
    total = %s
    return total / len(inputs)`, total)
}

func (s *script) writeTraining() {
	c := &s.start.Config
	options := c.Options
	s.lines(`

def train(epochs=%d):
    with torch.no_grad():
        for layer, rows in zip(layers, START):
            layer.weight.copy_(torch.tensor(rows)[:, :-1])`, s.epochs)
	if c.HasBiases() {
		s.lines("            layer.bias.copy_(torch.tensor(rows)[:, -1])")
	}
	if c.HasBiases() && !c.LearnsBiases() {
		s.lines("            layer.bias.requires_grad = False")
	}
	if c.Method == trainers.Adam {
		s.lines("    optimizer = torch.optim.Adam(model.parameters(), lr=%g)", options[trainers.Rate])
	} else {
		s.lines("    optimizer = torch.optim.SGD(model.parameters(), lr=%g, momentum=%g)",
			options[trainers.Rate], options[trainers.Momentum])
	}

	points := s.start.TrainData().Points
	batch, order := int(options[trainers.Batch]), "torch.arange(len(INPUTS))"
	if batch == 0 || batch >= points {
		batch = points
	} else if options[trainers.Shuffle] != 0 {
		s.lines("    torch.manual_seed(%d)  # PyTorch shuffles in its own way, so the weights will not be xorscope's.", c.Seed)
		order = "torch.randperm(len(INPUTS))"
	}
	s.lines(`
    for epoch in range(1, epochs + 1):
        for batch in %s.split(%d):
            loss = mean_loss(INPUTS[batch], TARGETS[batch])`, order, batch)
	if l1 := options[trainers.L1]; l1 != 0 {
		s.lines("            loss = loss + %g * sum(layer.weight.abs().sum() for layer in layers)", l1)
	}
	if l2 := options[trainers.L2]; l2 != 0 {
		s.lines("            loss = loss + %g / 2 * sum((layer.weight**2).sum() for layer in layers)", l2)
	}
	s.lines(`            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
        if epoch %% %d == 0 or epoch == epochs:
            print(f"epoch {epoch}: loss {mean_loss(INPUTS, TARGETS).item():.6f}")`, max(1, s.epochs/10))
	if points < len(s.start.Set.Points) {
		s.lines(`    print(f"test loss {mean_loss(TEST_INPUTS, TEST_TARGETS).item():.6f}")`)
	}
}

func (s *script) writeData() {
	r := s.start
	n, e := r.Config.Network, &r.Encoding
	s.lines("\n\n# The starting weights of each layer. A row is a unit: its incoming weights, and then its bias.\nSTART = [")
	for layer := 1; layer < len(n.Sizes); layer++ {
		s.lines("    [")
		s.writeRows("        ", r.Weights()[n.Index(layer, 0, 0):n.Index(layer+1, 0, 0)], n.Sizes[layer-1]+1)
		s.lines("    ],")
	}
	s.lines("]\n\n# The points as the network sees them, after any scaling.")
	s.writeNames("INPUT_NAMES", e.Width(), e.InputName)
	s.writeNames("OUTPUT_NAMES", e.Outputs(), e.OutputName)
	train, test := e.Encode(r.Set.Points)
	s.writeTensor("INPUTS", train.Inputs, e.Width())
	s.writeTensor("TARGETS", train.Targets, e.Outputs())
	if test.Points > 0 {
		s.writeTensor("TEST_INPUTS", test.Inputs, e.Width())
		s.writeTensor("TEST_TARGETS", test.Targets, e.Outputs())
	}
}

func (s *script) writeNames(variable string, count int, name func(int) string) {
	literals := make([]string, count)
	for i := range literals {
		literals[i] = export.PythonString(name(i))
	}
	s.lines("%s = [%s]", variable, strings.Join(literals, ", "))
}

func (s *script) writeTensor(variable string, values []float64, width int) {
	s.lines("%s = torch.Tensor([", variable)
	s.writeRows("    ", values, width)
	s.lines("])")
}

func (s *script) writeRows(indent string, values []float64, width int) {
	for row := range slices.Chunk(values, width) {
		s.lines("%s%s,", indent, strings.ReplaceAll(fmt.Sprint(row), " ", ", "))
	}
}
