package solver

import (
	"github.com/ballpit/ballpit/physics/internal/lanes"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// On a disc a push passes through the centre. On a solid it has a lever arm, and a flat side pushes at both its
// ends. Such contacts have batches of their own, which are made again for each interval:
//
//	Stage     gives each contact of an island a lane, for the caller to fill in
//	Aim       readies them for the interval, once its length is known
//	Include   adds them to the job

// A Row is one way in which the two bodies of four contacts can move against each other.
type Row struct {
	LeverA, LeverB lanes.Row // the speed that each adds per unit of its rim speed
	Speed, Swerve  lanes.Row // of B past A at the start, and its rate of change if no force acted
	Impulse        lanes.Row // over one substep. Until the contact is included, the force that it last carried
	mass           lanes.Row
}

// The rows of a contact with levers.
const (
	FirstSpot = iota // along the normal
	SecondSpot
	Sliding
	Rolling
	rows
)

// Levers are four such contacts that share no body. What the kernel reads comes first.
type Levers struct {
	A, B                       [4]int32
	NormalX, NormalY           lanes.Row
	Gap                        [2]lanes.Row // a spot that is not there has a great one
	gapNow                     [2]lanes.Row
	coupling, jointMass        lanes.Row // an impulse at one spot moves the other; and the second's inertia if both push
	MoveA, MoveB, TurnA, TurnB lanes.Row // as in Contact
	Friction                   lanes.Row
	Rows                       [rows]Row
	Rolling                    lanes.Row

	Turning        lanes.Row          // how fast the normal is
	RateA, RateB   [Rolling]lanes.Row // and how fast the levers are changing
	AwakeA, AwakeB lanes.Row          // 0 for one that gives the pair its stiffness but does not move; else 1
	Size, Heavier  lanes.Row
	Calm           lanes.Row // how much faster the two could move against each other, and need no more than the solver
	Pair, Touch    [4]int32  // the caller's names for them
	Used           int32     // lanes
	_              [3]int32
}

// Unstage drops the contacts that have been staged and not included.
func (s *Solver) Unstage() { s.levers = s.levers[:s.included] }

// Stage returns an empty lane for a contact between two bodies.
func (s *Solver) Stage(a, b int32) (batch *Levers, lane int32) {
	const tries = 4
	i, end := max(s.included, len(s.levers)-tries), len(s.levers)
	for ; i < end; i++ {
		batch = &s.levers[i]
		if batch.Used < 4 && (a == Ground || !shares(&batch.A, &batch.B, a)) && (b == Ground || !shares(&batch.A, &batch.B, b)) {
			break
		}
	}
	if i == end {
		s.levers = append(s.levers, Levers{})
		batch = &s.levers[i]
	}
	lane = batch.Used & 3
	batch.A[lane], batch.B[lane], batch.Used = a, b, lane+1
	return batch, lane
}

// Aim gives the staged contacts their normals and levers as they will be after a time, and returns their strain.
// At the middle of the interval, a steady force along those does no work.
func (s *Solver) Aim(time, gravity, timeToStop, mostLoad float32) Strain {
	zero, then := lanes.All(0), lanes.All(time)
	total, most, ratio := zero, zero, zero
	for i := s.included; i < len(s.levers); i++ {
		c := &s.levers[i]
		c.turnNormal(then)
		for n := range c.RateA {
			r := &c.Rows[n]
			lanes.Load(&r.LeverA).Add(lanes.Load(&c.RateA[n]).Mul(then)).StoreArray(&r.LeverA)
			lanes.Load(&r.LeverB).Add(lanes.Load(&c.RateB[n]).Mul(then)).StoreArray(&r.LeverB)
		}
		p, q, heavier := &c.Rows[FirstSpot], &c.Rows[SecondSpot], lanes.Load(&c.Heavier)
		move := lanes.Load(&c.MoveA).Add(lanes.Load(&c.MoveB))
		give, load := move.Mul(inverse(lanes.Load(&c.Size))), lanes.Min(lanes.Load(&p.Impulse).Add(lanes.Load(&q.Impulse)), lanes.All(mostLoad))
		parting := lanes.Min(zero, lanes.Min(lanes.Load(&p.Speed), lanes.Load(&q.Speed)))
		coming := lanes.All(gravity).Sub(parting.Mul(lanes.All(1 / timeToStop))).Mul(heavier)
		total, most, ratio = total.Add(load.Mul(give)), lanes.Max(most, lanes.Max(load, coming).Mul(give)), lanes.Max(ratio, heavier.Mul(move))
	}
	return strainOf(total, most, ratio)
}

// turnNormal uses the tangent of half the angle, which keeps the normal's length however fast it turns.
func (c *Levers) turnNormal(time lanes.Floats) {
	one, half := lanes.All(1), lanes.Load(&c.Turning).Mul(time).Mul(lanes.All(0.5))
	tan := half.Add(half.Mul(half).Mul(half).Mul(lanes.All(1.0 / 3)))
	tan = within(tan, one)
	scale := lanes.All(2).Div(one.Add(tan.Mul(tan)))
	cos, sin, x, y := scale.Sub(one), scale.Mul(tan), lanes.Load(&c.NormalX), lanes.Load(&c.NormalY)
	x.Mul(cos).Sub(y.Mul(sin)).StoreArray(&c.NormalX)
	y.Mul(cos).Add(x.Mul(sin)).StoreArray(&c.NormalY)
}

// inverse returns 1/x, or zero in an empty lane.
func inverse(x lanes.Floats) lanes.Floats {
	return lanes.Where(lanes.All(0).Less(x), lanes.All(1).Div(x))
}

// turnGive returns the speed that a unit impulse in one row makes in another, by turning the bodies.
func (c *Levers) turnGive(p, q *Row) lanes.Floats {
	onA := lanes.Load(&p.LeverA).Mul(lanes.Load(&q.LeverA)).Mul(lanes.Load(&c.TurnA))
	return onA.Add(lanes.Load(&p.LeverB).Mul(lanes.Load(&q.LeverB)).Mul(lanes.Load(&c.TurnB)))
}

// includeLevers weighs the staged contacts, and does for them what warmStart does.
func (s *Solver) includeLevers(mostLoad, haste float32) {
	zero, h, most, easing := lanes.All(0), lanes.All(s.pace.substep), lanes.All(mostLoad), s.easing(haste)
	for ; s.included < len(s.levers); s.included++ {
		c := &s.levers[s.included]
		p, q, slide := &c.Rows[FirstSpot], &c.Rows[SecondSpot], &c.Rows[Sliding]

		// Two spots that are almost one could share their load in any way. A little less coupling settles that.
		move, coupled := lanes.Load(&c.MoveA).Add(lanes.Load(&c.MoveB)), lanes.All(0.999)
		giveP, giveQ, coupling := move.Add(c.turnGive(p, p)), move.Add(c.turnGive(q, q)), move.Add(c.turnGive(p, q)).Mul(coupled)
		inverse(giveP).StoreArray(&p.mass)
		inverse(giveQ).StoreArray(&q.mass)
		inverse(move.Add(c.turnGive(slide, slide))).StoreArray(&slide.mass)
		inverse(giveQ.Sub(coupling.Mul(lanes.Load(&p.mass)).Mul(coupling))).StoreArray(&c.jointMass)
		coupling.StoreArray(&c.coupling)

		pushP, pushQ := lanes.Min(lanes.Load(&p.Impulse), most).Mul(h), lanes.Min(lanes.Load(&q.Impulse), most).Mul(h)
		load, size := pushP.Add(pushQ), lanes.Load(&c.Size)
		rub := within(lanes.Load(&slide.Impulse).Mul(h), load.Mul(lanes.Load(&c.Friction)))
		pushP.StoreArray(&p.Impulse)
		pushQ.StoreArray(&q.Impulse)
		rub.StoreArray(&slide.Impulse)
		easing.felt(shallowed(lanes.Load(&c.Gap[0]), size), lanes.Max(zero, pushP.Mul(giveP).Add(pushQ.Mul(coupling))), size).StoreArray(&c.Gap[0])
		easing.felt(shallowed(lanes.Load(&c.Gap[1]), size), lanes.Max(zero, pushQ.Mul(giveQ).Add(pushP.Mul(coupling))), size).StoreArray(&c.Gap[1])
		lanes.Load(&c.Gap[0]).StoreArray(&c.gapNow[0])
		lanes.Load(&c.Gap[1]).StoreArray(&c.gapNow[1])
		if r := &c.Rows[Rolling]; s.pace.Rolling {
			inverse(c.turnGive(r, r)).StoreArray(&r.mass)
			lanes.Load(&r.Impulse).Mul(h).StoreArray(&r.Impulse)
		}

		lanes.Load(&c.MoveA).Mul(lanes.Load(&c.AwakeA)).StoreArray(&c.MoveA)
		lanes.Load(&c.TurnA).Mul(lanes.Load(&c.AwakeA)).StoreArray(&c.TurnA)
		lanes.Load(&c.MoveB).Mul(lanes.Load(&c.AwakeB)).StoreArray(&c.MoveB)
		lanes.Load(&c.TurnB).Mul(lanes.Load(&c.AwakeB)).StoreArray(&c.TurnB)
		onA, onB := zero, zero
		for n := range s.usedRows() {
			r := &c.Rows[n]
			onA, onB = onA.Add(lanes.Load(&r.Impulse).Mul(lanes.Load(&r.LeverA))), onB.Add(lanes.Load(&r.Impulse).Mul(lanes.Load(&r.LeverB)))
		}
		s.table().strike(c, load, rub, onA, onB, load)
	}
}

func (s *Solver) usedRows() int {
	if s.pace.Rolling {
		return rows
	}
	return Rolling
}

// Solved returns the contacts with levers of the job that has just been solved.
func (s *Solver) Solved() []Levers { return s.levers[:s.included] }

// Stir takes from the Calm of each of those the speed that the job has given its bodies against each other.
func (s *Solver) Stir(c *Levers) {
	ax, ay, rimA := s.table().gains(&c.A)
	bx, by, rimB := s.table().gains(&c.B)
	lanes.Load(&c.Calm).Sub(lanes.Abs(bx.Sub(ax)).Add(lanes.Abs(by.Sub(ay))).Add(lanes.Abs(rimA)).Add(lanes.Abs(rimB))).StoreArray(&c.Calm)
}

// MeanOf returns the mean force in a row of one of those, if the job had a Tally.
func (s *Solver) MeanOf(batch, row int, lane int32) float32 {
	return s.leverSums[batch][row][lane] / s.pace.Time
}

// End ends that job. Any contacts that have been staged since stay so.
func (s *Solver) End() {
	s.levers, s.included = s.levers[:copy(s.levers, s.levers[s.included:])], 0
}

func (s *Solver) tallyLevers(first bool) {
	if first {
		s.leverSums = s.leverSums[:0]
		store.Extend(&s.leverSums, s.included)
	}
	for i := range s.leverSums {
		for n := range s.usedRows() {
			lanes.Load(&s.leverSums[i][n]).Add(lanes.Load(&s.levers[i].Rows[n].Impulse)).StoreArray(&s.leverSums[i][n])
		}
	}
}
