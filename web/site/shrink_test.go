//go:build !js

package site

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestShrunkProgramDoesTheSame(t *testing.T) {
	path := filepath.Join(t.TempDir(), "tangle.wasm")
	if _, err := wasmGo(".", "build", "-ldflags=-s -w", "-o", path, "./testdata/tangle"); err != nil {
		t.Fatal(err)
	}
	goroot, err := wasmGo(".", "env", "GOROOT")
	if err != nil {
		t.Fatal(err)
	}
	run := func() string {
		cmd := exec.CommandContext(t.Context(), "node", "--stack-size=4096", filepath.Join(goroot, "lib/wasm/wasm_exec_node.js"), path)
		cmd.Env = []string{} // the runner has little room for one
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%v\n%.2000s", err, out)
		}
		return string(out)
	}
	want := run()
	if !strings.Contains(want, "nil pointer") || !strings.Contains(want, "out of range") || !strings.Contains(want, "by zero") {
		t.Fatalf("the program as compiled prints %q", want)
	}

	wasm, err := os.ReadFile(path)
	if err == nil {
		wasm, err = shrink(wasm, false)
	}
	if err == nil {
		err = os.WriteFile(path, wasm, 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
	if got := run(); got != want {
		t.Errorf("once shrunk it prints %q, want %q", got, want)
	}
}
