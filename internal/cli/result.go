package cli

import (
	"fmt"
	"io"
	"strings"

	"xorscope/internal/diagnose"
	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/nn"
)

// writeResult prints how the run scores.
func writeResult(w io.Writer, r *run.Run) {
	if r.Set.TruthTable {
		writeTruthTable(w, r)
	} else {
		writeScores(w, r)
	}
}

// remarks returns the lines that say how the run ended, and what to do about it.
func remarks(r *run.Run) []string {
	lines := []string{outcome(r)}
	if d := diagnose.Explain(r); d.Text != "" {
		flags := "--" + strings.ReplaceAll(d.Keys, "&", " --")
		if r.Setup().Get("weights") != "" {
			flags += ", without --weights"
		}
		lines = append(lines, d.Text+" "+d.Remedy+": "+flags)
	}
	return lines
}

func outcome(r *run.Run) string {
	s := r.Summary()
	verb := map[run.Status]string{run.Learning: "Stopped", run.Solved: "Solved", run.Unsolved: "Unsolved", run.Diverged: "Diverged"}[s.Status]
	spent := count(s.Evaluations, "evaluation")
	if s.Restarts > 0 {
		spent += ", " + count(s.Restarts, "restart")
	}
	remark := ""
	if s.Status == run.Unsolved && r.FitsWell() {
		verb, remark = "Finished", ", which is a good fit for this data"
	}
	return fmt.Sprintf("%s after %s (%s), with RMS error %.3g%s.", verb, count(s.Epochs, "epoch"), spent, s.RMS, remark)
}

// writeTruthTable prints lines such as "0 XOR 1 -> 1 (0.989)" or, for a table that is no gate, "0 1 1 -> 0 (0.021)".
func writeTruthTable(w io.Writer, r *run.Run) {
	between, answers := " ", make([]float64, len(r.Set.Labels))
	if gate, found := r.Set.Gate(); found && len(answers) == 1 {
		between = " " + strings.ToUpper(gate.Name) + " "
	}
	for i, outputs := range r.Outputs() {
		r.Encoding.Answers(answers, outputs)
		inputs := strings.ReplaceAll(join(r.Set.Points[i].Inputs, setup.FormatNumber), " ", between)
		rounded := join(outputs, func(output float64) string { return fmt.Sprintf("%.3f", output) })
		fmt.Fprintf(w, "%s -> %s (%s)\n", inputs, join(answers, setup.FormatNumber), rounded)
	}
}

// writeActualAndIdeal ends a log as the book's annealing example does.
func writeActualAndIdeal(w io.Writer, r *run.Run) {
	for i, outputs := range r.Outputs() {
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
	write := func(part string, score nn.Score) {
		if score.Points == 0 {
			return
		}
		fmt.Fprintf(w, "%-9s %s, RMS error %.4f", part, count(score.Points, "point"), score.RMS)
		if r.Set.Classes != nil {
			fmt.Fprintf(w, ", %d right (%.1f%%)", score.Right, 100*float64(score.Right)/float64(score.Points))
		}
		fmt.Fprintln(w)
	}
	train, test := r.Score()
	write("Training:", train)
	write("Test:", test)
}
