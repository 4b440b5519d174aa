//go:build !js

package main

import "testing"

func TestJoinedSegmentsFillMemoryAsTheOriginalsDid(t *testing.T) {
	const header, other = "\x00asm\x01\x00\x00\x00", "\x05\x03\x01\x00\x01"
	const apart = "\x0b\x0e\x02" + "\x00\x41\x01\x0b\x02ab" + "\x00\x41\x05\x0b\x01c"
	const together = "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c"
	joined, err := joinSegments([]byte(header + other + apart))
	if string(joined) != header+other+together {
		t.Errorf("got %q, %v", joined, err)
	}
	if _, err := joinSegments([]byte(header + apart[:10])); err == nil {
		t.Error("a module that is cut short was accepted")
	}
}
