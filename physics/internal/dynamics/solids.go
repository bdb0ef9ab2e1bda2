package dynamics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/island"
	"github.com/ballpit/ballpit/physics/internal/solver"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A bearing is one manifold of a resting pair, on its way through the solver.
type bearing struct {
	solver.Levered
	pair, touch int32 // the touch is that of its first spot
	spots       int
	// How the normal turns, and for each spot and then again for the nearest, where it is from each side's centre.
	normal  geom.Vec
	turning float64
	arms    [3]arms
	reach   [2]float64 // the radius at which each side's rim speed is taken
}

// arms are the ways from two centres to a point, and how fast those are changing.
type arms [2]struct{ way, rate geom.Vec }

// reviewSolids starts an interval for the crew's resting pairs that have a solid in them.
func (dy *System) reviewSolids(now float64) {
	gr, c := dy.contacts, &dy.crew
	c.bearings, dy.found = c.bearings[:0], dy.found[:0]
	for _, i := range c.onSolids {
		for end := gr.FirstEnd(i); end != contact.NoEnd; end = gr.NextEnd(end) {
			if p := &gr.Pairs.Items[end>>1]; p.State == contact.Resting && gr.IsSolid(p) && (end&1 == 0 || dy.Balls[p.Ball[0]].Asleep) {
				dy.found = append(dy.found, end>>1)
			}
		}
	}
	for _, i := range dy.found {
		dy.reviewSolid(i, now)
	}
	for _, i := range c.onSolids {
		dy.Traits.Items[i].Dent = dy.Balls[i].Sunk * float32(fmath.Bit(dy.Balls[i].OnSolids > 0))
	}
}

func (dy *System) reviewSolid(i int32, now float64) {
	gr := dy.contacts
	p := &gr.Pairs.Items[i]
	var c contact.Point
	if p.IsLine() && gr.BodyOf(p).IsDriven() {
		gr.Measure(&c, p, now)
		if dy.IsTrapped(p, &c, now) {
			gr.SetState(i, contact.Slipping)
			return
		}
	}
	s := gr.Survey(p, now, tuning.PartedGap, nil)
	if len(s.Manifolds) == 0 {
		dy.near.Part(i)
		return
	}
	if p.IsLine() {
		dy.noteMotion(gr.BodyOf(p))
	}
	gr.Retouch(p, s)
	touch := p.Touches
	for k := range s.Manifolds {
		m := &s.Manifolds[k]
		store.Extend(&dy.crew.bearings, len(dy.crew.bearings)+1)
		b := &dy.crew.bearings[len(dy.crew.bearings)-1]
		b.pair, b.touch, b.spots = i, touch, m.Count
		dy.describeSides(b, p, s, m)
		touch = dy.describeSpots(b, p, s, m)
	}
}

// describeSides fills in what a bearing needs to know of its two bodies.
func (dy *System) describeSides(b *bearing, p *contact.Pair, s *contact.Survey, m *contact.Manifold) {
	first, second := &dy.Balls[p.Ball[0]], &dy.Balls[p.Ball[1]]
	_, friction := dy.contacts.Between(p)
	b.A, b.B, b.StillA, b.StillB, b.reach = p.Ball[0], p.Ball[1], first.Asleep, second.Asleep, [2]float64{first.Radius, second.Radius}
	b.MoveA, b.MoveB, b.TurnA, b.TurnB = float32(first.InvMass), float32(second.InvMass), float32(first.InvRim), float32(second.InvRim)
	if p.IsLine() {
		b.reach[1] = 1
	}
	if p.Kind == solver.OnHinge {
		b.TurnB, b.StillB = float32(1/dy.contacts.BodyOf(p).Moment), false
	}
	rounding := m.Spots[0].Point.Sub(m.Spots[0].Core).Len()
	b.Friction, b.Rolling, b.Size = float32(friction), float32(dy.Laws.Rolling*fmath.Min(rounding, first.Radius)), float32(s.Size)
	b.Rows[solver.Rolling] = solver.Row{LeverA: float32(1 / b.reach[0]), LeverB: float32(1 / b.reach[1]), Speed: float32(s.Frames[1].Spin - s.Frames[0].Spin)}
	own, round := s.Turning(m)
	b.normal, b.turning = m.Normal, own+round
	for side, i := range p.Ball { // a corner goes round its solid's centre
		if dy.Balls[i].Solid {
			dy.crew.rate = fmath.Max(dy.crew.rate, fmath.Max(math.Abs(s.Frames[side].Spin), math.Abs(round)))
		}
	}
}

