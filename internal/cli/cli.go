// Package cli is the xorscope command: its flags, its files and everything that needs no display.
package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"syscall"

	"xorscope/internal/run"
	"xorscope/internal/session"
	"xorscope/internal/setup"
	"xorscope/internal/table"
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
	// Name is that of the file that was given, with no folder.
	Name string
	// Source is the table that was given, if there was one.
	Source *table.Source
}

// Screen is the part of the program that draws.
type Screen struct {
	Window func(Start) error
	Render func(*session.Session) (svg []byte)
}

// inputError is a failure that the user can mend by changing the command or its files.
type inputError struct{ error }

func badInputf(format string, arguments ...any) error {
	return inputError{fmt.Errorf(format, arguments...)}
}

// invocation is one use of the command.
type invocation struct {
	arguments
	stdin     io.Reader
	stdout    *bufio.Writer // keeps the first error, for Main to report
	rawStdout io.Writer
	stderr    io.Writer
	screen    Screen
	// interruption ends with Ctrl-C, in a command that has work to save.
	interruption context.Context

	headless, stdoutIsTerminal, stderrIsTerminal bool
}

// command is a word that can come first, and the flags it takes beside the setup's keys.
type command struct {
	options []string
	do      func(*invocation) error
	// filesOnly is true if it takes a list of files, and no setup.
	filesOnly bool
}

var commands = map[string]command{
	"train":   {options: []string{"json", "log", "trace", "save", "export", "curve"}, do: (*invocation).train},
	"sweep":   {options: []string{"json", "seeds", "vary"}, do: (*invocation).sweep},
	"render":  {options: []string{"out"}, do: (*invocation).render},
	"check":   {do: (*invocation).check},
	"predict": {filesOnly: true, do: (*invocation).predict},
	"grade":   {filesOnly: true, do: (*invocation).grade},
}

// Main runs the command, given the arguments after its name, and returns the exit status.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer, screen Screen) int {
	v := &invocation{
		stdin: stdin, stdout: bufio.NewWriter(stdout), rawStdout: stdout, stderr: stderr, screen: screen,
		stdoutIsTerminal: isTerminal(stdout), stderrIsTerminal: isTerminal(stderr), interruption: context.Background(),
	}
	err := cmp.Or(v.dispatch(args), v.stdout.Flush())
	if err == nil {
		return completed
	}
	if !errors.Is(err, syscall.EPIPE) { // A reader such as head has had all that it wants.
		fmt.Fprintln(stderr, "xorscope:", err)
	}
	if errors.As(err, new(inputError)) {
		return badInput
	}
	return failed
}

func (v *invocation) dispatch(args []string) (err error) {
	chosen := command{do: (*invocation).window}
	if len(args) > 0 {
		if named, found := commands[args[0]]; found {
			chosen, args, v.headless = named, args[1:], true
		} else if args[0] == "help" {
			args = []string{"--help"}
		}
	}
	v.arguments, err = parseArguments(args, chosen)
	if err != nil {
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

func (v *invocation) window() error {
	start, err := v.start()
	if err != nil {
		return err
	}
	start.Run.Record()
	return v.screen.Window(start)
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
