package stage

import (
	"math"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
	"github.com/ballpit/ballpit/web/display"
)

const (
	pull        = 0.5 // the share of the way to the pointer that a dragged ball goes in a step
	fastestDrag = 6   // view widths a second
	strength    = 20  // the most that a hand speeds its ball up by, in view widths a second squared
	heaviest    = 25  // beside a lighter ball, a hand is only strong enough for so many times its mass
	throwTime   = 0.2 // seconds: a throw is at most what that strength does in this time

	swingDamping = 2 // per second: the friction of the fingers that a solid swings between
)

// ballAt returns the smallest ball or solid at a point that is free to be taken. If there is none, its radius is zero.
func (st *Stage) ballAt(at physics.Vec) (found physics.ID, smallest physics.Ball) {
	for _, id := range st.Scene.World.AtPoint(at) {
		ball, err := st.Scene.World.AsBall(id)
		if err == nil && !ball.Fixed && !st.held(id) && (smallest.Radius == 0 || ball.Radius < smallest.Radius) {
			found, smallest = id, ball
		}
	}
	return found, smallest
}

func (st *Stage) grab(h *hand, id physics.ID, ball *physics.Ball) {
	h.ball, h.grip, h.undecided = id, h.at.Sub(ball.Pos), false
	st.updateParts()
	if st.isSolid(id) || st.parts.detail(id).mounted {
		h.load, h.grip = st.assemblyOf(id), h.grip.Turned(display.Turning(-ball.Angle))
	}
}

// tows reports whether the hand holds the point that it took. Otherwise it pushes at a ball's centre.
func (h *hand) tows() bool { return h.load.members != nil }

// gripOn returns the point that a hand holds, as a ball with the mass of all that it has to move.
func (h *hand) gripOn(ball physics.Ball) physics.Ball {
	arm := h.grip
	if h.tows() {
		arm = arm.Turned(display.Turning(ball.Angle))
		ball.Velocity, ball.Mass = ball.Velocity.Plus(arm.Perp(), ball.Spin), h.load.mass
	}
	ball.Pos = ball.Pos.Add(arm)
	return ball
}

func (st *Stage) held(ball physics.ID) bool {
	for i := range st.hands {
		if st.hands[i].ball == ball {
			return true
		}
	}
	return false
}

// pullOn returns the edit that takes a ball or a solid toward its pointer in a step, with a share of the hand's
// strength. It has all of that for slowing down, and carries the weight besides.
func (st *Stage) pullOn(world *physics.World, id physics.ID, h *hand, share float64) (edit func()) {
	ball, _ := world.AsBall(id)
	grip := h.gripOn(ball)
	change := st.changeOf(&grip, h.at, share)
	force := change.Scale(1 / scene.TimeStep).Sub(world.Config().Gravity).Scale(grip.Mass)
	if !h.tows() {
		return func() { _ = world.ApplyForce(id, force) }
	}
	at, velocity, torque := grip.Pos, grip.Velocity.Add(change), -swingDamping*ball.Spin*momentOf(&ball)
	return func() {
		_ = world.Tow(id, at, velocity, force)
		_ = world.ApplyTorque(id, torque)
	}
}

func momentOf(ball *physics.Ball) float64 {
	return ball.Inertia * ball.Mass * ball.Radius * ball.Radius
}

// changeOf returns the change of velocity that a hand wants of its grip in a step.
func (st *Stage) changeOf(ball *physics.Ball, pointer physics.Vec, share float64) physics.Vec {
	way, width := pointer.Sub(ball.Pos), st.Scene.View.Size.X
	most := strength * width * scene.TimeStep // change of velocity
	// From this speed, half of the strength stops it at the pointer.
	stoppable := math.Sqrt(share * strength * width * way.Len())
	wanted := atMost(way.Scale(pull/scene.TimeStep), min(stoppable, fastestDrag*width))
	slowed := atMost(ball.Velocity, wanted.Len())
	return atMost(slowed.Add(atMost(wanted.Sub(slowed), share*most)).Sub(ball.Velocity), most)
}

// care returns the share of its strength that a hand may use on a ball without crushing a far
// lighter one. It looks as far round as the ball needs to stop.
func (st *Stage) care(ball *physics.Ball) (share float64) {
	speed := ball.Velocity.Len()
	reach := 1.1*ball.Radius + speed*(2*scene.TimeStep+speed/(2*strength*st.Scene.View.Size.X))
	share = 1
	for _, id := range st.around(ball.Pos, reach) {
		if other, err := st.Scene.World.AsBall(id); err == nil && canPush(ball, &other) {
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
		if ball, err := world.AsBall(h.ball); err == nil {
			ball.Mass = h.gripOn(ball).Mass
			id, tug := h.ball, st.pullOn(world, h.ball, h, st.care(&ball))
			h.bounce, h.steered, h.model = ball.Restitution, true, nil
			st.do(true, func() {
				setBounce(world, id, &noBounce)
				tug()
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
	switch part, _ := world.Get(id); p := part.(type) {
	case physics.Ball:
		p.Restitution = bounce
		_ = world.Set(id, p)
	case physics.Solid:
		p.Restitution = bounce
		_ = world.Set(id, p)
	}
}

// letGo throws what a hand holds so that it leaves as fast, on the screen, as the pointer was going.
func (st *Stage) letGo(h *hand) {
	world, width := st.Scene.World, st.Scene.View.Size.X
	ball, err := world.AsBall(h.ball)
	if err != nil || !h.steered || st.Speed == 0 {
		return
	}
	wanted, thrown := atMost(h.swing.velocity.Scale(1/st.Speed), fastestDrag*width), []physics.ID{h.ball}
	change := atMost(wanted.Sub(h.gripOn(ball).Velocity), strength*width*throwTime)
	if h.tows() {
		thrown = h.load.members
	}
	st.do(false, func() {
		for _, id := range thrown {
			member, _ := world.AsBall(id)
			_ = world.ApplyImpulse(id, change.Scale(member.Mass))
		}
	})
}
