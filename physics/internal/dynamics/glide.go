package dynamics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/island"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A still line does no work on a ball that slides along it without friction, or rolls without slipping.
// But a ball on a curve goes by parabolas, and meets each join between pieces a little askew. What that
// costs a lone ball is given back to it, so that it loops the loop for ever. So is what rigs lose: see give.go.

// openGlide starts the account of an interval, if the island needs one.
func (dy *System) openGlide(is *island.Island, now, time float64) {
	g, c := &is.Glide, &dy.crew
	g.Swings = len(c.rigs) > 0
	if g.Swings {
		g.Open, g.Steady = is.Pressed, is.Pressed && g.Shaken == 0 && dy.isSteady(now, time)
	} else {
		g.Open = g.Curved && is.Size() == 1 && len(c.moving) == 1 && is.Bearings == 0
	}
	if g.Open {
		g.Balance = dy.glideBalance(is, now)
	}
}

// glideBalance returns the island's kinetic energy, less the work of all steady forces but links and contacts.
func (dy *System) glideBalance(is *island.Island, now float64) (sum float64) {
	var field geom.Vec
	for m := is.Awake.First; m != 0; m = dy.contacts.Islands.Members[m].Next {
		i := m >> 1
		if island.IsHinge(m) {
			b := &dy.Bodies.Items[i]
			sum += b.SpinEnergy(b.SpinAt(now))
			continue
		}
		field = dy.fieldOn(i)
		if dy.Attractors.Len() > 0 {
			field = field.Add(dy.NotesOf(i).Orbit.Pull)
		}
		sum += dy.BalanceOf(i, field, now)
		if len(dy.pushed) > 0 {
			sum -= float64(dy.NotesOf(i).Torque * dy.Balls[i].AngleAt(now))
		}
	}
	if !is.Glide.Swings {
		sum += dy.dentEnergy(is.Awake.First>>1, field, now)
	}
	return sum
}

// dentEnergy returns what a lone ball has given up in sinking into its line.
func (dy *System) dentEnergy(i int32, field geom.Vec, now float64) float64 {
	var c, deepest contact.Point
	for end := dy.contacts.FirstEnd(i); end != contact.NoEnd; end = dy.contacts.NextEnd(end) {
		if p := &dy.contacts.Pairs.Items[end>>1]; p.State != contact.Slipping {
			dy.contacts.Measure(&c, p, now)
			if c.Gap < deepest.Gap {
				deepest.Gap, deepest.Normal = c.Gap, c.Normal
			}
		}
	}
	return -float64(dy.Traits.Items[i].Mass * deepest.Gap * field.Dot(deepest.Normal))
}

// closeGlide settles the account, if it is open.
func (dy *System) closeGlide(is *island.Island, now float64) {
	if !is.Glide.Open {
		return
	}
	is.Glide.Open = false
	if lost := is.Glide.Balance - dy.glideBalance(is, now); is.Glide.Swings {
		dy.Ledger.Absorbed -= dy.oweRigs(is, lost, now)
	} else {
		dy.Ledger.Absorbed -= dy.repayGlider(is, lost, now)
	}
}

// repayGlider gives a lone ball what it has lost, unless its lines have rightly done work. It returns what it gave.
func (dy *System) repayGlider(is *island.Island, lost, now float64) float64 {
	gr, rolls := dy.contacts, false
	dy.found = gr.Solver.AppendTags(dy.found[:0], &is.Contacts)
	for _, pair := range dy.found {
		p := &gr.Pairs.Items[pair]
		_, friction := gr.Between(p)
		force := gr.Solver.Force(p.Lane)
		slips := friction > 0 && math.Abs(float64(force.Friction)) >= 0.99*friction*float64(force.Normal)
		if slips || dy.Laws.Rolling > 0 || !gr.BodyOf(p).IsStill() || gr.LineOf(p).Belt != 0 {
			return 0
		}
		rolls = rolls || friction > 0
	}
	return dy.scaleMotion(is.Awake.First>>1, lost, tuning.MostRepaid, rolls, now)
}

// Upset closes the account of a ball's island unsettled, as something has acted that it does not know of.
func (dy *System) Upset(i int32) {
	if dy.Nodes[i].Island != 0 {
		dy.contacts.IslandOf(i).Glide.Open = false
	}
}

// Graze reports whether a ball that meets a line and does not bounce is only gliding on to it.
// If not, the impact upsets the account of either ball.
func (dy *System) Graze(p *contact.Pair, c *contact.Point, bounces bool) (grazes bool) {
	for _, i := range p.Ball {
		if dy.Nodes[i].Island != 0 {
			g := &dy.contacts.IslandOf(i).Glide
			g.Open = g.Open && !bounces && p.IsLine() && !dy.contacts.BodyOf(p).Moves && !dy.contacts.IsSolid(p) && c.Approach < tuning.ExactTurn*math.Abs(c.Past)
			grazes = g.Open || grazes
		}
	}
	return grazes
}
