package cli

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"xorscope/internal/diagnose"
	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/nn/export"
)

func (v *invocation) train() error {
	if v.has("json") && v.has("trace") {
		return badInputf("--json and --trace cannot share the output; give one of them")
	}
	language, err := v.exportLanguage()
	if err != nil {
		return err
	}
	start, err := v.start()
	if err != nil {
		return err
	}
	r := start.Run
	if v.has("save") {
		r.Record()
	}
	until, given := start.stop()
	if v.has("trace") && !given && v.keys.Get("epochs") == "" {
		until = setup.Moment{Epoch: r.Now().Epoch + 1}
	}
	r.Seek(until)
	if err := v.play(r, until); err != nil {
		return err
	}
	// The files come first, so that a reader who closes the pipe does not lose them.
	saved := cmp.Or(v.save(start), v.export(r, language))
	return cmp.Or(v.report(r), saved)
}

// play trains until the given moment, stopping on the way for whatever has to be printed.
func (v *invocation) play(r *run.Run, until setup.Moment) error {
	var log io.Writer = v.stdout
	if v.has("json") || v.has("trace") {
		log = v.stderr
	}
	r.Advance(r.Now(), run.Unlimited)
	if v.has("trace") && !r.Config.Method.UsesGradient {
		return badInputf("--trace follows a gradient, and trainer=%s has none; use --log", r.Config.Method.Name)
	}
	table := csv.NewWriter(v.stdout)
	for first := true; r.Status == run.Learning && r.Now().Before(until); first = false {
		epoch, next := r.Now().Epoch, until
		if end := (setup.Moment{Epoch: epoch + 1}); v.has("log") && end.Before(until) {
			next = end
		}
		if v.has("trace") {
			if err := traceUpdate(table, r, first); err != nil {
				return err
			}
			next = r.Later(1)
		}
		v.advance(r, next)
		if v.has("log") && r.Now().Epoch > epoch {
			if _, err := fmt.Fprintf(log, "Epoch #%d Error:%s\n", r.Now().Epoch, setup.FormatNumber(r.Summary().RMS)); err != nil {
				return err
			}
		}
	}
	if v.has("log") && r.Set.TruthTable {
		writeActualAndIdeal(log, r)
	}
	return nil
}

func (v *invocation) report(r *run.Run) error {
	r.Measure(run.Unlimited)
	switch {
	case v.has("json"):
		return writeJSON(v.stdout, diagnose.NewReport(r))
	case v.has("trace"):
	case r.Set.TruthTable:
		writeTruthTable(v.stdout, r)
	default:
		writeScores(v.stdout, r)
	}
	v.note(outcome(r))
	if d := diagnose.Explain(r); d.Text != "" {
		flags := "--" + strings.ReplaceAll(d.Keys, "&", " --")
		if r.Setup().Get("weights") != "" {
			flags += ", without --weights"
		}
		v.note(d.Text + " " + d.Remedy + ": " + flags)
	}
	return nil
}

func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false) // A setup is full of ampersands.
	return encoder.Encode(value)
}

func (v *invocation) save(start Start) error {
	if !v.has("save") {
		return nil
	}
	data, err := start.Run.Save(start.Setup.Presentation())
	if err != nil {
		return err
	}
	return WriteFile(v.option("save"), data)
}

// exportLanguage returns nil if nothing is to be exported.
func (v *invocation) exportLanguage() (*export.Language, error) {
	if !v.has("export") {
		return nil, nil
	}
	var extensions []string
	for _, language := range export.Languages {
		extensions = append(extensions, language.Extension)
	}
	i := slices.Index(extensions, strings.ToLower(filepath.Ext(v.option("export"))))
	if i < 0 {
		return nil, badInputf("--export cannot be %q; the name must end in one of %s", v.option("export"), strings.Join(extensions, ", "))
	}
	return &export.Languages[i], nil
}

func (v *invocation) export(r *run.Run, language *export.Language) error {
	if language == nil {
		return nil
	}
	return WriteFile(v.option("export"), []byte(language.Source(r.Config.Network, r.Weights(), r.Encoding, r.Set.Classes)))
}
