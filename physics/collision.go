package physics

import "unsafe"

// Collision is one impact.
type Collision struct {
	A, B          ID // A is a ball or a solid; B is one too, or a line
	Time          float64
	Point, Normal Vec     // Normal has unit length, from A toward B
	Impulse       float64 // along Normal: B gains it and A loses it

	// The working: Impulse = (1 + Restitution) x Approach x Mass.
	Restitution float64 // zero where the two came to rest on each other
	Approach    float64 // the speed at which they were closing
	Mass        float64 // 1/(1/mA + 1/mB) for free balls; links, pivots and lever arms change it

	Before, After         [2]Vec     // the velocities of A and B; a line's is that of its surface at Point
	SpinBefore, SpinAfter [2]float64 // their spins; a line's is zero
}

// Collisions returns the impacts of the last step, in order. Things that lie on each other are not
// colliding. The slice is valid until the next step, and the world may be changed meanwhile.
func (w *World) Collisions() []Collision {
	impacts := w.sweep.Impacts
	first := (*Collision)(unsafe.SliceData(impacts)) // the compiler checks that the two types agree
	return unsafe.Slice(first, len(impacts))
}
