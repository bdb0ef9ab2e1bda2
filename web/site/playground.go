//go:build !js

package site

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/ballpit/ballpit/physics/scene"
)

const editorLeftOut = "ballpit: the playground has a plain text box, without colours or completion, because CodeMirror " +
	"is not installed.\nTo get it, install npm and use `make run` in a checkout."

// bundlePlayground makes the script of playground.html. What it has to know of the scene language
// is written into it here, so that the wasm, which every figure's reader downloads, need not tell it.
func bundlePlayground(root string) (file, error) {
	entry := "codemirror.ts"
	if _, err := os.Stat(filepath.Join(root, "node_modules", "@codemirror")); err != nil {
		entry = "textbox.ts"
		fmt.Fprintln(os.Stderr, editorLeftOut)
	}
	language, err := describeLanguage(root)
	if err != nil {
		return file{}, err
	}
	result := api.Build(api.BuildOptions{
		AbsWorkingDir: root, EntryPoints: []string{"web/src/playground/" + entry},
		Bundle: true, Format: api.FormatIIFE, Target: api.ES2022, Metafile: true,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		Plugins: []api.Plugin{generatedModules(map[string]string{
			"ballpit:language": dataModule(language),
			"ballpit:scenes":   dataModule(builtinScenes()),
		})},
	})
	if err := esbuildError(result.Errors); err != nil {
		return file{}, err
	}
	notices, err := packageNotices(root, result.Metafile)
	return file{"playground.js", append(notices, result.OutputFiles[0].Contents...)}, err
}

type object = map[string]any

func dataModule(data []object) string {
	text, _ := json.Marshal(data) // it holds only strings and flags
	return "export default " + string(text)
}

// describeLanguage returns the Language of web/src/playground/language.ts.
func describeLanguage(root string) (language []object, err error) {
	colorTable, err := os.ReadFile(filepath.Join(root, "physics", "scene", "colors.txt"))
	colors := regexp.MustCompile(`(?m)^\w+`).FindAllString(string(colorTable), -1)
	for _, statement := range scene.Statements() {
		keys := []object{}
		for _, key := range statement.Keys {
			choices := append([]string{}, key.Choices...)
			switch key.Kind {
			case scene.Flag:
				choices = []string{"on", "off"}
			case scene.Colour:
				choices = colors
			}
			keys = append(keys, object{
				"name": key.Name, "help": key.Help, "initial": key.Default, "choices": choices,
				"names": named(key),
				"flag":  key.Kind == scene.Flag && key.Default != "on",
			})
		}
		language = append(language, object{"name": statement.Name, "help": statement.Help, "keys": keys})
	}
	return language, err
}

// named returns the statements whose ids a key takes.
func named(key scene.Key) []string {
	switch {
	case key.Name == "trail":
		return []string{"ball"}
	case key.Name == "body":
		return []string{"body"}
	case key.Kind == scene.End || key.Kind == scene.Reference && key.Name != "of":
		return []string{"ball", "box", "polygon", "path", "body"}
	}
	names := []string{}
	if key.Name == "of" {
		for _, statement := range scene.Statements() {
			names = append(names, statement.Name)
		}
	}
	return names
}

func builtinScenes() (scenes []object) {
	for _, name := range scene.Names() {
		text, _ := scene.Builtin(name)
		scenes = append(scenes, object{"name": name, "text": text})
	}
	return scenes
}

// packageNotices returns, as comments, the licence of each npm package that esbuild's metafile names.
func packageNotices(root, metafile string) (notices []byte, err error) {
	holders := map[string][]string{} // packages, by the text of their licence
	folders := regexp.MustCompile(`node_modules/(@[^/"]+/)?[^/"]+`).FindAllString(metafile, -1)
	slices.Sort(folders)
	for _, folder := range slices.Compact(folders) {
		licence, err := os.ReadFile(filepath.Join(root, folder, "LICENSE"))
		if err != nil {
			return nil, err
		}
		holders[string(licence)] = append(holders[string(licence)], strings.TrimPrefix(folder, "node_modules/"))
	}
	for _, licence := range slices.Sorted(maps.Keys(holders)) {
		notices = fmt.Appendf(notices, "/*! This script holds %s, under this licence:\n\n%s*/\n",
			strings.Join(holders[licence], ", "), licence)
	}
	return notices, nil
}
