package model

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// Groups is a set of up to 32 collision groups, a bit for each. Two shapes pass through each other
// if the Ignore of either holds a Group of the other.
type Groups uint32

// A Surface is how a shape meets others. A coefficient is unstated where it takes the world's.
type Surface struct {
	Restitution, Friction Coefficient
	Group, Ignore         Groups
}

// Ignores reports whether two shapes pass through each other.
func (s *Surface) Ignores(other *Surface) bool { return s.Ignore&other.Group|s.Group&other.Ignore != 0 }

// A Coefficient is a number that a shape may leave to the world.
type Coefficient float64

// Unstated is more than any real coefficient, so that the lesser of two is the stated one.
const Unstated Coefficient = 2 * tuning.Largest

// NewSurface returns a surface whose coefficients may be left out.
func NewSurface(restitution, friction *float64, group, ignore Groups) Surface {
	return Surface{NewCoefficient(restitution), NewCoefficient(friction), group, ignore}
}

// NewCoefficient returns Unstated for nil.
func NewCoefficient(x *float64) Coefficient {
	if x == nil {
		return Unstated
	}
	return Coefficient(*x)
}

// Pointer undoes NewCoefficient.
func (c Coefficient) Pointer() *float64 {
	if c == Unstated {
		return nil
	}
	return new(float64(c))
}

// Against returns the coefficient between two shapes: their own beats the world's, and where both
// state one the smaller holds.
func (c Coefficient) Against(other Coefficient, world float64) float64 {
	if own := fmath.Min(float64(c), float64(other)); own != float64(Unstated) {
		return own
	}
	return world
}