// describeSpots fills in its rows, and returns the touch after its own.
func (dy *System) describeSpots(b *bearing, p *contact.Pair, s *contact.Survey, m *contact.Manifold) (touch int32) {
	gr, slide := dy.contacts, &b.Rows[solver.Sliding]
	var c contact.Point
	rubbed, nearest := 0, geom.Never
	b.Gaps, touch = [2]float32{absent * b.Size, absent * b.Size}, b.touch
	for n := range m.Count {
		spot, t := &m.Spots[n], &gr.Touches.Items[touch]
		c.Normal, c.Point = m.Normal, spot.Point
		s.MotionAt(&c)
		swerve, moving := s.Swerve(m, spot), s.Frames[m.Corner].VelocityAt(spot.Core).Plus(spot.Point.Sub(spot.Core).Perp(), b.turning)
		for side := range b.arms[n] {
			b.arms[n][side].way, b.arms[n][side].rate = spot.Point.Sub(s.Frames[side].Pos), moving.Sub(s.Frames[side].Vel)
		}
		touch = t.Next
		if t.Force.Normal == 0 && dy.isAboutToStrike(p, spot.Gap, &c) {
			continue
		}
		b.Gaps[n], b.Rows[n] = float32(spot.Gap), solver.Row{Speed: float32(-c.Approach), Swerve: float32(swerve.Dot(m.Normal)), Force: t.Force.Normal}
		slide.Force, b.Rows[solver.Rolling].Force = slide.Force+t.Force.Friction, b.Rows[solver.Rolling].Force+t.Force.Rolling
		if spot.Gap < nearest {
			rubbed, nearest, slide.Speed, slide.Swerve = n, spot.Gap, float32(c.Sliding), float32(m.Normal.Cross(swerve))
		}
	}
	b.arms[solver.Sliding] = b.arms[rubbed]
	if nearest < geom.Never {
		gr.Sink(p, nearest, s.Size)
	}
	return touch
}

// absent is the gap, in sizes, of a spot that the solver is to leave alone.
const absent = 1e6

func (dy *System) isAboutToStrike(p *contact.Pair, gap float64, c *contact.Point) bool {
	return c.Approach > 0 && gap > -tuning.Sliver*c.Size && c.Approach > dy.contacts.RestingSpeed(p, new(dy.contacts.ScaleAround(p.Ball[0])), c.Size)
}

// aim gives a bearing its normal and its levers as they will be after a time. At the middle of the interval, a
// steady force along them does no work.
func (b *bearing) aim(time float64) {
	normal := b.normal
	if b.turning != 0 {
		normal = normal.Turned(geom.Rotation(b.turning * time))
	}
	b.NormalX, b.NormalY = float32(normal.X), float32(normal.Y)
	for n, direction := range [...]geom.Vec{normal, normal, normal.Perp()} {
		a, row := &b.arms[n], &b.Rows[n]
		row.LeverA = float32(a[0].way.Plus(a[0].rate, time).Cross(direction) / b.reach[0])
		row.LeverB = float32(a[1].way.Plus(a[1].rate, time).Cross(direction) / b.reach[1])
	}
}

