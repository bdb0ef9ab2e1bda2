package model

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// Groups is a set of up to 32 collision groups, a bit for each. Two shapes pass through each other
// if the Ignore of either holds a Group of the other.
type Groups uint32

// A surface is how a shape meets others. A coefficient is unstated where it takes the world's.
type Surface struct {
	Restitution, Friction coefficient
	Group, Ignore         Groups
}

func (s *Surface) Ignores(other *Surface) bool { return s.Ignore&other.Group|s.Group&other.Ignore != 0 }

type coefficient float64

// Unstated is more than any real coefficient, so that the lesser of two is the stated one.
const Unstated coefficient = 2 * tuning.Largest

func NewSurface(restitution, friction *float64, group, ignore Groups) Surface {
	s := Surface{Unstated, Unstated, group, ignore}
	if restitution != nil {
		s.Restitution = coefficient(*restitution)
	}
	if friction != nil {
		s.Friction = coefficient(*friction)
	}
	return s
}

func (c coefficient) Pointer() *float64 {
	if c == Unstated {
		return nil
	}
	return new(float64(c))
}

// Against returns the coefficient between two shapes: their own beats the world's, and where both
// state one the smaller holds.
func (c coefficient) Against(other coefficient, world float64) float64 {
	if own := fmath.Min(float64(c), float64(other)); own != float64(Unstated) {
		return own
	}
	return world
}
