package scene

import (
	"errors"
	"math"
	"slices"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/internal/outline"
)

// measure returns the area and the centre of mass of some outlines, or what is wrong with them.
func measure(outlines ...physics.Outline) (area float64, centre physics.Vec, err error) {
	own := make([]outline.Outline, len(outlines))
	for i, o := range outlines {
		own[i] = outline.Outline(o)
	}
	return outline.Measure(own)
}

func countPoints(outlines []physics.Outline) (n int) {
	for _, o := range outlines {
		n += len(o.Points)
		for _, hole := range o.Holes {
			n += len(hole)
		}
	}
	return n
}

// ReachOf returns how far some outlines reach from the origin.
func ReachOf(outlines []physics.Outline) (reach float64) {
	for _, o := range outlines {
		for _, p := range o.Points {
			reach = max(reach, p.Len()+o.Radius)
		}
	}
	return reach
}

// moved returns a copy of some outlines that is turned about one point, and carried from there to another.
func moved(outlines []physics.Outline, from, turn, to physics.Vec) []physics.Outline {
	move := func(ring []physics.Vec) []physics.Vec {
		ring = slices.Clone(ring)
		for i, p := range ring {
			ring[i] = to.Add(p.Sub(from).Turned(turn))
		}
		return ring
	}
	copies := make([]physics.Outline, len(outlines))
	for i, o := range outlines {
		copies[i] = physics.Outline{Points: move(o.Points), Radius: o.Radius, Weight: o.Weight}
		for _, hole := range o.Holes {
			copies[i].Holes = append(copies[i].Holes, move(hole))
		}
	}
	return copies
}

// isBox reports whether some outlines are just that of a box round the origin.
func isBox(outlines []physics.Outline) bool {
	if len(outlines) != 1 || len(outlines[0].Holes) > 0 {
		return false
	}
	o := &outlines[0]
	corner := o.Points[0]
	return (o.Radius > 0 || len(o.Points) == 4) && !slices.ContainsFunc(o.Points, func(p physics.Vec) bool {
		return math.Abs(p.X) != math.Abs(corner.X) || math.Abs(p.Y) != math.Abs(corner.Y)
	})
}

// sidesOf returns the width and the height of the outline of a box.
func sidesOf(o *physics.Outline) physics.Vec {
	corner := o.Points[0]
	return physics.Vec{X: Tidy(2 * (math.Abs(corner.X) + o.Radius)), Y: Tidy(2 * (math.Abs(corner.Y) + o.Radius))}
}

// rounded returns the outline of a polygon whose corners are rounded, and whose sides stay where they are drawn.
// That is a smaller polygon, and all that is within the radius of it.
func rounded(corners []physics.Vec, radius float64) (physics.Outline, error) {
	o := physics.Outline{Points: corners}
	if _, _, err := measure(o); err != nil || radius == 0 {
		return o, err
	}
	corners = withoutRepeats(corners)
	o = physics.Outline{Points: inset(corners, radius), Radius: radius}
	for i := range corners {
		next := (i + 1) % len(corners)
		if side := corners[next].Sub(corners[i]); !(o.Points[next].Sub(o.Points[i]).Dot(side) > 0) {
			return o, errors.New("round is too large for the side from " + formatPair(corners[i]) + " to " + formatPair(corners[next]))
		}
	}
	if _, _, err := measure(o); err != nil || (turningOf(o.Points) > 0) != (turningOf(corners) > 0) {
		return o, errors.New("round is too large: it must be less than half of the polygon's thickness everywhere")
	}
	return o, nil
}

// cornersOf undoes rounded, for an outline of a solid that has a place and a rotation.
func cornersOf(o *physics.Outline, pos, turn physics.Vec) []physics.Vec {
	if o.Radius == 0 || len(o.Points) < 3 {
		return placeRing(o.Points, pos, turn)
	}
	return placeRing(inset(o.Points, -o.Radius), pos, turn)
}

func placeRing(ring []physics.Vec, pos, turn physics.Vec) []physics.Vec {
	ring = slices.Clone(ring)
	for i, p := range ring {
		ring[i] = tidyPoint(pos.Add(p.Turned(turn)), pos)
	}
	return ring
}

// inset moves each side of a ring inward. Where two have the unit normals a and b, their corner moves by the
// multiple of a + b that has a length of 1 along each.
func inset(ring []physics.Vec, distance float64) []physics.Vec {
	n, inner := len(ring), make([]physics.Vec, len(ring))
	if turningOf(ring) < 0 {
		distance = -distance
	}
	for i, p := range ring {
		a, b := p.Sub(ring[(i+n-1)%n]).Perp().Unit(), ring[(i+1)%n].Sub(p).Perp().Unit()
		inner[i] = p.Plus(a.Add(b), distance/(1+a.Dot(b)))
	}
	return inner
}

// turningOf returns twice the area of a ring, which is negative if it goes round from +y toward +x.
func turningOf(ring []physics.Vec) (sum float64) {
	for i := 2; i < len(ring); i++ {
		sum += ring[i-1].Sub(ring[0]).Cross(ring[i].Sub(ring[0]))
	}
	return sum
}

func withoutRepeats(ring []physics.Vec) []physics.Vec {
	ring = slices.Compact(slices.Clone(ring))
	if last := len(ring) - 1; last > 0 && ring[last] == ring[0] {
		return ring[:last]
	}
	return ring
}
