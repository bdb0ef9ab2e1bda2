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
// costs a lone ball is given back to it, so that it loops the loop for ever.

func (dy *System) openGlide(is *island.Island, now float64) {
	g := &is.Glide
	g.Open = g.Curved && is.Size() == 1 && len(dy.crew.moving) == 1 && len(dy.crew.rigs) == 0
	if g.Open {
		i := dy.crew.moving[0]
		g.Field = dy.Balls[i].Acc
		g.Balance = dy.glideBalance(i, g.Field, now)
	}
}

// glideBalance takes the ball to be on the surface. What it gives up in sinking goes into the dent.
func (dy *System) glideBalance(i int32, field geom.Vec, now float64) float64 {
	var c, deepest contact.Point
	for end := dy.contacts.FirstEnd(i); end != contact.NoEnd; end = dy.contacts.NextEnd(end) {
		if p := &dy.contacts.Pairs.Items[end>>1]; p.State != contact.Slipping {
			dy.contacts.Measure(&c, p, now)
			if c.Gap < deepest.Gap {
				deepest.Gap, deepest.Normal = c.Gap, c.Normal
			}
		}
	}
	return dy.BalanceOf(i, field, now) - float64(dy.Traits.Items[i].Mass*deepest.Gap*field.Dot(deepest.Normal))
}

func (dy *System) closeGlide(is *island.Island, now float64) {
	g, i := &is.Glide, is.Awake.First>>1
	open := g.Open
	g.Open = false
	if !open || dy.Laws.Rolling > 0 {
		return
	}
	var rolls bool
	for end := dy.contacts.FirstEnd(i); end != contact.NoEnd; end = dy.contacts.NextEnd(end) {
		p := &dy.contacts.Pairs.Items[end>>1]
		if p.State != contact.Resting {
			continue
		}
		_, friction := dy.contacts.Between(p)
		force := dy.contacts.Solver.Force(p.Lane)
		slips := friction > 0 && math.Abs(float64(force.Friction)) >= 0.99*friction*float64(force.Normal)
		if slips || !dy.contacts.BodyOf(p).IsStill() || dy.contacts.LineOf(p).Belt != 0 {
			return
		}
		rolls = rolls || friction > 0
	}
	dy.Ledger.Absorbed -= dy.scaleMotion(i, g.Balance-dy.glideBalance(i, g.Field, now), tuning.MostRepaid, rolls, now)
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
