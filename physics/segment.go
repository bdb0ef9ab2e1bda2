package physics

// A segment is one straight piece of a line.
type segment struct {
	a, b       Vec // its ends at the start of the stride
	armA, armB Vec // from the line's pivot to its ends, at angle zero
	sleeve     sleeve
	line, next int32 // line is none in an unused slot
	stamp      int64 // of the last search that met it
}

// closestPoint returns the point of the segment from a to b that is nearest to p.
//
// The points of the whole line are a + s(b - a). The nearest is where the way to p is square to
// the line, at s = (p - a)·(b - a) / |b - a|². Past either end, it is that end.
func closestPoint(p, a, b Vec) Vec {
	along := b.Sub(a)
	reach, length2 := p.Sub(a).Dot(along), along.Dot(along)
	if reach <= 0 {
		return a
	}
	if reach >= length2 {
		return b
	}
	return a.plus(along, reach/length2)
}

// awayFrom returns the unit vector from q, the closest point of the segment from a to b, toward
// p, and the distance. Beside the segment the direction is the segment's own normal, so it has no
// rounding error along a floor, and it exists even if p is on the line: then it is toward up.
func awayFrom(p, q, a, b, up Vec) (direction Vec, distance float64) {
	d := p.Sub(q)
	if q == a || q == b {
		if distance = d.Len(); distance > 0 {
			return d.Scale(1 / distance), distance
		}
		if a == b {
			return Vec{0, -1}, 0
		}
	}
	direction = b.Sub(a).Perp()
	length := direction.Len()
	direction = Vec{direction.X / length, direction.Y / length}
	if distance = d.Dot(direction); distance < 0 || distance == 0 && direction.Dot(up) < 0 {
		return direction.Scale(-1), -distance
	}
	return direction, distance
}
