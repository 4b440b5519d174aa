package cli

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"xorscope/internal/code"
	"xorscope/internal/diagnose"
	"xorscope/internal/run"
	"xorscope/internal/setup"
)

func (v *invocation) train() error {
	format, err := v.exportFormat()
	if err := cmp.Or(err, v.checkOutputs()); err != nil {
		return err
	}
	defer catchBrokenPipe()()
	start, err := v.start()
	if err != nil {
		return err
	}
	r := start.Run
	if v.has("save") {
		r.Record()
	} else if v.has("curve") && r.Curve() == nil {
		r.RecordCurve()
	}
	until, given := start.stop()
	if v.has("trace") && !given && v.keys.Get("epochs") == "" {
		until = setup.Moment{Epoch: r.Now().Epoch + 1}
	}
	r.Seek(until)
	r.Advance(r.Now(), run.Unlimited)
	if v.has("trace") && !r.Config.Method.UsesGradient {
		return badInputf("--trace follows a gradient, and trainer=%s has none; use --log", r.Config.Method.Name)
	}

	if format.Check != nil {
		if err := format.Check(r); err != nil {
			return inputError{err}
		}
	}

	var release func()
	v.interruption, release = catchInterrupts()
	defer release()
	if err := v.play(r, until); err != nil {
		if !slices.ContainsFunc(outputs, func(o output) bool { return v.has(o.flag) }) {
			return err
		}
		v.advance(r, until) // Nobody reads what is printed, but the files are still wanted.
	}
	var interrupted error
	if r.Status == run.Learning && r.Now().Before(until) {
		interrupted = fmt.Errorf("interrupted at epoch %v", r.Now())
	}
	written := cmp.Or(v.save(start), v.export(r, format), v.saveCurve(r))
	release()
	return cmp.Or(written, v.report(r), interrupted)
}

// lines returns where lines for people go: to standard output, unless that is taken by something for programs.
func (v *invocation) lines() io.Writer {
	if v.has("json") || v.has("trace") || slices.ContainsFunc(outputs, func(o output) bool { return v.printsFile(o.flag) }) {
		return v.stderr
	}
	return v.stdout
}

// play trains until the given moment, stopping on the way for whatever has to be printed.
func (v *invocation) play(r *run.Run, until setup.Moment) error {
	log, table := v.lines(), csv.NewWriter(v.stdout)
	for first := true; r.Status == run.Learning && r.Now().Before(until) && v.interruption.Err() == nil; first = false {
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
			if _, err := fmt.Fprintf(log, "Epoch #%d Error:%s\n", r.Now().Epoch,
				setup.FormatNumber(r.Summary().RMS)); err != nil {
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
	if v.has("json") {
		return writeJSON(v.stdout, diagnose.NewReport(r))
	}
	if !v.has("trace") {
		writeResult(v.lines(), r)
	}
	for _, line := range remarks(r) {
		v.note(line)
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
	return v.write("save", data)
}

func (v *invocation) saveCurve(r *run.Run) error {
	if !v.has("curve") {
		return nil
	}
	return v.write("curve", run.CurveCSV(r))
}

// exportFormat returns the zero format if nothing is to be exported.
func (v *invocation) exportFormat() (code.Format, error) {
	if !v.has("export") {
		return code.Format{}, nil
	}
	format, err := code.ForFile(v.option("export"))
	if err != nil {
		return format, badInputf("--export needs a language, and %w", err)
	}
	return format, nil
}

func (v *invocation) export(r *run.Run, format code.Format) error {
	if format.Write == nil {
		return nil
	}
	source, err := format.Write(r)
	if err != nil {
		return inputError{err}
	}
	return v.write("export", []byte(source))
}
