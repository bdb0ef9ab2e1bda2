package dynamics

import (
	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/island"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/rig"
	"github.com/ballpit/ballpit/physics/internal/solver"
)

// bookPushes books a sum whose change over a stride is the work of the program's forces.
func (dy *System) bookPushes(sign float64) {
	for k := 0; k < len(dy.pushed) && dy.Laws.Ledger; k++ {
		if h := dy.Find(dy.pushed[k]); h.Kind == model.BallKind {
			notes, b := dy.NotesOf(h.Slot), &dy.Balls[h.Slot]
			dy.Ledger.Outside += float64(sign * (notes.Force.Dot(b.Pos) + float64(notes.Torque*b.Angle)))
		}
	}
}

// meterContacts says how much of the work of a job's contacts is friction, or comes from a driven line.
// The tabs of their balls measure the whole.
func (dy *System) meterContacts(job *job) {
	middle := job.middle(dy.H)
	var c contact.Point
	for _, i := range job.tags {
		p := &dy.contacts.Pairs.Items[i]
		force := dy.contacts.Solver.Mean(p.Lane)
		dy.contacts.Measure(&c, p, middle)
		turning := dy.Balls[p.Ball[1]].SpinAt(middle) - dy.Balls[p.Ball[0]].SpinAt(middle)
		if p.IsLine() {
			turning += dy.contacts.BodyOf(p).Turning
		}
		dy.meter(job, p, &c, force, turning)
	}
}

// meter does that for one point, whose sides turn against each other at a rate.
func (dy *System) meter(job *job, p *contact.Pair, c *contact.Point, force solver.Force, turning float64) {
	is := dy.contacts.IslandOf(p.Ball[0])
	is.Rubbed.Run(fmath.Positive(-float64(force.Friction)*c.Sliding)+fmath.Positive(-float64(force.Rolling)*turning), job.now)
	is.Driven.Run(dy.lineWork(p, c, float64(force.Normal), float64(force.Friction), job.middle(dy.H)), job.now)
}

// bookContacts reads an island's meters at the end of an interval, in which its contacts have taken some
// energy from its bodies. Friction is a part of that. In a jam the meter shows more, which is only what
// easing a dent has put in: no body ever had it.
func (dy *System) bookContacts(is *island.Island, taken, now float64) {
	driven := is.Driven.Stop(now)
	rubbed := fmath.Positive(fmath.Min(is.Rubbed.Stop(now), taken+driven))
	dy.Ledger.Friction, dy.Ledger.Lines = dy.Ledger.Friction+rubbed, dy.Ledger.Lines+driven
	dy.Ledger.Absorbed += driven - rubbed
}

// lineWork returns the work that a driven surface does in taking an impulse.
func (dy *System) lineWork(p *contact.Pair, c *contact.Point, normal, tangent, now float64) float64 {
	if !p.IsLine() {
		return 0
	}
	impulse, b := c.Normal.Scale(normal).Plus(c.Normal.Perp(), tangent), dy.contacts.BodyOf(p)
	if b.IsFree() { // only its pivot and its belt are driven
		return -b.Sliding.Plus(c.Normal.Perp(), -dy.contacts.LineOf(p).Belt).Dot(impulse)
	}
	return -c.Velocity.Dot(impulse)
}

// bookRig empties a rig's account.
func (dy *System) bookRig(r *rig.Rig) {
	l, a := &dy.Ledger, &r.Account
	l.Outside, l.Impacts, l.Drag = l.Outside+a.Driven, l.Impacts+a.Snapped, l.Drag+a.Damped
	l.Absorbed, dy.Links.broke = l.Absorbed-a.Sprung, dy.Links.broke || a.Broke
	l.Friction += a.Rubbed
	if a.Snapped > 0 {
		dy.shake(r)
	}
	*a = rig.Account{}
}
