package dynamics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/island"
	"github.com/ballpit/ballpit/physics/internal/solver"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A job is some islands that take the same substeps at the same time. They go through the solver
// together, which is quicker, and changes no result.
type job struct {
	solver.Pace
	now, time float64
	moment    float64
	contacts  int32
	battered  bool    // it is one island, whose intervals impacts have been cutting short
	jammed    bool    // again and again
	tags      []int32 // of the contacts, for the ledger
}

// middle returns the middle of as much of the job as is in a stride.
func (j *job) middle(stride float64) float64 {
	return j.now + float64(fmath.Min(j.time, stride-j.now)/2)
}

// jobSize is as many contacts as stay in the processor's fastest cache.
const jobSize = 64

// includeInJob hands an island's contacts, links and hinges to the solver.
func (dy *System) includeInJob(is *island.Island, now, time float64) {
	c, s, job := &dy.crew, &dy.contacts.Solver, &dy.job
	mostLoad := dy.mostLoad(is)
	ask := island.Job{Time: time, Contacts: float64(is.Resting), Size: float64(is.Resting), Sleepers: is.Asleep.Len > 0,
		Strain: s.Strain(&is.Contacts, float32(is.Gravity), tuning.LongestStride, mostLoad)}
	dy.aimSolids(&ask.Strain, is, time, mostLoad)
	for _, r := range c.rigs {
		ask.Size, ask.Ringing = ask.Size+float64(r.Cost()), fmath.Max(ask.Ringing, r.Ringing())
	}
	substeps := is.Substeps(&ask)
	dy.Substeps = max(dy.Substeps, int(float64(substeps)*dy.H/time+0.5))
	pace := solver.Pace{Time: float32(time), Substeps: substeps, Frequency: float32(is.Frequency), Rolling: dy.Laws.Rolling > 0,
		Tally: dy.Laws.Ledger || is.Glide.Open && is.Glide.Swings}
	battered, contacts := is.Cuts > 0, is.Contacts.Len()+is.Bearings
	if job.contacts == 0 || battered || job.battered || pace != job.Pace || time != job.time || is.Moment != job.moment || job.contacts+contacts > jobSize {
		dy.solveJob()
		job.Pace, job.now, job.time, job.moment, job.battered = pace, now, time, is.Moment, battered
		job.jammed = is.Cuts > tuning.FewestIntervals
		s.Begin(pace)
	}
	job.contacts += contacts

	for _, slot := range c.hinges {
		dy.includeHinge(slot, now)
	}
	for k := range c.turning {
		dy.includeTurning(&c.turning[k], now, time)
	}
	if dy.Swelling {
		dy.includeSwell(is, time)
	}
	if pace.Tally {
		job.tags = s.AppendTags(job.tags, &is.Contacts)
	}
	balls, bodies, substep := dy.Balls, s.Bodies, time/float64(substeps)
	fall, alike := dy.Laws.Gravity.Scale(substep), len(dy.pushed) == 0 && dy.Attractors.Len() == 0
	for _, i := range c.moving {
		if !alike {
			fall = balls[i].Acc.Scale(substep)
		}
		bodies[i].Start(float32(fall.X), float32(fall.Y))
		if !alike {
			bodies[i].Gain[solver.Rim] = float32(balls[i].SpinAcc * balls[i].Radius * substep)
		}
	}
	for _, r := range c.rigs {
		for k := range r.Balls {
			n := &r.Balls[k]
			gain := balls[n.Ball].Acc.Add(n.Pull).Scale(substep)
			bodies[n.Ball].Gain[solver.X], bodies[n.Ball].Gain[solver.Y] = float32(gain.X), float32(gain.Y)
		}
		for k := range r.Rotors {
			bodies[r.Rotors[k].Ball].Gain[solver.Rim] += float32(r.Rotors[k].Pull.X * substep)
		}
		s.AddRig(r)
	}
	s.Include(&is.Contacts, c.moving, mostLoad, float32(is.Haste(&ask)))
}

// mostLoad returns a generous bound on a force that lasts. More than this comes from a jam, and a
// contact that built it up like a spring would shoot its balls away when the jam gave.
func (dy *System) mostLoad(is *island.Island) float32 {
	const leverage = 64 // of a narrow wedge, on the weight of one ball
	load := float64(is.Mass * (1 + leverage/float64(is.Size())) * (is.Gravity + dy.crew.shove))
	for _, r := range dy.crew.rigs {
		load += r.MostLoad()
	}
	for k := 0; k < len(dy.crew.balls) && (len(dy.pushed) > 0 || dy.Swelling); k++ {
		i := dy.crew.balls[k]
		load += dy.NotesOf(i).Force.Len() + math.Abs(dy.NotesOf(i).Torque)/dy.SizeOf(i) + float64(is.Mass*float64(dy.Traits.Items[i].Swell)/(tuning.SwellTime*tuning.SwellTime))
	}
	return float32(2 * load)
}

// solveJob runs the solver, and gives each ball that it has moved the parabola that ends where the
// solver left it, at the solver's velocity.
func (dy *System) solveJob() {
	s, job := &dy.contacts.Solver, &dy.job
	if job.contacts == 0 {
		return
	}
	moving := s.Solve()
	for _, r := range s.Rigs() {
		r.EndRelay()
		dy.followPlan(r, job.now)
	}
	balls, perTime, split, moments := dy.Balls, 1/job.time, dy.splitJob(moving), float32(job.moment/job.time)
	for _, i := range moving {
		b, body, perRadius := &balls[i], &s.Bodies[i], 1/balls[i].Radius
		gain, rim := geom.Vec{X: float64(body.Gain[solver.X]), Y: float64(body.Gain[solver.Y])}, float64(body.Gain[solver.Rim])
		late := geom.Vec{X: split.steady(gain.X, body.Shift[solver.X]), Y: split.steady(gain.Y, body.Shift[solver.Y])}
		lateRim := split.steady(rim, body.Shift[solver.Rim])
		acc, twirl, spinAcc := late.Scale(perTime), float64((rim-lateRim)*perRadius), lateRim*perTime*perRadius
		if job.now == 0 {
			b.Vel, b.Acc, b.Spin, b.SpinAcc = b.Vel.Add(gain.Sub(late)), acc, b.Spin+twirl, spinAcc
		} else {
			b.Kick(gain.Sub(late), job.now)
			b.Twirl(twirl, job.now)
			b.Accelerate(acc, spinAcc, job.now)
		}
		b.Squeeze = body.Gain[solver.Squeeze] * moments
	}
	for k := range s.Hinges() {
		dy.turnHinge(&s.Hinges()[k], split, job)
	}
	for _, r := range s.Rigs() {
		dy.AwaitSnap(r, job.now)
	}
	dy.meterContacts(job)
	dy.keepForces(job)
	s.End()
	job.contacts, job.tags = 0, job.tags[:0]
}
