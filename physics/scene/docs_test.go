package scene_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ballpit/ballpit/physics/scene"
)

func manual(t *testing.T) string {
	text, err := os.ReadFile("../../docs/scenes.md")
	must(t, err)
	lab, err := os.ReadFile("../../docs/lab.md")
	must(t, err)
	return string(lab) + "\n## \n" + string(text)
}

func findAll(t *testing.T, pattern string) [][]string {
	matches := regexp.MustCompile(pattern).FindAllStringSubmatch(manual(t), -1)
	if len(matches) == 0 {
		t.Fatalf("nothing in the manual matches %s", pattern)
	}
	return matches
}

func TestTheManualsScenesRunAndStayInView(t *testing.T) {
	for _, example := range findAll(t, "(?s)```ballpit\n(.*?)```") {
		s := load(t, example[1])
		run(t, s, 180)
		for _, p := range centres(s) {
			if !(0 < p.X && p.X < s.View.Size.X && 0 < p.Y && p.Y < s.View.Size.Y) {
				t.Errorf("something is at %v in\n%s", p, example[1])
			}
		}
	}
}

func TestTheManualsErrorsAreTheRealOnes(t *testing.T) {
	for _, row := range findAll(t, "\\| `(.*)` \\| (line \\d.*) \\|") {
		if _, err := scene.Load(row[1]); err == nil || err.Error() != row[2] {
			t.Errorf("%s:\n got %v\nwant %s", row[1], err, row[2])
		}
	}
}

func TestTheManualHasEveryKeyWithItsDefault(t *testing.T) {
	section := func(title string) string {
		_, rest, _ := strings.Cut(manual(t), "\n## "+title+"\n")
		body, _, _ := strings.Cut(rest, "\n## ")
		return body
	}
	for _, statement := range scene.Statements() {
		// These have the keys of another statement too.
		like := map[string]string{
			"arc": "line", "path": "line", "emitter": "ball",
			"box": "box, polygon", "polygon": "box, polygon",
			"hinge": "hinge, weld, rail", "weld": "hinge, weld, rail", "rail": "hinge, weld, rail",
			"rod": "rod, rope, spring", "rope": "rod, rope, spring", "spring": "rod, rope, spring",
		}
		text := section(statement.Name) + section(like[statement.Name]) + section("Any shape") + section("Copies")
		if slices.Contains([]string{"box", "polygon", "path", "body"}, statement.Name) { // so have solids
			text += section("ball")
		}
		for _, key := range statement.Keys {
			row := strings.Replace("| `"+key.Name+"` | `"+key.Default+"` |", " ``", "", 1)
			if !strings.Contains(text, row) {
				t.Errorf("docs/scenes.md has no row %s under %s", row, statement.Name)
			}
		}
	}
}
