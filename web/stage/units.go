package stage

import (
	"strings"

	"github.com/ballpit/ballpit/physics/scene"
	"github.com/ballpit/ballpit/web/plot"
)

// A unit is a place in Stage.units, which has its name in the scene's terms.
type unit uint8

const (
	noUnit unit = iota
	lengthUnit
	speedUnit
	momentumUnit
	energyUnit
	angleUnit
	spinUnit
	inertiaUnit
	unitCount
)

// figures is how many a measurement is shown to.
const figures = 4

// nameUnits takes a scene in metres to be in SI units. In any other, mass has no named unit.
func (st *Stage) nameUnits() {
	switch length := st.Scene.View.Unit; length {
	case st.units[lengthUnit]:
	case "m":
		st.units = [...]string{"", "m", "m/s", "kg·m/s", "J", "rad", "rad/s", "kg·m²"}
	default:
		st.units = [...]string{"", length, length + "/s", "mass·" + length + "/s", "mass·" + length + "²/s²", "rad", "rad/s", "mass·" + length + "²"}
	}
}

// format appends a pattern with a number in place of each #, and a unit's name in place of each $
// and the letter after it: L for length, V speed, P momentum, E energy, A angle, S spin and I inertia.
func (st *Stage) format(text []byte, pattern string, numbers ...float64) []byte {
	for i := 0; i < len(pattern); i++ {
		switch pattern[i] {
		case '#':
			text, numbers = plot.AppendNumber(text, numbers[0], figures), numbers[1:]
		case '$':
			i++
			text = append(text, st.units[strings.IndexByte(" LVPEASI", pattern[i])]...)
		default:
			text = append(text, pattern[i])
		}
	}
	return text
}

// clean rids numbers of what is only rounding error beside a typical value, and returns them.
func clean(typical float64, numbers ...float64) []float64 {
	for i, x := range numbers {
		numbers[i] = plot.Clean(x, typical)
	}
	return numbers
}

func (st *Stage) withUnit(name string, u unit) string {
	if st.units[u] == "" {
		return name
	}
	return name + " (" + st.units[u] + ")"
}

// keyUnits has the unit of each key that a slider can set, with L for the unit of length, M for that
// of mass and A for that of angle. A key whose unit depends on its statement comes first with that.
const keyUnits = "body inertia=M·L², rod damping=M/s, rope damping=M/s, spring damping=M/s, " +
	"hinge motor=A/s, hinge stiffness=M·L²/s², hinge damping=M·L²/s, rail motor=L/s, rail damping=M/s, " +
	"min=A, max=A, round=L, position=L, torque=M·L²/s², force=M·L/s², breaks=M·L/s², " +
	"size=L, radius=L, width=L, length=L, stroke=L, pivot=L, sway=L, velocity=L/s, speed=L/s, belt=L/s, " +
	"gravity=L/s², strength=L³/s², mass=M, density=M/L², stiffness=M/s², drag=/s, damping=/s, rate=/s, period=s, " +
	"heading=A, angle=A, swing=A, phase=A, stop=A, spread=A, spin=A/s,"

// unitOf returns what follows a slider's number.
func (st *Stage) unitOf(slider scene.Slider) string {
	statement, key := st.Scene.SliderKey(slider)
	pattern := ""
	for entry, rest := "", keyUnits; rest != "" && pattern == ""; {
		entry, rest, _ = strings.Cut(strings.TrimPrefix(rest, " "), ",")
		name, units, _ := strings.Cut(entry, "=")
		if key == strings.TrimPrefix(name, statement+" ") {
			pattern = units
		}
	}
	length, mass, angle := st.units[lengthUnit], "mass", "rad"
	if length == "m" {
		mass = "kg"
	}
	switch {
	case pattern == "" || pattern == "M" && length != "m":
		return ""
	case slider.Degrees:
		return "°" + pattern[1:]
	}
	// The length goes in last, as its name may hold any letter.
	return " " + strings.ReplaceAll(strings.Replace(strings.Replace(pattern, "A", angle, 1), "M", mass, 1), "L", length)
}
