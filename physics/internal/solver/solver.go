// Package solver works out the forces between things that rest on each other.
//
// The method is Erin Catto's soft step. A stride is cut into substeps, and in each one every
// contact is visited twice: once as a stiff, heavily damped spring that pushes overlap out, and
// once, after the bodies have moved, as a rigid contact that takes the speed of that push away.
//
// The solver knows no positions and no velocities, only how they change over the stride. Those
// changes are small, so float32 holds them well however far out or fast the bodies are.
package solver

import (
	"slices"
	"unsafe"

	"github.com/ballpit/ballpit/physics/internal/lanes"
	"github.com/ballpit/ballpit/physics/internal/memory"
)

// Ground is the body that nothing moves.
const Ground = 0

// dampingRatio is far above critical, so that overlap oozes out and does not spring out.
const dampingRatio = 10

// Overlap beyond what its load accounts for is eased out at this share per second, however stiff
// the spring, and easeLeast of the pair's size per second more.
const (
	easeRate  = 1.7
	easeLeast = 0.1
)

// The elements of a body's rows.
const (
	X = iota
	Y
	Rim     // spin times radius
	Squeeze // the sum of the pushes on the body, whatever their direction, over its mass
)

// Body is what the stride's forces have done to a ball so far.
type Body struct {
	Gain  lanes.Row // change of velocity
	Shift lanes.Row // distance from where it would have coasted to
}

// A table is the bodies without bounds checks, which would be a quarter of the kernel. Only
// indices that Set.Add was given are looked up in it.
type table struct {
	first unsafe.Pointer
	count int
}

func (s *Solver) table() table { return table{unsafe.Pointer(&s.Bodies[0]), len(s.Bodies)} }

func (t table) all() []Body { return unsafe.Slice((*Body)(t.first), t.count) }

func (t table) at(i int32) *Body {
	return (*Body)(unsafe.Add(t.first, uintptr(uint32(i))*unsafe.Sizeof(Body{})))
}

// Solver holds the contacts and the bodies that they join.
type Solver struct {
	Balls, Lines Set // lines are solved last, so that they have the last word
	Bodies       []Body
	Hinges       []Hinge
	Turnings     []Turning
	earlier      []lanes.Row // each moving body's Gain one substep ago
}

// Reset empties the solver.
func (s *Solver) Reset() {
	*s = Solver{Balls: Set{substep: 1}, Lines: Set{substep: 1}}
}

// Stride describes one call of Solve.
type Stride struct {
	Time     float32
	Substeps int
	// The angular frequency of a contact's spring. A load F on a pair of mass m squeezes it by
	// F / (m x Frequency²).
	Frequency float32
	Rolling   bool    // whether any contact resists rolling
	MostLoad  float32 // a contact that carried more in the last stride starts this one from here
}

// Start readies a body for Solve, with the velocity that it would gain in one substep if free.
func (b *Body) Start(x, y float32) {
	lanes.All(0).StoreArray(&b.Gain)
	lanes.All(0).StoreArray(&b.Shift)
	b.Gain[X], b.Gain[Y] = x, y
}

// Solve finds the Gain and Shift of the moving bodies. Every other body's must be zero.
func (s *Solver) Solve(moving []int32, stride Stride) {
	h := stride.Time / float32(stride.Substeps)
	s.earlier = append(slices.Grow(s.earlier[:0], len(s.Bodies)), make([]lanes.Row, len(moving))...)
	s.Balls.warmStart(s.table(), h, &stride)
	s.Lines.warmStart(s.table(), h, &stride)
	s.beginTurning()

	phase := float32(stride.Frequency * h)
	soft := spring{rate: stride.Frequency / (2*dampingRatio + phase),
		leak: 1 / (1 + float32(phase*(2*dampingRatio+phase)))}
	for i := range stride.Substeps {
		if i > 0 {
			s.repeatForces(moving)
		}
		start, end := float32(float32(i)*h), float32(float32(i+1)*h)
		s.turnHinges(true)
		s.visit(soft, start, end, stride.Rolling)
		s.move(moving, h)
		s.moveHinges(h)
		s.visit(spring{}, end, end, stride.Rolling)
	}
}

func (s *Solver) visit(spring spring, elapsed, end float32, rolling bool) {
	s.remeasure(elapsed, end, s.Lines.substep)
	if rolling {
		s.Balls.resistRolling(s.table(), false)
		s.Lines.resistRolling(s.table(), false)
	}
	s.Balls.solve(s.table(), spring, elapsed, spring.rate == 0)
	s.Lines.solve(s.table(), spring, elapsed, spring.rate == 0)
	s.turnHinges(false)
}

// repeatForces starts a substep from the guess that gravity and every contact will do what they
// did in the last one. That is a warm start, but by the body, so it need not visit the contacts.
func (s *Solver) repeatForces(moving []int32) {
	bodies, earlier := s.table(), s.earlier[:len(moving)]
	for k, i := range moving {
		b := bodies.at(i)
		gain := lanes.Load(&b.Gain)
		gain.Add(gain.Sub(lanes.Load(&earlier[k]))).StoreArray(&b.Gain)
		gain.StoreArray(&earlier[k])
	}
}

func (s *Solver) move(moving []int32, h float32) {
	bodies, time := s.table(), lanes.All(h)
	for _, i := range moving {
		b := bodies.at(i)
		lanes.Load(&b.Shift).Add(lanes.Load(&b.Gain).Mul(time)).StoreArray(&b.Shift)
	}
}

// Strain returns the sum and the greatest, over the contacts, of load / (mass x size). The greatest
// looks ahead: a contact may be about to take the heavier body's weight, and to stop it in a stride.
// Loads count only up to mostLoad.
func (s *Solver) Strain(gravity, stride, mostLoad float32) (sum, worst float64) {
	g, perStride, limit := lanes.All(gravity), lanes.All(1/stride), lanes.All(mostLoad)
	var sums, worsts lanes.Row
	for _, set := range [...]*Set{&s.Balls, &s.Lines} {
		total, most, perSubstep := lanes.Load(&sums), lanes.Load(&worsts), lanes.All(1/set.substep)
		for i := range set.batches {
			c := &set.batches[i]
			load, give := lanes.Min(lanes.Load(&c.push).Mul(perSubstep), limit), lanes.Load(&c.give)
			coming := g.Sub(lanes.Load(&c.parting).Mul(perStride)).Mul(lanes.Load(&c.heavier))
			total, most = total.Add(load.Mul(give)), lanes.Max(most, lanes.Max(load, coming).Mul(give))
		}
		total.StoreArray(&sums)
		most.StoreArray(&worsts)
	}
	return float64(sums[0] + sums[1] + sums[2] + sums[3]), float64(max(worsts[0], worsts[1], worsts[2], worsts[3]))
}

// Copy saves or restores all that lasts from one stride to the next.
func (s *Solver) Copy(c *memory.Copier) {
	memory.Slice(c, &s.Bodies)
	for _, set := range [...]*Set{&s.Balls, &s.Lines} {
		memory.Slice(c, &set.batches)
		memory.Slice(c, &set.rolls)
		memory.Slice(c, &set.holes)
		memory.Value(c, &set.substep)
	}
}

// Fit makes sure that there are so many bodies.
func (s *Solver) Fit(bodies int) {
	s.Bodies = append(s.Bodies, make([]Body, max(0, bodies-len(s.Bodies)))...)
}
