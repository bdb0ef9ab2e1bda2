package physics

import (
	"errors"
	"slices"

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

// End is where a link is fastened: to a ball, a solid or a driven body, or, if Ball is zero, to a point.
type End struct {
	Ball   ID
	Point  Vec
	Offset Vec // from the centre or the pivot, when the angle is zero: it turns with what it is on
}

// Link joins two balls or solids, or one and a point. It has no mass, and nothing hits it. Two balls
// whose link is shorter than their radii pass through each other.
type Link struct {
	Kind      LinkKind
	From, To  End
	Length    *float64 // the distance between the ends, by way of any pulleys, if nil
	Stiffness float64  // force per stretch. A spring needs it; it makes a rod or a rope elastic
	Damping   float64  // force per speed of stretching, for a link with Stiffness
	Breaks    float64  // the force at which it parts and is removed; never if zero

	// Pulleys are the points that a rope runs over on its way from From to To. They have no size, mass or
	// friction of their own, but they are solid: a ball that is drawn up to one stops there.
	Pulleys []Vec
}

// Check reports what is wrong with l, if anything.
func (l Link) Check() error {
	var check check
	check.that(l.Kind <= Spring, "a link is a rod, a rope or a spring")
	check.vec("from", l.From.Point)
	check.vec("to", l.To.Point)
	for _, e := range [...]End{l.From, l.To} {
		check.vec("an offset", e.Offset)
		check.that(e.Offset == Vec{} || e.Ball != ID{}, "an offset needs a ball, a solid or a body")
	}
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
	check.notNegative("breaks", l.Breaks)
	check.that(len(l.Pulleys) == 0 || l.Kind == Rope, "only a rope can run over pulleys")
	for _, p := range l.Pulleys {
		check.vec("a pulley", p)
	}
	if between := pulleysOf(l.Pulleys).Between; between > 0 && l.Length != nil && l.Stiffness == 0 && *l.Length < between {
		check.fail("length", "at least the way from the first pulley to the last", *l.Length)
	}
	return check.err
}

func (Link) kind() model.Kind { return model.LinkKind }

func (l Link) fit(w *World, _ ID) error {
	if err := w.canFasten(l.From.Ball, l.To.Ball); err != nil {
		return err
	}
	if l.Length == nil && l.Stiffness == 0 && w.dynamics.Links.Distance(new(l.stored(ID{}))) < tuning.Smallest {
		return errors.New("the ends of the link are in one place, so it needs a length")
	}
	return nil
}

var errPivoted = errors.New("a body with inertia cannot have a link or a joint: use a solid on a hinge")

// canFasten reports what is wrong with some IDs as the ends of a link or a joint, if anything.
func (w *World) canFasten(ids ...ID) error {
	for _, id := range ids {
		switch h := w.state.Find(id); {
		case h.Kind == model.BodyKind && w.state.BodyNamed(h).IsFree():
			return errPivoted
		case id != ID{} && h.Kind != model.BodyKind && !h.Is(model.BallKind):
			return w.wrongKind(h, model.BallKind)
		}
	}
	return nil
}

func (l *Link) stored(id ID) rig.Link {
	return rig.Link{ID: id, Kind: rig.Kind(l.Kind), Ends: [2]rig.End{rig.End(l.From), rig.End(l.To)},
		Stiffness: l.Stiffness, Damping: l.Damping, Breaks: l.Breaks, Pulleys: pulleysOf(l.Pulleys)}
}

func (w *World) describeLink(l *rig.Link) Link {
	return Link{Kind: LinkKind(l.Kind), From: End(l.Ends[0]), To: End(l.Ends[1]), Length: new(l.Length),
		Stiffness: l.Stiffness, Damping: l.Damping, Breaks: l.Breaks, Pulleys: slices.Collect(w.eachPulley(l))}
}

func (l Link) put(w *World, id ID) {
	links, stored := &w.dynamics.Links, l.stored(id)
	stored.Length = links.Distance(&stored)
	if l.Length != nil {
		stored.Length = *l.Length
	}
	h := w.state.Find(id)
	if h.Kind != model.NoKind {
		old := &links.Items[h.Slot]
		if old.Ends[0].Ball == l.From.Ball && old.Ends[1].Ball == l.To.Ball && old.Pulleys.Count == stored.Pulleys.Count &&
			old.Turns(0) == stored.Turns(0) && old.Turns(1) == stored.Turns(1) {
			stored.Pulleys.Line = old.Pulleys.Line
			w.placePulleys(stored.Pulleys.Line, l.Pulleys)
			links.Change(h.Slot, stored)
			return
		}
		w.discardLink(h.Slot)
	}
	stored.Pulleys.Line = w.addPulleys(id, l.Pulleys)
	w.state.Bind(id, model.LinkKind, links.Insert(stored))
}

func (w *World) discardLink(slot int32) {
	if p := w.dynamics.Links.Items[slot].Pulleys; p.Count > 0 {
		w.discardLine(p.Line)
	}
	w.dynamics.Links.Discard(slot)
}

// Broken returns the links and joints that broke in the last step, and so are gone. The slice is valid until the next step.
func (w *World) Broken() []ID { return w.broken }

func (w *World) removeBroken() {
	before := len(w.broken)
	w.broken = w.dynamics.Links.AppendBroken(w.broken)
	for _, id := range w.broken[before:] {
		w.Remove(id)
	}
}

func (w *World) removeLinksOf(ball ID) {
	for id, ok := w.dynamics.Links.First(ball); ok; id, ok = w.dynamics.Links.First(ball) {
		w.Remove(id)
	}
}

// Tighten takes away any speed that balls have been given along their rods, as the rods would in an
// instant. The next step does that anyway; call it first to read the velocities that will count.
func (w *World) Tighten() { w.dynamics.Tighten() }
