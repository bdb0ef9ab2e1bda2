package dynamics

import (
	"math"
	"slices"

	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/island"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/solver"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// Each touch of a pair with a solid goes through the solver as one contact with levers. Its body B is the side
// that has the corners, and A the side that has the plane.

// reviewSolids starts an interval for the crew's resting pairs that have a solid in them.
func (dy *System) reviewSolids(now float64) {
	gr, c := dy.contacts, &dy.crew
	gr.Solver.Unstage()
	c.bearings, c.landing = 0, false
	if len(c.onSolids) == 0 {
		return
	}
	scale := gr.ScaleAround(c.onSolids[0])
	c.resting, c.slop = gr.IslandOf(c.onSolids[0]).RestingSpeed(), scale.SlopAt(0, 1)/(2*tuning.LongestStride)
	for some := range slices.Chunk(c.onSolids, 32) { // a few at a time, whose pairs stay in the cache
		dy.listSolidPairs(some)
		gr.PrefetchTouches(dy.found)
		for _, i := range dy.found {
			dy.reviewSolid(i, now)
		}
	}
	for _, i := range c.onSolids {
		dy.Traits.Items[i].Dent = dy.Balls[i].Sunk * float32(fmath.Bit(dy.Balls[i].OnSolids > 0))
	}
}

// listSolidPairs finds those of some balls. A pair of two that are awake goes with its first.
func (dy *System) listSolidPairs(balls []int32) {
	gr := dy.contacts
	dy.found = dy.found[:0]
	for _, i := range balls {
		solid := dy.Balls[i].Solid
		for end := gr.FirstEnd(i); end != contact.NoEnd; end = gr.NextEnd(end) {
			if p := &gr.Pairs.Items[end>>1]; p.State == contact.Resting && (solid || gr.IsSolid(p)) && (end&1 == 0 || dy.Balls[p.Ball[0]].Asleep) {
				dy.found = append(dy.found, end>>1)
			}
		}
	}
}

func (dy *System) reviewSolid(i int32, now float64) {
	gr := dy.contacts
	p := &gr.Pairs.Items[i]
	if p.IsLine() && gr.BodyOf(p).IsDriven() {
		var c contact.Point
		gr.Measure(&c, p, now)
		if dy.IsTrapped(p, &c, now) {
			gr.SetState(i, contact.Slipping)
			return
		}
	}
	s := gr.Touch(p, now)
	if p.Touches == 0 {
		dy.near.Part(i)
		return
	}
	if p.IsLine() {
		dy.noteMotion(gr.BodyOf(p))
	}
	for k := p.Touches; k != 0; k = gr.Touches.Items[k].Next {
		t := &gr.Touches.Items[k]
		batch, lane := dy.stage(p, t)
		batch.Pair[lane&3], batch.Touch[lane&3] = i, k
		strikes := dy.describeSpots(batch, lane, p, t, s, dy.crew.resting)
		if strikes { // but in a crowd, it may not be fast enough
			dy.describeSpots(batch, lane, p, t, s, gr.RestingSpeed(p, new(gr.ScaleAround(p.Ball[0])), float64(t.Size)))
		}
		dy.crew.bearings++
	}
}

// stage gives a touch a lane, and fills in what that needs to know of its two bodies.
func (dy *System) stage(p *contact.Pair, t *contact.Touch) (*solver.Levers, int32) {
	corner := t.Corner & 1
	bodies := [2]int32{p.Ball[0], p.Ball[1]}
	if p.Kind == solver.OnHinge {
		bodies[1] = dy.standIn(dy.Segments.Items[p.Segment].Body)
	}
	c, k := dy.contacts.Solver.Stage(bodies[1-corner], bodies[corner])
	k &= 3
	a, b := &dy.Balls[p.Ball[1-corner]], &dy.Balls[p.Ball[corner]]
	c.MoveA[k], c.TurnA[k], c.AwakeA[k] = float32(a.InvMass), float32(a.InvRim), float32(fmath.Bit(!a.Asleep))
	c.MoveB[k], c.TurnB[k], c.AwakeB[k] = float32(b.InvMass), float32(b.InvRim), float32(fmath.Bit(!b.Asleep))
	if p.Kind == solver.OnHinge && corner == 0 {
		c.TurnA[k], c.AwakeA[k] = float32(1/dy.contacts.BodyOf(p).Moment), 1
	} else if p.Kind == solver.OnHinge {
		c.TurnB[k], c.AwakeB[k] = float32(1/dy.contacts.BodyOf(p).Moment), 1
	}
	c.NormalX[k], c.NormalY[k], c.Friction[k], c.Size[k], c.Heavier[k] = float32(t.Out.X), float32(t.Out.Y), t.Grip, t.Size, t.Heavier
	return c, k
}

// absent is the gap, in sizes, of a spot that the solver is to leave alone.
const absent = 1e6

// describeSpots fills in the rest. Here x is along the normal and y along the tangent, so an arm's lever is -y for a
// push and x for friction. A spot that is coming faster than things that rest is left to the sweep, and reported.
func (dy *System) describeSpots(c *solver.Levers, k int32, p *contact.Pair, t *contact.Touch, s *contact.Survey, resting float64) (strikes bool) {
	k &= 3
	corner := t.Corner & 1
	a, b, frameA, frameB := &dy.Balls[p.Ball[1-corner]], &dy.Balls[p.Ball[corner]], &s.Frames[1-corner], &s.Frames[corner]
	perA, perB := 1/(a.Radius+float64(fmath.Bit(a.Radius == 0))), 1/(b.Radius+float64(fmath.Bit(b.Radius == 0))) // a line's rim speed is its spin
	spinA, spinB, size := frameA.Spin, frameB.Spin, float64(t.Size)
	span, velocity := t.Span, geom.Along(frameB.Vel.Sub(frameA.Vel), t.Out)
	whirl, perArm := model.Whirl(span, velocity, spinA), -float64((spinB-spinA)*(spinB-spinA))

	// The sweep need not look while no point can move by as much as the pair may sink.
	stirring := velocity.Plus(span.Perp(), -spinA).Span() + float64(math.Abs(spinB-spinA)*dy.Balls[p.Ball[0]].Radius)
	c.Calm[k] = float32(float64(dy.crew.slop*size) - stirring)

	var round float64
	nearest, slide := geom.Never, &c.Rows[solver.Sliding]
	c.Gap[0][k], c.Gap[1][k] = absent*t.Size, absent*t.Size
	for n := range t.Count {
		n &= 1
		core := t.Arms[n]
		armB := geom.Vec{X: core.X - float64(t.Radius), Y: core.Y}
		armA, gap := armB.Add(span), span.X+core.X-t.Level
		past := float64(spinA*(core.X+span.X)) - float64(spinB*core.X) - velocity.Y
		if t.Curve != 0 {
			round = contact.Round(float64(t.Curve), past)
		}
		speed := velocity.Plus(armB.Perp(), spinB).Plus(armA.Perp(), -spinA)
		dy.crew.landing = dy.crew.landing || t.Loads[n] == 0 && isLanding(gap, -speed.X, size, dy.H)
		if t.Loads[n] == 0 && -speed.X > resting && gap > -tuning.Sliver*size {
			c.Calm[k], strikes = -1, true
			continue
		}
		// How the arms change, as the frame of the normal sees them.
		turning, swerve := spinA+round, whirl.Plus(core, perArm)
		rateB := core.Perp().Scale(spinB - turning)
		rateA := rateB.Add(velocity).Plus(span.Perp(), -turning)

		row := &c.Rows[n]
		c.Gap[n][k], row.Speed[k], row.Swerve[k], row.Impulse[k] = float32(gap), float32(speed.X), float32(swerve.X-float64(round*past)), t.Loads[n]
		row.LeverA[k], row.LeverB[k], c.RateA[n][k], c.RateB[n][k] = float32(-armA.Y*perA), float32(-armB.Y*perB), float32(-rateA.Y*perA), float32(-rateB.Y*perB)
		if gap < nearest {
			nearest, slide.Speed[k], slide.Swerve[k], slide.Impulse[k] = gap, float32(speed.Y-s.Belt), float32(swerve.Y), t.Friction
			slide.LeverA[k], slide.LeverB[k] = float32(armA.X*perA), float32(armB.X*perB)
			c.RateA[solver.Sliding][k], c.RateB[solver.Sliding][k] = float32(rateA.X*perA), float32(rateB.X*perB)
		}
	}
	c.Turning[k] = float32(spinA + round)
	if r := &c.Rows[solver.Rolling]; dy.Laws.Rolling > 0 {
		c.Rolling[k] = float32(dy.Laws.Rolling * fmath.Clamp(float64(t.Radius), 0, dy.Balls[p.Ball[0]].Radius))
		r.LeverA[k], r.LeverB[k], r.Speed[k], r.Impulse[k] = float32(perA), float32(perB), float32(spinB-spinA), float32(2*int(corner)-1)*t.Rolling
	}

	// A corner goes round its solid's centre.
	spin := fmath.Max(math.Abs(spinA)*float64(fmath.Bit(a.Solid)), math.Abs(spinB)*float64(fmath.Bit(b.Solid)))
	dy.crew.rate = fmath.Max(dy.crew.rate, fmath.Max(spin, math.Abs(round)))
	if nearest < geom.Never {
		sunk := float32(fmath.Min(fmath.Positive(-nearest)+float64(tuning.Sliver*size), tuning.Slop*size))
		if sunk > a.Sunk && !a.Asleep {
			a.Sunk = sunk
		}
		if sunk > b.Sunk && !b.Asleep {
			b.Sunk = sunk
		}
	}
	return strikes
}

// aimSolids aims the crew's touches, and adds them to the strain of its other contacts. A stack of boxes
// buckles on dents that a heap of balls would never feel, so where it can be afforded they are far smaller.
func (dy *System) aimSolids(strain *solver.Strain, is *island.Island, time float64, mostLoad float32) {
	if is.Bearings > 0 {
		own := dy.contacts.Solver.Aim(float32(time/2), float32(is.Gravity), tuning.LongestStride, mostLoad)
		strain.Sum, strain.Worst, strain.Ratio = strain.Sum+own.Sum, fmath.Max(strain.Worst, tuning.SolidFirmness*own.Worst), fmath.Max(strain.Ratio, own.Ratio)
	}
}

// keepForces gives the touches of a job that has been solved what they came to carry.
func (dy *System) keepForces(job *job) {
	gr, perSubstep := dy.contacts, float32(job.Substeps)/job.Time
	for i := range gr.Solver.Solved() {
		c := &gr.Solver.Solved()[i]
		gr.Solver.Stir(c)
		for k := range c.Used {
			k &= 3
			t, p := &gr.Touches.Items[c.Touch[k]], &gr.Pairs.Items[c.Pair[k]]
			t.Loads[0], t.Loads[1] = c.Rows[solver.FirstSpot].Impulse[k]*perSubstep, c.Rows[solver.SecondSpot].Impulse[k]*perSubstep
			t.Friction, t.Rolling = c.Rows[solver.Sliding].Impulse[k]*perSubstep, 0
			if job.Rolling {
				t.Rolling = float32(2*int(t.Corner)-1) * c.Rows[solver.Rolling].Impulse[k] * perSubstep
			}
			if c.Calm[k] < 0 && !p.IsLine() && !p.Unswept {
				dy.Unswept, p.Unswept = append(dy.Unswept, c.Pair[k]), true
			}
			if job.Tally {
				dy.meterSolids(job, p, t, i, k)
			}
		}
	}
}

// meterSolids does what meterContacts does, for the touch in a lane of a batch.
func (dy *System) meterSolids(job *job, p *contact.Pair, t *contact.Touch, batch int, lane int32) {
	solved, s, share := &dy.contacts.Solver, dy.contacts.Frame(p, job.middle(dy.H)), 1/float32(t.Count)
	force := solver.Force{Friction: share * solved.MeanOf(batch, solver.Sliding, lane), Rolling: float32(2*int(t.Corner)-1) * share * solved.MeanOf(batch, solver.Rolling, lane)}
	for n := range int(t.Count) {
		c := contact.Point{Point: s.Frames[0].Pos.Add(t.ArmTo(n, 0)), Normal: t.Normal()}
		s.MotionAt(&c)
		force.Normal = solved.MeanOf(batch, n, lane)
		dy.meter(job, p, &c, force, s.Frames[1].Spin-s.Frames[0].Spin)
	}
}
