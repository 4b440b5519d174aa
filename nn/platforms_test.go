//go:build system && !js

package nn_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// oldProcessors have SSE2 alone, SSE4, AVX without AVX2, and AVX2 without AVX-512.
var oldProcessors = []string{"qemu64", "Nehalem", "IvyBridge", "Haswell"}

// TestSameBitsEverywhere runs the golden tests on each platform, and those of links and sweeps too.
func TestSameBitsEverywhere(t *testing.T) {
	const plain, simd = "GOEXPERIMENT=", "GOEXPERIMENT=simd"
	for _, p := range []struct {
		name, arch string
		build      []string
		godebug    []string // a run for each
		processors []string // qemu's names for some more to run on
	}{
		{"amd64", "amd64", []string{plain, "GOAMD64=v1"}, []string{""}, nil},
		{"amd64 simd", "amd64", []string{simd, "GOAMD64=v1"}, []string{"", "cpu.avx512f=off", "cpu.avx512f=off,cpu.avx2=off"},
			oldProcessors},
		{"amd64 v3", "amd64", []string{plain, "GOAMD64=v3"}, []string{""}, nil},
		{"amd64 v3 simd", "amd64", []string{simd, "GOAMD64=v3"}, []string{""}, nil},
		{"arm64", "arm64", []string{plain}, []string{""}, nil},
		{"arm64 simd", "arm64", []string{simd}, []string{""}, nil},
		{"wasm", "wasm", []string{plain}, []string{""}, nil},
		{"wasm simd", "wasm", []string{simd}, []string{""}, nil},
	} {
		t.Run(p.name, func(t *testing.T) {
			passes(t, "../trainers", "TestGoldenRuns", p.arch, p.build, p.godebug, p.processors...)
			if slices.Contains(p.build, simd) {
				passes(t, "../internal/run", "TestOldLinksGiveTheSameRuns", p.arch, p.build, []string{""})
				passes(t, "../internal/sweep", "TestRandomSweepsEqualSingleRuns", p.arch, p.build, p.godebug)
			}
		})
	}
}

// passes builds the tests in dir, and runs one of them with each GODEBUG and on each emulated processor.
func passes(t *testing.T, dir, test, arch string, buildEnv, godebugs []string, processors ...string) {
	goos, command := runner(t, arch)
	binary := filepath.Join(t.TempDir(), "package.test")
	build := exec.Command("go", "test", "-c", "-vet=off", "-o", binary, dir)
	build.Env = append(append(os.Environ(), "CGO_ENABLED=0", "GOOS="+goos, "GOARCH="+arch), buildEnv...)
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	check := func(command []string, godebug string) {
		command = slices.Concat(command, []string{binary, "-test.run=^" + test + "$", "-test.v"})
		run := exec.Command(command[0], command[1:]...)
		run.Dir, run.Env = dir, []string{"GODEBUG=" + godebug} // wasm has little room for more
		if output, err := run.CombinedOutput(); err != nil || !strings.Contains(string(output), "--- PASS: "+test) {
			t.Errorf("GODEBUG=%s %v: %v\n%s", godebug, command, err, output)
		}
	}
	for _, godebug := range godebugs {
		check(command, godebug)
	}
	for _, processor := range processors {
		check([]string{tool(t, "qemu-x86_64", "qemu-user"), "-cpu", processor}, "")
	}
}

// runner returns the system to build for, and the command that runs the result.
func runner(t *testing.T, arch string) (goos string, command []string) {
	switch arch {
	case runtime.GOARCH:
		return runtime.GOOS, nil
	case "wasm":
		return "js", []string{tool(t, "node", "nodejs"), filepath.Join(goEnv(t, "GOROOT"), "lib", "wasm", "wasm_exec_node.js")}
	case "arm64":
		return "linux", []string{tool(t, "qemu-aarch64", "qemu-user")}
	}
	return "linux", []string{tool(t, "qemu-x86_64", "qemu-user"), "-cpu", "max"}
}

func tool(t *testing.T, name, debianPackage string) string {
	path, err := exec.LookPath(name)
	if err != nil {
		t.Fatalf("%s is missing: apt-get install %s", name, debianPackage)
	}
	return path
}

func goEnv(t *testing.T, name string) string {
	output, err := exec.Command("go", "env", name).Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(output))
}
