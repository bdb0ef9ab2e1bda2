//go:build !js

// Package site builds Ballpit's files for the browser, and serves them with the demo pages.
package site

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// simdEnv selects the toolchain that has SIMD for wasm. It also leaves out a faster allocator and
// collector, which are a larger download and no help to a step that allocates nothing. The Makefile
// reads the same file.
//
//go:embed simd.env
var simdEnv string

// Build compiles the source tree at root into root/web/dist.
func Build(root string) error {
	root, err := filepath.Abs(root)
	if err != nil {
		return err
	}
	licence, err := toolchainFile(root, "LICENSE")
	if err != nil {
		return err
	}
	wasm, err := compile(root)
	if err != nil {
		return err
	}
	files, err := bundle(root, wasm, string(licence))
	if err != nil {
		return err
	}
	playground, err := bundlePlayground(root)
	if err != nil {
		return err
	}
	files = append(files, playground, file{"ballpit.wasm", appendNotice(wasm, "license", licence)})

	dist := filepath.Join(root, "web", "dist")
	if err := os.MkdirAll(dist, 0o777); err != nil {
		return err
	}
	for _, f := range files {
		if err := os.WriteFile(filepath.Join(dist, f.name), f.data, 0o666); err != nil {
			return err
		}
	}
	return nil
}

type file struct {
	name string
	data []byte
}

func compile(root string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "ballpit")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	out := filepath.Join(dir, "ballpit.wasm")
	ldflags, debug := "-ldflags=-s -w -buildid=", os.Getenv("BALLPIT_DEBUG") != ""
	if debug { // keep the names of functions, for profiles and stack traces
		ldflags = "-ldflags=-w -buildid="
	}
	const gcflags = "-gcflags=runtime=-B" // a failed bounds check in the runtime is fatal in any case
	_, err = wasmGo(root, "build", "-trimpath", "-buildvcs=false", gcflags, ldflags, "-o", out, ".")
	if err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(out)
	if err != nil {
		return nil, err
	}
	return shrink(wasm, debug)
}

// wasmGo runs the go command for SIMD wasm. The command fetches that toolchain if it has to.
func wasmGo(root string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = root, os.Stderr
	cmd.Env = slices.Concat(os.Environ(), strings.Fields(simdEnv), []string{"GOOS=js", "GOARCH=wasm", "GOWORK=off"})
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s with %s: %w", args[0], strings.TrimSpace(simdEnv), err)
	}
	return strings.TrimSpace(string(out)), nil
}

func toolchainFile(root, name string) ([]byte, error) {
	goroot, err := wasmGo(root, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(goroot, name))
}

// compress cannot fail: the level is valid and the writer is memory.
func compress(data []byte, level int) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, level)
	w.Write(data)
	w.Close()
	return packed.Bytes()
}
