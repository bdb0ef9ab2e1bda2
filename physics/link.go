package physics

import (
	"errors"

	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/dynamics"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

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
	check.that(l.Kind <= dynamics.Spring, "a link is a rod, a rope or a spring")
	check.vec("from", l.From.Point)
	check.vec("to", l.To.Point)
	check.that(l.From.Ball != l.To.Ball, "a link needs a ball at one end, and another ball or a point at the other")
	if l.Kind == dynamics.Spring || l.Stiffness != 0 {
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

func describeLink(l *dynamics.Link) Link {
	return Link{l.Kind, l.From, l.To, new(l.Length), l.Stiffness, l.Damping}
}

func (Link) kind() model.Kind { return model.LinkKind }

func (l Link) fit(w *World, _ ID) error {
	for _, id := range [...]ID{l.From.Ball, l.To.Ball} {
		if h := w.state.Find(id); id != (ID{}) && !h.Is(model.BallKind) {
			return wrongKind(h, model.BallKind)
		}
	}
	if l.Length == nil && l.Stiffness == 0 && w.dynamics.PlaceOf(l.To).Sub(w.dynamics.PlaceOf(l.From)).Len() < tuning.Smallest {
		return errors.New("the ends of the link are in one place, so it needs a length")
	}
	return nil
}

func (l Link) put(w *World, id ID) {
	if h := w.state.Find(id); h.Kind != model.NoKind {
		w.discardLink(h.Slot)
	}
	length := w.dynamics.PlaceOf(l.To).Sub(w.dynamics.PlaceOf(l.From)).Len()
	if l.Length != nil {
		length = *l.Length
	}
	slot := w.dynamics.Links.Add()
	w.dynamics.Links.Items[slot] = dynamics.Link{ID: id, Kind: l.Kind, From: l.From, To: l.To, Length: length, Stiffness: l.Stiffness,
		Damping: l.Damping}
	w.state.Bind(id, model.LinkKind, slot)
	w.fasten(slot, true)
}

func (w *World) discardLink(slot int32) {
	w.fasten(slot, false)
	l := &w.dynamics.Links.Items[slot]
	if a, b := w.dynamics.Movable(l.From), w.dynamics.Movable(l.To); a != model.Ground && b != model.Ground {
		if i := w.contacts.PairBetween(a, b, store.None); i != store.None && w.contacts.Pairs.Items[i].State == contact.Slipping {
			w.near.Part(i)
		}
	}
	w.dynamics.Links.Clear(slot)
}

// fasten puts a link in the lists of its balls, or takes it out. A list holds ends, numbered
// 2 x the link's slot + 1 and + 2, so that zero is none.
func (w *World) fasten(slot int32, on bool) {
	l := &w.dynamics.Links.Items[slot]
	for side, e := range [...]End{l.From, l.To} {
		if e.Ball == (ID{}) {
			continue
		}
		end, at := 2*slot+int32(side)+1, &w.state.Handles.Items[e.Ball.Slot].Links
		if on {
			l.Next[side], *at = *at, end
		} else {
			for *at != end {
				at = &w.dynamics.Links.Items[(*at-1)/2].Next[(*at-1)%2]
			}
			*at = l.Next[side]
		}
		w.contacts.Wake(w.dynamics.Movable(e))
	}
	w.dynamics.LinksChanged = true
}

func (w *World) removeLinksOf(ball ID) {
	for end := w.state.Find(ball).Links; end != 0; end = w.state.Find(ball).Links {
		w.Remove(w.dynamics.Links.Items[(end-1)/2].ID)
	}
}
