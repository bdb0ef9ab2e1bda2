package contact

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/solver"
)

// contactFor describes a resting pair to the solver. A sleeper is held still, but the pair keeps
// its stiffness, so that falling asleep and waking change no force.
func (gr *Graph) contactFor(i int32) solver.Contact {
	p := &gr.Pairs.Items[i]
	a, b := &gr.Balls[p.Ball[0]], &gr.Balls[p.Ball[1]]
	_, friction := gr.Between(p)
	curveA, curveB, size := 1/a.Radius, 0.0, a.Radius
	if !p.IsLine() {
		curveB, size = 1/b.Radius, fmath.Min(a.Radius, b.Radius)
	}
	give := a.InvMass + b.InvMass
	c := solver.Contact{
		A: p.Ball[0], B: p.Ball[1], Tag: i,
		Mass:      float32(1 / give),
		Heavier:   float32(fmath.Max(gr.Traits.Items[p.Ball[0]].Mass, gr.Traits.Items[p.Ball[1]].Mass)),
		SlideMass: float32(1 / (give + a.InvRim + b.InvRim)),
		RollMass:  float32(1 / (float64(a.InvRim*curveA*curveA) + float64(b.InvRim*curveB*curveB))),
		CurveA:    float32(curveA), CurveB: float32(curveB),
		Friction: float32(friction), Rolling: float32(gr.Laws.Rolling / (curveA + curveB)), Size: float32(size),
	}
	if !a.Asleep {
		c.MoveA, c.TurnA = float32(a.InvMass), float32(a.InvRim)
	}
	if !b.Asleep {
		c.MoveB, c.TurnB = float32(b.InvMass), float32(b.InvRim)
	}
	return c
}
