// Package rig finds the forces in rods, ropes and springs.
//
// A rig is a set of balls that links join, directly or not. The forces in all its links are found at
// once, as visiting them one by one would take thousands of rounds to pass the weight of a heavy ball
// up a light chain. An interval of its life goes:
//
//	Pace, Plan   how long the interval may be, and a steady pull on each ball for that long
//	Relay        in each substep, if contacts push it in ways that the plan did not foresee
//	Brace, Blow  at an impact, which rods and taut ropes pass on in the same instant
//	Close        at its end, which may come early, to settle the energy
//
// The package knows nothing of the world: the caller fills in each Node before a call, and reads it after.
package rig

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/cholesky"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A Node is a ball in a rig.
type Node struct {
	Ball     int32
	Mass     float64
	Pos, Vel geom.Vec
	Acc      geom.Vec // from all but the links
	Pull     geom.Vec // the steady acceleration that the links give it in this interval
	Stray    geom.Vec // for Relay: how far its velocity is from the plan
	Change   geom.Vec // the answer of Relay or Respond

	from geom.Vec // where the interval found it
}

// Joint says which two nodes a link joins. B is None if that end is an anchor.
type Joint struct {
	Link int32
	cholesky.Edge
}

// A constraint is a link in a rig. Its tension pulls A toward B.
type constraint struct {
	Joint
	block int32

	give       float64 // the sum of 1/mass at its ends
	rigid      float64 // a weight, as a mass, that nothing in the rig could tell from an infinite one
	compliance float64 // stretch per force, of a rod or rope that must give a little
	ringing    float64 // the rate at which an elastic link swings or relaxes
	stiff      bool    // it passes on a blow at once: it is not elastic, or is too quick to follow
	loose      bool    // it is left out of the matrix

	// In this interval.
	span              geom.Vec // from A to B, at the start
	length            float64  // of that
	target, yield     float64  // it ends the interval target + yield x tension long
	tension           float64
	wasTaut, snapping bool
	relayed, carried  float64 // impulses beyond the plan: in this substep, and in those before
	strayed           float64 // length beyond the plan

	row
}

// Rig is a set of linked balls.
type Rig struct {
	Nodes    []Node
	Anchored bool
	Stiff    bool // some link passes on blows
	Mass     float64
	Shortest float64 // interval that it can afford
	Exactest float64 // the shortest that it can afford just to be more exact
	Blows    int     // that it can still afford in this stride
	Account  Account

	links       *[]Link
	constraints []constraint
	matrix      cholesky.Matrix
	unknowns    []geom.Vec
	cost        int // of an interval, in about the work of one link
	hasLoops    bool
	hasLoose    bool
	hasQuick    bool // some spring is stiff

	start, time float64 // of the interval, as planned
	braced      float64 // when it was last rid of stretching speed
	stored      float64 // elastic energy, at the start
	winding     bool
	substep     float64
	factored    bool // the matrix is that of the rows as they are
}

// Account is the energy that a rig's links have brought or taken. The caller empties it.
type Account struct {
	Driven  float64 // the work of moving anchors, and of winding links to a new length
	Snapped float64 // lost as ropes came taut
	Damped  float64
}

// New lays out a rig. Each joint must have an end among the joints before it, but for the first.
// Weigh must be called before any other method.
func New(nodes []Node, joints []Joint, links *[]Link) *Rig {
	r := &Rig{Nodes: nodes, links: links, constraints: make([]constraint, len(joints)), unknowns: make([]geom.Vec, len(nodes))}
	var all, tree []cholesky.Edge
	reached, anchors := make([]bool, len(nodes)), 0
	for k, j := range joints {
		r.constraints[k].Joint = j
		if j.B == store.None {
			anchors, reached[j.A] = anchors+1, true
			continue
		}
		all = append(all, j.Edge)
		r.constraints[k].loose = reached[j.A] && reached[j.B]
		if !r.constraints[k].loose {
			tree = append(tree, j.Edge)
		}
		reached[j.A], reached[j.B] = true, true
	}
	r.Anchored, r.hasLoops = anchors > 0, anchors > 1 || len(all) > len(tree)

	// A large mesh would fill the matrix in. Then only a tree of its links goes there.
	fits := r.matrix.Analyse(len(nodes), all, tuning.MatrixWork+tuning.MatrixWorkPerLink*len(joints))
	r.hasLoose = !fits
	if r.hasLoose {
		r.matrix.Analyse(len(nodes), tree, 0)
	}
	for k := range r.constraints {
		c := &r.constraints[k]
		c.loose = c.loose && r.hasLoose
		if !c.loose && c.B != store.None {
			c.block = r.matrix.Block(c.Edge)
		}
	}
	r.cost = len(nodes) + len(joints) + r.matrix.Work()/16
	r.Shortest, r.Exactest = tuning.Intervals(r.cost)
	return r
}

