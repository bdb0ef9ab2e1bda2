package dynamics

import (
	"cmp"

	"github.com/ballpit/ballpit/physics/internal/cholesky"
	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/island"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/rig"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// Dissolve drops the rig of a ball whose links have changed. The next stride builds what is left of it.
func (ls *Links) Dissolve(ball store.ID) {
	st, h := ls.State, ls.State.Find(ball)
	if h.Kind != model.BallKind {
		return
	}
	ls.contacts.Wake(h.Slot)
	ls.jolted = append(ls.jolted, ball)
	k := st.Nodes[h.Slot].Rig
	if k == 0 {
		return
	}
	ls.contacts.IslandOf(h.Slot).Loose = true
	for _, n := range ls.rigs[k].Balls {
		t := &st.Traits.Items[n.Ball]
		st.Nodes[n.Ball].Rig, t.Place, t.Mate, t.Bulk = 0, 0, 0, 0
		ls.jolted = append(ls.jolted, st.Nodes[n.Ball].ID)
	}
	ls.rigs[k], ls.freeRigs = nil, append(ls.freeRigs, k)
}

// build makes the rig of a ball that has links. It is the same from whichever of its balls.
func (ls *Links) build(ball int32) *rig.Rig {
	if len(ls.freeRigs) == 0 {
		store.Extend(&ls.rigs, max(2, len(ls.rigs)+1))
		ls.freeRigs = append(ls.freeRigs, int32(len(ls.rigs)-1))
	}
	k := ls.freeRigs[len(ls.freeRigs)-1]
	ls.freeRigs = ls.freeRigs[:len(ls.freeRigs)-1]

	// The root is at the first link with an anchor, or else at the first link.
	nodes, joints := ls.search(ball, k)
	root := joints[0]
	for _, j := range joints {
		if anchored := j.B == store.None; anchored == (root.B == store.None) && j.Link < root.Link || anchored && root.B != store.None {
			root = j
		}
	}
	for _, n := range nodes {
		ls.State.Nodes[n.Ball].Rig = 0
	}
	ends := &ls.Items[root.Link].Ends
	nodes, joints = ls.search(cmp.Or(ls.Movable(ends[0]), ls.Movable(ends[1])), k)
	for n := range nodes {
		ls.State.Traits.Items[nodes[n].Ball].Mate = nodes[(n+1)%len(nodes)].Ball
	}
	ls.rigs[k] = rig.New(nodes, joints, &ls.Items)
	return ls.rigs[k]
}

// search lists the balls and links that can be reached from a ball, the nearest first, and gives the balls to rig k.
func (ls *Links) search(first, k int32) (nodes []rig.Node, joints []rig.Joint) {
	st := ls.State
	reach := func(ball int32) int32 {
		if st.Nodes[ball].Rig == 0 {
			st.Nodes[ball].Rig, st.Traits.Items[ball].Place = k, int32(len(nodes))
			nodes = append(nodes, rig.Node{Ball: ball})
		}
		return st.Traits.Items[ball].Place
	}
	reach(first)
	for a := int32(0); int(a) < len(nodes); a++ {
		for end := st.Find(st.Nodes[nodes[a].Ball].ID).Links; end != 0; end = *ls.next(end) {
			joint := rig.Joint{Link: (end - 1) / 2, Side: (end - 1) % 2, Edge: cholesky.Edge{A: a, B: store.None}}
			if other := ls.Movable(ls.Items[joint.Link].Ends[end%2]); other != model.Ground {
				joint.B = reach(other)
			}
			if joint.B == store.None || joint.B > a {
				joints = append(joints, joint)
			}
		}
	}
	return nodes, joints
}

// Renumber follows a change of each ball i's index to newIndex[i].
func (ls *Links) Renumber(newIndex []int32) {
	for _, r := range ls.rigs {
		for n := 0; r != nil && n < len(r.Nodes); n++ {
			r.Nodes[n].Ball = newIndex[r.Nodes[n].Ball]
		}
	}
}

// joltRigs tells of edits the rigs that have had any, and returns the energy of motion that they gain by that.
func (dy *System) joltRigs() (gained float64) {
	for _, r := range dy.joltedRigs() {
		gained += dy.joltRig(r)
	}
	dy.Links.jolted = dy.Links.jolted[:0]
	return gained
}

// joltedRigs returns those rigs, each once, and builds any that are missing.
func (dy *System) joltedRigs() []*rig.Rig {
	ls := &dy.Links
	dy.chain, dy.crew.rigs = dy.chain[:0], dy.crew.rigs[:0]
	for _, id := range ls.jolted {
		h := dy.Find(id)
		if h.Kind != model.BallKind || h.Links == 0 {
			continue
		}
		r := ls.RigOf(h.Slot)
		if r == nil {
			r = ls.build(h.Slot)
			dy.enlistRig(r)
		}
		if root := r.Balls[0].Ball; !dy.Balls[root].Marked {
			dy.Balls[root].Marked, dy.chain, dy.crew.rigs = true, append(dy.chain, root), append(dy.crew.rigs, r)
		}
	}
	dy.Unmark(dy.chain)
	return dy.crew.rigs
}

func (dy *System) enlistRig(r *rig.Rig) {
	for k := range r.Balls {
		dy.contacts.Unite(island.Ball(r.Balls[0].Ball), island.Ball(r.Balls[k].Ball))
	}
}

func (dy *System) joltRig(r *rig.Rig) (gained float64) {
	gr, root := dy.contacts, r.Balls[0].Ball
	dy.weighRig(r)
	r.Listen(0)
	for k := range r.Balls {
		i := r.Balls[k].Ball
		gr.Wake(i)
		if t := &dy.Traits.Items[i]; t.Bulk != float32(r.Mass) {
			t.Bulk = float32(r.Mass)
			gr.RefileAll(i)
		}
	}
	for j := range r.Links { // two that have a joint, or a link that is shorter than their radii, pass through each other
		l := &dy.Links.Items[j.Link]
		if j.B == store.None || l.Pulleys.Count > 0 {
			continue
		}
		if a, b := r.Balls[j.A].Ball, r.Balls[j.B].Ball; l.Gauge.Kind != rig.Distance || l.IsPlain() && l.Length < (1-tuning.Sliver)*(dy.CoreOf(a)+dy.CoreOf(b)) {
			gr.SetState(gr.PairOf(a, b), contact.Slipping)
			dy.LookAgain(a)
		}
	}
	before := r.Kinetic(geom.Vec{})
	r.Jolt(dy.surroundings(gr.IslandOf(root)))
	dy.storeRig(r, 0)
	return r.Kinetic(geom.Vec{}) - before
}

func (dy *System) weighRig(r *rig.Rig) {
	dy.loadRig(r, 0)
	for k := range r.Balls {
		r.Balls[k].Mass = dy.Traits.Items[r.Balls[k].Ball].Mass
	}
	for k := range r.Rotors {
		t := &dy.Traits.Items[r.Rotors[k].Ball]
		r.Rotors[k].Mass = float64(t.Mass * t.Inertia)
	}
	r.Weigh()
}

// Tighten does at once what the next step would start by doing to the rigs that are far from valid.
func (dy *System) Tighten() {
	ls, rigs := &dy.Links, dy.joltedRigs()
	ls.jolted = ls.jolted[:0]
	for _, r := range rigs {
		dy.weighRig(r)
		r.Listen(0)
		if r.IsStrained() {
			dy.joltRig(r)
		} else {
			ls.jolted = append(ls.jolted, dy.Nodes[r.Balls[0].Ball].ID)
		}
	}
}
