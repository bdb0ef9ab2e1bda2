// Package solver works out the forces between things that rest on each other, and passes them on
// through links and hinges.
//
// The method is Erin Catto's soft step. An interval is cut into substeps, and in each one every
// contact is visited twice: once as a stiff, heavily damped spring that pushes overlap out, and
// once, after the bodies have moved, as a rigid contact that takes the speed of that push away.
//
// The solver knows no positions and no velocities, only how they change over the interval. Those
// changes are small, so float32 holds them well however far out or fast the bodies are.
package solver

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/lanes"
	"github.com/ballpit/ballpit/physics/internal/memory"
	"github.com/ballpit/ballpit/physics/internal/rig"
	"github.com/ballpit/ballpit/physics/internal/store"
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

// Solver holds the contacts of every island, and the bodies that they join. The zero Solver is empty.
type Solver struct {
	Bodies []Body

	batches   []Batch
	rolls     []rollBatch // of the first so many batches; none if nothing resists rolling
	all, open store.Links
	free      []int32

	// The job in hand: islands that take the same substeps.
	pace      pace
	order     [Kinds][]int32 // batches
	islands   int
	moving    []int32
	packed    []int32
	moves     []move
	turnings  []Turning
	hinges    []Hinge
	hinged    []Turning
	rigs      []*rig.Rig
	levers    []Levers
	included  int // of those; the rest are staged
	leverSums [][rows]lanes.Row
	earlier   []lanes.Row // each moving body's Gain one substep ago
	sums      []sum       // of each batch, if the job has a Tally
	seen      byte        // by the scouts
}

// Pace is how a job is solved.
type Pace struct {
	Time     float32
	Substeps int
	// The angular frequency of a contact's spring. A load F on a pair of mass m squeezes it by
	// F / (m x Frequency²).
	Frequency float32
	Rolling   bool // whether any contact resists rolling
	Tally     bool // whether Mean will be asked
}

type pace struct {
	Pace
	substep float32
}

// Begin starts a job.
func (s *Solver) Begin(p Pace) {
	s.pace, s.islands = pace{p, p.Time / float32(p.Substeps)}, 0
	for kind := range s.order {
		s.order[kind] = s.order[kind][:0]
	}
	s.moving, s.turnings, s.hinges, s.hinged, s.rigs = s.moving[:0], s.turnings[:0], s.hinges[:0], s.hinged[:0], s.rigs[:0]
	if p.Rolling {
		store.Extend(&s.rolls, len(s.batches))
	}
}

// Include adds an island to the job, once its moving bodies have been started. The Gain and Shift
// of any other body that it touches must be zero. A contact that carried more than mostLoad in the
// last interval starts this one from there. Overlap is eased out haste times faster than in a deep pile.
func (s *Solver) Include(sets *Sets, moving []int32, mostLoad, haste float32) {
	s.moving, s.islands = append(s.moving, moving...), s.islands+1
	for kind := range sets {
		if start := len(s.order[kind]); sets[kind].Len > 0 {
			s.order[kind] = s.AppendBatches(s.order[kind], &sets[kind])
			s.warmStart(s.order[kind][start:], mostLoad, haste)
		}
	}
	if s.included < len(s.levers) {
		s.includeLevers(mostLoad, haste)
	}
}

// Solve finds the Gain and Shift of the job's moving bodies, and returns those bodies.
func (s *Solver) Solve() (moving []int32) {
	h, frequency := s.pace.substep, s.pace.Frequency
	s.earlier = s.earlier[:0]
	store.Extend(&s.earlier, len(s.moving))
	s.beginTurning()
	batches := len(s.batches)
	if s.islands > 2 && len(s.turnings) == 0 && !s.pace.Rolling && !s.pace.Tally { // those know a contact by its lane
		s.pack(OnBall)
		s.pack(OnLine)
	}

	phase := float32(frequency * h)
	soft := spring{rate: frequency / (2*dampingRatio + phase), leak: 1 / (1 + float32(phase*(2*dampingRatio+phase)))}
	for i := range s.pace.Substeps {
		if i > 0 {
			s.repeatForces()
		}
		start, end := float32(float32(i)*h), float32(float32(i+1)*h)
		s.repeatTorques()
		s.visit(soft, start, end)
		s.move()
		s.visit(spring{}, end, end)
		for _, r := range s.rigs {
			r.EndSubstep()
		}
		if s.pace.Tally {
			s.tally(i == 0)
			s.tallyLevers(i == 0)
		}
	}
	s.unpack(batches)
	return s.moving
}

