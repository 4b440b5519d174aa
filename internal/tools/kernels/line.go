package main

import (
	"fmt"
	"regexp"
	"strings"
)

var (
	constant = regexp.MustCompile(`@([\w.]+(?:\[\d\])?)`)
	vectorAt = regexp.MustCompile(`\b([a-z]+)\[#\]`)
)

// line writes an assignment for each of several vectors, all as one statement. In the pattern,
// # stands for each ending in turn, @x for the wide x, and p[#] for that vector at the pointer p.
//
// The compiler leaves a NOP for every call that it inlines, unless the call's line has an
// instruction of its own, such as a plain load. With a line for each call, the NOPs outnumber
// the arithmetic, and on amd64 they take as long.
func line(endings []any, pattern string) string {
	pattern = constant.ReplaceAllString(pattern, "(*(*vec)(unsafe.Pointer(&$1)))")
	pattern = vectorAt.ReplaceAllString(pattern, "(*(*vec)(unsafe.Add($1, #*size)))")
	operator := " := "
	if !strings.Contains(pattern, operator) {
		operator = " = "
	}
	var left, right []string
	for _, ending := range endings {
		name, value, _ := strings.Cut(strings.ReplaceAll(pattern, "#", fmt.Sprint(ending)), operator)
		left, right = append(left, name), append(right, value)
	}
	return join(left) + operator + join(right)
}

func join(items []string) string { return strings.Join(items, ", ") }
