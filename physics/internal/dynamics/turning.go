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

// curveCare is how many times faster than it does a ball counts as turning on a curve. It meets the
// next piece askew by an interval's turn.
const curveCare = 4

// A turning is a resting pair whose normal turns during the interval: on a curve, or a line that moves.
type turning struct {
	contact.Point
	pair int32
}

func (dy *System) noteCurve(k int32, b *model.Ball, curve, speed float64) {
	is := &dy.contacts.Islands.Items[k]
	is.Glide.Curved = true
	dy.crew.rate = fmath.Max(dy.crew.rate, fmath.Max(curveCare*speed*curve, math.Sqrt(b.Acc.Len()*curve)))
}

func (dy *System) noteTurning(i, k int32, c *contact.Point) {
	p := &dy.contacts.Pairs.Items[i]
	body, crew := dy.contacts.BodyOf(p), &dy.crew
	if c.Curve != 0 {
		dy.noteCurve(k, &dy.Balls[p.Ball[0]], math.Abs(c.Curve), math.Abs(c.Past))
	}
	dy.noteMotion(body)
	if c.Curve != 0 || body.Moves {
		crew.turning = append(crew.turning, turning{*c, i})
	}
}

// noteMotion allows for a body that the crew rests on.
func (dy *System) noteMotion(body *model.Body) {
	crew := &dy.crew
	if body.Moves { // it may take the balls round with it, and up to its own speed within a second or so
		spin, rate := math.Abs(body.Turning), swingRate(body)
		swung := float64(rate*rate) * (body.Sway.Len() + float64(math.Abs(body.Swing)*body.Arm))
		crew.shove = fmath.Max(crew.shove, float64(spin*(spin+1)*body.Arm)+body.Sliding.Len()+float64(swung))
		crew.rate = fmath.Max(crew.rate, rate/swingEase)
	}
	if body.IsFree() {
		crew.rate = fmath.Max(crew.rate, math.Abs(body.Turning))
	}
}

// includeTurning tells the solver how a contact turns.
//
// A force along the first normal would brake the ball a little in each interval. Along the normal at
// the middle of the interval it does no work.
func (dy *System) includeTurning(t *turning, now, time float64) {
	p, s := &dy.contacts.Pairs.Items[t.pair], &dy.contacts.Solver
	a, b := &dy.Balls[p.Ball[0]], dy.contacts.BodyOf(p)
	var spin float64
	if b.Moves {
		spin = b.Turning
	}
	// The speed along the line at the middle of the interval, if friction stays as it was. Friction
	// beyond the ball's weight is being met by another contact, and does not move it.
	tangent, weight := t.Normal.Perp(), a.Acc.Len()
	acc := a.Acc.Dot(tangent) - fmath.Clamp(float64(s.Force(p.Lane).Friction)*a.InvMass, -weight, weight)
	past := t.Past + float64(acc*time/2)
	curving := float64(t.Curve * past)
	dy.tellSolver(p, &t.Point, t.Normal.Turned(geom.Rotation((spin+curving)*time/2)))

	turning := solver.Turning{Lane: p.Lane, Swerve: float32(float64(curving*past) + t.Whirl)}
	if p.Kind == solver.OnHinge {
		lever := b.ArmTo(t.Point.Point, now)
		turning.Hinge, turning.LeverN, turning.LeverT = b.Hinge, float32(lever.Cross(t.Normal)), float32(lever.Cross(tangent))
		s.AddHinged(turning)
	} else if turning.Swerve != 0 {
		s.AddTurning(turning)
	}
}

// standIn returns the solver's body for a free one.
func (dy *System) standIn(slot int32) int32 { return int32(len(dy.Balls)) + slot }

func (dy *System) includeHinge(slot int32, now float64) {
	b := &dy.Bodies.Items[slot]
	b.Hinge = dy.contacts.Solver.AddHinge(solver.Hinge{
		Tag: slot, Body: dy.standIn(slot), InvInertia: float32(1 / b.Moment),
		Least: float32(b.WithinStops(-tuning.Largest, now, dy.H) - b.Turning),
		Most:  float32(b.WithinStops(tuning.Largest, now, dy.H) - b.Turning),
	})
}

// turnHinge gives a free body the spin that the solver found.
func (dy *System) turnHinge(h *solver.Hinge, split split, job *job) {
	b, gain := &dy.Bodies.Items[h.Tag], float64(h.Gain)
	late := split.steady(gain, h.Shift)
	mean := gain - float64(late/2)
	b.Move(b.Sliding, b.WithinStops(b.Turning+mean, job.now, dy.H), job.now)
	b.LateRate = late / job.time
	b.Late = -float64(late/2) - float64(b.LateRate*job.now)
	dy.near.KeepInCapsules(b)
}

// closeHinge gives a free body its true spin.
func (dy *System) closeHinge(b *model.Body, now float64) {
	spin := b.SpinAt(now)
	dy.Ledger.Absorbed += b.Balance - b.SpinEnergy(spin)
	b.Late, b.LateRate, b.Balance = 0, 0, b.SpinEnergy(spin)
	dy.Turn(b, float64((spin-b.Turning)*b.Moment), now)
	b.Balance = b.SpinEnergy(b.Turning)
}
