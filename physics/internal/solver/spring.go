package solver

import "github.com/ballpit/ballpit/physics/internal/lanes"

// This file is the law of a contact, which the kernels for discs and for solids share.

// A spring says how an overlapping contact gives. The zero spring is rigid and pushes nothing out.
type spring struct {
	rate float32 // the share of the overlap removed per second
	leak float32 // the share of the impulse let go at each visit
}

// allowed returns the speed at which a gap may close. An open one may just do so in this substep; an overlap is a spring.
func allowed(gap, rate, perSubstep lanes.Floats) lanes.Floats {
	return gap.Mul(rate.IfElse(gap.Less(lanes.All(0)), perSubstep))
}

// softened returns what a contact keeps of the impulse that would give it that speed. It cannot pull.
func softened(push, gap, leak lanes.Floats) lanes.Floats {
	zero := lanes.All(0)
	return lanes.Where(zero.Less(push), push.Sub(push.Mul(lanes.Where(gap.Less(zero), leak))))
}

// within returns as much of an impulse of friction as a limit allows.
func within(impulse, limit lanes.Floats) lanes.Floats {
	return lanes.Max(lanes.Min(impulse, limit), lanes.All(0).Sub(limit))
}

// An easing hides from each spring most of the overlap that its load does not account for. Such overlap was never
// paid for in energy: bodies were placed so, or the springs have been stiffened. A spring that felt it all would
// throw the pile in the air.
type easing struct{ compliance, share, least float32 }

func (s *Solver) easing(haste float32) easing {
	h, frequency := s.pace.substep, s.pace.Frequency
	creep := 2 * dampingRatio / frequency // the spring's own time to relax
	return easing{1 / (h * frequency * frequency), haste * easeRate * creep, haste * easeLeast * creep}
}

// felt returns the gap that a spring is told of, given the speed that its load would give it in a substep.
func (e easing) felt(gap, squeeze, size lanes.Floats) lanes.Floats {
	elastic := squeeze.Mul(lanes.All(e.compliance))
	return lanes.Max(gap, gap.Add(elastic).Mul(lanes.All(e.share)).Sub(size.Mul(lanes.All(e.least))).Sub(elastic))
}

// shallowed returns a gap between solids with most of what is deep left out. Their overlap can be eight times their size,
// and a row of them keeps a share of the speed at which it is eased apart.
func shallowed(gap, size lanes.Floats) lanes.Floats {
	const deep, counted = 0.4, 0.1
	return lanes.Max(gap, gap.Mul(lanes.All(counted)).Sub(size.Mul(lanes.All(deep*(1-counted)))))
}
