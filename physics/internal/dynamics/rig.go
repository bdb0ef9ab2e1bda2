package dynamics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A rig is a set of balls that are linked together, laid out so that the forces in its links can be
// found all at once. Visiting links one by one would take thousands of rounds to pass the weight
// of a heavy ball up a light chain.
type rig struct {
	knots     span // the first is the root of its tree
	strands   span // the tree from the root outward, then from firstLoop those that close loops
	firstLoop int32
	// A rig that is fastened twice, or has loops, may be asked for the impossible: a straight
	// bridge would need infinite tension. Its rods and ropes give a little under this much force.
	strength float64
	twang    float64 // the rate at which a link would, if it bore the whole rig
}

func (r *rig) isSmall() bool { return r.knots.to-r.knots.from <= tuning.SmallRig }

type span struct{ from, to int32 }

// A knot is a ball in a rig. Knot zero is every fixed point.
type knot struct {
	Ball, rig int32
	held      geom.Vec // the acceleration that its contacts gave it in the last stride
	acc       geom.Vec // what it would have in this stride, with those contacts

	// For respond.
	xx, xy, yy  float64 // its mass, with all that hangs from it, as a matrix
	push, moved geom.Vec
}

// A strand is a link in a rig: from knot a, which is nearer the root, to b.
type strand struct {
	link, a, b int32
	anchor     geom.Vec // where b is if it is fixed, or less where a is if that is

	start        geom.Vec // from a to b, at the start of the stride
	length       float64  // of that
	target, give float64  // it ends the stride at target + give x tension long
	snapped      bool     // a rope that has come taut in this stride

	// For respond.
	along                geom.Vec
	active               bool
	want, soft, strength float64
	reach                geom.Vec
	perGive              float64
}

// PlanRigs sorts the links into rigs, by a search outward from a fixed end if the rig has one, and
// otherwise from any ball.
func (dy *System) PlanRigs() {
	for _, k := range dy.Knots {
		dy.Nodes[k.Ball].Knot = 0
	}
	dy.Rigs, dy.strands, dy.Knots, dy.LinksChanged = dy.Rigs[:0], dy.strands[:0], append(dy.Knots[:0], knot{}), false

	links := dy.Links.Items
	p := planner{dy, make([]int32, len(dy.Balls)), make([]int32, 2*len(links)), make([]bool, len(links))}
	for end := range int32(len(p.next)) {
		first := &p.first[p.ballAt(end)]
		p.next[end], *first = *first-1, end+1
	}
	for _, anchored := range [...]bool{true, false} {
		for end := range int32(len(p.next)) {
			ball := p.ballAt(end)
			if ball != model.Ground && dy.Nodes[ball].Knot == 0 && (p.ballAt(end^1) == model.Ground) == anchored {
				p.planRig(end)
			}
		}
	}
}

// A planner lists the ends of links by ball. End 2i is link i's from, and 2i+1 its to.
type planner struct {
	*System
	first  []int32 // one more than each ball's first end
	next   []int32
	placed []bool
}

func (p *planner) endAt(end int32) End {
	l := &p.Links.Items[end>>1]
	return [...]End{l.From, l.To}[end&1]
}

func (p *planner) ballAt(end int32) int32 { return p.Movable(p.endAt(end)) }

func (p *planner) planRig(rootEnd int32) {
	r := rig{knots: span{from: p.addKnot(p.ballAt(rootEnd))}, strands: span{from: int32(len(p.strands))}}
	if p.ballAt(rootEnd^1) == model.Ground {
		p.placed[rootEnd>>1] = true
		p.strands = append(p.strands, strand{link: rootEnd >> 1, b: r.knots.from,
			anchor: p.PlaceOf(p.endAt(rootEnd ^ 1)).Scale(-1)})
	}
	var loops []strand
	var mass, length float64
	var strained bool
	for a := r.knots.from; int(a) < len(p.Knots); a++ {
		mass += p.Traits.Items[p.Knots[a].Ball].Mass
		for end := p.first[p.Knots[a].Ball] - 1; end != store.None; end = p.next[end] {
			if p.placed[end>>1] {
				continue
			}
			other := p.ballAt(end ^ 1)
			s := strand{link: end >> 1, a: a, b: p.Nodes[other].Knot}
			p.placed[end>>1], length = true, fmath.Max(length, p.Links.Items[end>>1].Length)
			switch {
			case other == model.Ground:
				s.anchor, strained = p.PlaceOf(p.endAt(end^1)), true
			case s.b != 0:
				loops, strained = append(loops, s), true
				continue
			default:
				s.b = p.addKnot(other)
			}
			p.strands = append(p.strands, s)
		}
	}
	r.firstLoop, p.strands = int32(len(p.strands)), append(p.strands, loops...)
	r.knots.to, r.strands.to = int32(len(p.Knots)), int32(len(p.strands))
	if strained { // without gravity, a length per second squared stands in for it
		r.strength = tuning.RigStrength * mass * fmath.Max(p.Laws.Gravity.Len(), length)
	}
	for _, s := range p.strandsOf(&r) { // until the tensions are known, any link may bear it all
		if l := &p.Links.Items[s.link]; l.Length > 0 {
			give := p.Balls[p.Knots[s.a].Ball].InvMass + p.Balls[p.Knots[s.b].Ball].InvMass
			r.twang = fmath.Max(r.twang, math.Sqrt(mass*p.Gravity*give/l.Length))
			p.Pace.wish(math.Sqrt(l.Stiffness * give))
		}
	}
	p.Pace.need(r.twang)
	p.Rigs = append(p.Rigs, r)
}

func (dy *System) addKnot(ball int32) int32 {
	dy.Nodes[ball].Knot = int32(len(dy.Knots))
	dy.Knots = append(dy.Knots, knot{Ball: ball, rig: int32(len(dy.Rigs))})
	return dy.Nodes[ball].Knot
}

func (dy *System) knotsOf(r *rig) []knot     { return dy.Knots[r.knots.from:r.knots.to] }
func (dy *System) strandsOf(r *rig) []strand { return dy.strands[r.strands.from:r.strands.to] }

// spanOf returns the way from one end of a strand to the other.
func (dy *System) spanOf(s *strand, now float64) geom.Vec {
	return dy.Balls[dy.Knots[s.b].Ball].At(now).Add(s.anchor).Sub(dy.Balls[dy.Knots[s.a].Ball].At(now))
}
