package dynamics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
)

// Push adds a force and a torque to those that act on a ball throughout the next step.
func (dy *System) Push(i int32, force geom.Vec, torque float64) {
	notes := dy.NotesOf(i)
	if !notes.Pushed {
		dy.pushed = append(dy.pushed, dy.Nodes[i].ID)
	}
	notes.Force, notes.Torque, notes.Pushed = notes.Force.Add(force), notes.Torque+torque, true
}

// fieldOn returns the acceleration that gravity and the program give a ball.
func (dy *System) fieldOn(i int32) geom.Vec {
	if len(dy.pushed) == 0 {
		return dy.Laws.Gravity
	}
	return dy.Laws.Gravity.Plus(dy.NotesOf(i).Force, dy.Balls[i].InvMass)
}

// twistOn returns the angular acceleration that the program gives it.
func (dy *System) twistOn(i int32) float64 {
	if len(dy.pushed) == 0 {
		return 0
	}
	b := &dy.Balls[i]
	return dy.NotesOf(i).Torque * b.InvRim / (b.Radius * b.Radius)
}

// launchBalls adds to gravity all else that acts on the balls in free flight.
func (dy *System) launchBalls() {
	for _, id := range dy.pushed {
		if h := dy.Find(id); h.Kind == model.BallKind {
			dy.contacts.Wake(h.Slot)
			dy.Balls[h.Slot].Acc, dy.Balls[h.Slot].SpinAcc = dy.fieldOn(h.Slot), dy.twistOn(h.Slot)
		}
	}
	dy.bookPushes(-1)
	if dy.Attractors.Len() > 0 {
		dy.attractFreeBalls()
	}
	for k := 0; k < len(dy.Awake.List) && dy.Laws.Ledger; k++ { // any of them may come to rest
		dy.OpenTab(dy.Awake.List[k], dy.Balls[dy.Awake.List[k]].Acc, 0)
	}
}

// landBalls takes every ball to the end of its path, and lets it fall again.
func (dy *System) landBalls() {
	balls, h, gravity := dy.Balls, dy.H, dy.Laws.Gravity
	for k := 0; k < len(dy.Awake.List) && dy.Attractors.Len() > 0; k++ {
		if i := dy.Awake.List[k]; dy.Nodes[i].Island == 0 && balls[i].Hits > 0 {
			dy.repayOrbit(i, h)
		}
	}
	for _, i := range dy.Awake.List {
		b := &balls[i]
		b.Pos, b.Vel, b.Acc = b.At(h), b.VelocityAt(h), gravity
		spun := float64(b.SpinAcc * h)
		b.Angle += float64((b.Spin + float64(spun*0.5)) * h)
		b.Spin, b.SpinAcc = b.Spin+spun, 0
		b.Hits >>= 1
		b.Events, b.Sunk = 0, 0
	}
	dy.bookPushes(1)
}

// A Corner is where a ball's path was changed in the middle of a stride.
type Corner struct {
	Ball  int32
	Point geom.Vec
}

// Kick changes a ball's velocity, and its spin by an impulse along its rim.
func (dy *System) Kick(i int32, change geom.Vec, onRim, now float64) {
	b := &dy.Balls[i]
	rim := float64(onRim * b.InvRim)
	if dy.Laws.Ledger {
		travel := float64(dy.Traits.Items[i].Mass * b.VelocityAt(now).Plus(change, 0.5).Dot(change))
		dy.NotesOf(i).Tab.Balance += travel + float64(onRim*(b.RimAt(now)+float64(rim/2)))
	}
	dy.trace(i, now)
	b.Kick(change, now)
	b.Twirl(rim/b.Radius, now)
}

func (dy *System) trace(i int32, now float64) {
	if dy.Traced && now > 0 && now < dy.H {
		dy.Corners = append(dy.Corners, Corner{i, dy.Balls[i].At(now)})
	}
}

// scaleMotion gives a ball some energy, by speeding up its travel, and its spin too if it rolls. It
// returns what it could give within a share of what the ball has.
func (dy *System) scaleMotion(i int32, energy, share float64, rolls bool, now float64) float64 {
	kinetic, spin := dy.KineticOf(i, now)
	if rolls {
		kinetic += spin
	}
	energy = fmath.Clamp(energy, -share*kinetic, share*kinetic)
	if energy != 0 {
		b, more := &dy.Balls[i], math.Sqrt(1+energy/kinetic)-1
		var onRim float64
		if rolls {
			onRim = more * b.RimAt(now) / b.InvRim
		}
		dy.Kick(i, b.VelocityAt(now).Scale(more), onRim, now)
	}
	return energy
}
