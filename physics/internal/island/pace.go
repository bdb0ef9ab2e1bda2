package island

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/solver"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// Pace is how finely an island is followed, in time and in the stiffness of its contacts.
type Pace struct {
	Interval float64 // the length of the present one, as it was planned
	End      float64 // of that, in seconds into the stride; Never if the stride ends first
	Due      float64 // the End that the queue of events knows of
	Cuts     int32   // intervals that impacts have ended early, in this stride

	Gravity float64 // the mean pull on its balls
	Moment  float64 // the time in which they would fall a little: a bounce shorter than this is a rest

	Frequency   float64 // of the contacts' springs, in radians per second
	strain      float64 // the mean of load / (mass x radius) over the contacts, lately
	sinceSofter float64 // seconds

	Aftershocks int32   // blows between resting pairs, in this stride
	Rush        float64 // the share by which slop is raised
}

// NewPace returns the pace of some balls that have just come to rest.
func NewPace(gravity, radius, stride float64) Pace {
	return Pace{Interval: stride, End: geom.Never, Due: geom.Never, Gravity: gravity, Moment: Moment(gravity, radius, stride)}
}

// Moment returns the time in which a ball at rest falls a small share of its radius, or a stride if less.
func Moment(gravity, radius, stride float64) float64 {
	fall := float64(2 * tuning.FallPerInterval * radius)
	if gravity*stride*stride <= fall {
		return stride
	}
	return fmath.Min(stride, fmath.Max(math.Sqrt(fall/gravity), 4*tuning.LongestStride/tuning.MostIntervals))
}

// EndBy has the interval end no later than a time, unless the stride ends just then.
func (p *Pace) EndBy(time, stride float64) {
	if time < fmath.Min(p.End, (1-tuning.Skin)*stride) {
		p.End = time
	}
}

// RestingSpeed returns the speed under which a pair that rests stays so: twice what gravity gives in a moment.
func (p *Pace) RestingSpeed() float64 { return 2 * p.Gravity * p.Moment }

// absorb takes in the pace of a share of the island that has just joined it.
func (p *Pace) absorb(other *Pace, share float64) {
	p.End, p.Cuts = fmath.Min(p.End, other.End), max(p.Cuts, other.Cuts)
	p.strain += float64((other.strain - p.strain) * share)
	p.Aftershocks += other.Aftershocks
}

// Longest returns the longest interval in which something that turns at a rate is followed well,
// given the shortest that can be afforded for stability and for exactness.
func Longest(rate, shortest, exactest float64) float64 {
	return fmath.Min(fmath.Max(tuning.ExactTurn/rate, exactest), fmath.Max(tuning.StableTurn/rate, shortest))
}

// Divide cuts a time into equal parts of at most longest, and returns one.
func Divide(time, longest float64) float64 {
	return time / fmath.Max(1, math.Ceil(time/longest-1e-6))
}

// Job is what an island asks of the contact solver in an interval.
type Job struct {
	solver.Strain
	Time     float64
	Contacts float64
	Size     float64 // the contacts, and as many more as its links are worth
	Ringing  float64 // of its quickest spring
	Sleepers bool
}

// Substeps makes the contacts stiff enough for their loads, and returns enough substeps to follow them.
// They soften again only when they are well above the need, and not while any ball sleeps, as that
// makes a pile shift.
func (p *Pace) Substeps(job *Job) int {
	const perSubstep = tuning.RingingPhase / tuning.LongestStride
	affordable := tuning.SmallJob / job.Size
	p.strain += float64((job.Sum/job.Contacts - p.strain) * fmath.Min(1, job.Time/tuning.StrainMemory))
	wanted := fmath.Max(math.Sqrt(job.Worst/tuning.WorstStrain), tuning.Firmer*(job.Ringing-tuning.QuickRinging))
	need := fmath.Max(math.Sqrt(p.strain/tuning.MeanStrain), fmath.Min(wanted, affordable*perSubstep))
	most := float64(math.Ceil(fmath.Clamp(8*affordable, 4*tuning.FewestSubsteps, tuning.MostSubsteps)) * perSubstep)
	need = float64(math.Ceil(fmath.Clamp(need, tuning.FewestSubsteps*perSubstep, most)/perSubstep-1e-6) * perSubstep)

	p.sinceSofter += job.Time
	if need > p.Frequency {
		p.Frequency, p.sinceSofter = need, 0
	} else if need <= 0.85*p.Frequency && !job.Sleepers && p.sinceSofter > tuning.SleepPeriod {
		p.Frequency, p.sinceSofter = fmath.Max(need, math.Floor(0.75*p.Frequency/perSubstep)*perSubstep), 0
	}
	p.Frequency = fmath.Min(p.Frequency, most)

	phase := p.Frequency * job.Time
	substeps := phase / tuning.RingingPhase
	if job.Ratio > 1.5 { // a ball bears another: if it is cheap, damp that well
		substeps = fmath.Max(substeps, fmath.Min(phase/tuning.CalmPhase, math.Floor(affordable*job.Time/tuning.LongestStride)))
	}
	return int(fmath.Max(1, math.Ceil(substeps-1e-6)))
}

// EndStride leaves more to the solver while a large heap is landing. Every blow on it sets off a
// chain of others, and following them all would take many times longer than the rest of the step.
func (p *Pace) EndStride(size int) {
	excess := float64(p.Aftershocks)/(tuning.UsualAftershocks+float64(tuning.AftershocksPerBall*float64(size))) - 1
	p.Rush = fmath.Clamp(p.Rush+float64(0.25*excess), 0, tuning.MostRush)
	p.End, p.Due, p.Cuts, p.Aftershocks = geom.Never, geom.Never, 0, 0
}
