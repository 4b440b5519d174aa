//go:build !js

package main

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"unicode/utf16"

	"github.com/atotto/clipboard"

	"xorscope/game"
	"xorscope/game/ui"
)

// paste types the clipboard's text into the focused field. A table, or anything pasted outside a field, is opened.
func paste(g *game.Game, in *ui.Input) {
	text, err := clipboard.ReadAll()
	if err == nil {
		err = checkWhole(text, runtime.GOOS)
	}
	field := in.Editing()
	switch {
	case err != nil:
		report(g, fmt.Errorf("cannot paste: %w", err))
	case field == nil || field.Role == ui.Field && strings.Contains(strings.TrimSpace(text), "\n"):
		g.Session.Paste(text)
	default:
		in.Type(text)
	}
}

// checkWhole refuses text that the clipboard's library has cut short, as it does in silence on Windows.
func checkWhole(text, system string) error {
	const longest = 1 << 20
	if system == "windows" && len(utf16.Encode([]rune(text))) >= longest {
		return errors.New("the text has over a million characters; save it as a file, and open that")
	}
	return nil
}

// copySelection copies what is selected in the focused field, and reports whether it did.
func copySelection(g *game.Game, in *ui.Input) bool {
	text := in.Selection()
	if text == "" {
		return false
	}
	err := clipboard.WriteAll(text)
	if err != nil {
		report(g, fmt.Errorf("cannot copy: %w", err))
	}
	return err == nil
}

// report shows an error where it can be seen, which is in the dialog if one is open.
func report(g *game.Game, err error) {
	if c := g.Context(); c.Dialog.Draw != nil {
		c.Say("", err)
	} else {
		g.Session.Report(err)
	}
}
