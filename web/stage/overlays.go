package stage

import (
	"math"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
	"github.com/ballpit/ballpit/web/display"
	"github.com/ballpit/ballpit/web/plot"
)

// An overlay draws on top of the balls, and of the overlays before it.
type overlay func(*painting)

var overlays = [...]option[overlay]{
	{scene.ShowCollision, (*painting).normals},
	{scene.ShowMomentum, (*painting).momenta},
	{scene.ShowCentre, (*painting).centre},
	{scene.ShowVelocity, (*painting).velocities},
}

const (
	arrowTime    = 0.3 // seconds: a velocity arrow reaches as far as its ball goes in this time
	arrowWidth   = 2.5 // CSS pixels
	normalLength = 0.1 // of the view's height
)

func (p *painting) velocities() {
	width := p.list.Camera.Pixels(arrowWidth)
	for _, pose := range p.poses {
		if ball, err := p.Scene.World.AsBall(pose.ID); err == nil && !p.moment.involves(pose.ID) {
			p.list.Arrow(pose.Pos, pose.Pos.Add(ball.Velocity.Scale(arrowTime)), width, p.theme.Velocity)
		}
	}
}

// momenta draws wide arrows, on the scale at which a ball of the mean mass has both arrows alike.
func (p *painting) momenta() {
	world := p.Scene.World
	scale := arrowTime * float64(p.movers()) / world.Totals().Mass
	for _, pose := range p.poses {
		if ball, err := world.AsBall(pose.ID); err == nil && !ball.Fixed && !p.moment.involves(pose.ID) {
			tip := pose.Pos.Add(ball.Velocity.Scale(ball.Mass * scale))
			p.list.Arrow(pose.Pos, tip, 1.8*arrowWidth*p.pixel, plot.Palette[4])
		}
	}
}

func (p *painting) centre() {
	if totals := p.Scene.World.Totals(); totals.Mass > 0 {
		at := totals.CentreOfMass
		if p.moving {
			at = at.Sub(totals.Momentum.Scale((1 - p.blend) * scene.TimeStep / totals.Mass))
		}
		p.cross(at, physics.Vec{X: 5 * p.pixel, Y: 5 * p.pixel})
	}
}

// grid rules the view at round distances, and numbers the lines along the edges that meet at the origin.
func (p *painting) grid() {
	size, gap := p.Scene.View.Size, plot.Round(45*p.pixel)
	faint, height, margin := p.theme.Text.Faded(0.14), 11*p.pixel, 9*p.pixel
	for x := gap; x < size.X-margin; x += gap {
		p.list.Capsule(physics.Vec{X: x}, physics.Vec{X: x, Y: size.Y}, p.pixel, faint)
		p.scratch = plot.AppendNumber(p.scratch[:0], x, 6)
		if x == gap {
			p.scratch = append(append(p.scratch, ' '), p.Scene.View.Unit...)
		}
		p.list.Write(p.scratch, physics.Vec{X: x, Y: margin}, display.Centred, height, p.theme.Text.Faded(0.7))
	}
	for y := gap; y < size.Y-margin && y < 200*gap; y += gap {
		p.list.Capsule(physics.Vec{Y: y}, physics.Vec{X: size.X, Y: y}, p.pixel, faint)
		p.scratch = plot.AppendNumber(p.scratch[:0], y, 6)
		p.list.Write(p.scratch, physics.Vec{X: margin / 2, Y: y}, display.Left, height, p.theme.Text.Faded(0.7))
	}
}

func (p *painting) normals() {
	for _, f := range p.flashes {
		tip := f.Point.Add(f.Normal.Scale(normalLength * p.Scene.View.Size.Y))
		p.list.Arrow(f.Point, tip, p.list.Camera.Pixels(arrowWidth), p.theme.Text)
	}
}

// drawMoment draws the normal, and the velocities before and after on either side of the balls,
// where the arrows of a head-on collision do not lie on each other.
func (p *painting) drawMoment() {
	m := p.moment
	across := m.Normal.Perp()
	if across.Y*p.up() < 0 {
		across = across.Scale(-1)
	}
	back := across.Scale(-1)
	p.list.Capsule(m.Point.Plus(back, p.clearance(back)), m.Point.Plus(across, p.clearance(across)), p.pixel, p.theme.Text.Faded(0.5))
	p.list.Arrow(m.Point, m.Point.Add(m.Normal.Scale(22*p.pixel)), 2*p.pixel, p.theme.Text)
	beside := m.Normal.Scale(14).Sub(across.Scale(10))
	p.list.Label("n", m.Point.Add(beside.Scale(p.pixel)), smallestLabel*p.pixel, p.theme.Text)
	p.levers()
	p.velocityRow("before", &m.Before, across, p.theme.Velocity)
	p.velocityRow("after", &m.After, back, p.theme.Impact)
}

// clearance returns how far to go from the point of impact, across the normal, to be clear of the two sides and their labels.
func (p *painting) clearance(away physics.Vec) (reach float64) {
	m := p.moment
	for i, id := range [2]physics.ID{m.A, m.B} {
		extent := m.sides[i].radius
		if s := &m.sides[i]; s.solid { // the end of a long one may be out of sight
			extent = s.pos.Sub(m.Point).Dot(away) + extentOf(p.Scene.World.Outlines(id), s.angle, away)
			extent = min(extent, p.Scene.View.Size.Y/3)
		}
		reach = max(reach, extent)
	}
	return reach + 24*p.pixel
}

// levers draws the arm of each solid: the way from its centre to the line that the impulse acts along.
func (p *painting) levers() {
	m := p.moment
	for i, s := range m.sides {
		if lever := m.lever(i); math.Abs(lever) > 2*p.pixel {
			foot, behind := s.pos.Plus(m.Normal.Perp(), -lever), m.Normal.Scale(float64(2*i-1)*smallestLabel*p.pixel)
			p.list.Capsule(m.Point, foot, p.pixel, p.theme.Text.Faded(0.5))
			p.list.Capsule(s.pos, foot, hairline*p.pixel, p.theme.Text)
			p.list.Disc(s.pos, arrowWidth*p.pixel, p.theme.Text)
			p.list.Label([...]string{"d₁", "d₂"}[i], display.Lerp(s.pos, foot, 0.5).Add(behind), smallestLabel*p.pixel, p.theme.Text)
		}
	}
}

func (p *painting) velocityRow(name string, velocities *[2]physics.Vec, away physics.Vec, color display.Color) {
	reach := p.clearance(away)
	for i, s := range p.moment.sides {
		if s.radius > 0 {
			from := s.pos.Plus(away, reach-s.pos.Sub(p.moment.Point).Dot(away))
			p.list.Disc(from, arrowWidth*p.pixel, color)
			p.list.Arrow(from, from.Add(velocities[i].Scale(arrowTime)), arrowWidth*p.pixel, color)
			reach += 9 * p.pixel
		}
	}
	reach += (4 + 22*math.Abs(away.X)) * p.pixel // a word is wider than it is high
	p.list.Label(name, p.moment.Point.Add(away.Scale(reach)), 11*p.pixel, p.theme.Text)
}
