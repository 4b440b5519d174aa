//go:build !js

package main

import (
	"encoding/binary"
	"errors"
	"slices"
)

// joinSegments rewrites a WebAssembly module so that its data is one segment. Go's linker leaves out every
// run of zeros, in up to 100,000 segments whose headers compress far worse than the zeros would.
func joinSegments(module []byte) ([]byte, error) {
	const headerBytes, dataSection, dataCountSection = 8, 11, 12
	r := reader{rest: module}
	joined := slices.Clone(r.bytes(headerBytes))
	for len(r.rest) > 0 {
		id := r.number()
		section := r.bytes(r.number())
		if id == dataSection {
			section = joinData(&reader{rest: section})
		}
		if r.failed || id == dataCountSection || id == dataSection && section == nil {
			return nil, errors.New("the program is not laid out as Go's linker lays it out")
		}
		joined = append(binary.AppendUvarint(append(joined, byte(id)), uint64(len(section))), section...)
	}
	return joined, nil
}

// joinData returns a data section with one segment, at address 0, or nil if a segment is not at a constant address.
func joinData(r *reader) []byte {
	const active, constant, end = 0, 0x41, 0x0b
	var memory []byte
	for range r.number() {
		// The address is signed, but a positive one reads the same as an unsigned one.
		kind, opcode, address, last := r.number(), r.number(), r.number(), r.number()
		data := r.bytes(r.number())
		if r.failed || kind != active || opcode != constant || last != end {
			return nil
		}
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return append(binary.AppendUvarint([]byte{1, active, constant, 0, end}, uint64(len(memory))), memory...)
}

type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) number() int {
	value, size := binary.Uvarint(r.rest)
	r.failed = r.failed || size <= 0
	r.bytes(max(0, size))
	return int(value)
}

func (r *reader) bytes(count int) (taken []byte) {
	if count > len(r.rest) {
		r.failed, count = true, len(r.rest)
	}
	taken, r.rest = r.rest[:count], r.rest[count:]
	return taken
}
