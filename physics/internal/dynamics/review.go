package dynamics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/memory"
	"github.com/ballpit/ballpit/physics/internal/solver"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// An interval starts by measuring every resting pair of its island for the solver. Those that have
// parted, or are about to bounce, go back to the sweep.

func (dy *System) reviewBalls(k int32, now float64) {
	is, s, balls := &dy.contacts.Islands.Items[k], &dy.contacts.Solver, dy.Balls
	if is.Contacts[solver.OnBall].Len == 0 {
		return
	}
	resting, rolling := float32(is.RestingSpeed()), dy.Laws.Rolling > 0
	dy.found, dy.chain = dy.found[:0], s.AppendBatches(dy.chain[:0], &is.Contacts[solver.OnBall])
	ahead := memory.NewScout(balls, 4*len(dy.chain))
	for _, i := range dy.chain {
		batch := s.Batch(i)
		for n := range int32(4) {
			ahead.Step()
			lane := batch.Lane(n)
			if lane.Tag == 0 {
				continue
			}
			a, b := &balls[lane.A], &balls[lane.B]
			d, v, spinA, spinB := b.Pos.Sub(a.Pos), b.Vel.Sub(a.Vel), a.Spin, b.Spin
			if now > 0 {
				d, v, spinA, spinB = b.At(now).Sub(a.At(now)), b.VelocityAt(now).Sub(a.VelocityAt(now)), a.SpinAt(now), b.SpinAt(now)
			}
			distance := d.Len()
			normal := d.Scale(1 / distance)
			gap, parting := float32(distance-a.Radius-b.Radius), float32(v.Dot(normal))
			sliding := float32(normal.Cross(v) - float64(spinA*a.Radius) - float64(spinB*b.Radius))
			batch.Measure(n, float32(normal.X), float32(normal.Y), gap, parting, sliding)
			if rolling {
				s.MeasureTurning(4*i+n, float32(spinB-spinA))
			}
			if !(gap < tuning.PartedGap*lane.Size && -parting <= resting) {
				dy.found = append(dy.found, lane.Tag)
			}
		}
	}
	dy.Fetched = int32(ahead.Sum)

	// Parting a pair may wake a ball, whose other pairs then get lanes that have not been measured.
	awake := is.Awake.Len
	var c contact.Point
	for _, i := range dy.found {
		dy.contacts.Measure(&c, &dy.contacts.Pairs.Items[i], now)
		dy.review(i, &c)
	}
	if is.Awake.Len != awake {
		dy.reviewBalls(k, now)
	}
}

// review keeps a resting pair in the solver, or takes it out.
func (dy *System) review(i int32, c *contact.Point) {
	p := &dy.contacts.Pairs.Items[i]
	if c.Gap > tuning.PartedGap*c.Size || dy.isAboutToBounce(p, c) {
		dy.near.Part(i)
	} else {
		dy.tellSolver(p, c, c.Normal)
	}
}

func (dy *System) isAboutToBounce(p *contact.Pair, c *contact.Point) bool {
	if c.Gap <= -tuning.Sliver*c.Size || c.Approach <= 0 || dy.contacts.Solver.Load(p.Lane) != 0 {
		return false
	}
	scale := dy.contacts.ScaleOf(p, c.Size)
	return c.Approach > dy.contacts.RestingSpeed(p, &scale, c.Size)
}

func (dy *System) tellSolver(p *contact.Pair, c *contact.Point, normal geom.Vec) {
	dy.contacts.Solver.Batch(p.Lane>>2).Measure(p.Lane, float32(normal.X), float32(normal.Y), float32(c.Gap), float32(-c.Approach), float32(c.Sliding))
}

// reviewLines does the same for the crew's pairs with lines, and notes those that turn.
func (dy *System) reviewLines(k int32, now float64) {
	c, gr := &dy.crew, dy.contacts
	c.turning, c.rate, c.shove = c.turning[:0], 0, 0
	for _, ball := range c.onLines {
		dy.found = dy.found[:0]
		for end := gr.FirstEnd(ball); end != contact.NoEnd; end = gr.NextEnd(end) {
			if p := &gr.Pairs.Items[end>>1]; p.IsLine() && p.State != contact.Slipping {
				dy.found = append(dy.found, end>>1)
			}
		}
		for _, i := range dy.found {
			dy.reviewLine(i, k, now)
		}
	}
}

// reviewLine is for any pair with a line of a ball that rests on some line.
func (dy *System) reviewLine(i, k int32, now float64) {
	gr := dy.contacts
	p := &gr.Pairs.Items[i]
	a, body := &dy.Balls[p.Ball[0]], gr.BodyOf(p)
	if radius := dy.Segments.Items[p.Segment].Radius; radius != 0 { // it may be about to roll on to it
		dy.noteCurve(k, a, 1/fmath.Max(math.Abs(radius), a.Radius), a.VelocityAt(now).Len())
	}
	if p.State == contact.Apart && now == 0 && gr.IsClearOf(p, tuning.Sliver*a.Radius) {
		return
	}
	var c contact.Point
	gr.Measure(&c, p, now)
	if p.State == contact.Apart {
		// A ball that rolls from one segment to the next rests on that too, with no impact.
		scale := gr.ScaleOf(p, c.Size)
		if c.Gap > tuning.Sliver*a.Radius || math.Abs(c.Approach) > gr.RestingSpeed(p, &scale, c.Size) ||
			body.IsFree() && body.Island != k || gr.IsHidden(p, &c, now) {
			return
		}
		gr.SetState(i, contact.Resting)
	}
	switch {
	case body.IsDriven() && dy.IsTrapped(p, &c, now):
		gr.SetState(i, contact.Slipping)
	case gr.IsHidden(p, &c, now):
		gr.SetState(i, contact.Apart)
	default:
		dy.review(i, &c)
	}
	if p.State == contact.Resting {
		a.SinkInto(c.Gap)
		gr.Solver.MeasureTurning(p.Lane, float32(body.Turning-a.SpinAt(now)))
		dy.noteTurning(i, k, &c)
		dy.crew.shove = fmath.Max(dy.crew.shove, float64(gr.LineOf(p).Swell)/(tuning.SwellTime*tuning.SwellTime))
	}
}

// reviewPassingLines ends the pairs that moving lines have left behind, and has them take hold again
// of the balls that they have passed through.
func (dy *System) reviewPassingLines() {
	gr := dy.contacts
	dy.found = dy.found[:0]
	for _, near := range gr.Watched[contact.NearLines] {
		if p := &gr.Pairs.Items[near.Pair]; p.State == contact.Slipping || gr.BodyOf(p).Moves {
			dy.found = append(dy.found, near.Pair)
		}
	}
	for _, i := range dy.found {
		p := &gr.Pairs.Items[i]
		switch moves := gr.BodyOf(p).Moves; {
		case moves && !dy.Segments.Items[p.Segment].Capsule.Overlaps(&dy.near.Circles.Discs[p.Ball[0]]):
			gr.Unpair(i)
		case p.State == contact.Slipping && (!moves || gr.IsClearOf(p, 0)):
			gr.SetState(i, contact.Apart)
		}
	}
}
