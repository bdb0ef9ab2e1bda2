//go:build !js

package site

import (
	"os"
	"os/exec"
	"slices"
)

// GoTest is go test for wasm, with the flags that Build uses. Each test binary goes to the command
// runner, which must pass it to RunShipped.
func GoTest(runner string, args []string) error {
	t, err := findToolchain(".")
	if err != nil {
		return err
	}
	return runAloud(t.command(slices.Concat([]string{"test", "-exec", runner}, t.flags, args)...))
}

// RunShipped rewrites a wasm file as Build would, and runs it under Node.
func RunShipped(path string, args []string) error {
	t, err := findToolchain(".")
	if err != nil {
		return err
	}
	wasm, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	err = os.WriteFile(path, t.finish(wasm), 0o666)
	if err != nil {
		return err
	}
	return runAloud(t.node(path, args...))
}

func runAloud(cmd *exec.Cmd) error {
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	return cmd.Run()
}
