package stage

import (
	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/web/plot"
)

// A unit is a place in Stage.units, which has its name in the scene's terms.
type unit uint8

const (
	noUnit unit = iota
	lengthUnit
	speedUnit
	massUnit
	momentumUnit
	energyUnit
	unitCount
)

// figures is how many a measurement is shown to.
const figures = 4

// nameUnits takes a scene in metres to be in SI units. In any other, mass has no named unit.
func (st *Stage) nameUnits() {
	switch length := st.Scene.View.Unit; length {
	case st.units[lengthUnit]:
	case "m":
		st.units = [...]string{"", "m", "m/s", "kg", "kg·m/s", "J"}
	default:
		st.units = [...]string{"", length, length + "/s", "", "mass·" + length + "/s", "mass·" + length + "²/s²"}
	}
}

func (st *Stage) appendAmount(text []byte, x float64, u unit) []byte {
	if text = plot.AppendNumber(text, x, figures); st.units[u] != "" {
		text = append(append(text, ' '), st.units[u]...)
	}
	return text
}

func appendVec(text []byte, v physics.Vec, typical float64) []byte {
	text = plot.AppendNumber(append(text, '('), plot.Clean(v.X, typical), figures)
	return append(plot.AppendNumber(append(text, ", "...), plot.Clean(v.Y, typical), figures), ')')
}
