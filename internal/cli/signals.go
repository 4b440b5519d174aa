package cli

import (
	"context"
	"os"
	"os/signal"
	"slices"
	"syscall"
)

// Every system that has these signals gives them these numbers, but the browser's syscall package lacks their names.
const (
	hangUp     = syscall.Signal(1)
	brokenPipe = syscall.Signal(13)
)

// catchInterrupts returns a context that ends on Ctrl-C, or when the program is told to stop or loses its terminal.
// Until release is called, these do not end the program.
func catchInterrupts() (interruption context.Context, release func()) {
	signals := slices.DeleteFunc([]os.Signal{os.Interrupt, hangUp}, signal.Ignored) // Under nohup, a hang-up stays ignored.
	return signal.NotifyContext(context.Background(), append(signals, syscall.SIGTERM)...)
}

// catchBrokenPipe makes a write to a closed pipe an error. Otherwise it ends the program.
func catchBrokenPipe() (release func()) {
	_, release = signal.NotifyContext(context.Background(), brokenPipe)
	return release
}
