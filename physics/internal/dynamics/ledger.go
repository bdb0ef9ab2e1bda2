package dynamics

import (
	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/solver"
)

func (dy *System) OpenTabs() {
	if dy.Laws.Ledger {
		for _, i := range dy.Awake.List {
			dy.OpenTab(i)
		}
		dy.Ledger.Outside -= dy.pushWork()
	}
}

func (dy *System) CloseTabs() {
	if dy.Laws.Ledger {
		for _, i := range dy.Awake.List {
			if tab := dy.NotesOf(i); tab.Rested || dy.Balls[i].Contacts > 0 {
				dy.Ledger.Contacts += tab.Balance - dy.BalanceOf(i)
			}
		}
		dy.Ledger.Outside += dy.pushWork()
		dy.bookLinks()
	}
}

// bookLinks books the work of each link but for what a spring has stored.
func (dy *System) bookLinks() {
	for i := range dy.strands {
		s := &dy.strands[i]
		l := &dy.Links.Items[s.link]
		stretched := dy.spanOf(s, 0).Sub(s.start).Dot(s.along)
		if l.Stiffness == 0 {
			dy.Ledger.Impacts += float64(l.tension * stretched)
		} else if l.tension != 0 {
			dy.Ledger.Drag += l.Damping * stretched * stretched / dy.H
		}
	}
}

// pushWork returns a sum whose change is the work of the program's forces.
func (dy *System) pushWork() (sum float64) {
	for _, p := range dy.Pushes {
		sum += p.Force.Dot(dy.PlaceOf(End{Ball: p.Ball}))
	}
	return sum
}

// bookContacts says how much of the solver's work in this stride was friction, or came from a
// driven line. Contacts is left with the rest.
func (dy *System) bookContacts() {
	if !dy.Laws.Ledger {
		return
	}
	var c contact.Point
	for _, set := range [...]*solver.Set{&dy.contacts.Solver.Balls, &dy.contacts.Solver.Lines} {
		for k := range set.Lanes() {
			lane := set.Lane(k)
			if lane.Tag == 0 {
				continue
			}
			p, force := &dy.contacts.Pairs.Items[lane.Tag], set.Force(k)
			dy.contacts.Measure(&c, p, dy.H/2)
			turning := dy.Balls[lane.B].Spin - dy.Balls[lane.A].Spin
			if p.IsLine() {
				turning += dy.contacts.BodyOf(p).Turning
			}
			rubbed := float64(-dy.H * geom.Vec{X: float64(force.Friction), Y: float64(force.Rolling)}.Dot(geom.Vec{X: c.Sliding, Y: turning}))
			given := dy.LineWork(p, &c, float64(force.Normal)*dy.H, float64(force.Friction)*dy.H, dy.H/2)
			dy.Ledger.Friction, dy.Ledger.Lines = dy.Ledger.Friction+rubbed, dy.Ledger.Lines+given
			dy.Ledger.Contacts += given - rubbed
		}
	}
}

// LineWork returns the work that a driven surface does in taking an impulse.
func (dy *System) LineWork(p *contact.Pair, c *contact.Point, normal, tangent, now float64) float64 {
	if !p.IsLine() {
		return 0
	}
	driven := c.Velocity
	if b := dy.contacts.BodyOf(p); b.IsFree() {
		driven = driven.Plus(b.ArmTo(c.Point, now).Perp(), -b.Turning)
	}
	return -driven.Dot(c.Normal.Scale(normal).Plus(c.Normal.Perp(), tangent))
}
