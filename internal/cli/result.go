package cli

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"xorscope/internal/diagnose"
	"xorscope/internal/format"
	"xorscope/internal/metrics"
	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/nn/dataset"
)

// writeResult prints how the run scores.
func writeResult(w io.Writer, r *run.Run) {
	switch _, test := r.Score(); {
	case !r.Set.Whole() || test.Points > 0:
		writeScores(w, r)
	case r.Set.Classes != nil:
		writeTruthTable(w, r)
	default:
		writeActualAndIdeal(w, r)
	}
}

// remarks returns the lines that say how the run ended, and what to do about it.
func remarks(r *run.Run) []string {
	verdict, d := diagnose.Judge(r), diagnose.Explain(r)
	lines := []string{outcome(r, verdict.State)}
	if r.Status != run.Solved && r.Set.Classes != nil || verdict.Baseline != "" {
		verdict.Cautions = slices.DeleteFunc(verdict.Cautions, func(text string) bool { return strings.Contains(d.Text, text) })
		lines = append(lines, verdict.String())
	}
	if best, known := r.BestAttempt(); known && best.At != r.Now() {
		lines = append(lines, diagnose.BestAttempt(r)+" Go to it: --at="+best.At.String())
	} else if known {
		lines = append(lines, diagnose.BestAttempt(r))
	}
	if remedy := diagnose.FindRemedy(r, d); remedy.Label != "" {
		lines = append(lines, d.Text+" "+remedy.Label+": --"+strings.ReplaceAll(remedy.Keys.String(), "&", " --"))
	} else if d.Text != "" {
		lines = append(lines, d.Text)
	}
	return lines
}

func outcome(r *run.Run, state diagnose.State) string {
	s := r.Summary()
	if s.Status == run.Learning {
		state = "Stopped"
	}
	spent := count(s.Evaluations, "evaluation")
	if s.Restarts > 0 {
		spent += ", " + count(s.Restarts, "restart")
	}
	text := fmt.Sprintf("%s after %s (%s), with RMS error %s", state, count(s.Epochs, "epoch"), spent,
		format.Significant(s.RMS, 3))
	if state == diagnose.Finished && r.Config.Target > 0 {
		text += ", short of its target"
	}
	return text + "."
}

// outputsOf returns the outputs for each training point.
func outputsOf(r *run.Run) [][]float64 { return r.Task().Outputs(r.Weights(), r.TrainData()) }

// writeTruthTable prints lines such as "0 XOR 1 -> 1 (0.989)" or, for a table that is no gate, "0 1 1 -> 0 (0.021)".
func writeTruthTable(w io.Writer, r *run.Run) {
	between, answers := " ", make([]float64, len(r.Set.Labels))
	if gate, found := r.Set.Gate(); found && len(answers) == 1 {
		between = " " + strings.ToUpper(gate.Name) + " "
	}
	for i, outputs := range outputsOf(r) {
		r.Encoding.Answers(answers, outputs)
		inputs := strings.ReplaceAll(join(r.Set.Points[i].Inputs, setup.FormatNumber), " ", between)
		answer := setup.FormatNumber
		if r.Set.Origin == dataset.Typed {
			answer = func(class float64) string { return r.Set.Classes[int(class)] } // They may be −1 and 1.
		}
		rounded := join(outputs, func(output float64) string { return fmt.Sprintf("%.3f", output) })
		fmt.Fprintf(w, "%s -> %s (%s)\n", inputs, join(answers, answer), rounded)
	}
}

// writeActualAndIdeal ends a log as the book's annealing example does.
func writeActualAndIdeal(w io.Writer, r *run.Run) {
	for i, outputs := range outputsOf(r) {
		point, targets := r.Set.Points[i], r.TrainData().Targets[i*len(outputs):][:len(outputs)]
		inputs := strings.ReplaceAll(join(point.Inputs, setup.FormatNumber), " ", ",")
		fmt.Fprintf(w, "%s, actual=%s,ideal=%s\n", inputs, join(outputs, setup.FormatNumber), join(targets, setup.FormatNumber))
	}
}

func join(values []float64, format func(float64) string) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = format(value)
	}
	return strings.Join(texts, " ")
}

func writeScores(w io.Writer, r *run.Run) {
	write := func(part string, score metrics.Score) {
		if score.Points == 0 {
			return
		}
		fmt.Fprintf(w, "%-9s %s, RMS error %.4f", part, count(score.Points, "point"), score.RMS)
		if r.Set.Classes != nil {
			fmt.Fprintf(w, ", %d right (%.1f%%)", score.Right, 100*score.Accuracy())
		} else if !math.IsNaN(score.R2) {
			fmt.Fprintf(w, ", R² %.3f", score.R2)
		}
		fmt.Fprintln(w)
	}
	train, test := r.Score()
	write("Training:", train)
	write("Test:", test)
}
