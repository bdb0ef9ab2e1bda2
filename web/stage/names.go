package stage

import (
	"strings"

	"github.com/ballpit/ballpit/physics"
)

// NameOf returns what a reader knows a part by. All that a figure shows or saves takes it from here.
func (st *Stage) NameOf(id physics.ID) string {
	if label := st.Scene.Look(id).Label; label != "" {
		return strings.ReplaceAll(label, "\t", " ") // a tab would start a new cell
	}
	name := st.Scene.Name(id)
	if len(name) < 2 || name[0] != '_' {
		return name
	}
	if name[1] > '9' { // _left and the like; any other shape has a number there
		return name[1:] + " wall"
	}
	if st.isSolid(id) {
		return "solid " + name[1:]
	}
	switch part, _ := st.Scene.World.Get(id); part.(type) {
	case physics.Line:
		return "line " + name[1:]
	case physics.Sensor:
		return "sensor " + name[1:]
	}
	return "ball " + name[1:]
}

// Description says what is in the picture, for a reader who cannot see it and has been told nothing else.
func (st *Stage) Description() string {
	st.capture()
	switch st.now.balls {
	case len(st.now.poses):
		return "A live simulation of balls and lines"
	case 0:
		return "A live simulation of solid shapes and lines"
	}
	return "A live simulation of balls, solid shapes and lines"
}
