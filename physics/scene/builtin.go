package scene

import _ "embed"

// Each scene is embedded as a string because embed.FS would bring io/fs and time into the wasm.
var (
	//go:embed builtin/original.pit
	original string
	//go:embed builtin/elastic.pit
	elastic string
	//go:embed builtin/pile.pit
	pile string
)

var builtins = []struct{ name, text string }{
	{"original", original},
	{"elastic", elastic},
	{"pile", pile},
}

// Builtin returns the text of a built-in scene.
func Builtin(name string) (text string, ok bool) {
	for _, b := range builtins {
		if sameWord(name, b.name) {
			return b.text, true
		}
	}
	return "", false
}

// Names lists the built-in scenes.
func Names() []string {
	names := make([]string, len(builtins))
	for i, b := range builtins {
		names[i] = b.name
	}
	return names
}
