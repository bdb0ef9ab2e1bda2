package dynamics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/solver"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A split tells how much of the speed that a body has gained in a job came steadily. The rest came at
// once, as a blow does. The solver moves a body at the final speed of each of its n substeps, so
//
//	gain = sudden + steady
//	shift / time = sudden + steady x (n + 1) / 2n
type split struct{ perGain, perShift float64 }

func (s split) steady(gain float64, shift float32) float64 {
	return float64(s.perGain*gain) - float64(s.perShift*float64(shift))
}

// splitJob returns the split of the job that has just been solved.
func (dy *System) splitJob(moving []int32) split {
	job := &dy.job
	if job.Substeps == 1 { // which cannot tell them apart
		return split{1, 0}
	}
	perGain := float64(2*job.Substeps) / float64(job.Substeps-1)
	s := split{perGain, perGain / job.time}
	if job.battered {
		s.perGain -= dy.runUp(s, moving)
	}
	if job.jammed {
		share := dy.affordableKick(s, moving)
		s = split{1 - float64(share*(1-s.perGain)), share * s.perShift}
	}
	return s
}

// affordableKick returns the share of a split's sudden part that gives an island little more energy than it has at either end
// of its interval. The rest would be taken back by the end, but in a jam the interval is cut short again and again.
func (dy *System) affordableKick(s split, moving []int32) float64 {
	var start, end, along, own float64 // twice the energies; a share t of the kick adds t (2 along + t own)
	for _, i := range moving {
		body, b, t := &dy.contacts.Solver.Bodies[i], &dy.Balls[i], &dy.Traits.Items[i]
		v := b.VelocityAt(dy.job.now)
		masses := [...]float64{t.Mass, t.Mass, t.Mass * t.Inertia}
		for axis, speed := range [...]float64{solver.X: v.X, solver.Y: v.Y, solver.Rim: b.RimAt(dy.job.now)} {
			mass, gain := masses[axis], float64(body.Gain[axis])
			kick := gain - s.steady(gain, body.Shift[axis])
			start, end = start+float64(mass*speed*speed), end+float64(mass*(speed+gain)*(speed+gain))
			along, own = along+float64(mass*speed*kick), own+float64(mass*kick*kick)
		}
	}
	allowed := float64((1+tuning.Sliver)*fmath.Max(start, end)) - start
	if float64(2*along)+own <= allowed {
		return 1
	}
	return (math.Sqrt(float64(along*along)+float64(own*allowed)) - along) / own
}

// runUp returns the share of its gain by which a split would first send an island the other way. That is
// how a parabola ends in the right place when a force comes late. But if the interval is cut short
// the run-up is left, as energy from nowhere.
func (dy *System) runUp(s split, moving []int32) float64 {
	var against, whole float64
	for _, i := range moving {
		body, t := &dy.contacts.Solver.Bodies[i], &dy.Traits.Items[i]
		for axis, mass := range [...]float64{solver.X: t.Mass, solver.Y: t.Mass, solver.Rim: t.Mass * t.Inertia} {
			gain := float64(body.Gain[axis])
			against += float64(mass * gain * (s.steady(gain, body.Shift[axis]) - gain))
			whole += float64(mass * gain * gain)
		}
	}
	if against <= 0 {
		return 0
	}
	return fmath.Min(against/whole, 1)
}
