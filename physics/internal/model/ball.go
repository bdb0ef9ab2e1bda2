package model

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// TouchingGap returns the gap that counts as none, which must outgrow rounding far from the origin.
func (st *State) TouchingGap(b *Ball) float64 {
	return float64(tuning.Skin*b.Radius) + float64(4e-15*(b.Pos.Span()+float64(b.Vel.Span()*st.H)))
}

// IsInHeap reports whether a ball rests on more than a line.
func (b *Ball) IsInHeap() bool { return b.Contacts > 1 || b.OnBalls > 0 }

// IsPressed reports whether the weight on a ball in a heap could drive it at a speed. It would then
// hit the same neighbour again in every stride, unless the solver is told of the pair.
func (b *Ball) IsPressed(speed float64) bool { return b.IsInHeap() && float64(b.Squeeze) > speed }

func (b *Ball) SinkInto(gap, size float64) {
	b.Sunk = float32(fmath.Max(float64(b.Sunk), fmath.Positive(-gap)+float64(tuning.Sliver*size)))
}

// A ball that is free to move has one index into several lists, sorted by how often they are read.

// Ball is what every stride needs of a ball that is free to move.
type Ball struct {
	geom.Path
	Radius   float64
	Version  uint32 // counts its searches for neighbours: what was expected before the last is stale
	Coasting bool   // only gravity has acted on it since then
	Marked   bool   // for a moment, by something that must not meet it twice

	Spin, Angle, SpinAcc float64 // like the path: at the start of the stride
	InvMass              float64
	InvRim               float64 // rim speed gained per impulse along the rim: radius^2/inertia

	Hits     int32   // impacts lately: halved after each stride
	Contacts int32   // resting pairs
	Squeeze  float32 // the load on it, as the speed that it would give the ball in a stride
	Sunk     float32 // a little more than its overlap with the lines it rests on; else zero
	OnBalls  uint16  // how many of its contacts are with balls; it matters only while they are few
	Asleep   bool
}

// A node is what a search for neighbours, or an impact, needs besides.
type Node struct {
	ID      store.ID
	Pairs   int32   // the first end in its list of pairs
	Count   int32   // of those
	Knot    int32   // or zero if it has no link
	Margin  float32 // what its fat circle may allow for speed, if that is more than usual
	Crowded bool    // it overlaps too many balls to be paired with them all
	Changed bool    // it is in World.changed
	Plain   bool    // it is awake, and has no groups or coefficients of its own
}

// Traits is the rest.
type Traits struct {
	Surface
	Mass, Inertia float64
	Doze          Doze
}

// Notes are what sensors and the ledger keep about a ball. A world without them has none.
type Notes struct {
	Seen     geom.Vec // where the sensors last saw it
	Followed bool     // they have
	tab
}

func (st *State) NotesOf(i int32) *Notes {
	if missing := len(st.Balls) - len(st.Notes); missing > 0 {
		st.Notes = append(st.Notes, make([]Notes, missing)...)
	}
	return &st.Notes[i]
}

func (st *State) NewBall() int32 {
	i := st.Traits.Add()
	if int(i) == len(st.Balls) {
		st.Balls, st.Nodes = append(st.Balls, Ball{}), append(st.Nodes, Node{})
	}
	return i
}

// Tally keeps the sums of radii and masses up to date after a change to a ball.
func (st *State) Tally(radius, mass float64) {
	if st.Radii, st.Masses = st.Radii+radius, st.Masses+mass; st.Radii > -1e-6*radius && st.Masses > -1e-6*mass {
		return
	}
	st.Radii, st.Masses = 0, 0 // a giant has gone, and what is left is mostly rounding error
	for i := range st.EachBall {
		st.Radii, st.Masses = st.Radii+st.Balls[i].Radius, st.Masses+st.Traits.Items[i].Mass
	}
}

func (st *State) Unmark(balls []int32) {
	for _, i := range balls {
		st.Balls[i].Marked = false
	}
}

// EachBall yields the index of every ball that is free to move, awake or not.
func (st *State) EachBall(yield func(int32) bool) {
	for i := range st.Balls {
		if st.Balls[i].Radius > 0 && !yield(int32(i)) {
			return
		}
	}
}

// BallCount does not count the ground, or fixed balls.
func (st *State) BallCount() int { return st.Traits.Len() - 1 }

// Balls sleep one by one, not by the heap. To the solver a sleeper is a fixed ball, but it wakes
// as soon as anything hits it or the force on it changes, so it acts as one only where it would not
// have moved.

// Doze is what tells whether a ball has stopped.
type Doze struct {
	Pos   geom.Vec // at the last look
	Angle float64
	Moved float32 // between the last two looks
	Still bool
}

func (st *State) KineticOf(i int32) (travel, spin float64) {
	b, t := &st.Balls[i], &st.Traits.Items[i]
	rim := b.RimAt(0)
	return float64(t.Mass * b.Vel.Dot(b.Vel) / 2), float64(t.Mass * t.Inertia * rim * rim / 2)
}

// RimAt returns the speed that spin gives the ball's surface.
func (b *Ball) RimAt(t float64) float64 { return float64((b.Spin + float64(b.SpinAcc*t)) * b.Radius) }
