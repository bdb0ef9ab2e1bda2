package dynamics

import (
	"github.com/ballpit/ballpit/physics/internal/broadphase"
	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A moving line is infinitely strong, so a ball caught between it and another line would be crushed,
// or shot out at any speed like a wet pip. Something must give, and it is the moving line: it lets
// go of that ball until it has passed through it. A fixed line never does.
const (
	// Two surfaces trap a ball if they are within 20 degrees of parallel, which is when the dot
	// product of their normals is under narrowWedge. A wider wedge drives the ball out at under
	// three times its own speed, unless friction or a third side holds it in. That shows as
	// trappedHits recent impacts, and then any acute wedge counts.
	narrowWedge = -0.94
	acuteWedge  = -0.05
	trappedHits = 24
	// A ball rattles if it comes at the line this many times faster than the line moves. Every
	// such bounce speeds it up, so it is let go sooner: with rattleRoom of each ball's radius to spare.
	rattling   = 3
	rattleRoom = 0.5
	// A rattle is followed through a row of at most this many balls.
	longestRow = 64
)

// IsPinched reports whether the ball of a pair has no room left to make way for its moving line.
func (dy *System) IsPinched(p *contact.Pair, c *contact.Point, now float64) bool {
	i := p.Ball[0]
	b := &dy.Balls[i]
	if c.Gap > tuning.Slop*c.Size {
		return dy.OverBudget() // the line spins too fast to follow
	}
	if dy.IsJammed(b) && dy.OverBudget() {
		return true
	}
	if c.Gap < -tuning.Crushed*c.Size || dy.IsJammed(b) && p.State == contact.Resting {
		return dy.leansOnOtherBody(p)
	}

	room, row, wedge := float64(tuning.Sliver*c.Size)-c.Gap, 1, narrowWedge
	trapped, advance := b.Hits > trappedHits, -c.Velocity.Dot(c.Normal)
	if trapped || c.Approach > rattling*fmath.Positive(advance) && c.Approach > dy.RestingSpeed(b, &dy.Balls[model.Ground], c.Size) {
		room, row = float64(rattleRoom*c.Size)-c.Gap, longestRow
	}
	if trapped {
		wedge = acuteWedge
	}
	for normal := c.Normal; row > 0; row, wedge = row-1, narrowWedge {
		var far contact.Point
		if i = dy.opposite(&far, i, normal, wedge, row > 1, now); i == store.None || far.Gap > room {
			return false
		}
		if i == model.Ground {
			return c.Velocity.Sub(far.Velocity).Dot(far.Normal.Sub(c.Normal)) > 1e-6*c.Velocity.Span()
		}
		room, normal = room-far.Gap+float64(rattleRoom*far.Size), far.Normal.Scale(-1)
	}
	return false
}

// leansOnOtherBody reports whether a chain of resting balls joins a pair's line to one that does
// not move with it. If none does, the load is the balls' own, as in a spinning drum, and is borne.
func (dy *System) leansOnOtherBody(from *contact.Pair) (leans bool) {
	dy.Chain, dy.Balls[from.Ball[0]].Marked = append(dy.Chain[:0], from.Ball[0]), true
	for k := 0; k < len(dy.Chain) && !leans; k++ {
		for end := dy.contacts.FirstEnd(dy.Chain[k]); end != contact.NoEnd; end = dy.contacts.NextEnd(end) {
			p := &dy.contacts.Pairs.Items[end>>1]
			switch other := &dy.Balls[p.Across(end)]; {
			case p.State != contact.Resting:
			case p.IsLine():
				leans = leans || !dy.contacts.BodyOf(p).MovesWith(dy.contacts.BodyOf(from))
			case !other.Marked:
				other.Marked, dy.Chain = true, append(dy.Chain, p.Across(end))
			}
		}
	}
	dy.Unmark(dy.Chain)
	return leans
}

// opposite finds the nearest shape across ball i from normal: a line within the wedge, or if
// ballsToo a ball straight ahead. It returns that ball, the ground for a line, or none.
func (dy *System) opposite(nearest *contact.Point, i int32, normal geom.Vec, wedge float64, ballsToo bool, now float64) int32 {
	found := int32(store.None)
	dy.Charge(int(dy.Nodes[i].Count), 4)
	var c contact.Point
	consider := func(p *contact.Pair, wedge float64) {
		if dy.contacts.Measure(&c, p, now); c.Normal.Dot(normal) < wedge && (found == store.None || c.Gap < nearest.Gap) {
			found, *nearest = p.Ball[1], c
		}
	}
	for end := dy.contacts.FirstEnd(i); end != contact.NoEnd; end = dy.contacts.NextEnd(end) {
		if p := &dy.contacts.Pairs.Items[end>>1]; p.IsLine() && p.State != contact.Slipping {
			consider(p, wedge)
		}
	}
	if circle := &dy.near.Circles.Discs[i]; ballsToo {
		for _, j := range dy.near.WithoutIdle(i, dy.near.Circles.Search(circle.X, circle.Y, circle.Radius, broadphase.MostFound)) {
			if k := dy.contacts.PairBetween(i, j, store.None); j != i && (k == store.None || dy.contacts.Pairs.Items[k].State != contact.Slipping) {
				consider(&contact.Pair{Ball: [2]int32{i, j}}, narrowWedge)
			}
		}
	}
	return found
}
