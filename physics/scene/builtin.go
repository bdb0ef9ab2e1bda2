package scene

import _ "embed"

// Each scene is embedded as a string because embed.FS would bring io/fs and time into the wasm.
var (
	//go:embed builtin/original.pit
	original string
	//go:embed builtin/rain.pit
	rain string
	//go:embed builtin/elastic.pit
	elastic string
	//go:embed builtin/pile.pit
	pile string
	//go:embed builtin/cradle.pit
	cradle string
	//go:embed builtin/galton.pit
	galton string
	//go:embed builtin/pi.pit
	piText string
	//go:embed builtin/gas.pit
	gas string
	//go:embed builtin/brownian.pit
	brownian string
	//go:embed builtin/billiards.pit
	billiards string
	//go:embed builtin/double-pendulum.pit
	doublePendulum string
	//go:embed builtin/atwood.pit
	atwood string
	//go:embed builtin/bridge.pit
	bridge string
	//go:embed builtin/wheel.pit
	wheel string
	//go:embed builtin/hourglass.pit
	hourglass string
	//go:embed builtin/loop.pit
	loop string
	//go:embed builtin/marbles.pit
	marbles string
	//go:embed builtin/incline.pit
	incline string
	//go:embed builtin/pyramid.pit
	pyramid string
	//go:embed builtin/dominoes.pit
	dominoes string
	//go:embed builtin/arch.pit
	arch string
	//go:embed builtin/trebuchet.pit
	trebuchet string
	//go:embed builtin/car.pit
	car string
	//go:embed builtin/ragdoll.pit
	ragdoll string
)

var builtins = []struct {
	name string
	text *string
}{
	{"original", &original},
	{"rain", &rain},
	{"elastic", &elastic},
	{"pile", &pile},
	{"cradle", &cradle},
	{"galton", &galton},
	{"pi", &piText},
	{"gas", &gas},
	{"brownian", &brownian},
	{"billiards", &billiards},
	{"double-pendulum", &doublePendulum},
	{"atwood", &atwood},
	{"bridge", &bridge},
	{"wheel", &wheel},
	{"hourglass", &hourglass},
	{"loop", &loop},
	{"marbles", &marbles},
	{"incline", &incline},
	{"pyramid", &pyramid},
	{"dominoes", &dominoes},
	{"arch", &arch},
	{"trebuchet", &trebuchet},
	{"car", &car},
	{"ragdoll", &ragdoll},
}

// Builtin returns the text of a built-in scene.
func Builtin(name string) (text string, ok bool) {
	for _, b := range builtins {
		if sameWord(name, b.name) {
			return *b.text, true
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
