package broadphase

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/events"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
)

// When a ball reaches the edge of its fat circle it is given another.
const (
	// A fat circle leaves this share of the radius around a ball at rest, and beyond that the distance
	// that the ball goes in circleStrides.
	circleMargin  = 0.2
	circleStrides = 3
	// It lies ahead of the ball by this share of that distance.
	circleLead = 0.9
	// Each ball's fat circle is checked for being too roomy once in this many strides.
	trimPeriod = 16
)

// FindNeighbours gives new fat circles to the balls that have been added or changed, and to some of
// those that have more room than they need.
func (bp *Finder) FindNeighbours() {
	bp.margin.adjust()
	bp.Circles.Tune()
	for _, i := range bp.Changed {
		bp.Nodes[i].Changed = false
		if bp.Balls[i].Radius > 0 {
			bp.RenewCircle(i, 0)
		}
	}
	bp.Changed = bp.Changed[:0]

	for k := int(bp.Strides % trimPeriod); k < len(bp.Awake.List); k += trimPeriod {
		i := bp.Awake.List[k]
		b := &bp.Balls[i]
		least, forSpeed := bp.marginFor(i, 0)
		if bp.Circles.Discs[i].Radius-b.Radius > 2*(least+forSpeed) || bp.Nodes[i].Crowded {
			bp.RenewCircle(i, 0)
		}
	}
}

// marginFor returns the room that a ball needs in any case, and the room it could use for its speed.
func (bp *Finder) marginFor(i int32, t float64) (least, forSpeed float64) {
	b, left := &bp.Balls[i], bp.contacts.Until(i)-t
	least = float64(circleMargin*b.Radius) + float64(b.Acc.Span()*left*left) + float64(b.Pos.Span()*1e-13)
	return least, float64(circleStrides * bp.H * b.VelocityAt(t).Len())
}

// Leaving fills found with those of some balls that may leave their fat circles between now and a
// later time. A parabola strays from its chord by at most acc t²/8.
func (bp *Finder) Leaving(found, some []int32, now, until float64) []int32 {
	balls, circles, stray := bp.Balls, bp.Circles.Discs, float64((until-now)*(until-now)*0.125)
	found, n := found[:len(some)], 0
	for _, i := range some {
		b, circle := &balls[i], &circles[i]
		end := b.At(until).Sub(geom.Vec{X: circle.X, Y: circle.Y})
		room := circle.Radius - b.Radius - float64(b.Acc.Span()*stray)
		found[n] = i
		n += fmath.Bit(end.Dot(end) >= room*math.Abs(room))
	}
	return found[:n]
}

// StaysInCircle asks that of one ball.
func (bp *Finder) StaysInCircle(i int32, now, until float64) bool {
	one := []int32{i}
	return len(bp.Leaving(one, one, now, until)) == 0
}

// LeavingTime returns a time, not before now, until which a ball is in its fat circle.
func (bp *Finder) LeavingTime(i int32, now, until float64) float64 {
	b, circle, left := &bp.Balls[i], &bp.Circles.Discs[i], until-now
	from, v := b.At(now).Sub(geom.Vec{X: circle.X, Y: circle.Y}), b.VelocityAt(now)
	room := circle.Radius - b.Radius - float64(b.Acc.Span()*left*left*0.5)
	inside := float64(room*math.Abs(room)) - from.Dot(from)
	if inside <= 0 {
		return now
	}
	return now + geom.FirstZero(float64(inside/2), -from.Dot(v), -v.Dot(v))
}

// RenewCircle gives a ball a new fat circle, brings its pairs up to date, and returns its candidates.
func (bp *Finder) RenewCircle(i int32, now float64) []events.Candidate {
	b, node := &bp.Balls[i], &bp.Nodes[i]
	least, forSpeed := bp.marginFor(i, now)
	pos, velocity, usual := b.At(now), b.VelocityAt(now), float64(bp.margin.radii*b.Radius)
	for {
		extra := fmath.Min(forSpeed, fmath.Max(float64(node.Margin), usual))
		centre, radius := pos, b.Radius+least+extra
		if forSpeed > 0 {
			centre = pos.Plus(velocity, circleLead*circleStrides*bp.H*extra/forSpeed)
		}
		bp.Circles.Put(i, centre.X, centre.Y, radius)
		near := bp.Circles.Search(centre.X, centre.Y, radius, mostFound)
		if len(near) > manyNeighbours && extra > usual && !bp.OverBudget() {
			node.Margin = float32(extra / 2)
			continue
		}
		if forSpeed < fastCircle*usual { // fat circles of one size keep the grid's cells small
			node.Margin = 0
		} else if len(near) <= fewNeighbours || bp.OverBudget() {
			node.Margin = float32(2 * extra)
		}
		if extra == usual || len(near) > manyNeighbours && extra > leastMargin*b.Radius {
			bp.margin.note(len(near) - 1)
		}
		bp.renewLinePairs(i)
		return bp.listCandidates(i, near, now)
	}
}
