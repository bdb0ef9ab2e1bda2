package physics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/solver"
)

// carryWeight runs the contact solver, and gives each ball that rests on something the parabola
// that ends where the solver left it, at the solver's velocity.
func (w *World) carryWeight() {
	if len(w.supported.list) == 0 {
		return
	}
	w.chooseSubsteps()
	g := w.config.Gravity
	w.contacts.Solve(w.supported.list, solver.Stride{Time: float32(w.h), Substeps: int(w.substeps),
		GravityX: float32(g.X), GravityY: float32(g.Y), Rolling: w.config.Rolling > 0, MostLoad: w.mostLoad()})

	balls, bodies, perH := w.balls, w.contacts.Bodies, 1/w.h
	// The solver moves a body at each substep's final speed, which overshoots by half a substep's gain.
	overshoot := 0.5 / float64(w.substeps)
	for _, i := range w.supported.list {
		b, body := &balls[i], &bodies[i]
		gain := Vec{float64(body.Gain[solver.X]), float64(body.Gain[solver.Y])}
		mean := Vec{float64(body.Shift[solver.X]), float64(body.Shift[solver.Y])}.Scale(perH).plus(gain, -overshoot)
		late := gain.Sub(mean).Scale(2) // the part of the gain that comes as a steady acceleration
		b.vel, b.acc = b.vel.Add(gain.Sub(late)), late.Scale(perH)
		b.spinAcc = float64(body.Gain[solver.Rim]) * perH / b.radius
		b.squeeze = body.Gain[solver.Squeeze]
	}
}

// mostLoad returns a generous bound on a force that lasts. More than this comes from a jam, and a
// contact that built it up like a spring would shoot its balls away when the jam gave.
func (w *World) mostLoad() float32 { return float32(2 * w.masses * (w.gravity + w.shove)) }

// chooseSubsteps makes the contacts stiff enough for their loads. Stiffness grows as the square of
// the substeps. The number falls only when it is well above the need, and not while any ball
// sleeps, as a change of stiffness makes a pile heave.
func (w *World) chooseSubsteps() {
	sum, worst := w.contacts.Strain(float32(w.gravity), float32(w.h), w.mostLoad())
	enough := func(strain, allowed float64) float64 { return w.h / solver.Stiffness * math.Sqrt(strain/allowed) }
	contacts := float64(w.resting)
	need := greater(enough(sum/contacts, meanStrain), lesser(enough(worst, worstStrain), smallJob/contacts))
	least := math.Ceil(fewestSubsteps * math.Sqrt(w.h/longestStride))
	need = greater(least, lesser(need, greater(4*fewestSubsteps, lesser(mostSubsteps, 8*smallJob/contacts))))

	switch now := float64(w.substeps); {
	case need > now:
		w.substeps = int64(math.Ceil(need))
	case need <= float64(0.85*now) && len(w.awake.list) == w.ballCount() && w.strides%8 == 0:
		w.substeps = int64(math.Ceil(greater(need, 0.75*now)))
	}
}

// contactFor describes a resting pair to the solver. A sleeper is held still, but the pair keeps
// its stiffness, so that falling asleep and waking change no force.
func (w *World) contactFor(i int32) solver.Contact {
	p := &w.pairs.items[i]
	a, b := &w.balls[p.ball[0]], &w.balls[p.ball[1]]
	_, friction := w.between(p)
	curveA, curveB, size := 1/a.radius, 0.0, a.radius
	if !p.isLine() {
		curveB, size = 1/b.radius, lesser(a.radius, b.radius)
	}
	give := a.invMass + b.invMass
	c := solver.Contact{
		A: p.ball[0], B: p.ball[1], Tag: i,
		Mass:      float32(1 / give),
		Heavier:   float32(greater(w.traits.items[p.ball[0]].mass, w.traits.items[p.ball[1]].mass)),
		SlideMass: float32(1 / (give + a.invRim + b.invRim)),
		RollMass:  float32(1 / (float64(a.invRim*curveA*curveA) + float64(b.invRim*curveB*curveB))),
		CurveA:    float32(curveA), CurveB: float32(curveB),
		Friction: float32(friction), Rolling: float32(w.config.Rolling / (curveA + curveB)), Size: float32(size),
	}
	if !a.asleep {
		c.MoveA, c.TurnA = float32(a.invMass), float32(a.invRim)
	}
	if !b.asleep {
		c.MoveB, c.TurnB = float32(b.invMass), float32(b.invRim)
	}
	return c
}
