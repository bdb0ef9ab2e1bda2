package dynamics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/island"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A still line does no work on a ball that slides along it without friction, or rolls without slipping.
// But a ball on a curve goes by parabolas, and meets each join between pieces a little askew. And a contact
// gives a little whenever a link pulls it harder, which damps whatever swings from that link. What those cost
// a lone ball or a lone rig is given back to it, so that it loops the loop, or swings, for ever.

func (dy *System) openGlide(is *island.Island, now float64) {
	g, c := &is.Glide, &dy.crew
	if len(c.rigs) == 0 {
		g.Open = g.Curved && is.Size() == 1 && len(c.moving) == 1
	} else {
		g.Open = is.Pressed && len(c.rigs[0].Balls) == is.Size() && len(dy.pushed) == 0 && dy.Attractors.Len() == 0 && !dy.Swelling
		g.Landing = g.Open && dy.isLanding(is)
	}
	g.Open = g.Open && is.Bearings == 0 && dy.Balls[c.moving[0]].SpinAcc == 0
	if g.Open {
		g.Field = dy.Balls[c.moving[0]].Acc
		g.Balance = dy.glideBalance(is, now)
	}
}

// isLanding reports whether some contact of an island may be taking a blow that it is not to give back.
func (dy *System) isLanding(is *island.Island) bool {
	gr := dy.contacts
	dy.found = gr.Solver.AppendTags(dy.found[:0], &is.Contacts)
	for _, pair := range dy.found {
		p := &gr.Pairs.Items[pair]
		restitution, _ := gr.Between(p)
		if restitution < 1 && (!p.IsLine() || dy.Balls[p.Ball[0]].Hits > 0 || gr.Solver.Load(p.Lane) == 0) {
			return true
		}
	}
	return false
}

// glideBalance returns the island's kinetic energy, less the work of its field. It takes a lone ball to be
// on the surface: what that gives up in sinking goes into the dent.
func (dy *System) glideBalance(is *island.Island, now float64) (sum float64) {
	field := is.Glide.Field
	for m := is.Awake.First; m != 0; m = dy.contacts.Islands.Members[m].Next {
		sum += dy.BalanceOf(m>>1, field, now)
	}
	i := is.Awake.First >> 1
	var c, deepest contact.Point
	for end := dy.contacts.FirstEnd(i); end != contact.NoEnd && dy.Nodes[i].Rig == 0; end = dy.contacts.NextEnd(end) {
		if p := &dy.contacts.Pairs.Items[end>>1]; p.State != contact.Slipping {
			dy.contacts.Measure(&c, p, now)
			if c.Gap < deepest.Gap {
				deepest.Gap, deepest.Normal = c.Gap, c.Normal
			}
		}
	}
	return sum - float64(dy.Traits.Items[i].Mass*deepest.Gap*field.Dot(deepest.Normal))
}

// closeGlide returns the normal of a line that a rig has run along, or zero.
func (dy *System) closeGlide(is *island.Island, now float64) (floor geom.Vec) {
	open := is.Glide.Open
	is.Glide.Open = false
	if !open || dy.Laws.Rolling > 0 {
		return floor
	}
	gr := dy.contacts
	var rolls bool
	var normal geom.Vec
	dy.found = gr.Solver.AppendTags(dy.found[:0], &is.Contacts)
	for _, pair := range dy.found {
		p := &gr.Pairs.Items[pair]
		_, friction := gr.Between(p)
		force := gr.Solver.Force(p.Lane)
		slips := friction > 0 && math.Abs(float64(force.Friction)) >= 0.99*friction*float64(force.Normal)
		if slips || p.IsLine() && (!gr.BodyOf(p).IsStill() || gr.LineOf(p).Belt != 0) {
			return floor
		}
		if p.IsLine() {
			rolls, normal = rolls || friction > 0, gr.Solver.Normal(p.Lane)
		}
	}
	i, lost := is.Awake.First>>1, is.Glide.Balance-dy.glideBalance(is, now)
	if r := dy.Links.RigOf(i); r != nil {
		dy.loadRig(r, now)
		kinetic := r.Kinetic(r.Velocity()) // if nothing swings, it is only settling into its dents
		lost = fmath.Clamp(lost+r.Work(), -kinetic, float64(fmath.Bit(!is.Glide.Landing))*kinetic)
		r.Owe(lost)
		floor = normal
	} else {
		lost = dy.scaleMotion(i, lost, tuning.MostRepaid, rolls, now)
	}
	dy.Ledger.Absorbed -= lost
	return floor
}

// Graze reports whether a ball that meets a line and does not bounce is only gliding on to it.
// If not, the impact upsets the account of either ball.
func (dy *System) Graze(p *contact.Pair, c *contact.Point, bounces bool) (grazes bool) {
	for _, i := range p.Ball {
		if dy.Nodes[i].Island != 0 {
			g := &dy.contacts.IslandOf(i).Glide
			g.Open = g.Open && !bounces && p.IsLine() && !dy.contacts.BodyOf(p).Moves && c.Approach < tuning.ExactTurn*math.Abs(c.Past)
			grazes = g.Open || grazes
		}
	}
	return grazes
}
