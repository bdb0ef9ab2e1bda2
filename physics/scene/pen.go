package scene

import (
	"math"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/internal/geom"
)

// A pen draws curves as lines of circular arcs. Where the curve is smooth each arc leaves in the
// direction that the last one arrived in, so a rolling ball meets no corner.
type pen struct {
	lines     []physics.Line
	line      physics.Line // the one being drawn
	at, start physics.Vec
	room      int // for more points
}

const (
	// curveTolerance is how far arcs may stray from a curve, as a share of the length of its hull.
	curveTolerance = 2e-4
	mostHalvings   = 10 // of a curve; only a cusp needs them all
)

func (p *pen) bendTo(end physics.Vec, bend float64) {
	if end == p.at {
		return
	}
	if p.line.Points == nil {
		p.line.Points = append(p.line.Points, p.at)
	}
	p.line.Points, p.line.Bends = append(p.line.Points, end), append(p.line.Bends, bend)
	p.at, p.room = end, p.room-1
}

// lift ends a line.
func (p *pen) lift(closed bool) {
	if n := len(p.line.Points); n > 0 {
		// Relative numbers come back to the start only nearly, which must not leave a stub.
		if closed && p.at.Sub(p.start).Len() <= 1e-6*p.at.Sub(p.line.Points[n-2]).Len() {
			p.line.Points = p.line.Points[:n-1]
		}
		p.line.Closed = closed
		p.lines, p.line = append(p.lines, p.line), physics.Line{}
	}
	if closed {
		p.at = p.start
	}
}

func between(a, b physics.Vec, share float64) physics.Vec { return a.Add(b.Sub(a).Scale(share)) }

// A cubic is a Bézier curve: its start, two control points and its end.
type cubic [4]physics.Vec

// split cuts the curve at t by de Casteljau's rule.
func (c *cubic) split(t float64) (before, after cubic) {
	rest := *c
	for n := 3; n >= 0; n-- {
		before[3-n], after[n] = rest[0], rest[n]
		for i := range n {
			rest[i] = between(rest[i], rest[i+1], t)
		}
	}
	return before, after
}

func (p *pen) curveTo(first, second, end physics.Vec) {
	hull := first.Sub(p.at).Len() + second.Sub(first).Len() + end.Sub(second).Len()
	p.fit(&cubic{p.at, first, second, end}, curveTolerance*hull, mostHalvings)
}

// fit draws a curve as two arcs that meet smoothly and have its directions at both ends, or halves
// it if they stray too far.
//
// Say the curve turns by α from its first direction to its chord, and by β from there to its last.
// An arc turns by twice the angle between its chord and its end. So two equal chords, each at
// γ = (α + β)/4 to the whole chord, carry arcs of 2(α - γ) and 2(β - γ) that agree at the joint.
func (p *pen) fit(c *cubic, tolerance float64, halvings int) {
	chord := c[3].Sub(c[0])
	leaving, arriving := chord, chord
	for i := 2; i >= 1; i-- { // a control point on its end gives no direction
		if way := c[i].Sub(c[0]); way.Len() > tolerance*1e-6 {
			leaving = way
		}
		if way := c[3].Sub(c[3-i]); way.Len() > tolerance*1e-6 {
			arriving = way
		}
	}
	alpha, beta := geom.AngleBetween(leaving, chord), geom.AngleBetween(chord, arriving)
	gamma := float64((alpha + beta) / 4)
	lean := direction(gamma)
	joint := between(c[0], c[3], 0.5).Sub(chord.Perp().Scale(lean.Y / lean.X / 2))
	bends := [2]float64{2 * (alpha - gamma), 2 * (beta - gamma)}

	fits := math.Abs(alpha) < 1 && math.Abs(beta) < 1 && chord != physics.Vec{}
	for t := 0.125; fits && t < 1; t += 0.125 {
		_, after := c.split(t)
		if q := after[0]; q.Sub(joint).Dot(chord) < 0 {
			fits = offArc(q, c[0], joint, bends[0]) <= tolerance
		} else {
			fits = offArc(q, joint, c[3], bends[1]) <= tolerance
		}
	}
	switch {
	case fits && math.Abs(alpha)+math.Abs(beta) > 1e-9:
		p.bendTo(joint, bends[0])
		p.bendTo(c[3], bends[1])
	case fits || halvings == 0 || tolerance == 0:
		p.bendTo(c[3], 0)
	default:
		before, after := c.split(0.5)
		p.fit(&before, tolerance, halvings-1)
		p.fit(&after, tolerance, halvings-1)
	}
}

// offArc returns the distance from q to the arc from a to b, if it is small. The equation of the
// circle is scaled to have a slope of 1 there, in a form that holds for a straight arc too.
func offArc(q, a, b physics.Vec, bend float64) float64 {
	chord, half := b.Sub(a), direction(bend/2)
	return math.Abs(physics.Vec{X: q.Sub(a).Dot(q.Sub(b)), Y: chord.Cross(q.Sub(a))}.Cross(half)) / chord.Len()
}

// ellipseTo draws SVG's arc: of the four that an ellipse with these radii and this tilt has between
// two points, the large or the small one, turning the positive way or the other.
func (p *pen) ellipseTo(end, radii, tilt physics.Vec, large, positiveWay bool) {
	// Squash the plane so that the ellipse is a circle of radius 1.
	chord := end.Sub(p.at).Turned(physics.Vec{X: tilt.X, Y: -tilt.Y})
	chord = physics.Vec{X: chord.X / radii.X, Y: chord.Y / radii.Y}
	sine := float64(chord.Len() / 2) // of half the sweep
	if min(radii.X, radii.Y) < smallest || sine < smallest {
		p.bendTo(end, 0)
		return
	}
	if sine > 1 { // radii that cannot span the chord grow until they do
		radii, chord, sine = radii.Scale(sine), chord.Scale(1/sine), 1
	}
	half := physics.Vec{X: math.Sqrt(1 - float64(sine*sine)), Y: sine}
	if large {
		half.X = -half.X
	}
	sweep := 2 * geom.AngleBetween(physics.Vec{X: 1}, half)
	inset := half.X / (2 * sine) // from the middle of the chord to the centre, in chords
	if !positiveWay {
		sweep, inset = -sweep, -inset
	}
	spoke := chord.Scale(-0.5).Sub(chord.Perp().Scale(inset)) // from the centre to the start
	unsquash := func(v physics.Vec) physics.Vec {
		return physics.Vec{X: v.X * radii.X, Y: v.Y * radii.Y}.Turned(tilt)
	}

	centre, pieces := p.at.Sub(unsquash(spoke)), math.Ceil(math.Abs(sweep)/(fullTurn/8+1e-9))
	// A cubic follows a short arc if its handles are 4/3 tan(arc/4) long.
	quarter := direction(sweep / pieces / 4)
	handle := 4 * quarter.Y / (3 * quarter.X)
	for i, last := 1.0, spoke; i <= pieces; i++ {
		next := spoke.Turned(direction(sweep * i / pieces))
		to := centre.Add(unsquash(next))
		if i == pieces {
			to = end
		}
		if radii.X == radii.Y {
			p.bendTo(to, sweep/pieces)
		} else {
			p.curveTo(p.at.Add(unsquash(last.Perp().Scale(handle))), to.Sub(unsquash(next.Perp().Scale(handle))), to)
		}
		last = next
	}
}
