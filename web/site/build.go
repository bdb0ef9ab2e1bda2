//go:build !js

// Package site builds Ballpit's files for the browser, and serves them with the demo pages.
package site

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"slices"
)

// Build compiles the source tree at root into root/web/dist.
func Build(root string) error {
	root, err := filepath.Abs(root)
	if err != nil {
		return err
	}
	tools, err := findToolchain(root)
	if err != nil {
		return err
	}
	licence, err := tools.file("LICENSE")
	if err != nil {
		return err
	}
	built, err := tools.build(".", "./web/playground")
	if err != nil {
		return err
	}
	wasm, playgroundWasm := built[0], built[1]
	glue, err := glueModule(tools)
	if err != nil {
		return err
	}
	files, err := bundle(root, wasm, playgroundWasm, glue, string(licence))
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

// compress cannot fail: the level is valid and the writer is memory.
func compress(data []byte, level int) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, level)
	// Each flush starts a block with codes of its own. The parts of a wasm differ enough to gain by it.
	for part := range slices.Chunk(data, 44<<10) {
		w.Write(part)
		w.Flush()
	}
	w.Close()
	return packed.Bytes()
}