// visit corrects every contact and every link once.
func (s *Solver) visit(spring spring, elapsed, end float32) {
	moved := spring.rate == 0
	for k := range s.turnings {
		s.remeasure(&s.turnings[k], &Hinge{}, elapsed, end)
	}
	for kind := range s.order {
		s.resistRolling(s.order[kind], false)
	}
	s.solve(s.order[OnBall], spring, elapsed, moved)
	if s.included > 0 {
		s.lendHinges()
		s.solveLevers(spring, elapsed, end, moved)
		s.reclaimHinges()
	}
	s.solveHinged(spring, elapsed, end, moved)
	s.solve(s.order[OnLine], spring, elapsed, moved)
	for _, r := range s.rigs {
		s.relay(r, end)
	}
}

// repeatForces starts a substep from the guess that gravity, every contact and every link will do
// what they did in the last one. That is a warm start, but by the body, so it need not visit them.
func (s *Solver) repeatForces() {
	bodies, earlier := s.table(), s.earlier[:len(s.moving)]
	for k, i := range s.moving {
		b := bodies.at(i)
		gain := lanes.Load(&b.Gain)
		gain.Add(gain.Sub(lanes.Load(&earlier[k]))).StoreArray(&b.Gain)
		gain.StoreArray(&earlier[k])
	}
}

func (s *Solver) move() {
	bodies, h := s.table(), s.pace.substep
	time := lanes.All(h)
	for _, i := range s.moving {
		b := bodies.at(i)
		lanes.Load(&b.Shift).Add(lanes.Load(&b.Gain).Mul(time)).StoreArray(&b.Shift)
	}
	for k := range s.hinges {
		s.hinges[k].Shift += float32(s.hinges[k].Gain * h)
	}
}

// Strain is load / (mass x size), which the square of the frequency turns into a share of the size.
type Strain struct {
	Sum   float64 // over the contacts
	Worst float64 // it looks ahead: a contact may be about to take the heavier body's weight, and to stop it
	Ratio float64 // the most that a heavier body outweighs the inertia of its pair
}

// Strain sums up the contacts of an island. Loads count only up to mostLoad.
func (s *Solver) Strain(sets *Sets, gravity, timeToStop, mostLoad float32) Strain {
	g, perTime, limit := lanes.All(gravity), lanes.All(1/timeToStop), lanes.All(mostLoad)
	total, most, ratio := lanes.All(0), lanes.All(0), lanes.All(0)
	for kind := range sets {
		for i := sets[kind].all.First; i != 0; i = s.all[i].Next {
			c := &s.batches[i]
			load, give, heavier := lanes.Min(lanes.Load(&c.push).Mul(lanes.All(1/c.substep)), limit), lanes.Load(&c.give), lanes.Load(&c.heavier)
			coming := g.Sub(lanes.Load(&c.parting).Mul(perTime)).Mul(heavier)
			total, most = total.Add(load.Mul(give)), lanes.Max(most, lanes.Max(load, coming).Mul(give))
			ratio = lanes.Max(ratio, heavier.Mul(give).Mul(lanes.Load(&c.size)))
		}
	}
	return strainOf(total, most, ratio)
}

func strainOf(total, most, ratio lanes.Floats) Strain {
	var sums, worsts, ratios lanes.Row
	total.StoreArray(&sums)
	most.StoreArray(&worsts)
	ratio.StoreArray(&ratios)
	return Strain{float64(sums[0]) + float64(sums[1]) + float64(sums[2]) + float64(sums[3]), greatest(&worsts), greatest(&ratios)}
}

func greatest(r *lanes.Row) float64 {
	return fmath.Max(fmath.Max(float64(r[0]), float64(r[1])), fmath.Max(float64(r[2]), float64(r[3])))
}

// Copy saves or restores all that lasts from one stride to the next.
func (s *Solver) Copy(c *memory.Copier) {
	memory.Slice(c, &s.batches)
	memory.Slice(c, &s.rolls)
	memory.Slice(c, (*[]struct{ Prev, Next int32 })(&s.all))
	memory.Slice(c, (*[]struct{ Prev, Next int32 })(&s.open))
	memory.Slice(c, &s.free)
}
