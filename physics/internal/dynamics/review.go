package dynamics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/memory"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// ReviewContacts measures every resting pair for the solver, and hands back to the sweep those that
// have parted or are about to bounce.
func (dy *System) ReviewContacts() {
	dy.contacts.Solver.ClearTurnings()
	dy.reviewBallContacts()
	dy.reviewLineContacts()
}

func (dy *System) reviewBallContacts() {
	set, balls := &dy.contacts.Solver.Balls, dy.Balls
	resting := float32(2 * dy.Gravity * dy.H)
	dy.Found = dy.Found[:0]
	ahead := memory.NewScout(balls, int(set.Lanes()))
	for k := range set.Lanes() {
		ahead.Step()
		lane := set.Lane(k)
		if lane.Tag == 0 {
			continue
		}
		a, b := &balls[lane.A], &balls[lane.B]
		d, v := b.Pos.Sub(a.Pos), b.Vel.Sub(a.Vel)
		distance := d.Len()
		normal := d.Scale(1 / distance)
		gap, parting := float32(distance-a.Radius-b.Radius), float32(v.Dot(normal))
		sliding := float32(normal.Cross(v) - float64(a.Spin*a.Radius) - float64(b.Spin*b.Radius))
		set.Measure(k, float32(normal.X), float32(normal.Y), gap, parting, sliding)
		if !(gap < tuning.PartedGap*lane.Size && -parting <= resting) {
			dy.Found = append(dy.Found, lane.Tag)
		}
	}
	dy.Fetched = int32(ahead.Sum)
	var c contact.Point
	for _, i := range dy.Found {
		dy.contacts.Measure(&c, &dy.contacts.Pairs.Items[i], 0)
		dy.review(i, &c)
	}
	if dy.Laws.Rolling > 0 {
		for k := range set.Lanes() {
			lane := set.Lane(k)
			set.MeasureTurning(k, float32(balls[lane.B].Spin-balls[lane.A].Spin))
		}
	}
}

// review keeps a resting pair in the solver, or takes it out.
func (dy *System) review(i int32, c *contact.Point) {
	p := &dy.contacts.Pairs.Items[i]
	a, b := &dy.Balls[p.Ball[0]], &dy.Balls[p.Ball[1]]
	aboutToBounce := c.Gap > -tuning.Sliver*c.Size && c.Approach > dy.RestingSpeed(a, b, c.Size) && dy.contacts.SetOf(p).Load(p.Lane) == 0
	if c.Gap > tuning.PartedGap*c.Size || aboutToBounce {
		dy.near.Part(i)
	} else if p.IsLine() {
		dy.measureOnLine(p, c)
	} else {
		dy.tellSolver(p, c)
	}
}

// tellSolver tells the solver where a resting pair stands.
func (dy *System) tellSolver(p *contact.Pair, c *contact.Point) {
	set := dy.contacts.SetOf(p)
	set.Measure(p.Lane, float32(c.Normal.X), float32(c.Normal.Y), float32(c.Gap),
		float32(-c.Approach), float32(c.Sliding))
}

func (dy *System) reviewLineContacts() {
	dy.Found = dy.Found[:0]
	for _, near := range dy.contacts.Watched[contact.NearLines] {
		if dy.Found = append(dy.Found, near.Pair); dy.contacts.Pairs.Items[near.Pair].State == contact.Resting {
			dy.Balls[near.A].Sunk = float32(tuning.Sliver * dy.Balls[near.A].Radius)
		}
	}
	var c contact.Point
	for _, i := range dy.Found {
		p := &dy.contacts.Pairs.Items[i]
		a, body := &dy.Balls[p.Ball[0]], dy.contacts.BodyOf(p)
		if body.Moves && !dy.Segments.Items[p.Segment].Capsule.Overlaps(&dy.near.Circles.Discs[p.Ball[0]]) {
			dy.contacts.Unpair(i)
			continue
		}
		if radius := dy.Segments.Items[p.Segment].Radius; radius != 0 && a.Sunk > 0 { // it may be about to roll on to it
			dy.Pace.wish(tuning.JointCare * a.Vel.Len() / fmath.Max(math.Abs(radius), a.Radius))
		}
		if p.State == contact.Apart && (a.Sunk == 0 || dy.contacts.IsClearOf(p, tuning.Sliver*a.Radius)) {
			continue
		}
		dy.contacts.Measure(&c, p, 0)
		switch p.State {
		case contact.Slipping:
			if c.Gap > 0 || !body.Moves {
				dy.contacts.SetState(i, contact.Apart)
			}
		case contact.Apart:
			// A ball that rolls from one segment to the next rests on that too, with no impact.
			if math.Abs(c.Approach) <= dy.RestingSpeed(a, &dy.Balls[model.Ground], c.Size) && !a.Asleep && !dy.contacts.IsHidden(p, &c) {
				dy.contacts.SetState(i, contact.Resting)
				dy.review(i, &c)
			}
		case contact.Resting:
			if body.IsDriven() && dy.IsPinched(p, &c, 0) {
				dy.contacts.SetState(i, contact.Slipping)
			} else if dy.contacts.IsHidden(p, &c) {
				dy.contacts.SetState(i, contact.Apart)
			} else {
				dy.review(i, &c)
			}
		}
		if p.State == contact.Resting {
			a.SinkInto(c.Gap, c.Size)
		}
	}
}
