package physics

// Groups is a set of up to 32 collision groups, a bit for each. Two shapes pass through each other
// if the Ignore of either holds a Group of the other.
type Groups uint32

// A surface is how a shape meets others. A coefficient is unstated where it takes the world's.
type surface struct {
	restitution, friction coefficient
	group, ignore         Groups
}

func (s *surface) ignores(other *surface) bool { return s.ignore&other.group|s.group&other.ignore != 0 }

type coefficient float64

// unstated is more than any real coefficient, so that the lesser of two is the stated one.
const unstated coefficient = 2 * largest

func newSurface(restitution, friction *float64, group, ignore Groups) surface {
	s := surface{unstated, unstated, group, ignore}
	if restitution != nil {
		s.restitution = coefficient(*restitution)
	}
	if friction != nil {
		s.friction = coefficient(*friction)
	}
	return s
}

func (c coefficient) pointer() *float64 {
	if c == unstated {
		return nil
	}
	return new(float64(c))
}

// against returns the coefficient between two shapes: their own beats the world's, and where both
// state one the smaller holds.
func (c coefficient) against(other coefficient, world float64) float64 {
	if own := lesser(float64(c), float64(other)); own != float64(unstated) {
		return own
	}
	return world
}

// between returns the restitution and friction of a pair.
func (w *World) between(p *pair) (restitution, friction float64) {
	if w.nodes[p.ball[0]].plain && w.nodes[p.ball[1]].plain {
		return w.config.Restitution, w.config.Friction
	}
	a, b := &w.traits.items[p.ball[0]].surface, &w.traits.items[p.ball[1]].surface
	if p.isLine() {
		b = &w.lineOf(p).surface
	}
	return a.restitution.against(b.restitution, w.config.Restitution), a.friction.against(b.friction, w.config.Friction)
}
