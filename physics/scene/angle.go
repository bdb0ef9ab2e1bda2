package scene

import (
	"math"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/internal/fmath"
)

// The trigonometry of package math differs from one processor to the next, and a scene must not.

const fullTurn = 2 * math.Pi

// direction returns +x turned by an angle. Quarter turns are exact.
func direction(angle float64) physics.Vec {
	sin, cos := fmath.SinCos(angle)
	if math.Abs(sin) < 1e-15 {
		sin = 0
	} else if math.Abs(cos) < 1e-15 {
		cos = 0
	}
	return physics.Vec{X: cos, Y: sin}
}