func (r *Rig) link(c *constraint) *Link { return &(*r.links)[c.Link] }

// Links yields the slot of each link, and the nodes at its ends.
func (r *Rig) Links(yield func(Joint) bool) {
	for k := range r.constraints {
		if !yield(r.constraints[k].Joint) {
			return
		}
	}
}

// Cost returns the work of an interval, in about that of one link.
func (r *Rig) Cost() int { return r.cost }

// Weigh takes in the masses and places of the nodes, and the coefficients of the links.
func (r *Rig) Weigh() {
	r.Mass, r.Stiff, r.hasQuick, r.stored = 0, false, false, 0
	for k := range r.Nodes {
		r.Mass += r.Nodes[k].Mass
	}
	for k := range r.constraints {
		c := &r.constraints[k]
		l := r.link(c)
		c.give = 1 / r.Nodes[c.A].Mass
		if c.B != store.None {
			c.give += 1 / r.Nodes[c.B].Mass
		}
		c.rigid = fmath.Min(tuning.Rigid*r.Mass, tuning.MostRigid/c.give)
		c.ringing = fmath.Max(math.Sqrt(l.Stiffness*c.give), l.Damping*c.give)
		c.stiff = l.Stiffness == 0 || c.ringing*r.Shortest > 1
		r.hasQuick = r.hasQuick || c.stiff && l.Stiffness > 0
		switch {
		case c.loose: // as soft as the few rounds that it gets can follow: half solved, it would shake
			c.compliance = float64(tuning.LooseSoftness * c.give * r.Shortest * r.Shortest / 2)
		case r.hasLoops: // it may be asked for the impossible: a straight bridge would need infinite tension
			c.compliance = 1 / (r.Mass * tuning.LoopRinging * tuning.LoopRinging)
		}
		r.Stiff, r.stored = r.Stiff || c.stiff, r.stored+l.Stored(r.spanOf(c, 0).Len())
	}
	r.Renew()
}

// Renew readies a rig for a stride.
func (r *Rig) Renew() {
	r.Blows = max(tuning.FewestBlows, tuning.BlowWork/r.cost)
	r.start, r.braced = 0, 0
	for k := range r.constraints {
		r.constraints[k].wasTaut = r.link(&r.constraints[k]).Taut
	}
}

// spanOf returns the way from A to B, now.
func (r *Rig) spanOf(c *constraint, now float64) geom.Vec {
	if c.B == store.None {
		anchor := &r.link(c).Anchor
		return anchor.Pos.Plus(anchor.Velocity, now).Sub(r.Nodes[c.A].Pos)
	}
	return r.Nodes[c.B].Pos.Sub(r.Nodes[c.A].Pos)
}

// velocityOf returns the velocity of B as A sees it.
func (r *Rig) velocityOf(c *constraint) geom.Vec {
	if c.B == store.None {
		return r.link(c).Anchor.Velocity.Sub(r.Nodes[c.A].Vel)
	}
	return r.Nodes[c.B].Vel.Sub(r.Nodes[c.A].Vel)
}

// accelerationOf returns the acceleration of B as A sees it, with a share of the links' pull.
func (r *Rig) accelerationOf(c *constraint, pull float64) geom.Vec {
	a := &r.Nodes[c.A]
	if c.B == store.None {
		return a.Acc.Plus(a.Pull, pull).Scale(-1)
	}
	b := &r.Nodes[c.B]
	return b.Acc.Sub(a.Acc).Plus(b.Pull.Sub(a.Pull), pull)
}
