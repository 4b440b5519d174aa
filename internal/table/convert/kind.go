// Package convert turns the files that are not delimited text into text with tabs between its cells.
package convert

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// otherKinds are the files that people open by mistake for a table, and how each begins.
var otherKinds = []struct{ opening, name string }{
	{"%PDF-", "a PDF document"},
	{"\x89PNG", "a picture"},
	{"\xff\xd8\xff", "a picture"},
	{"GIF8", "a picture"},
	{"<svg", "a picture"},
	{"<!DOCTYPE", "a web page"},
	{"<!doctype", "a web page"},
	{"<html", "a web page"},
	{"<?xml", "an XML document"},
	{"\x1f\x8b", "a compressed file"},
	{"\xd0\xcf\x11\xe0", "an Office file in the old format, or with a password"},
}

var webAddress = regexp.MustCompile(`^(\w+://|www\.)\S+$`)

// CheckKind names a file that is no table at all, of which advice about cells would make no sense.
func CheckKind(text string) error {
	text = strings.TrimSpace(text)
	if webAddress.MatchString(text) {
		return errors.New("this is a web address, not a table; xorscope makes no network request, so download the table first")
	}
	for _, kind := range otherKinds {
		if strings.HasPrefix(text, kind.opening) {
			return fmt.Errorf("this is %s, not a table; save the table itself as CSV", kind.name)
		}
	}
	return nil
}
