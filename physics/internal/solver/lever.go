package solver

import (
	"github.com/ballpit/ballpit/physics/internal/lanes"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// On a disc a push passes through the centre. On a solid it has a lever arm, and a flat side pushes at both its
// ends. Such contacts have batches of their own, which are made again for each job.

// A Row is one way in which two bodies can move against each other.
type Row struct {
	LeverA, LeverB float32 // the speed that each adds per unit of its rim speed
	Speed, Swerve  float32 // of B past A at the start, and its rate of change if no force acted
	Force          float32 // that it last carried
}

// The rows of a Levered contact.
const (
	FirstSpot = iota // along the normal
	SecondSpot
	Sliding
	Rolling
	rows
)

// Levered is a contact with lever arms.
type Levered struct {
	A, B                       int32
	NormalX, NormalY           float32
	Rows                       [rows]Row
	Gaps                       [2]float32 // a spot that is not there has a great one
	MoveA, MoveB, TurnA, TurnB float32    // as in Contact
	StillA, StillB             bool       // it is asleep, and gives the pair its stiffness but does not move
	Friction, Rolling, Size    float32
}

type leverRow struct {
	leverA, leverB, speed, swerve lanes.Row
	give, mass                    lanes.Row // speed per impulse, and the inverse
	impulse, sum                  lanes.Row // over one substep, and over all so far
}

type leverBatch struct {
	a, b             [4]int32
	normalX, normalY lanes.Row
	rows             [rows]leverRow
	gap, gapNow      [2]lanes.Row
	// An impulse at one spot moves the other by coupling. With both pushing, the second has an inertia of jointMass.
	coupling, jointMass        lanes.Row
	moveA, moveB, turnA, turnB lanes.Row
	friction, rolling, size    lanes.Row
	used                       int32
}

// AddLevered adds a contact to the island that is about to be included, and returns its lane.
func (s *Solver) AddLevered(c *Levered) (lane int32) {
	const tries = 8
	i := max(s.included, len(s.levers)-tries)
	for i < len(s.levers) && !s.levers[i].takes(c.A, c.B) {
		i++
	}
	store.Extend(&s.levers, i+1)
	b := &s.levers[i]
	k := b.used & 3
	b.used++
	b.a[k], b.b[k], b.normalX[k], b.normalY[k], b.gap[0][k], b.gap[1][k] = c.A, c.B, c.NormalX, c.NormalY, c.Gaps[0], c.Gaps[1]
	b.friction[k], b.rolling[k], b.size[k] = c.Friction, c.Rolling, c.Size
	if !c.StillA {
		b.moveA[k], b.turnA[k] = c.MoveA, c.TurnA
	}
	if !c.StillB {
		b.moveB[k], b.turnB[k] = c.MoveB, c.TurnB
	}
	for n := range s.usedRows() {
		from, to := &c.Rows[n], &b.rows[n]
		to.leverA[k], to.leverB[k], to.speed[k], to.swerve[k] = from.LeverA, from.LeverB, from.Speed, from.Swerve
		to.give[k], to.impulse[k] = c.Give(n, n), from.Force*s.pace.substep
		to.mass[k] = 1 / to.give[k]
	}
	// Two spots that are almost one could share their load in any way. A little less coupling settles that.
	const coupled = 0.999
	b.coupling[k] = coupled * c.Give(FirstSpot, SecondSpot)
	b.jointMass[k] = 1 / (b.rows[SecondSpot].give[k] - float32(b.coupling[k]*b.coupling[k]*b.rows[FirstSpot].mass[k]))
	return 4*int32(i) + k
}

// Give returns the speed in one row that a unit impulse in another makes, if they have one direction.
func (c *Levered) Give(row, other int) float32 {
	p, q := &c.Rows[row], &c.Rows[other]
	give := float32(p.LeverA*q.LeverA*c.TurnA) + float32(p.LeverB*q.LeverB*c.TurnB)
	if row != Rolling {
		give += c.MoveA + c.MoveB
	}
	return give
}

func (s *Solver) usedRows() int {
	if s.pace.Rolling {
		return rows
	}
	return Rolling
}

func (b *leverBatch) takes(first, second int32) bool {
	return b.used < 4 && !shares(&b.a, &b.b, first) && (second == Ground || !shares(&b.a, &b.b, second))
}

// Carried returns the force in a row at the end of the job, and its mean if the job had a Tally.
func (s *Solver) Carried(lane int32, row int) (last, mean float32) {
	r := &s.levers[lane>>2].rows[row]
	return r.impulse[lane&3] / s.pace.substep, r.sum[lane&3] / s.pace.Time
}

// warmStartLevers does what warmStart does, for the contacts that have been added since it was last called.
func (s *Solver) warmStartLevers(mostLoad, haste float32) {
	zero, most, easing := lanes.All(0), lanes.All(mostLoad*s.pace.substep), s.easing(haste)
	for ; s.included < len(s.levers); s.included++ {
		c := &s.levers[s.included]
		pushes := [2]lanes.Floats{lanes.Min(lanes.Load(&c.rows[FirstSpot].impulse), most), lanes.Min(lanes.Load(&c.rows[SecondSpot].impulse), most)}
		for n, push := range pushes {
			squeeze := lanes.Max(zero, push.Mul(lanes.Load(&c.rows[n].give)).Add(pushes[1-n].Mul(lanes.Load(&c.coupling))))
			gap := easing.felt(lanes.Load(&c.gap[n]), squeeze, lanes.Load(&c.size))
			push.StoreArray(&c.rows[n].impulse)
			gap.StoreArray(&c.gap[n])
			gap.StoreArray(&c.gapNow[n])
		}
		load := pushes[0].Add(pushes[1])
		rub := within(lanes.Load(&c.rows[Sliding].impulse), load.Mul(lanes.Load(&c.friction)))
		rub.StoreArray(&c.rows[Sliding].impulse)
		onA, onB := zero, zero
		for n := range s.usedRows() {
			r := &c.rows[n]
			onA, onB = onA.Add(lanes.Load(&r.impulse).Mul(lanes.Load(&r.leverA))), onB.Add(lanes.Load(&r.impulse).Mul(lanes.Load(&r.leverB)))
		}
		s.table().strike(c, load, rub, onA, onB, load)
	}
}

// strike gives B an impulse along the normal, one along the tangent and one along its rim, and A their opposites.
func (t table) strike(c *leverBatch, jn, jt, onA, onB, squeeze lanes.Floats) {
	zero, nx, ny := lanes.All(0), lanes.Load(&c.normalX), lanes.Load(&c.normalY)
	jx, jy := jn.Mul(nx).Sub(jt.Mul(ny)), jn.Mul(ny).Add(jt.Mul(nx))
	moveA, moveB := lanes.Load(&c.moveA), zero.Sub(lanes.Load(&c.moveB))
	t.lose(&c.a, jx.Mul(moveA), jy.Mul(moveA), onA.Mul(lanes.Load(&c.turnA)), zero.Sub(squeeze.Mul(moveA)))
	t.lose(&c.b, jx.Mul(moveB), jy.Mul(moveB), zero.Sub(onB.Mul(lanes.Load(&c.turnB))), squeeze.Mul(moveB))
}

// turned returns what two rims add to a row's speed.
func (r *leverRow) turned(rimA, rimB lanes.Floats) lanes.Floats {
	return rimB.Mul(lanes.Load(&r.leverB)).Sub(rimA.Mul(lanes.Load(&r.leverA)))
}

// coasting returns a row's speed at a time, if no force acted.
func (r *leverRow) coasting(time lanes.Floats) lanes.Floats {
	return lanes.Load(&r.speed).Add(lanes.Load(&r.swerve).Mul(time))
}

// solveLevers corrects the impulses of every such contact once. Both spots are solved together, so that neither is favoured.
func (s *Solver) solveLevers(spring spring, elapsed, end float32, moved bool) {
	zero, time, then, perSubstep := lanes.All(0), lanes.All(elapsed), lanes.All(end), lanes.All(1/s.pace.substep)
	rate, leak, middle := lanes.All(spring.rate), lanes.All(spring.leak), lanes.All((elapsed+s.pace.substep)/2)
	bodies := s.table()
	for i := range s.levers {
		c := &s.levers[i]
		p, q, slide := &c.rows[FirstSpot], &c.rows[SecondSpot], &c.rows[Sliding]
		nx, ny := lanes.Load(&c.normalX), lanes.Load(&c.normalY)
		if moved {
			ax, ay, turnA := bodies.shifts(&c.a)
			bx, by, turnB := bodies.shifts(&c.b)
			apart := bx.Sub(ax).Mul(nx).Add(by.Sub(ay).Mul(ny))
			lanes.Load(&c.gap[0]).Add(p.coasting(middle).Mul(time)).Add(apart).Add(p.turned(turnA, turnB)).StoreArray(&c.gapNow[0])
			lanes.Load(&c.gap[1]).Add(q.coasting(middle).Mul(time)).Add(apart).Add(q.turned(turnA, turnB)).StoreArray(&c.gapNow[1])
		}
		ax, ay, rimA := bodies.gains(&c.a)
		bx, by, rimB := bodies.gains(&c.b)
		vx, vy := bx.Sub(ax), by.Sub(ay)
		vn := vx.Mul(nx).Add(vy.Mul(ny))

		// Find the push that the second would have if both could pull, then the first's, and then the second's again.
		gapP, gapQ, oldP, oldQ := lanes.Load(&c.gapNow[0]), lanes.Load(&c.gapNow[1]), lanes.Load(&p.impulse), lanes.Load(&q.impulse)
		excessP := p.coasting(then).Add(vn).Add(p.turned(rimA, rimB)).Add(allowed(gapP, rate, perSubstep))
		excessQ := q.coasting(then).Add(vn).Add(q.turned(rimA, rimB)).Add(allowed(gapQ, rate, perSubstep))
		coupling, massP := lanes.Load(&c.coupling), lanes.Load(&p.mass)
		pushQ := lanes.Max(zero, oldQ.Sub(excessQ.Sub(coupling.Mul(massP).Mul(excessP)).Mul(lanes.Load(&c.jointMass))))
		pushP := lanes.Max(zero, oldP.Sub(excessP.Add(coupling.Mul(pushQ.Sub(oldQ))).Mul(massP)))
		pushQ = oldQ.Sub(excessQ.Add(coupling.Mul(pushP.Sub(oldP))).Mul(lanes.Load(&q.mass)))
		pushP, pushQ = softened(pushP, gapP, leak), softened(pushQ, gapQ, leak)
		pushP.StoreArray(&p.impulse)
		pushQ.StoreArray(&q.impulse)
		load, jp, jq := pushP.Add(pushQ), pushP.Sub(oldP), pushQ.Sub(oldQ)
		onA := jp.Mul(lanes.Load(&p.leverA)).Add(jq.Mul(lanes.Load(&q.leverA)))
		onB := jp.Mul(lanes.Load(&p.leverB)).Add(jq.Mul(lanes.Load(&q.leverB)))

		turnA, turnB := lanes.Load(&c.turnA), lanes.Load(&c.turnB)
		if s.pace.Rolling {
			r := &c.rows[Rolling]
			j := r.resist(r.coasting(then).Add(r.turned(rimA.Sub(onA.Mul(turnA)), rimB.Add(onB.Mul(turnB)))), load.Mul(lanes.Load(&c.rolling)))
			onA, onB = onA.Add(j.Mul(lanes.Load(&r.leverA))), onB.Add(j.Mul(lanes.Load(&r.leverB)))
		}
		vt := slide.coasting(then).Add(vy.Mul(nx).Sub(vx.Mul(ny))).Add(slide.turned(rimA.Sub(onA.Mul(turnA)), rimB.Add(onB.Mul(turnB))))
		jt := slide.resist(vt, load.Mul(lanes.Load(&c.friction)))
		bodies.strike(c, jp.Add(jq), jt, onA.Add(jt.Mul(lanes.Load(&slide.leverA))), onB.Add(jt.Mul(lanes.Load(&slide.leverB))), zero)
	}
}

// resist corrects a row's impulse so as to stop a speed, within a limit, and returns the change.
func (r *leverRow) resist(speed, limit lanes.Floats) lanes.Floats {
	old := lanes.Load(&r.impulse)
	impulse := within(old.Sub(speed.Mul(lanes.Load(&r.mass))), limit)
	impulse.StoreArray(&r.impulse)
	return impulse.Sub(old)
}

func (s *Solver) tallyLevers() {
	for i := range s.levers {
		for n := range s.usedRows() {
			r := &s.levers[i].rows[n]
			lanes.Load(&r.sum).Add(lanes.Load(&r.impulse)).StoreArray(&r.sum)
		}
	}
}
