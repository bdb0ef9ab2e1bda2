package dynamics

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/rig"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// An anchor is the end of a link that no force moves: a point, a fixed ball or solid, or a driven body.
// In a stride it goes straight, and turns steadily.

// anchoredEnd returns that end of a link which has one.
func (ls *Links) anchoredEnd(l *rig.Link) rig.End {
	return l.Ends[fmath.Bit(ls.Movable(l.Ends[0]) != model.Ground)]
}

// anchorOf returns it at rest, where it has been put.
func (ls *Links) anchorOf(l *rig.Link) rig.Anchor {
	e := ls.anchoredEnd(l)
	return rig.Anchor{Pos: ls.PlaceOf(e), Angle: ls.AngleOf(e.Ball)}
}

// carrier returns the body whose motion a link's anchor follows. It is nil for a point or the centre of a fixed ball,
// which only edits move.
func (ls *Links) carrier(l *rig.Link) *model.Body {
	if b := ls.State.BodyNamed(ls.State.Find(ls.anchoredEnd(l).Ball)); b != nil && !(b.IsPeg && l.IsPlain()) {
		return b
	}
	return nil
}

// driveAnchors starts a stride for the anchors on bodies that move, or have just stopped.
func (dy *System) driveAnchors() {
	ls := &dy.Links
	for k := 0; k < len(dy.Restless.List) && ls.Len() > 0; k++ {
		b := &dy.Bodies.Items[dy.Restless.List[k]]
		id := b.ID
		if b.IsPeg {
			id = dy.Lines.Items[b.FirstLine].ID
		}
		for end := dy.Find(id).Links; end != 0; end = *ls.next(end) {
			l := &ls.Items[(end-1)/2]
			if ls.carrier(l) == b {
				l.Anchor = dy.anchorOn(b, l.Ends[(end-1)%2].Offset)
				ls.Jolt(dy.Nodes[ls.Movable(l.Ends[end%2])].ID)
			}
		}
	}
	dy.Ledger.Outside += dy.joltRigs()
}

// anchorOn returns the motion of a point of a body in this stride.
func (dy *System) anchorOn(b *model.Body, offset geom.Vec) rig.Anchor {
	sliding, turning := b.Sliding, b.Turning
	if b.Swings() {
		sliding, turning = swingBetween(b, 0, dy.H)
	}
	from, to := offset.Turned(geom.Rotation(b.Angle)), offset.Turned(geom.Rotation(b.Angle+float64(turning*dy.H)))
	return rig.Anchor{Pos: b.Pivot.Add(from), Velocity: sliding.Plus(to.Sub(from), 1/dy.H), Angle: b.Angle, Spin: turning}
}

// moveAnchors starts a step by having each anchor that has been moved glide, or jump.
func (ls *Links) moveAnchors(dt float64) {
	if !ls.moving {
		return
	}
	ls.moving = false
	for slot := range ls.Items {
		l := &ls.Items[slot]
		a, b := ls.Movable(l.Ends[0]), ls.Movable(l.Ends[1])
		if l.ID == (store.ID{}) || (a == model.Ground) == (b == model.Ground) || ls.carrier(l) != nil {
			continue
		}
		anchor, place, ball := &l.Anchor, ls.anchorOf(l).Pos, max(a, b)
		move := place.Sub(anchor.Pos)
		if move.Span() <= tuning.SpeedNoise*place.Span() { // the rounding of its last glide
			anchor.Pos, move = place, geom.Vec{}
		}
		if move == (geom.Vec{}) && anchor.Moved == (geom.Vec{}) {
			continue
		}
		anchor.Velocity = move.Scale(1 / dt)
		if isGliding(move, anchor.Moved, l.Length) {
			// The books will be opened with the end where it has been put.
			ends := [2]geom.Vec{anchor.Pos, anchor.Pos}
			ends[fmath.Bit(a == model.Ground)] = ls.PlaceOf(l.Ends[fmath.Bit(a == model.Ground)])
			ls.State.Ledger.Outside -= l.Stored(ls.Distance(l)) - l.Stored(l.Distance(ends[0], ends[1]))
		} else {
			anchor.Pos, anchor.Velocity = place, geom.Vec{}
		}
		anchor.Moved, ls.moving = move, true
		ls.Jolt(ls.State.Nodes[ball].ID)
	}
}

// carryAnchors takes the anchors that glide to the end of the stride.
func (ls *Links) carryAnchors() {
	for slot := 0; slot < len(ls.Items) && ls.moving; slot++ {
		anchor := &ls.Items[slot].Anchor
		anchor.Pos = anchor.Pos.Plus(anchor.Velocity, ls.State.H)
	}
}
