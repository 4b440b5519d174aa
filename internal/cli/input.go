package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"xorscope/internal/lesson"
	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/internal/setup/playground"
	"xorscope/internal/table"
)

// start returns the run that the command line describes.
func (v *invocation) start() (Start, error) {
	start, err := v.load()
	if err != nil {
		return Start{}, err
	}
	if start.Run == nil {
		start.Run, err = run.New(start.Setup)
	} else {
		err = v.resume(&start)
	}
	if err != nil {
		return Start{}, inputError{err}
	}
	return start, nil
}

// load lays the flags over the link or file. Run is nil unless the file is a saved run.
func (v *invocation) load() (Start, error) {
	var start Start
	if err := v.readSources(&start); err != nil {
		return Start{}, inputError{err}
	}
	start.Setup = v.keys.Over(start.Setup)
	return start, nil
}

// remark tells the user something about the input, here and in the window.
func (v *invocation) remark(start *Start, format string, arguments ...any) {
	start.Notes = append(start.Notes, fmt.Sprintf(format, arguments...))
	v.note(start.Notes[len(start.Notes)-1])
}

func (v *invocation) readLink(start *Start) error {
	link := strings.TrimSpace(v.source)
	address, fragment, _ := strings.Cut(link, "#")
	if fragment == "" && !playground.Is(link) && strings.Contains(address, "://") && !strings.Contains(address, "xorscope") {
		return fmt.Errorf("%s is a web address with no setup in it; xorscope makes no network request, so download the "+
			"file first", link)
	}
	keys, notes, err := setup.Parse(link)
	if err != nil {
		return err
	}
	start.Setup = keys
	if v.headless && playground.Is(link) && v.keys.Get("epochs") == "" {
		start.Setup, _ = start.Setup.With("epochs", "1000")
		notes = append(notes, "The Playground trains until it is paused; here the run ends after 1000 epochs, unless you "+
			"give --epochs.")
	}
	for _, note := range notes {
		v.remark(start, "%s", note)
	}
	return nil
}

func (v *invocation) readSources(start *Start) error {
	paths := v.options["file"]
	if isLink(v.source) {
		if err := v.readLink(start); err != nil {
			return err
		}
	} else if v.source != "" {
		if _, err := os.Stat(v.source); errors.Is(err, os.ErrNotExist) && v.source != standardStream {
			return fmt.Errorf("%q is not a file, a link or a command; the commands are train, sweep, check, render, predict "+
				"and grade", v.source)
		}
		paths = append([]string{v.source}, paths...)
	}
	tables := 0
	for i, path := range paths {
		data, err := v.read(path)
		switch {
		case err != nil:
			return err
		case lesson.Is(data) && v.headless:
			err = errors.New("this is a lesson, which opens in the window; leave out the command")
		case lesson.Is(data):
			start.Lesson = data
			_, err = lesson.Parse(data)
		case !run.IsSaved(data) && tables == 0:
			tables++
			err = v.useTable(start, path, data)
		case i > 0 || isLink(v.source):
			err = errors.New("this is one source too many; give a link or a saved run, and at most one table")
		default:
			start.Run, start.Setup, err = run.Open(data)
			if err == nil {
				start.Setup = start.Setup.Over(start.Run.Setup())
			}
		}
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		if start.Name == "" && path != standardStream {
			start.Name = filepath.Base(path)
		}
	}
	for _, flag := range []string{"columns", "label", "task"} {
		if tables == 0 && v.has(flag) {
			return fmt.Errorf("--%s needs a table; give one with --file", flag)
		}
	}
	return nil
}

// isLink prefers a file that exists, whatever its name.
func isLink(source string) bool {
	_, err := os.Stat(source)
	return err != nil && (strings.ContainsAny(source, "=#") || strings.Contains(source, "://"))
}

func (v *invocation) read(path string) ([]byte, error) {
	if path == standardStream {
		return readLimited(v.stdin, "standard input", 0)
	}
	return ReadFile(path)
}

func (v *invocation) useTable(start *Start, path string, data []byte) error {
	if other := v.keys.Get("data"); other != "" && other != setup.OwnData {
		return fmt.Errorf("a table cannot be used together with --data %s", other)
	}
	t, err := table.Read(data)
	if err != nil {
		return err
	}
	choice, err := t.Pick(strings.Join(v.options["columns"], ","), strings.Join(v.options["label"], ","))
	if err != nil {
		return err
	}
	choice.Task = table.Task(strings.ToLower(v.option("task")))
	switch {
	case v.has("columns"):
	case v.has("label"):
		v.remark(start, "Learning %s. Choose other inputs with --columns.", t.Explain(choice))
	default:
		v.remark(start, "Guessed the columns: %s. Choose others with --label and --columns.", t.Explain(choice))
	}
	set, err := t.Build(choice)
	if err != nil {
		return err
	}
	for _, sentence := range table.Remarks(&set) {
		v.remark(start, "%s", sentence)
	}
	start.Source = &table.Source{Name: filepath.Base(path), Data: data, Choice: choice}
	if start.Run != nil {
		v.remark(start, "Starting again from epoch 0, because the table replaces the saved run's data.")
	}
	start.Run, start.Setup.File = nil, &set
	start.Setup, err = start.Setup.Without("points", "noise").With("data", setup.OwnData)
	return err
}

// stop returns the moment that the key "at" names, if it was given.
func (s Start) stop() (m setup.Moment, given bool) {
	if s.Setup.Get("at") == "" {
		return setup.End, false
	}
	config, _ := s.Setup.Resolve() // The run was made from these keys.
	return config.At, true
}
