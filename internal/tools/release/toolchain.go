//go:build !js

package main

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// goTool runs the go command for the platform, and returns what it prints.
func (p platform) goTool(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS="+p.os, "GOARCH="+p.arch, "CGO_ENABLED=0"), os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for %s/%s: %w", args[0], p.os, p.arch, err)
	}
	return strings.TrimSpace(string(output)), nil
}

// program is the main package for the platform.
func (p platform) program() string {
	if p.os == "js" {
		return "xorscope/cmd/web"
	}
	return "xorscope/cmd/desktop"
}
