package dynamics

import (
	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A driven line is as solid as a fixed one, and infinitely strong. So a ball that is caught between
// it and something else that cannot yield would be crushed, or shot out at any speed like a wet pip.
// Something must give, and it is the driven line: it lets go of that ball until it has passed through
// it. Weight, speed and crowding are no reasons to, and two lines of one body trap nothing.
const (
	// Two surfaces trap a ball at once if they are within 20 degrees of parallel, which is when the dot
	// product of their normals is under narrowWedge. A wider wedge drives the ball out at under three
	// times its own speed, unless friction or a third side holds it in. Then any acute wedge counts.
	narrowWedge = -0.94
	acuteWedge  = -0.05
	// A ball rattles if it comes at the line this many times faster than the line moves, with only
	// rattleRoom of each ball's radius to spare in a row of at most longestRow.
	rattling   = 3
	rattleRoom = 0.5
	longestRow = 64
	// A crush shows as a dent, and is followed through the contacts that bear crushShare of its force. Or it
	// shows as crushHits recent impacts, and is followed through the balls that have had half as many.
	crushShare = 0.1
	crushHits  = 64
)

// IsTrapped reports whether the ball of a pair has no place to go from its driven line.
func (dy *System) IsTrapped(p *contact.Pair, c *contact.Point, now float64) bool {
	if c.Gap > tuning.Slop*c.Size {
		return false
	}
	if dy.isShutIn(p, c, tuning.Sliver, 1, now) {
		return true
	}
	if dy.Balls[p.Ball[0]].Hits > crushHits && dy.isCrushed(p, c, 0, crushHits/2, now) {
		return true
	}
	return isInSolver(p) && dy.isDented(p.Ball[0], c, now) && dy.isCrushed(p, c, crushShare*dy.contacts.ForceOf(p).Normal, 0, now)
}

func isInSolver(p *contact.Pair) bool { return p.Lane != store.None || p.Touches != 0 }

// isDented reports whether a ball has a deep dent, from its line or from a ball, which takes half of their overlap.
func (dy *System) isDented(i int32, c *contact.Point, now float64) bool {
	gr, dented := dy.contacts, c.Gap < -tuning.Crushed*c.Size
	for end := gr.FirstEnd(i); end != contact.NoEnd && !dented; end = gr.NextEnd(end) {
		if p := &gr.Pairs.Items[end>>1]; p.State == contact.Resting && gr.IsSolid(p) {
			dented = gr.IsDented(p, tuning.Crushed)
		} else if p.State == contact.Resting && !p.IsLine() {
			a, b := &dy.Balls[i], &dy.Balls[p.Across(end)]
			d, reach := b.At(now).Sub(a.At(now)), a.Radius+b.Radius-float64(2*tuning.Crushed*fmath.Min(a.Radius, b.Radius))
			dented = d.Dot(d) < reach*reach
		}
	}
	return dented
}

// IsRattling reports whether a ball is bouncing to and fro in a gap that its driven line is about to
// close. Each such bounce would speed it up, without limit.
func (dy *System) IsRattling(p *contact.Pair, c *contact.Point, now float64) bool {
	return c.Approach > rattling*fmath.Positive(-c.Velocity.Dot(c.Normal)) && dy.isShutIn(p, c, rattleRoom, longestRow, now)
}

// isShutIn reports whether a straight row of balls, with little room between them, leads from a
// pair's line to another that it is closing on.
func (dy *System) isShutIn(p *contact.Pair, c *contact.Point, room float64, row int, now float64) bool {
	spare, i := float64(room*c.Size)-c.Gap, p.Ball[0]
	if dy.Balls[i].Solid {
		return dy.isClamped(p, c, room, now)
	}
	for normal := c.Normal; row > 0 && !dy.Balls[i].Solid; row-- {
		var far contact.Point
		i = dy.opposite(&far, i, p, normal, row > 1, now)
		if i == store.None || far.Gap > spare {
			return false
		}
		if i == model.Ground {
			return isClosing(c, &far)
		}
		spare, normal = spare-far.Gap+float64(room*far.Size), far.Normal.Scale(-1)
	}
	return false
}

// isClamped is that for a solid, which can turn out of the way unless the two lines bear on it just opposite each other.
func (dy *System) isClamped(from *contact.Pair, c *contact.Point, room, now float64) bool {
	gr := dy.contacts
	least, most := gr.Survey(from, now, tuning.Slop, nil).Patch(c.Normal, c.Point)
	var far contact.Point
	for end := gr.FirstEnd(from.Ball[0]); end != contact.NoEnd; end = gr.NextEnd(end) {
		p := &gr.Pairs.Items[end>>1]
		if !p.IsLine() || p.State == contact.Slipping || gr.BodyOf(p).MovesWith(gr.BodyOf(from)) {
			continue
		}
		gr.Measure(&far, p, now)
		if far.Normal.Dot(c.Normal) < narrowWedge && far.Gap+c.Gap <= room*c.Size && isClosing(c, &far) {
			if low, high := gr.Survey(p, now, fmath.Max(room, tuning.Slop), nil).Patch(c.Normal, c.Point); low <= most && least <= high {
				return true
			}
		}
	}
	return false
}

func isClosing(near, far *contact.Point) bool {
	return near.Velocity.Sub(far.Velocity).Dot(far.Normal.Sub(near.Normal)) > 1e-6*near.Velocity.Span()
}

// opposite finds the nearest shape straight across ball i from normal: a line that does not move with
// that of from, or, if ballsToo, a ball. It returns that ball, the ground for a line, or none.
func (dy *System) opposite(nearest *contact.Point, i int32, from *contact.Pair, normal geom.Vec, ballsToo bool, now float64) int32 {
	gr, found := dy.contacts, int32(store.None)
	dy.Charge(int(dy.Nodes[i].Count), 4)
	var c contact.Point
	consider := func(p *contact.Pair) {
		gr.Measure(&c, p, now)
		if c.Normal.Dot(normal) < narrowWedge && (found == store.None || c.Gap < nearest.Gap) {
			found, *nearest = p.Ball[1], c
		}
	}
	for end := gr.FirstEnd(i); end != contact.NoEnd; end = gr.NextEnd(end) {
		if p := &gr.Pairs.Items[end>>1]; p.IsLine() && p.State != contact.Slipping && !gr.BodyOf(p).MovesWith(gr.BodyOf(from)) {
			consider(p)
		}
	}
	if !ballsToo {
		return found
	}
	for _, j := range dy.near.Around(i) {
		if k := gr.PairBetween(i, j, store.None); j != i && (k == store.None || gr.Pairs.Items[k].State != contact.Slipping) {
			consider(&contact.Pair{Ball: [2]int32{i, j}})
		}
	}
	return found
}

// isCrushed reports whether a chain of links, and of contacts that each bear a load
// between balls that have each had so many hits, leads from a
// pair's line to something that cannot yield: another line that it is closing on, or an anchor.
func (dy *System) isCrushed(from *contact.Pair, c *contact.Point, load float32, hits int32, now float64) (crushed bool) {
	gr := dy.contacts
	if !dy.hasAnvil(gr.BodyOf(from)) {
		return false
	}
	dy.chain = dy.chain[:0]
	reach := func(i int32) {
		if b := &dy.Balls[i]; !b.Marked && b.Hits >= hits {
			b.Marked, dy.chain = true, append(dy.chain, i)
		}
	}
	reach(from.Ball[0])
	var far contact.Point
	for k := 0; k < len(dy.chain) && !crushed; k++ {
		i := dy.chain[k]
		if r := dy.Links.RigOf(i); r != nil {
			crushed = r.IsHeldBack(float64(load))
			reach(dy.Traits.Items[i].Mate)
		}
		if hits > 0 { // two that bounce on each other keep no pair
			for _, j := range dy.near.Around(i) {
				gr.Measure(&far, &contact.Pair{Ball: [2]int32{i, j}}, now)
				if far.Gap < tuning.Slop*far.Size {
					reach(j)
				}
			}
		}
		for end := gr.FirstEnd(i); end != contact.NoEnd && !crushed; end = gr.NextEnd(end) {
			switch p := &gr.Pairs.Items[end>>1]; {
			case p.State == contact.Slipping || load > 0 && (!isInSolver(p) || gr.ForceOf(p).Normal < load):
			case !p.IsLine():
				reach(p.Across(end))
			case !gr.BodyOf(p).MovesWith(gr.BodyOf(from)):
				gr.Measure(&far, p, now)
				crushed = far.Gap < tuning.Slop*far.Size && far.Normal.Dot(c.Normal) < acuteWedge && isClosing(c, &far)
			}
		}
	}
	dy.Work += int64(len(dy.chain) / model.PairsPerWork)
	dy.Unmark(dy.chain)
	return crushed
}

// hasAnvil reports whether there is anything that a body could crush a ball against. A lone drum needs no search.
func (dy *System) hasAnvil(hammer *model.Body) bool {
	for k := range dy.Bodies.Items {
		if b := &dy.Bodies.Items[k]; b.Pairs != contact.NoEnd && !b.MovesWith(hammer) {
			return true
		}
	}
	return dy.Links.Len() > 0
}
