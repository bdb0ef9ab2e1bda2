package outline

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/geom"
)

// moments are integrals over a mass: of 1, of the place, and of the place squared. Places are from an origin
// near by, or rounding would swamp the last.
type moments struct {
	origin          geom.Vec
	area, perimeter float64
	mass            float64
	first           geom.Vec
	second          float64
}

func (m moments) centre() geom.Vec { return m.origin.Plus(m.first, 1/m.mass) }

// gyration is the theorem of parallel axes.
func (m moments) gyration() float64 { return (m.second - m.first.Dot(m.first)/m.mass) / m.mass }

// weigh sums the moments of some outlines. One with no weight has a density of 1.
func weigh(outlines []Outline) moments {
	sum := moments{origin: outlines[0].Points[0]}
	for i := range outlines {
		m, density := moments{origin: sum.origin}, 1.0
		m.addOutline(&outlines[i])
		if weight := outlines[i].Weight; weight > 0 {
			density = weight / m.area
		}
		sum.area, sum.perimeter, sum.mass = sum.area+m.area, sum.perimeter+m.perimeter, sum.mass+float64(density*m.area)
		sum.first, sum.second = sum.first.Plus(m.first, density), sum.second+float64(density*m.second)
	}
	return sum
}

// addOutline sums, for each edge, the triangle that it makes with the origin. Those count as negative where they turn
// backward, so only what is inside is left. A radius adds a strip along the edge, and a sector at its corner.
func (m *moments) addOutline(o *Outline) {
	for _, ring := range o.rings() {
		for i := range ring {
			a, b, c := ring[i].Sub(m.origin), ring[(i+1)%len(ring)].Sub(m.origin), ring[(i+2)%len(ring)].Sub(m.origin)
			out, next := a.Sub(b).Perp().Unit(), b.Sub(c).Perp().Unit()
			m.addTriangle(geom.Vec{}, a, b)
			m.perimeter += b.Sub(a).Len()
			if o.Radius == 0 {
				continue
			}
			m.addTriangle(a, a.Plus(out, o.Radius), b)
			m.addTriangle(a.Plus(out, o.Radius), b.Plus(out, o.Radius), b)
			angle := 2 * math.Pi / float64(len(ring))
			if len(ring) > 2 {
				angle = geom.AngleBetween(out, next)
			}
			m.addSector(b, o.Radius, angle, out.Sub(next).Perp())
		}
	}
}

func (m *moments) addTriangle(a, b, c geom.Vec) {
	area, sum := float64(b.Sub(a).Cross(c.Sub(a))/2), a.Add(b).Add(c)
	m.area, m.first = m.area+area, m.first.Plus(sum, area/3)
	m.second += area * (a.Dot(a) + b.Dot(b) + c.Dot(c) + sum.Dot(sum)) / 12
}

// addSector takes the integral of the unit vector over its angle.
func (m *moments) addSector(tip geom.Vec, radius, angle float64, directions geom.Vec) {
	area, first := float64(angle*radius*radius/2), directions.Scale(radius*radius*radius/3)
	m.area, m.perimeter, m.first = m.area+area, m.perimeter+float64(angle*radius), m.first.Add(first).Plus(tip, area)
	m.second += float64(area*(float64(radius*radius/2)+tip.Dot(tip))) + float64(2*tip.Dot(first))
}
