//go:build system && !js

package trainers

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// TestSameBitsEverywhere runs the golden tests on each platform, and those of links and sweeps too.
func TestSameBitsEverywhere(t *testing.T) {
	const plain, simd = "GOEXPERIMENT=", "GOEXPERIMENT=simd"
	for _, p := range []struct {
		name, arch string
		build      []string
		godebug    []string // a run for each
	}{
		{"amd64", "amd64", []string{plain, "GOAMD64=v1"}, []string{""}},
		{"amd64 simd", "amd64", []string{simd, "GOAMD64=v1"}, []string{"", "simd=128", "simd=0"}},
		{"amd64 v3", "amd64", []string{plain, "GOAMD64=v3"}, []string{""}},
		{"amd64 v3 simd", "amd64", []string{simd, "GOAMD64=v3"}, []string{""}},
		{"arm64", "arm64", []string{plain}, []string{""}},
		{"arm64 simd", "arm64", []string{simd}, []string{""}},
		{"wasm", "wasm", []string{plain}, []string{""}},
		{"wasm simd", "wasm", []string{simd}, []string{""}},
	} {
		t.Run(p.name, func(t *testing.T) {
			passes(t, ".", "TestGoldenRuns", p.arch, p.build, p.godebug)
			if slices.Contains(p.build, simd) {
				passes(t, "../internal/run", "TestOldLinksGiveTheSameRuns", p.arch, p.build, []string{""})
				passes(t, "../internal/sweep", "TestRandomFlocksEqualSingleRuns", p.arch, p.build, p.godebug)
			}
		})
	}
}

// passes builds the tests in dir, and runs one of them with each GODEBUG.
func passes(t *testing.T, dir, test, arch string, buildEnv, godebugs []string) {
	goos, command := runner(t, arch)
	binary := filepath.Join(t.TempDir(), "package.test")
	build := exec.Command("go", "test", "-c", "-vet=off", "-o", binary, dir)
	build.Env = append(append(os.Environ(), "CGO_ENABLED=0", "GOOS="+goos, "GOARCH="+arch), buildEnv...)
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	command = append(command, binary, "-test.run=^"+test+"$", "-test.v")
	for _, godebug := range godebugs {
		run := exec.Command(command[0], command[1:]...)
		run.Dir, run.Env = dir, []string{"GODEBUG=" + godebug} // wasm has little room for more
		if output, err := run.CombinedOutput(); err != nil || !strings.Contains(string(output), "--- PASS: "+test) {
			t.Errorf("with GODEBUG=%s: %v\n%s", godebug, err, output)
		}
	}
}

// runner returns the system to build for, and the command that runs the result.
func runner(t *testing.T, arch string) (goos string, command []string) {
	tool := func(name, debianPackage string) string {
		path, err := exec.LookPath(name)
		if err != nil {
			t.Fatalf("%s is missing: apt-get install %s", name, debianPackage)
		}
		return path
	}
	switch arch {
	case runtime.GOARCH:
		return runtime.GOOS, nil
	case "wasm":
		return "js", []string{tool("node", "nodejs"), filepath.Join(goEnv(t, "GOROOT"), "lib", "wasm", "wasm_exec_node.js")}
	case "arm64":
		return "linux", []string{tool("qemu-aarch64", "qemu-user")}
	}
	return "linux", []string{tool("qemu-x86_64", "qemu-user"), "-cpu", "max"}
}

func goEnv(t *testing.T, name string) string {
	output, err := exec.Command("go", "env", name).Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(output))
}
