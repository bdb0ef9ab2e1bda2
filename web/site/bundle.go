//go:build !js

package site

import (
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/ballpit/ballpit/physics/scene"
)

// bundle makes the scripts from the TypeScript in web/src.
func bundle(root string, wasm, playgroundWasm []byte, glue, licence string) ([]file, error) {
	generated := generatedModules(map[string]string{
		"ballpit:glue":            glue,
		"ballpit:wasm":            wasmModule(wasm),
		"ballpit:playground-wasm": wasmModule(playgroundWasm),
		"ballpit:panels":          panelsModule(),
		"ballpit:gallery":         galleryModule(),
	})
	fullNotice := "/*! Ballpit holds parts of Go, under this licence:\n\n" + licence + "*/"
	shortNotice := "/*! Parts copyright The Go Authors; their BSD licence is at the end of ballpit.wasm */"

	var files []file
	for _, script := range []struct {
		entry, name, notice string
		format              api.Format
	}{
		{"single.ts", "ballpit.js", fullNotice, api.FormatIIFE},
		{"loader.ts", "ballpit-loader.js", "", api.FormatIIFE},
		{"lazy.ts", "ballpit-engine.js", shortNotice, api.FormatIIFE},
		{"module.ts", "ballpit.mjs", fullNotice, api.FormatESModule},
		{"playground/engine.ts", "playground-engine.js", fullNotice, api.FormatIIFE},
		{"embed.ts", "embed.js", "", api.FormatIIFE},
		{"gallery.ts", "gallery.js", "", api.FormatIIFE},
		{"speed.ts", "speed.js", "", api.FormatIIFE},
	} {
		// Node prints the line that threw an uncaught error, which must not be the one with the wasm.
		oneLine := script.format != api.FormatESModule
		result := api.Build(api.BuildOptions{
			AbsWorkingDir: filepath.Join(root, "web", "src"), EntryPoints: []string{script.entry},
			Bundle: true, Format: script.format, Target: api.ES2022,
			MinifyWhitespace: oneLine, MinifyIdentifiers: oneLine, MinifySyntax: true,
			Banner: map[string]string{"js": script.notice}, Plugins: []api.Plugin{generated},
		})
		if err := esbuildError(result.Errors); err != nil {
			return nil, err
		}
		files = append(files, file{script.name, result.OutputFiles[0].Contents})
	}
	return files, nil
}

func wasmModule(wasm []byte) string {
	return `export default "` + base64.StdEncoding.EncodeToString(compress(wasm, gzip.BestCompression)) + `"`
}

// galleryModule holds the text of each built-in scene by its name.
func galleryModule() string {
	texts := map[string]string{}
	for _, name := range scene.Names() {
		texts[name], _ = scene.Builtin(name)
	}
	data, _ := json.Marshal(texts) // strings cannot fail
	return "export default " + string(data)
}

// panelsModule holds what web/src/room.ts reads of each built-in scene, which is small enough for the loader.
func panelsModule() string {
	wanted := regexp.MustCompile(`(?m)^(show .*|slider)`)
	var entries [][2]string
	for _, name := range scene.Names() {
		text, _ := scene.Builtin(name)
		if found := wanted.FindAllString(text, -1); found != nil {
			entries = append(entries, [2]string{name, strings.Join(found, "\n")})
		}
	}
	data, _ := json.Marshal(entries)
	return "export default new Map(" + string(data) + ")"
}

// glueModule turns Go's wasm_exec.js into a module that leaves the page's globals alone. As it stands,
// it sets Go, and stand-ins for Node's fs, process and path that only package syscall needs.
func glueModule(tools *toolchain) (string, error) {
	source, err := tools.file("lib/wasm/wasm_exec.js")
	if err != nil {
		return "", err
	}
	define := map[string]string{"globalThis.Go": "Go"}
	for _, name := range []string{"fs", "process", "path", "crypto", "performance", "TextEncoder", "TextDecoder"} {
		define["globalThis."+name] = "true" // so the code that runs when it is missing is dropped
	}
	result := api.Transform(string(source), api.TransformOptions{Define: define, MinifySyntax: true})
	// The runtime writes only its last words, after a fatal error.
	const prelude = "export let Go;\n" +
		"const fs = { writeSync: (_, bytes) => console.error(new TextDecoder().decode(bytes)) };\n"
	return prelude + string(result.Code), esbuildError(result.Errors)
}

// generatedModules lets TypeScript import code that is in no file. web/src/generated.d.ts declares it.
func generatedModules(modules map[string]string) api.Plugin {
	const namespace = "ballpit"
	return api.Plugin{Name: namespace, Setup: func(build api.PluginBuild) {
		ours := api.OnResolveOptions{Filter: "^" + namespace + ":"}
		build.OnResolve(ours, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: args.Path, Namespace: namespace}, nil
		})
		resolved := api.OnLoadOptions{Filter: ".", Namespace: namespace}
		build.OnLoad(resolved, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			return api.OnLoadResult{Contents: new(modules[args.Path])}, nil
		})
	}}
}

func esbuildError(messages []api.Message) error {
	if len(messages) == 0 {
		return nil
	}
	return errors.New(strings.Join(api.FormatMessages(messages, api.FormatMessagesOptions{Kind: api.ErrorMessage}), ""))
}
