//go:build js && wasm

package jsapi

import (
	"strings"
	"syscall/js"
	"testing"
)

func TestAPanicBecomesAnErrorAndGoRunsOn(t *testing.T) {
	Export("third", func(args []js.Value) (any, error) { return args[2], nil })

	result := exports.Call("third")
	if !result.InstanceOf(js.Global().Get("Error")) || !strings.Contains(result.Get("message").String(), "out of range") {
		t.Errorf("got %v", result)
	}
	if got := exports.Call("third", 1, 2, 3).Int(); got != 3 {
		t.Errorf("the next call gave %d", got)
	}
}
