//go:build !js

// Wasmtest is go test on the code that is shipped: wasm with the build's flags and rewrites.
//
//	go run ./web/site/wasmtest [flags of go test] packages
//
// The rewrites drop line numbers. Set BALLPIT_DEBUG=1 to see where a test fails.
package main

import (
	"fmt"
	"os"

	"github.com/ballpit/ballpit/web/site"
)

// runFlag is how go test calls this program back with a test binary.
const runFlag = "-run-shipped"

func main() {
	err := run(os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, "wasmtest:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) > 1 && args[0] == runFlag {
		return site.RunShipped(args[1], args[2:])
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	return site.GoTest(`"`+self+`" `+runFlag, args)
}
