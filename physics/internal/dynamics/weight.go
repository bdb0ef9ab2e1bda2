package dynamics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/solver"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// CarryWeight runs the contact solver, and gives each ball that rests on something the parabola
// that ends where the solver left it, at the solver's velocity.
func (dy *System) CarryWeight() {
	if len(dy.contacts.Supported.List) > 0 {
		dy.chooseStiffness()
		dy.solveContacts(dy.chooseSubsteps())
		dy.bookContacts()
	}
	dy.noteHeld()
}

func (dy *System) solveContacts(substeps float64) {
	dy.Substeps += int64(substeps)
	balls, bodies, perH, substep := dy.Balls, dy.contacts.Solver.Bodies, 1/dy.H, dy.H/substeps
	for _, i := range dy.contacts.Supported.List {
		bodies[i].Start(float32(balls[i].Acc.X*substep), float32(balls[i].Acc.Y*substep))
	}
	dy.contacts.Solver.Solve(dy.contacts.Supported.List, solver.Stride{Time: float32(dy.H), Substeps: int(substeps),
		Frequency: float32(dy.frequency), Rolling: dy.Laws.Rolling > 0, MostLoad: dy.mostLoad()})

	// The solver moves a body at each substep's final speed, which overshoots by half a substep's gain.
	overshoot := 0.5 / substeps
	for _, i := range dy.contacts.Supported.List {
		b, body := &balls[i], &bodies[i]
		gain := dy.gainOf(i)
		mean := geom.Vec{X: float64(body.Shift[solver.X]), Y: float64(body.Shift[solver.Y])}.Scale(perH).Plus(gain, -overshoot)
		late := gain.Sub(mean).Scale(2) // the part of the gain that comes as a steady acceleration
		b.Vel, b.Acc = b.Vel.Add(gain.Sub(late)), late.Scale(perH)
		b.SpinAcc = float64(body.Gain[solver.Rim]) * perH / b.Radius
		b.Squeeze = body.Gain[solver.Squeeze]
	}
	dy.turnHinges(overshoot)
}

func (dy *System) gainOf(i int32) geom.Vec {
	gain := &dy.contacts.Solver.Bodies[i].Gain
	return geom.Vec{X: float64(gain[solver.X]), Y: float64(gain[solver.Y])}
}

// mostLoad returns a generous bound on a force that lasts. More than this comes from a jam, and a
// contact that built it up like a spring would shoot its balls away when the jam gave.
func (dy *System) mostLoad() float32 {
	return float32(2 * (float64(dy.Masses*(dy.Gravity+dy.Shove)) + dy.pull))
}

// chooseStiffness makes the contacts stiff enough for their loads. They soften again only when
// they are well above the need, and not while any ball sleeps, as that makes a pile shift.
func (dy *System) chooseStiffness() {
	sum, worst := dy.contacts.Solver.Strain(float32(dy.Gravity), tuning.LongestStride, dy.mostLoad())
	contacts := float64(dy.contacts.Resting)
	const perSubstep = tuning.RingingPhase / tuning.LongestStride
	dy.strain += float64((sum/contacts - dy.strain) * fmath.Min(1, dy.H/tuning.StrainMemory))
	need := fmath.Max(math.Sqrt(dy.strain/tuning.MeanStrain), fmath.Min(math.Sqrt(worst/tuning.WorstStrain), tuning.SmallJob/contacts*perSubstep))
	most := fmath.Max(4*tuning.FewestSubsteps, fmath.Min(tuning.MostSubsteps, 8*tuning.SmallJob/contacts))
	need = float64(math.Ceil(fmath.Max(tuning.FewestSubsteps, fmath.Min(need/perSubstep, most))) * perSubstep)

	if need > dy.frequency {
		dy.frequency = need
	} else if need <= 0.85*dy.frequency && len(dy.Awake.List) == dy.BallCount() && dy.Strides%32 == 0 {
		dy.frequency = fmath.Max(need, 0.75*dy.frequency)
	}
}

// chooseSubsteps gives the solver enough substeps to follow its springs, and, if the job is small,
// enough to damp them well.
func (dy *System) chooseSubsteps() float64 {
	phase, affordable := dy.frequency*dy.H, tuning.SmallJob/float64(dy.contacts.Resting)*dy.H/tuning.LongestStride
	return fmath.Max(1, math.Ceil(fmath.Max(phase/tuning.RingingPhase, fmath.Min(phase/tuning.CalmPhase, math.Floor(affordable)))-1e-6))
}
