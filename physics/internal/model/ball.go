package model

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A ball that is free to move has one index into several lists, sorted by how often they are read.

// Ball is what every stride needs of a ball.
type Ball struct {
	geom.Path
	Radius   float64 // zero in an unused slot
	Version  uint32  // counts its searches for neighbours: what was scheduled before the last is stale
	Coasting bool    // only gravity has acted on it since then
	Marked   bool    // for a moment, by something that must not meet it twice
	OnSolids uint16  // how many of its contacts have a solid in them

	Spin, Angle, SpinAcc float64 // like the path: at the start of the stride
	InvMass              float64
	InvRim               float64 // rim speed gained per impulse along the rim: radius^2/inertia

	Hits     int32   // impacts lately: halved after each stride
	Events   int32   // in this stride
	Contacts int32   // resting pairs
	Squeeze  float32 // the load on it, as the speed that it would give the ball in its island's Moment
	Sunk     float32 // a little more than its overlap with the lines it rests on; else zero
	OnBalls  uint16  // how many of its contacts are with balls; it matters only while they are few
	Asleep   bool
	Solid    bool // it is only the disc that holds a solid
}

// A Node is what a search for neighbours, or an impact, needs besides.
type Node struct {
	ID      store.ID
	Pairs   int32   // the first end in its list of pairs
	Count   int32   // of those
	Island  int32   // or zero in free flight
	Rig     int32   // or zero if it has no link
	Margin  float32 // what its fat circle may allow for speed, if that is more than usual
	Crowded bool    // it overlaps too many balls to be paired with them all
	Changed bool    // it is in State.Changed
	Plain   bool    // it is awake, and has no groups or coefficients of its own
}

// Traits is the rest.
type Traits struct {
	Surface
	Mass, Inertia float64
	Damping       Coefficient
	Bulk          float32 // the mass of its rig, if it has one
	Swell         float32 // how much of its radius is growth that has yet to push anything
	Dent          float32 // Sunk as the last interval found it, if it has OnSolids
	Place, Mate   int32   // its number in its rig, and the next ball round that rig
	Doze          Doze
}

// Doze is what tells whether a ball or a body has stopped.
type Doze struct {
	Pos   geom.Vec // at the last look
	Angle float64
	Moved float32 // between the last two looks
	Still bool
}

// Notes are what sensors, forces and the ledger keep about a ball. A world without them has none.
type Notes struct {
	Seen     geom.Vec // where the sensors last saw it
	Followed bool     // they have
	Pushed   bool     // the program has applied these for this step
	Force    geom.Vec
	Torque   float64
	Tab      Tab
	Orbit    Orbit
}

// NotesOf returns a ball's notes.
func (st *State) NotesOf(i int32) *Notes {
	if int(i) >= len(st.Notes) {
		store.Extend(&st.Notes, len(st.Balls))
	}
	return &st.Notes[i]
}

// NewBall returns the index of an unused ball.
func (st *State) NewBall() int32 {
	i := st.Traits.Add()
	if int(i) == len(st.Balls) {
		st.Balls, st.Nodes = append(st.Balls, Ball{}), append(st.Nodes, Node{})
	}
	return i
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

// Unmark clears the marks of some balls.
func (st *State) Unmark(balls []int32) {
	for _, i := range balls {
		st.Balls[i].Marked = false
	}
}

// TouchingGap returns the gap that counts as none, which must outgrow rounding far from the origin.
func (st *State) TouchingGap(b *Ball) float64 {
	return float64(tuning.Skin*b.Radius) + float64(4e-15*(b.Pos.Span()+float64(b.Vel.Span()*st.H)))
}

// KineticOf returns a ball's energy of travel and of spin, t into the stride.
func (st *State) KineticOf(i int32, t float64) (travel, spin float64) {
	b, traits := &st.Balls[i], &st.Traits.Items[i]
	v, rim := b.VelocityAt(t), b.RimAt(t)
	return float64(traits.Mass * v.Dot(v) / 2), float64(traits.Mass * traits.Inertia * rim * rim / 2)
}

// SpinAt returns the ball's spin, t into the stride.
func (b *Ball) SpinAt(t float64) float64 { return b.Spin + float64(b.SpinAcc*t) }

// RimAt returns the speed that spin gives the ball's surface.
func (b *Ball) RimAt(t float64) float64 { return float64(b.SpinAt(t) * b.Radius) }

// Twirl changes the spin at time t, as Kick does the velocity.
func (b *Ball) Twirl(change, t float64) { b.Spin, b.Angle = b.Spin+change, b.Angle-float64(change*t) }

// Accelerate gives the ball another acceleration from time t on, and its spin too.
func (b *Ball) Accelerate(acc geom.Vec, spinAcc, t float64) {
	if t > 0 {
		change := spinAcc - b.SpinAcc
		b.Bend(acc.Sub(b.Acc), t)
		b.Spin, b.Angle = b.Spin-float64(change*t), b.Angle+float64(change*t*t*0.5)
	}
	b.Acc, b.SpinAcc = acc, spinAcc
}

// IsInHeap reports whether a ball rests on more than a line.
func (b *Ball) IsInHeap() bool { return b.Contacts > 1 || b.OnBalls > 0 }

// IsPressed reports whether the weight on a ball in a heap could drive it at a speed. It would then
// hit the same neighbour again in every interval, unless the solver is told of the pair.
func (b *Ball) IsPressed(speed float64) bool { return b.IsInHeap() && float64(b.Squeeze) > speed }

// SinkInto notes the gap to a line that the ball rests on.
func (b *Ball) SinkInto(gap float64) {
	b.Sunk = float32(fmath.Max(float64(b.Sunk), fmath.Positive(-gap)+float64(tuning.Sliver*b.Radius)))
}
