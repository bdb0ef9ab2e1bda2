package stage

import (
	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
)

// An overlay draws on top of the balls, and of the overlays before it.
type overlay func(*painting)

var overlays = [...]option[overlay]{
	{scene.ShowCollision, (*painting).normals},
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
		if ball, err := p.Scene.World.Ball(pose.ID); err == nil {
			p.list.Arrow(pose.Pos, pose.Pos.Add(ball.Velocity.Scale(arrowTime)), width, p.theme.Velocity)
		}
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
