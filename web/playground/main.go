//go:build js && wasm

// The playground's wasm: the one that every figure runs, and the scanner's tokens, which only an
// editor needs and which a figure's readers should not have to download.
package main

import (
	"syscall/js"
	"unsafe"

	"github.com/ballpit/ballpit/physics/scene"
	"github.com/ballpit/ballpit/web/figure"
	"github.com/ballpit/ballpit/web/jsapi"
)

func main() {
	figure.Register()
	jsapi.Export("tokens", tokens)
	jsapi.Start()
}

// tokens serves the playground's syntax.ts. It returns the bytes of five numbers for each token of
// some scene text, and a line of text for each.
func tokens(args []js.Value) (any, error) {
	text := args[0].String()
	units, n := make([]int32, len(text)+1), int32(0) // the place in UTF-16 of each byte offset
	for at, r := range text {
		units[at] = n
		n++
		if r > 0xffff {
			n++
		}
	}
	units[len(text)] = n

	var numbers []float64
	var lines []byte
	for _, t := range scene.Tokens(text) {
		numbers = append(numbers, float64(t.Kind), float64(units[t.From]), float64(units[t.To]), t.Low, t.High)
		lines = append(append(lines, t.Text...), '\n')
	}
	size := 8 * len(numbers)
	bytes := js.Global().Get("Uint8Array").New(size)
	js.CopyBytesToJS(bytes, unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(numbers))), size))
	return []any{bytes, string(lines)}, nil
}
