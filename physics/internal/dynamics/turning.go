package dynamics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/solver"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// measureOnLine tells the solver how a ball rests on a line.
//
// On a curve, or a line that spins, the normal turns during the stride. A force along the first
// normal would brake the ball a little each time. Along the normal at the middle of the stride it
// does no work, and a ball rolls round a loop with its energy.
func (dy *System) measureOnLine(p *contact.Pair, c *contact.Point) {
	a, b := &dy.Balls[p.Ball[0]], dy.contacts.BodyOf(p)
	dy.contacts.Solver.Lines.MeasureTurning(p.Lane, float32(b.Turning-a.Spin))
	if c.Curve == 0 && !b.Moves {
		dy.tellSolver(p, c)
		return
	}

	var spin float64
	if b.Moves {
		spin = b.Turning
	}
	// The speed along the line at the middle of the stride, if friction stays as it was.
	tangent := c.Normal.Perp()
	// Friction beyond the ball's weight is being met by another contact, and does not move it.
	rubbed, weight := float64(float64(dy.contacts.Solver.Lines.Force(p.Lane).Friction)*a.InvMass), a.Acc.Len()
	acc := a.Acc.Dot(tangent) - fmath.Max(fmath.Min(rubbed, weight), -weight)
	past := c.Past + float64(acc*dy.H/2)
	curving := float64(c.Curve * past)
	dy.Pace.wish(tuning.JointCare * math.Abs(curving))
	turning := solver.Turning{Lane: p.Lane, Swerve: float32(float64(curving*past) + c.Whirl)}
	if b.IsFree() {
		lever := b.ArmTo(c.Point, 0)
		turning.Hinge = dy.hingeFor(b)
		turning.LeverN, turning.LeverT = float32(lever.Cross(c.Normal)), float32(lever.Cross(tangent))
	}
	dy.contacts.Solver.Turnings = append(dy.contacts.Solver.Turnings, turning)

	middle := *c
	middle.Normal = c.Normal.Turned(geom.Rotation((spin + curving) * dy.H / 2))
	dy.tellSolver(p, &middle)
}

func (dy *System) hingeFor(b *model.Body) int32 {
	if b.Hinge == 0 {
		b.Hinge = int32(len(dy.contacts.Solver.Hinges))
		dy.contacts.Solver.Hinges = append(dy.contacts.Solver.Hinges, solver.Hinge{
			InvInertia: float32(1 / b.Moment),
			Least:      float32(b.WithinStops(-tuning.Largest, 0, dy.H) - b.Turning),
			Most:       float32(b.WithinStops(tuning.Largest, 0, dy.H) - b.Turning),
		})
	}
	return b.Hinge
}

// turnHinges gives each free body that bears a load the spin that the solver found.
func (dy *System) turnHinges(overshoot float64) {
	for _, slot := range dy.Restless.List {
		if b := &dy.Bodies.Items[slot]; b.Hinge != 0 {
			h := &dy.contacts.Solver.Hinges[b.Hinge]
			gain := float64(h.Gain)
			mean := float64(h.Shift)/dy.H - float64(gain*overshoot)
			dy.Ledger.Contacts += b.SpinEnergy(b.Turning) - b.SpinEnergy(b.Turning+gain)
			b.Turning, b.Late, b.Hinge = b.Turning+mean, gain-mean, 0
			dy.near.KeepInCapsules(b)
		}
	}
}
