package scene

import "github.com/ballpit/ballpit/physics/internal/fmath"

// random is the state of a scene's generator.
type random uint64

// next returns a number from 0 up to, but not including, 1.
func (r *random) next() float64 { return fmath.Random((*uint64)(r)) }

// span is a number, or a range of them if its ends differ.
type span struct{ low, high float64 }

// draw returns a number from the span. A plain number leaves the generator as it is.
func (r *random) draw(s span) float64 {
	if s.low == s.high {
		return s.low
	}
	return s.low + float64((s.high-s.low)*r.next()) // the conversion prevents a fused multiply-add
}
