// Package rig finds the forces in rods, ropes and springs.
//
// A rig is a set of balls that links join, directly or not. The forces in all its links are found at
// once, as visiting them one by one would take thousands of rounds to pass the weight of a heavy ball
// up a light chain. An interval of its life goes:
//
//	Pace, Plan   how long the interval may be, and a steady pull on each ball for that long
//	Relay        in each substep, if contacts push it in ways that the plan did not foresee
//	Brace, Blow  at an impact, which rods and taut ropes pass on in the same instant
//	Snap         if a rope comes taut hard while contacts hold the rig
//	Close        at its end, which may come early, to settle the energy
//
// The package knows nothing of the world: the caller fills in each Node before a call, and reads it after.
package rig

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/cholesky"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A Node is a ball in a rig, or the rotor of one: see mount.go.
type Node struct {
	Ball     int32
	Rotor    int32   // of a ball, or zero
	Radius   float64 // of a rotor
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
	Side int32 // the end of the link that A is at
	cholesky.Edge
}

// A constraint is a link in a rig. Its tension pulls A toward B.
type constraint struct {
	Joint
	block      int32
	closesLoop bool
	mount      *mount  // nil for a plain link
	leg        leg     // the first
	farLeg     *leg    // that of B, if there are pulleys between
	fixed      float64 // the way from its first pulley to its last

	give       float64 // the sum of 1/mass at its ends
	rigid      float64 // a weight, as a mass, that nothing in the rig could tell from an infinite one
	compliance float64 // stretch per force, of a rod or rope that must give a little
	ringing    float64 // the rate at which an elastic link swings or relaxes
	stiff      bool    // it passes on a blow at once: it is not elastic, or is too quick to follow
	loose      bool    // it is left out of the matrix

	// In this interval.
	firstLength       float64
	length            float64 // at the start, or for an elastic link at the last audit
	target, yield     float64 // it ends the interval target + yield x tension long
	tension           float64
	wasTaut, snapping bool
	idle, deferred    bool    // a rope that the plan gives no tension; one whose snap is left to Snap
	load              float64 // that it would have to bear; see breaking.go
	relayed, carried  float64 // impulses beyond the plan: in this substep, and in those before
	strayed, slack    float64 // length beyond the plan; and see measureSlack

	row
}

// Rig is a set of linked balls.
type Rig struct {
	Nodes         []Node
	Balls, Rotors []Node // the first of those, and the rest
	Anchored      bool
	Stiff         bool // some link passes on blows
	Mass          float64
	Shortest      float64 // interval that it can afford
	Exactest      float64 // the shortest that it can afford just to be more exact
	SnapDue       float64 // for the caller: when it is to ask MustSnap
	Account       Account

	links       *[]Link
	constraints []constraint
	matrix      cholesky.Matrix
	unknowns    []geom.Vec
	cost        int // of an interval, in about the work of one link
	workPerLink int // that the matrix was allowed
	hasLoops    bool
	hasLoose    bool
	hasBounds   bool // some link is a rope or a motor
	hasMotor    bool
	breakable   bool
	hasQuick    bool    // some spring is stiff
	quickest    float64 // ringing that it can afford to follow
	mayRing     bool    // some spring is that quick, and followed only while it rings

	start, time float64 // of the interval, as planned
	whirl       float64 // the greatest centripetal acceleration in a stiff link
	braced      float64 // when it was last rid of stretching speed
	stored      float64 // elastic energy, at the start
	blows       int     // passed on in this stride
	winding     bool
	substep     float64
	relayedFor  float64 // the substeps so far
	factored    bool    // the matrix is that of the rows as they are
}

// Account is the energy that a rig's links have brought or taken. The caller empties it.
type Account struct {
	Driven  float64 // the work of moving anchors, and of winding links to a new length
	Snapped float64 // lost as ropes came taut, and as links broke
	Damped  float64
	Rubbed  float64 // in joints
	Sprung  float64 // given back by links that contacts had strained
	Broke   bool    // some link has
}

// New returns a rig. Each joint must have an end among the joints before it, but for the first.
// Weigh must be called before any other method.
func New(nodes []Node, joints []Joint, links *[]Link) *Rig {
	r := &Rig{Nodes: nodes, links: links, constraints: make([]constraint, len(joints))}
	reached := make([]bool, len(nodes))
	for k, j := range joints {
		c := &r.constraints[k]
		c.Joint = j
		r.makeLegs(c)
		if !r.link(c).IsPlain() {
			r.mountOn(c)
		}
		if k > 0 && r.link(c).ID == r.link(&r.constraints[k-1]).ID { // the rows of a joint make no loop among themselves
			c.closesLoop = r.constraints[k-1].closesLoop
			continue
		}
		if c.leg.B == store.None {
			r.hasLoops, r.Anchored = r.hasLoops || r.Anchored, true
		}
		if j.B == store.None {
			reached[j.A] = true
			continue
		}
		c.closesLoop = reached[j.A] && reached[j.B]
		r.hasLoops, reached[j.A], reached[j.B] = r.hasLoops || c.closesLoop, true, true
	}
	r.Balls, r.Rotors, r.unknowns = r.Nodes[:len(nodes)], r.Nodes[len(nodes):], make([]geom.Vec, len(r.Nodes))
	return r
}

// layOut puts the links in the matrix. A large mesh would fill it in, and if that takes too much work
// only a tree of the links goes there.
func (r *Rig) layOut(workPerLink int) {
	var all, tree []cholesky.Edge
	for k := range r.constraints {
		c, first := &r.constraints[k], len(all)
		if c.B != store.None {
			all = append(all, c.Edge)
		}
		for n := 0; c.mount != nil && n < len(c.mount.blocks); n++ {
			all = append(all, c.mount.blocks[n].Edge)
		}
		if !c.closesLoop {
			tree = append(tree, all[first:]...)
		}
	}
	fits := r.matrix.Analyse(len(r.Nodes), all, tuning.MatrixWork+workPerLink*len(r.constraints))
	r.hasLoose, r.workPerLink = !fits, workPerLink
	if r.hasLoose {
		r.matrix.Analyse(len(r.Nodes), tree, math.MaxInt)
	}
	for k := range r.constraints {
		c := &r.constraints[k]
		c.loose = c.closesLoop && r.hasLoose
		if !c.loose && c.B != store.None {
			c.block = r.matrix.Block(c.Edge)
		}
		for n := 0; c.mount != nil && !c.loose && n < len(c.mount.blocks); n++ {
			c.mount.blocks[n].number = r.matrix.Block(c.mount.blocks[n].Edge)
		}
	}
	r.cost = len(r.Nodes) + len(r.constraints) + r.matrix.Work()/16
	r.quickest = tuning.QuickestRinging(r.cost)
}

func (r *Rig) link(c *constraint) *Link { return &(*r.links)[c.Link] }

// first returns the link that keeps what lasts of the rig as a whole.
func (r *Rig) first() *Link { return r.link(&r.constraints[0]) }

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

// Renew readies a rig for a stride.
func (r *Rig) Renew() {
	r.start, r.braced, r.blows = 0, 0, 0
	for k := range r.constraints {
		r.constraints[k].wasTaut = r.link(&r.constraints[k]).Taut
	}
}
