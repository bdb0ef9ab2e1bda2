package stage

import (
	"math"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
)

const (
	pull        = 0.5 // the share of the way to the pointer that a dragged ball goes in a step
	fastestDrag = 6   // view widths a second
	strength    = 20  // the most that a hand speeds its ball up by, in view widths a second squared
	heaviest    = 25  // beside a lighter ball, a hand is only strong enough for so many times its mass
	throwTime   = 0.2 // seconds: a throw is at most what that strength does in this time
)

// ballAt returns a ball at a point that is free to be taken. If there is none, its radius is zero.
func (st *Stage) ballAt(at physics.Vec) (physics.ID, physics.Ball) {
	for _, id := range st.Scene.World.AtPoint(at) {
		if ball, err := st.Scene.World.Ball(id); err == nil && !ball.Fixed && !st.held(id) {
			return id, ball
		}
	}
	return physics.ID{}, physics.Ball{}
}

func (h *hand) grab(id physics.ID, ball *physics.Ball) {
	h.ball, h.grip, h.undecided = id, ball.Pos.Sub(h.at), false
}

func (st *Stage) held(ball physics.ID) bool {
	for i := range st.hands {
		if st.hands[i].ball == ball {
			return true
		}
	}
	return false
}

// forceOn returns the force that takes a ball toward its pointer in a step, with a share of the
// hand's strength. It has all of that for slowing down, and carries the ball's weight besides.
func (st *Stage) forceOn(ball *physics.Ball, h *hand, share float64, gravity physics.Vec) physics.Vec {
	way, width := h.at.Add(h.grip).Sub(ball.Pos), st.Scene.View.Size.X
	most := strength * width * scene.TimeStep // change of velocity
	// From this speed, half of the strength stops it at the pointer.
	stoppable := math.Sqrt(share * strength * width * way.Len())
	wanted := atMost(way.Scale(pull/scene.TimeStep), min(stoppable, fastestDrag*width))
	slowed := atMost(ball.Velocity, wanted.Len())
	change := atMost(slowed.Add(atMost(wanted.Sub(slowed), share*most)).Sub(ball.Velocity), most)
	return change.Scale(1 / scene.TimeStep).Sub(gravity).Scale(ball.Mass)
}

// care returns the share of its strength that a hand may use on a ball without crushing a far
// lighter one. It looks as far round as the ball needs to stop.
func (st *Stage) care(ball *physics.Ball) (share float64) {
	speed := ball.Velocity.Len()
	reach := 1.1*ball.Radius + speed*(2*scene.TimeStep+speed/(2*strength*st.Scene.View.Size.X))
	share = 1
	for _, id := range st.around(ball.Pos, reach) {
		if other, err := st.Scene.World.Ball(id); err == nil && canPush(ball, &other) {
			share = min(share, heaviest*other.Mass/ball.Mass)
		}
	}
	return share
}

func canPush(ball, other *physics.Ball) bool {
	return !other.Fixed && ball.Ignore&other.Group == 0 && other.Ignore&ball.Group == 0
}

func atMost(v physics.Vec, limit float64) physics.Vec {
	if length := v.Len(); length > limit {
		return v.Scale(limit / length)
	}
	return v
}

// noBounce is the restitution of a dragged ball, which would otherwise rattle against a wall.
var noBounce = 0.0

// steerHands comes before every step. The engine refuses these edits only past its limits, and
// then the ball flies on.
func (st *Stage) steerHands() {
	world := st.Scene.World
	for i := range st.hands {
		h := &st.hands[i]
		if ball, err := world.Ball(h.ball); err == nil {
			id, force := h.ball, st.forceOn(&ball, h, st.care(&ball), world.Config().Gravity)
			h.bounce, h.steered, h.model = ball.Restitution, true, nil
			st.do(true, func() {
				setBounce(world, id, &noBounce)
				_ = world.ApplyForce(id, force)
			})
		}
	}
}

// restoreBounces follows every step, so that no state on the timeline has a ball without its bounce.
func (st *Stage) restoreBounces() {
	world := st.Scene.World
	for i := range st.hands {
		if id, bounce := st.hands[i].ball, st.hands[i].bounce; world.Has(id) {
			st.do(false, func() { setBounce(world, id, bounce) })
		}
	}
}

func setBounce(world *physics.World, id physics.ID, bounce *float64) {
	ball, _ := world.Ball(id)
	ball.Restitution = bounce
	_ = world.SetBall(id, ball)
}

// letGo throws a ball so that it leaves as fast, on the screen, as the pointer was going.
func (st *Stage) letGo(h *hand) {
	world, id, width := st.Scene.World, h.ball, st.Scene.View.Size.X
	if ball, err := world.Ball(id); err == nil && h.steered && st.Speed > 0 {
		wanted := atMost(h.swing.velocity.Scale(1/st.Speed), fastestDrag*width)
		impulse := atMost(wanted.Sub(ball.Velocity), strength*width*throwTime).Scale(ball.Mass)
		st.do(false, func() { _ = world.ApplyImpulse(id, impulse) })
	}
}
