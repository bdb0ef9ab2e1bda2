package dynamics

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/rig"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/verify"
)

// Verify checks the forces of a world that has been restored, whose state and contacts have passed, and
// builds again the rigs that it had. See package verify.
func (dy *System) Verify() {
	ls := &dy.Links
	verify.Flags(&dy.Traced, &ls.moving)
	verify.That(ls.Len() == dy.Count(model.LinkKind)+dy.verifyJoints())
	var ends, pulleys int
	for slot, used := range verify.Used(len(ls.Items), ls.Free) {
		l := &ls.Items[slot]
		if !used {
			verify.That(*l == rig.Link{})
			continue
		}
		if dy.Find(l.ID).Kind != model.JointKind {
			dy.Names(l.ID, model.LinkKind, slot)
			verify.That(l.Kind <= rig.Spring && l.Gauge == rig.Gauge{} && l.NextRow == 0)
		}
		for _, e := range l.Ends {
			verify.Block(&e.Offset)
			verify.That(e.Offset == geom.Vec{} || e.Ball != store.ID{})
		}
		verify.Numbers(l.Gauge.Axis.X, l.Gauge.Axis.Y, l.Gauge.Scale, l.Gauge.Zero, l.Setting, l.Joint.Along.X, l.Joint.Along.Y, l.Joint.Twist, l.Joint.Position)
		verify.Flags(&l.Gauge.Carried, &l.Taut, &l.Rings, &l.Rigid, &l.Broken)
		verify.That(!l.Broken && l.Pulleys.Count >= 0)
		if p := &l.Pulleys; p.Count > 0 {
			line := &dy.Lines.Items[p.Line]
			verify.That(l.Kind == rig.Rope && line.ID == l.ID && line.Count == p.Count)
			verify.Block(&p.Nearest)
			pulleys++
		}
		verify.Block(&l.Anchor)
		verify.Numbers(l.Tension, l.Load, l.Debt, l.Sprung, l.Ends[0].Point.X, l.Ends[0].Point.Y, l.Ends[1].Point.X, l.Ends[1].Point.Y)
		verify.Range(0, 1e60, l.Length, l.Reach, l.Stiffness, l.Damping, l.Breaks, l.Most, l.Pulleys.Between)
		verify.That(l.Kind <= rig.Motor && l.Ends[0].Ball != l.Ends[1].Ball)
		ends += fmath.Bit(l.Ends[0].Ball != store.ID{}) + fmath.Bit(l.Ends[1].Ball != store.ID{})
	}
	for slot, h := range dy.Handles.Items {
		for end := h.Links; end != 0; end, ends = *ls.next(end), ends-1 {
			verify.That(ends > 0 && end > 0 && ls.Items[(end-1)/2].Ends[(end-1)%2].Ball == store.ID{Slot: uint32(slot), Generation: h.Generation})
		}
	}
	verify.That(ends == 0 && dy.Lines.Len() == dy.Count(model.LineKind)+dy.Count(model.PegKind)+pulleys)

	// A linked ball has a rig, or is waiting for one.
	had, waiting := make([]bool, len(dy.Balls)), make([]bool, len(dy.Balls))
	for _, id := range ls.jolted {
		waiting[ls.Movable(rig.End{Ball: id})] = true
	}
	for i := range dy.EachBall {
		had[i], dy.Nodes[i].Rig = dy.Nodes[i].Rig != 0, 0
		verify.That(had[i] || waiting[i] || dy.Find(dy.Nodes[i].ID).Links == 0)
	}
	for i := range dy.EachBall {
		if had[i] && dy.Nodes[i].Rig == 0 {
			r := ls.build(i)
			dy.weighRig(r)
			for _, n := range r.Balls {
				verify.That(had[n.Ball] && dy.Nodes[n.Ball].Island == dy.Nodes[i].Island && dy.Nodes[i].Island != 0)
				verify.That(dy.Balls[n.Ball].Asleep == dy.Balls[i].Asleep)
			}
		}
	}
}
