package stage

import (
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
	flashSteps   = 18  // 0.3 s: an impact is over in no time, and would never be seen
	mostFlashes  = 64  // the eye follows no more at once
)

func (p *painting) velocities() {
	width := p.list.Camera.Pixels(arrowWidth)
	for _, pose := range p.poses {
		if ball, err := p.Scene.World.Ball(pose.ID); err == nil && !p.moment.involves(pose.ID) {
			p.list.Arrow(pose.Pos, pose.Pos.Add(ball.Velocity.Scale(arrowTime)), width, p.theme.Velocity)
		}
	}
}

// momenta draws wide arrows, on the scale at which a ball of the mean mass has both arrows alike.
func (p *painting) momenta() {
	world := p.Scene.World
	scale := arrowTime * float64(world.Stats().Balls) / world.Totals().Mass
	for _, pose := range p.poses {
		if ball, err := world.Ball(pose.ID); err == nil && !ball.Fixed && !p.moment.involves(pose.ID) {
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
		if p.scratch = plot.AppendNumber(p.scratch[:0], x, 6); x == gap {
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

// flashes are the latest impacts between two balls, oldest first.
type flashes []flash

type flash struct {
	physics.Collision
	stepsLeft int
}

// update ages the flashes by a step and adds that step's impacts. It reports whether any flash
// has begun or ended.
func (fs *flashes) update(world *physics.World) (changed bool) {
	kept := (*fs)[:0]
	for _, f := range *fs {
		if f.stepsLeft--; f.stepsLeft > 0 {
			kept = append(kept, f)
		}
	}
	changed = len(kept) < len(*fs)
	for _, hit := range world.Collisions() {
		if len(kept) == mostFlashes {
			break
		}
		if _, err := world.Ball(hit.B); err == nil {
			kept, changed = append(kept, flash{hit, flashSteps}), true
		}
	}
	*fs = kept
	return changed
}

func (fs flashes) lights(ball physics.ID) bool {
	for i := range fs {
		if fs[i].A == ball || fs[i].B == ball {
			return true
		}
	}
	return false
}