// strainOfSolids aims the crew's bearings, and adds them to the strain of its other contacts. A stack of boxes
// buckles on dents that a heap of balls would never feel, so where it can be afforded they are far smaller.
func (dy *System) strainOfSolids(strain *solver.Strain, is *island.Island, time float64, mostLoad float32) {
	for k := range dy.crew.bearings {
		b := &dy.crew.bearings[k]
		b.aim(time / 2)
		give, heavier := float64(b.MoveA+b.MoveB), dy.contacts.Heavier(&dy.contacts.Pairs.Items[b.pair])
		load := float64(min(b.Rows[solver.FirstSpot].Force+b.Rows[solver.SecondSpot].Force, mostLoad))
		coming := float64(heavier * (is.Gravity - float64(min(b.Rows[solver.FirstSpot].Speed, b.Rows[solver.SecondSpot].Speed, 0))/tuning.LongestStride))
		strain.Sum += load * give / float64(b.Size)
		strain.Worst = fmath.Max(strain.Worst, tuning.SolidFirmness*fmath.Max(load, coming)*give/float64(b.Size))
		strain.Ratio = fmath.Max(strain.Ratio, heavier*give)
	}
}

// includeSolids hands the crew's bearings to the solver, which must have its hinges.
func (dy *System) includeSolids() {
	gr := dy.contacts
	for k := range dy.crew.bearings {
		b := &dy.crew.bearings[k]
		p := &gr.Pairs.Items[b.pair]
		if p.Kind == solver.OnHinge {
			b.B = gr.Solver.BodyOfHinge(gr.BodyOf(p).Hinge, int32(len(dy.Balls)))
		} else if !p.IsLine() && b.touch == p.Touches {
			dy.Unswept = append(dy.Unswept, b.pair)
		}
		dy.job.borne = append(dy.job.borne, borne{b.pair, b.touch, gr.Solver.AddLevered(&b.Levered), b.spots})
	}
}

// borne is what a job must remember of a bearing.
type borne struct {
	pair, touch, lane int32
	spots             int
}

// keepForces gives the touches of a job that has been solved what they came to carry.
func (dy *System) keepForces(job *job) {
	gr := dy.contacts
	for _, b := range job.borne {
		var loads [2]float32
		loads[0], _ = gr.Solver.Carried(b.lane, solver.FirstSpot)
		loads[1], _ = gr.Solver.Carried(b.lane, solver.SecondSpot)
		rub, _ := gr.Solver.Carried(b.lane, solver.Sliding)
		twist, _ := gr.Solver.Carried(b.lane, solver.Rolling)
		for n, i := 0, b.touch; n < b.spots; n, i = n+1, gr.Touches.Items[i].Next {
			var share float32
			if loads[n] > 0 {
				share = loads[n] / (loads[0] + loads[1])
			}
			gr.Touches.Items[i].Force = solver.Force{Normal: loads[n], Friction: share * rub, Rolling: share * twist}
		}
		if job.Tally {
			dy.meterSolids(job, b)
		}
	}
}

// meterSolids does what meterContacts does, for one bearing.
func (dy *System) meterSolids(job *job, b borne) {
	gr := dy.contacts
	p := &gr.Pairs.Items[b.pair]
	_, rub := gr.Solver.Carried(b.lane, solver.Sliding)
	_, twist := gr.Solver.Carried(b.lane, solver.Rolling)
	s := gr.Glance(p, job.middle(dy.H))
	for n, i := 0, b.touch; n < b.spots; n, i = n+1, gr.Touches.Items[i].Next {
		t := &gr.Touches.Items[i]
		c := contact.Point{Point: s.Frames[0].Pos.Add(t.Arms[0]), Normal: t.Normal}
		s.MotionAt(&c)
		_, load := gr.Solver.Carried(b.lane, n)
		dy.meter(job, p, &c, solver.Force{Normal: load, Friction: rub / float32(b.spots), Rolling: twist / float32(b.spots)}, s.Frames[1].Spin-s.Frames[0].Spin)
	}
}
