// Package cli is the xorscope command: its flags, its files and everything that needs no display.
package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"

	"xorscope/internal/run"
	"xorscope/internal/setup"
)

// Version is what --version prints. A release sets it with -ldflags.
var Version = "dev"

// Exit statuses.
const (
	completed = 0
	failed    = 1
	badInput  = 2
)

// Start is what the window opens with.
type Start struct {
	Run   *run.Run    // recorded
	Setup setup.Setup // every key given, presentation and "at" included
	Notes []string    // what the user should know about the link or the file
	// Lesson is a lesson file, which only the window opens.
	Lesson []byte
}

// inputError is a failure that the user can mend by changing the command or its files.
type inputError struct{ error }

func badInputf(format string, arguments ...any) error {
	return inputError{fmt.Errorf(format, arguments...)}
}

// invocation is one use of the command.
type invocation struct {
	arguments
	stdin  io.Reader
	stdout *bufio.Writer // keeps the first error, for Main to report
	stderr io.Writer

	headless, stdoutIsTerminal, stderrIsTerminal bool
}

// command is a word that can come first, and the flags it takes beside the setup's keys.
type command struct {
	options []string
	do      func(*invocation) error
}

var commands = map[string]command{
	"train":  {[]string{"json", "log", "trace", "save", "export"}, (*invocation).train},
	"sweep":  {[]string{"json", "seeds", "vary"}, (*invocation).sweep},
	"render": {[]string{"out"}, (*invocation).render},
	"check":  {nil, (*invocation).check},
}

// Main runs the command, given the arguments after its name, and returns the exit status.
// With no subcommand it calls window.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer, window func(Start) error) int {
	v := &invocation{stdin: stdin, stdout: bufio.NewWriter(stdout), stderr: stderr, stdoutIsTerminal: isTerminal(stdout), stderrIsTerminal: isTerminal(stderr)}
	err := v.dispatch(args, window)
	if err = cmp.Or(err, v.stdout.Flush()); err == nil {
		return completed
	}
	fmt.Fprintln(stderr, "xorscope:", err)
	if errors.As(err, new(inputError)) {
		return badInput
	}
	return failed
}

func (v *invocation) dispatch(args []string, window func(Start) error) (err error) {
	chosen := command{do: func(v *invocation) error {
		start, err := v.start()
		if err != nil {
			return err
		}
		start.Run.Record()
		return window(start)
	}}
	if len(args) > 0 {
		if named, found := commands[args[0]]; found {
			chosen, args, v.headless = named, args[1:], true
		} else if args[0] == "help" {
			args = []string{"--help"}
		}
	}
	if v.arguments, err = parseArguments(args, chosen.options); err != nil {
		return inputError{err}
	}
	switch {
	case v.has("help"):
		writeHelp(v.stdout)
	case v.has("version"):
		fmt.Fprintln(v.stdout, "xorscope", Version)
	default:
		return chosen.do(v)
	}
	return nil
}

// note writes a line for people on stderr, after whatever stdout has been given so far.
func (v *invocation) note(line string) {
	v.stdout.Flush()
	fmt.Fprintln(v.stderr, line)
}

// count writes a number of things, as in "1 epoch" and "2 epochs".
func count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return fmt.Sprint(n, " ", thing)
}
