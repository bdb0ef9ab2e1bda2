package dynamics

import (
	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/memory"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/rig"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// Links is the rods, ropes and springs of a world, and the rigs that they make.
//
// Each ball has a list of the ends that are fastened to it, numbered 2 x the link's slot + 1 and + 2,
// so that zero is none. A rig follows from its links alone, so a snapshot need not hold it.
type Links struct {
	store.Pool[rig.Link]
	State    *model.State
	contacts *contact.Graph

	rigs     []*rig.Rig // by Node.Rig; the first is nil
	freeRigs []int32
	jolted   []store.ID // balls whose rigs must be built, or told of an edit
	moving   bool       // some anchor has been moved before this step or the last
	broke    bool       // some link has, in this stride
}

// RigOf returns a ball's rig, or nil.
func (ls *Links) RigOf(i int32) *rig.Rig {
	if k := ls.State.Nodes[i].Rig; k != 0 {
		return ls.rigs[k]
	}
	return nil
}

// Movable returns the ball at an end, or the ground if the end is fixed.
func (ls *Links) Movable(e rig.End) int32 {
	if h := ls.State.Find(e.Ball); h.Kind == model.BallKind {
		return h.Slot
	}
	return model.Ground
}

// PlaceOf returns where an end is, between steps.
func (ls *Links) PlaceOf(e rig.End) geom.Vec {
	h, centre := ls.State.Find(e.Ball), e.Point
	if h.Kind == model.BallKind {
		centre = ls.State.Balls[h.Slot].Pos
	} else if b := ls.State.BodyNamed(h); b != nil && b.IsPeg && b.Steering.Left > 0 {
		centre = b.Steering.Pivot
	} else if b != nil {
		centre = b.Pivot
	}
	if e.Offset == (geom.Vec{}) {
		return centre
	}
	return centre.Add(e.Offset.Turned(geom.Rotation(ls.AngleOf(e.Ball))))
}

// AngleOf returns how far the thing at an end has turned.
func (ls *Links) AngleOf(id store.ID) float64 {
	if b := ls.State.BodyNamed(ls.State.Find(id)); b != nil {
		return b.Angle
	}
	return ls.State.Balls[ls.Movable(rig.End{Ball: id})].Angle
}

// Distance returns how far apart a link's ends are, by way of its pulleys, or the length that its gauge gives it.
func (ls *Links) Distance(l *rig.Link) float64 {
	if l.Gauge.Kind != rig.Distance {
		return l.LengthAt(new(ls.StanceOf(l)))
	}
	return l.Distance(ls.PlaceOf(l.Ends[0]), ls.PlaceOf(l.Ends[1]))
}

// Insert adds a link, and returns its slot.
func (ls *Links) Insert(l rig.Link) int32 {
	slot := ls.Add()
	l.Reach, l.Anchor = l.Length, ls.anchorOf(&l)
	ls.Items[slot] = l
	for side, e := range l.Ends {
		if e.Ball != (store.ID{}) {
			first := &ls.State.Handles.Items[e.Ball.Slot].Links
			ls.Items[slot].Next[side], *first = *first, 2*slot+int32(side)+1
			ls.Dissolve(e.Ball)
		}
	}
	ls.meetAgain(&l)
	return slot
}

// Change gives a link other numbers, or other points to be fastened to.
func (ls *Links) Change(slot int32, to rig.Link) {
	l := &ls.Items[slot]
	l.Ends, l.Kind, l.Length, l.Stiffness, l.Damping = to.Ends, to.Kind, to.Length, to.Stiffness, to.Damping
	l.Breaks, l.Pulleys, l.Gauge, l.Setting, l.Most = to.Breaks, to.Pulleys, to.Gauge, to.Setting, to.Most
	ls.moving = true
	if ls.carrier(l) != nil {
		l.Anchor = ls.anchorOf(l)
	}
	if l.Gauge.Kind == rig.Distance {
		ls.separate(l)
	}
	for _, e := range l.Ends {
		ls.Jolt(e.Ball)
	}
}

// Discard takes a link out.
func (ls *Links) Discard(slot int32) {
	l := &ls.Items[slot]
	for side, e := range l.Ends {
		if e.Ball != (store.ID{}) {
			at := &ls.State.Handles.Items[e.Ball.Slot].Links
			for *at != 2*slot+int32(side)+1 {
				at = ls.next(*at)
			}
			*at = l.Next[side]
			ls.Dissolve(e.Ball)
		}
	}
	ls.separate(l)
	ls.meetAgain(l)
	ls.Clear(slot)
}

// separate has two balls that a short link lets pass through each other meet again.
func (ls *Links) separate(l *rig.Link) {
	if a, b := ls.Movable(l.Ends[0]), ls.Movable(l.Ends[1]); a != model.Ground && b != model.Ground {
		if i := ls.contacts.PairBetween(a, b, store.None); i != store.None && ls.contacts.Pairs.Items[i].State == contact.Slipping {
			ls.contacts.Unpair(i)
			ls.State.LookAgain(a)
		}
	}
}

// meetAgain has a ball pair anew with lines, when a joint to their body has come or gone.
func (ls *Links) meetAgain(l *rig.Link) {
	for side, e := range l.Ends {
		if i := ls.Movable(e); i != model.Ground && l.Gauge.Kind != rig.Distance && ls.State.BodyNamed(ls.State.Find(l.Ends[1-side].Ball)) != nil {
			ls.contacts.UnpairAll(i)
			ls.State.LookAgain(i)
		}
	}
}

func (ls *Links) next(end int32) *int32 { return &ls.Items[(end-1)/2].Next[(end-1)%2] }

// First returns a link that is fastened to a ball, if there is one.
func (ls *Links) First(ball store.ID) (id store.ID, ok bool) {
	if end := ls.State.Find(ball).Links; end != 0 {
		return ls.Items[(end-1)/2].ID, true
	}
	return id, false
}

// Jolt notes that a program has changed a ball, which may have links. A fixed one passes that on.
func (ls *Links) Jolt(ball store.ID) {
	switch h := ls.State.Find(ball); {
	case h.Links == 0:
	case h.Kind == model.BallKind:
		ls.contacts.Wake(h.Slot)
		if last := len(ls.jolted) - 1; last < 0 || ls.jolted[last] != ball {
			ls.jolted = append(ls.jolted, ball)
		}
	default:
		ls.moving = true
	}
}

// AppendBroken appends the links that have broken in this stride, which must then be discarded.
func (ls *Links) AppendBroken(ids []store.ID) []store.ID {
	for slot := 0; slot < len(ls.Items) && ls.broke; slot++ {
		if l := &ls.Items[slot]; l.Broken && ls.State.Find(l.ID).Slot == int32(slot) {
			ids = append(ids, l.ID)
		}
	}
	ls.broke = false
	return ids
}

// IsQuiet reports whether no edit is waiting to wake anything.
func (ls *Links) IsQuiet() bool { return !ls.moving }

// Refasten sees to the links of a ball that has been fixed, or set free.
func (ls *Links) Refasten(ball store.ID) {
	ls.Dissolve(ball)
	for end := ls.State.Find(ball).Links; end != 0; end = *ls.next(end) {
		l := &ls.Items[(end-1)/2]
		ls.Dissolve(l.Ends[end%2].Ball)
		l.Anchor, l.Tension = ls.anchorOf(l), 0
	}
}

// Copy saves or restores the links. A restore leaves the rigs to System.Verify.
func (ls *Links) Copy(c *memory.Copier) {
	ls.Pool.Copy(c)
	memory.Slice(c, &ls.jolted)
	memory.Value(c, &ls.moving)
}
