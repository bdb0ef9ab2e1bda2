//go:build !js

package site

import (
	_ "embed"
	"fmt"
	"go/version"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// knownGo is the release whose experiments and layouts simd.env and the rewrites were written for.
const knownGo = "go1.27"

// simdEnv turns on SIMD for wasm. It also leaves out a faster allocator and collector, which are a
// larger download and no help to a step that allocates nothing. The Makefile reads the same file.
//
//go:embed simd.env
var simdEnv string

// A toolchain is the installed Go, set to compile for the browser.
type toolchain struct {
	dir             string // where its commands run
	goroot, release string
	env, flags      []string
	debug           bool // keep the names of functions, for profiles and stack traces
	notes           io.Writer
}

func findToolchain(dir string) (*toolchain, error) {
	t := &toolchain{dir: dir, debug: os.Getenv("BALLPIT_DEBUG") != "", notes: os.Stderr}
	t.env = []string{"GOOS=js", "GOARCH=wasm", "GOWORK=off"}
	answer, err := t.output("env", "GOROOT", "GOVERSION")
	if err != nil {
		return nil, err
	}
	t.goroot, t.release, _ = strings.Cut(answer, "\n")

	t.flags = []string{"-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid="}
	if t.debug {
		t.flags[2] = "-ldflags=-w -buildid="
	}
	if t.isKnown() {
		t.env = append(t.env, strings.Fields(simdEnv)...)
		t.flags = append(t.flags, "-gcflags=runtime=-B") // a failed bounds check in the runtime is fatal in any case
	}
	return t, nil
}

func (t *toolchain) isKnown() bool {
	number, _, _ := strings.Cut(t.release, " ") // a distribution may add its own words
	return version.Lang(number) == knownGo
}

func (t *toolchain) command(args ...string) *exec.Cmd {
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env, cmd.Stderr = t.dir, append(os.Environ(), t.env...), os.Stderr
	return cmd
}

func (t *toolchain) output(args ...string) (string, error) {
	out, err := t.command(args...).Output()
	if err != nil {
		return "", fmt.Errorf("go %s with %s: %w", args[0], strings.Join(t.env, " "), err)
	}
	return strings.TrimSpace(string(out)), nil
}

// file reads one of the files that came with Go.
func (t *toolchain) file(name string) ([]byte, error) {
	return os.ReadFile(filepath.Join(t.goroot, name))
}

// build returns the wasm of each main package, ready to ship. One is rewritten while the next is compiled.
func (t *toolchain) build(packages ...string) ([][]byte, error) {
	shipped := make([][]byte, len(packages))
	var rewrites sync.WaitGroup
	defer rewrites.Wait()
	for i, pkg := range packages {
		wasm, err := t.compile(pkg)
		if err != nil {
			return nil, err
		}
		rewrites.Go(func() { shipped[i] = t.finish(wasm) })
	}
	return shipped, nil
}

// compile returns the wasm of a main package, as the linker wrote it.
func (t *toolchain) compile(pkg string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "ballpit")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	out := filepath.Join(dir, "ballpit.wasm")
	_, err = t.output(slices.Concat([]string{"build"}, t.flags, []string{"-o", out, pkg})...)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

// finish returns the wasm to ship: the rewritten one or, where that cannot be trusted, the linker's.
func (t *toolchain) finish(wasm []byte) []byte {
	shrunk, err := []byte(nil), fmt.Errorf("the build's rewrites and SIMD are for %s, and this is %s", knownGo, t.release)
	if t.isKnown() {
		shrunk, err = shrink(wasm, t.debug)
	}
	if err != nil {
		fmt.Fprintf(t.notes, "ballpit: this wasm is the larger, slower one, with the same results: %v.\n", err)
		return wasm
	}
	return shrunk
}

// node returns the command that runs a wasm file under Go's own runner.
func (t *toolchain) node(path string, args ...string) *exec.Cmd {
	runner := filepath.Join(t.goroot, "lib/wasm/wasm_exec_node.js")
	cmd := exec.Command("node", append([]string{"--stack-size=8192", runner, path}, args...)...)
	cmd.Env = []string{"PATH=" + os.Getenv("PATH")} // the runner has room for only a few kilobytes of environment
	return cmd
}
