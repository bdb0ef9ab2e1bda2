//go:build js && wasm

// The browser side of Ballpit. On every other target this package is the server in serve.go.
package main

import (
	"github.com/ballpit/ballpit/web/figure"
	"github.com/ballpit/ballpit/web/jsapi"
)

func main() {
	figure.Register()
	jsapi.Start()
}
