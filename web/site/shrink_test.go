//go:build !js

package site

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// compileTangle returns the installed Go, what it will have said, and its wasm of testdata/tangle.
func compileTangle(t *testing.T) (tools *toolchain, notes *strings.Builder, wasm []byte) {
	tools, notes = toolchainIn(t, "."), new(strings.Builder)
	tools.notes, tools.debug = notes, false
	wasm, err := tools.compile("./testdata/tangle")
	if err != nil {
		t.Fatal(err)
	}
	return tools, notes, wasm
}

func runTangle(t *testing.T, tools *toolchain, wasm []byte) string {
	path := filepath.Join(t.TempDir(), "tangle.wasm")
	err := os.WriteFile(path, wasm, 0o666)
	if err != nil {
		t.Fatal(err)
	}
	out, err := tools.node(path).CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%.2000s", err, out)
	}
	for _, failure := range []string{"nil pointer", "out of range", "by zero"} {
		if !bytes.Contains(out, []byte(failure)) {
			t.Fatalf("the program prints %q, without %q", out, failure)
		}
	}
	return string(out)
}

func TestShrunkProgramDoesTheSame(t *testing.T) {
	tools, notes, wasm := compileTangle(t)
	shrunk := tools.finish(wasm)
	if notes.Len() > 0 || bytes.Equal(shrunk, wasm) {
		t.Fatalf("the wasm was not rewritten: %s", notes)
	}
	if got, want := runTangle(t, tools, shrunk), runTangle(t, tools, wasm); got != want {
		t.Errorf("once shrunk it prints %q, want %q", got, want)
	}
}

// A later Go, which has none of today's experiments.
const laterGo = `#!/bin/sh
[ -z "$GOEXPERIMENT" ] || { echo "go: unknown GOEXPERIMENT $GOEXPERIMENT" >&2; exit 2; }
[ "$1" = env ] || exec '%[1]s' "$@"
'%[1]s' "$@" | sed 's/^go1\..*/go1.99.0/'
`

func TestUnknownGoGivesTheLargerWasmAndSaysSo(t *testing.T) {
	tools, _, wasm := compileTangle(t)
	want := runTangle(t, tools, wasm)

	installed, err := exec.LookPath("go")
	if err != nil {
		t.Fatal(err)
	}
	bin := t.TempDir()
	err = os.WriteFile(filepath.Join(bin, "go"), fmt.Appendf(nil, laterGo, installed), 0o777)
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", bin+string(filepath.ListSeparator)+os.Getenv("PATH"))
	t.Setenv("GOEXPERIMENT", "")

	tools, notes, wasm := compileTangle(t)
	shipped := tools.finish(wasm)
	if said := notes.String(); !strings.Contains(said, "larger") || !strings.Contains(said, "go1.99.0") {
		t.Errorf("the build says %q", said)
	}
	if !bytes.Equal(shipped, wasm) {
		t.Error("the wasm was rewritten")
	}
	if got := runTangle(t, tools, shipped); got != want {
		t.Errorf("it prints %q, want %q", got, want)
	}
}

func TestUnknownLayoutIsLeftAsItIs(t *testing.T) {
	tools, notes, wasm := compileTangle(t)
	returning := func(flag int) []byte { return slices.Concat(teeStack, setGlobal, i32(flag), instruction{opReturn}) }
	for name, odd := range map[string][]byte{
		"another table of functions": bytes.ReplaceAll(wasm, []byte(tablesMagic[:4]), []byte("\xf2\xff\xff\xff")),
		"another way to return":      bytes.Replace(wasm, returning(0), returning(2), 1),
		"other sections":             wasm[:len(wasm)/2],
	} {
		notes.Reset()
		before := bytes.Clone(odd)
		shipped := tools.finish(odd)
		if !bytes.Equal(shipped, before) || !strings.Contains(notes.String(), "larger") {
			t.Errorf("with %s, the wasm has changed or the build says only %q", name, notes)
		}
	}
}
