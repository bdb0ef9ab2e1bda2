package physics

import (
	"cmp"
	"iter"

	"github.com/ballpit/ballpit/physics/internal/solver"
)

// Ball describes a disc.
type Ball struct {
	Pos, Velocity Vec
	Angle, Spin   float64 // radians and radians per second, positive from +x toward +y
	Radius        float64
	Mass          float64 // 1 if left out
	Inertia       float64 // as a share of mass x radius^2; 0.5, a solid disc, if left out
	Fixed         bool    // it keeps its place and its spin whatever hits it, and has no velocity

	Restitution, Friction *float64 // the world's if nil
}

// Check reports what is wrong with b, if anything.
func (b Ball) Check() error {
	var check check
	check.vec("position", b.Pos)
	check.vec("velocity", b.Velocity)
	check.number("angle", b.Angle)
	check.number("spin", b.Spin)
	check.positive("radius", b.Radius)
	check.positive("mass", cmp.Or(b.Mass, 1))
	check.positive("inertia", cmp.Or(b.Inertia, 1))
	check.surface(b.Restitution, b.Friction)
	return check.err
}

// ball is what every stride needs of a ball that is free to move.
type ball struct {
	path
	radius, invMass float64

	angle, spin, spinAcc float64 // like the path: at the start of the stride
	invRim               float64 // rim speed gained per impulse along the rim: radius^2/inertia

	version  uint32  // counts changes of path, so that what was predicted for an old one is dropped
	hits     int32   // impacts lately: halved after each stride
	contacts int32   // resting pairs
	squeeze  float32 // the load on it, as the speed that it would give the ball in a stride
	sunk     float32 // a little more than its overlap with the lines it rests on; else zero
	asleep   bool
	stamp    int64 // of the last search that met it
}

// traits is the rest.
type traits struct {
	id    ID    // zero in an unused slot
	pairs int32 // the first end in its list of pairs
	surface
	mass, inertia float64
	room          float64 // the most that its bubble may allow for speed
	crowded       bool    // it overlaps too many balls to be paired with them all
	doze          doze
}

// AddBall adds a ball.
func (w *World) AddBall(b Ball) (ID, error) {
	if err := b.Check(); err != nil {
		return ID{}, err
	}
	id := w.newID()
	w.putBall(id, &b)
	return id, nil
}

// Ball returns a ball as it is now.
func (w *World) Ball(id ID) (Ball, error) {
	h := w.find(id)
	if !h.isBall() {
		return Ball{}, h.wrongKind("a ball")
	}
	return w.describeBall(h), nil
}

// SetBall changes a ball. A new position is a jump, which may cross a line; a new velocity never is.
func (w *World) SetBall(id ID, b Ball) error {
	h := w.find(id)
	if !h.isBall() {
		return h.wrongKind("a ball")
	}
	if err := b.Check(); err != nil {
		return err
	}
	w.putBall(id, &b)
	return nil
}

// Balls yields every ball, in the order of creation.
func (w *World) Balls() iter.Seq2[ID, Ball] {
	return func(yield func(ID, Ball) bool) {
		for _, id := range w.order {
			if h := w.find(id); h.isBall() && !yield(id, w.describeBall(h)) {
				return
			}
		}
	}
}

// Pose is what it takes to draw a ball.
type Pose struct {
	ID            ID
	Pos           Vec
	Angle, Radius float64
}

// AppendPoses appends every ball's pose, in the order of creation. It is the fast way to read a
// large world.
func (w *World) AppendPoses(poses []Pose) []Pose {
	for _, id := range w.order {
		switch h := w.find(id); h.kind {
		case ballKind:
			b := &w.balls[h.slot]
			poses = append(poses, Pose{id, b.pos, b.angle, b.radius})
		case pegKind:
			l := &w.lines.items[h.slot]
			poses = append(poses, Pose{id, l.pivot, l.angle, l.halfWidth})
		}
	}
	return poses
}

func (h handle) isBall() bool { return h.kind == ballKind || h.kind == pegKind }

func (w *World) describeBall(h handle) Ball {
	if h.kind == pegKind {
		l := &w.lines.items[h.slot]
		return Ball{Pos: l.pivot, Angle: l.angle, Spin: l.spin, Radius: l.halfWidth, Mass: l.mass, Inertia: l.inertia,
			Fixed: true, Restitution: l.restitution.pointer(), Friction: l.friction.pointer()}
	}
	b, t := &w.balls[h.slot], &w.traits.items[h.slot]
	return Ball{Pos: b.pos, Velocity: b.vel, Angle: b.angle, Spin: b.spin, Radius: b.radius, Mass: t.mass,
		Inertia: t.inertia, Restitution: t.restitution.pointer(), Friction: t.friction.pointer()}
}

// putBall stores a checked ball under an ID that is new, or a ball's.
func (w *World) putBall(id ID, from *Ball) {
	h := w.find(id)
	if h.kind != noKind && from.Fixed != (h.kind == pegKind) {
		w.discard(h)
		w.bind(id, noKind, 0)
		h.kind = noKind
	}
	mass, inertia := cmp.Or(from.Mass, 1), cmp.Or(from.Inertia, 0.5)
	if from.Fixed {
		l := w.putLine(id, pegKind, &Line{Points: []Vec{from.Pos, from.Pos}, Width: 2 * from.Radius, Spin: from.Spin,
			Restitution: from.Restitution, Friction: from.Friction})
		l.angle, l.mass, l.inertia = from.Angle, mass, inertia
		return
	}

	if h.kind == noKind {
		h.slot = w.newBall()
		w.traits.items[h.slot] = traits{id: id, pairs: none}
		w.bind(id, ballKind, h.slot)
		w.awake.put(h.slot, true)
	}
	i := h.slot
	b, t := &w.balls[i], &w.traits.items[i]
	w.wake(i)
	if b.pos != from.Pos || b.radius != from.Radius {
		w.wakeAround(i)
		w.bubbles.Put(i, from.Pos.X, from.Pos.Y, from.Radius)
		w.newBalls = append(w.newBalls, i)
	}
	w.radii, w.masses = w.radii+from.Radius-b.radius, w.masses+mass-t.mass
	b.path = path{from.Pos, from.Velocity, w.config.Gravity}
	b.angle, b.spin, b.radius = from.Angle, from.Spin, from.Radius
	b.invMass, b.invRim = 1/mass, 1/(mass*inertia)
	t.surface, t.mass, t.inertia = newSurface(from.Restitution, from.Friction), mass, inertia
	w.refileAll(i)
}

func (w *World) newBall() int32 {
	i := w.traits.add()
	if int(i) == len(w.balls) {
		w.balls = append(w.balls, ball{})
		w.contacts.Bodies = append(w.contacts.Bodies, solver.Body{})
	}
	return i
}

func (w *World) discardBall(i int32) {
	w.wakeAround(i)
	for t := &w.traits.items[i]; t.pairs != none; {
		w.unpair(t.pairs >> 1)
	}
	w.bubbles.Remove(i)
	w.awake.put(i, false)
	w.radii, w.masses = w.radii-w.balls[i].radius, w.masses-w.traits.items[i].mass
	w.balls[i], w.traits.items[i].id = ball{}, ID{}
	w.traits.remove(i)
}

// eachBall yields the index of every ball that is free to move, awake or not.
func (w *World) eachBall(yield func(int32) bool) {
	for i := range w.balls {
		if w.balls[i].radius > 0 && !yield(int32(i)) {
			return
		}
	}
}

// ballCount does not count the ground, or fixed balls.
func (w *World) ballCount() int { return w.traits.len() - 1 }
