package physics

import (
	"errors"

	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/rig"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// LinkKind is what a link does.
type LinkKind uint8

// The kinds of link.
const (
	Rod    = LinkKind(rig.Rod)    // keeps its length
	Rope   = LinkKind(rig.Rope)   // may go slack; it snaps taut with the world's restitution
	Spring = LinkKind(rig.Spring) // pulls and pushes by Hooke's law
)

// End is where a link is fastened: to the centre of a ball, or, if Ball is zero, to a point.
type End struct {
	Ball  ID
	Point Vec
}

// Link joins two balls, or a ball and a point. It has no mass, and nothing hits it. Two balls
// whose link is shorter than their radii pass through each other.
type Link struct {
	Kind      LinkKind
	From, To  End
	Length    *float64 // the distance between the ends if nil
	Stiffness float64  // force per stretch. A spring needs it; it makes a rod or a rope elastic
	Damping   float64  // force per speed of stretching, for a link with Stiffness
}

// Check reports what is wrong with l, if anything.
func (l Link) Check() error {
	var check check
	check.that(l.Kind <= Spring, "a link is a rod, a rope or a spring")
	check.vec("from", l.From.Point)
	check.vec("to", l.To.Point)
	check.that(l.From.Ball != l.To.Ball, "a link needs a ball at one end, and another ball or a point at the other")
	if l.Kind == Spring || l.Stiffness != 0 {
		check.positive("stiffness", l.Stiffness)
	}
	check.notNegative("damping", l.Damping)
	check.that(l.Damping == 0 || l.Stiffness > 0, "damping resists stretching, so it needs a stiffness")
	if l.Length != nil && l.Stiffness > 0 {
		check.notNegative("length", *l.Length)
	} else if l.Length != nil {
		check.positive("length", *l.Length)
	}
	return check.err
}

func (Link) kind() model.Kind { return model.LinkKind }

func (l Link) fit(w *World, _ ID) error {
	for _, id := range [...]ID{l.From.Ball, l.To.Ball} {
		if h := w.state.Find(id); id != (ID{}) && !h.Is(model.BallKind) {
			return wrongKind(h, model.BallKind)
		}
	}
	if l.Length == nil && l.Stiffness == 0 && w.dynamics.Links.Distance(new(l.stored(ID{}))) < tuning.Smallest {
		return errors.New("the ends of the link are in one place, so it needs a length")
	}
	return nil
}

func (l *Link) stored(id ID) rig.Link {
	return rig.Link{ID: id, Kind: rig.Kind(l.Kind), Ends: [2]rig.End{rig.End(l.From), rig.End(l.To)}, Stiffness: l.Stiffness, Damping: l.Damping}
}

func describeLink(l *rig.Link) Link {
	return Link{LinkKind(l.Kind), End(l.Ends[0]), End(l.Ends[1]), new(l.Length), l.Stiffness, l.Damping}
}

func (l Link) put(w *World, id ID) {
	links, stored := &w.dynamics.Links, l.stored(id)
	stored.Length = links.Distance(&stored)
	if l.Length != nil {
		stored.Length = *l.Length
	}
	if h := w.state.Find(id); h.Kind != model.NoKind {
		if ends := &links.Items[h.Slot].Ends; ends[0].Ball == l.From.Ball && ends[1].Ball == l.To.Ball {
			links.Change(h.Slot, stored)
			return
		}
		links.Discard(h.Slot)
	}
	w.state.Bind(id, model.LinkKind, links.Insert(stored))
}

func (w *World) removeLinksOf(ball ID) {
	for id, ok := w.dynamics.Links.First(ball); ok; id, ok = w.dynamics.Links.First(ball) {
		w.Remove(id)
	}
}

// Tighten takes away any speed that balls have been given along their rods, as the rods would in an
// instant. The next step does that anyway; call it first to read the velocities that will count.
func (w *World) Tighten() { w.dynamics.Tighten() }
