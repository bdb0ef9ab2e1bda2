package solver

import "github.com/ballpit/ballpit/physics/internal/lanes"

// strike gives B an impulse along the normal, one along the tangent and one along its rim, and A their opposites.
func (t table) strike(c *Levers, jn, jt, onA, onB, squeeze lanes.Floats) {
	zero, nx, ny := lanes.All(0), lanes.Load(&c.NormalX), lanes.Load(&c.NormalY)
	jx, jy := jn.Mul(nx).Sub(jt.Mul(ny)), jn.Mul(ny).Add(jt.Mul(nx))
	moveA, moveB := lanes.Load(&c.MoveA), zero.Sub(lanes.Load(&c.MoveB))
	t.lose(&c.A, jx.Mul(moveA), jy.Mul(moveA), onA.Mul(lanes.Load(&c.TurnA)), zero.Sub(squeeze.Mul(moveA)))
	t.lose(&c.B, jx.Mul(moveB), jy.Mul(moveB), zero.Sub(onB.Mul(lanes.Load(&c.TurnB))), squeeze.Mul(moveB))
}

// solveLevers corrects the impulses of every such contact once. Both spots are solved together, so that neither is favoured.
func (s *Solver) solveLevers(spring spring, elapsed, end float32, moved bool) {
	zero, time, then, perSubstep := lanes.All(0), lanes.All(elapsed), lanes.All(end), lanes.All(1/s.pace.substep)
	rate, leak, middle := lanes.All(spring.rate), lanes.All(spring.leak), lanes.All((elapsed+s.pace.substep)/2)
	bodies := s.table()
	for i := range s.included {
		c := &s.levers[i]
		p, q, slide := &c.Rows[FirstSpot], &c.Rows[SecondSpot], &c.Rows[Sliding]
		a0, a1, a2, a3 := bodies.at(c.A[0]), bodies.at(c.A[1]), bodies.at(c.A[2]), bodies.at(c.A[3])
		b0, b1, b2, b3 := bodies.at(c.B[0]), bodies.at(c.B[1]), bodies.at(c.B[2]), bodies.at(c.B[3])
		nx, ny := lanes.Load(&c.NormalX), lanes.Load(&c.NormalY)
		if moved {
			ax, ay, turnA := columns(&a0.Shift, &a1.Shift, &a2.Shift, &a3.Shift)
			bx, by, turnB := columns(&b0.Shift, &b1.Shift, &b2.Shift, &b3.Shift)
			apart := bx.Sub(ax).Mul(nx).Add(by.Sub(ay).Mul(ny))
			lanes.Load(&c.Gap[0]).Add(p.coasting(middle).Mul(time)).Add(apart).Add(p.turned(turnA, turnB)).StoreArray(&c.gapNow[0])
			lanes.Load(&c.Gap[1]).Add(q.coasting(middle).Mul(time)).Add(apart).Add(q.turned(turnA, turnB)).StoreArray(&c.gapNow[1])
		}
		ax, ay, rimA := columns(&a0.Gain, &a1.Gain, &a2.Gain, &a3.Gain)
		bx, by, rimB := columns(&b0.Gain, &b1.Gain, &b2.Gain, &b3.Gain)
		vx, vy := bx.Sub(ax), by.Sub(ay)
		vn := vx.Mul(nx).Add(vy.Mul(ny))

		// Find the push that the second would have if both could pull, then the first's, and then the second's again.
		gapP, gapQ, oldP, oldQ := lanes.Load(&c.gapNow[0]), lanes.Load(&c.gapNow[1]), lanes.Load(&p.Impulse), lanes.Load(&q.Impulse)
		excessP := p.coasting(then).Add(vn).Add(p.turned(rimA, rimB)).Add(allowed(gapP, rate, perSubstep))
		excessQ := q.coasting(then).Add(vn).Add(q.turned(rimA, rimB)).Add(allowed(gapQ, rate, perSubstep))
		coupling, massP := lanes.Load(&c.coupling), lanes.Load(&p.mass)
		pushQ := lanes.Max(zero, oldQ.Sub(excessQ.Sub(coupling.Mul(massP).Mul(excessP)).Mul(lanes.Load(&c.jointMass))))
		pushP := lanes.Max(zero, oldP.Sub(excessP.Add(coupling.Mul(pushQ.Sub(oldQ))).Mul(massP)))
		pushQ = oldQ.Sub(excessQ.Add(coupling.Mul(pushP.Sub(oldP))).Mul(lanes.Load(&q.mass)))
		pushP, pushQ = softened(pushP, gapP, leak), softened(pushQ, gapQ, leak)
		pushP.StoreArray(&p.Impulse)
		pushQ.StoreArray(&q.Impulse)
		load, jp, jq := pushP.Add(pushQ), pushP.Sub(oldP), pushQ.Sub(oldQ)
		onA := jp.Mul(lanes.Load(&p.LeverA)).Add(jq.Mul(lanes.Load(&q.LeverA)))
		onB := jp.Mul(lanes.Load(&p.LeverB)).Add(jq.Mul(lanes.Load(&q.LeverB)))

		turnA, turnB := lanes.Load(&c.TurnA), lanes.Load(&c.TurnB)
		if s.pace.Rolling {
			r := &c.Rows[Rolling]
			j := r.resist(r.coasting(then).Add(r.turned(rimA.Sub(onA.Mul(turnA)), rimB.Add(onB.Mul(turnB)))), load.Mul(lanes.Load(&c.Rolling)))
			onA, onB = onA.Add(j.Mul(lanes.Load(&r.LeverA))), onB.Add(j.Mul(lanes.Load(&r.LeverB)))
		}
		vt := slide.coasting(then).Add(vy.Mul(nx).Sub(vx.Mul(ny))).Add(slide.turned(rimA.Sub(onA.Mul(turnA)), rimB.Add(onB.Mul(turnB))))
		jt := slide.resist(vt, load.Mul(lanes.Load(&c.Friction)))
		onA, onB = onA.Add(jt.Mul(lanes.Load(&slide.LeverA))), onB.Add(jt.Mul(lanes.Load(&slide.LeverB)))

		// What follows is table.strike, written out because Go will not inline that.
		jn, move := jp.Add(jq), lanes.Load(&c.MoveA)
		jx, jy := jn.Mul(nx).Sub(jt.Mul(ny)), jn.Mul(ny).Add(jt.Mul(nx))
		row0, row1, row2, row3 := rowsOf(jx.Mul(move), jy.Mul(move), onA.Mul(turnA), zero)
		a0.lose(row0)
		a1.lose(row1)
		a2.lose(row2)
		a3.lose(row3)
		move = zero.Sub(lanes.Load(&c.MoveB))
		row0, row1, row2, row3 = rowsOf(jx.Mul(move), jy.Mul(move), zero.Sub(onB.Mul(turnB)), zero)
		b0.lose(row0)
		b1.lose(row1)
		b2.lose(row2)
		b3.lose(row3)
	}
}

// resist corrects a row's impulse so as to stop a speed, within a limit, and returns the change.
func (r *Row) resist(speed, limit lanes.Floats) lanes.Floats {
	old := lanes.Load(&r.Impulse)
	impulse := within(old.Sub(speed.Mul(lanes.Load(&r.mass))), limit)
	impulse.StoreArray(&r.Impulse)
	return impulse.Sub(old)
}

// turned returns what two rims add to a row's speed.
func (r *Row) turned(rimA, rimB lanes.Floats) lanes.Floats {
	return rimB.Mul(lanes.Load(&r.LeverB)).Sub(rimA.Mul(lanes.Load(&r.LeverA)))
}

// coasting returns a row's speed at a time, if no force acted.
func (r *Row) coasting(time lanes.Floats) lanes.Floats {
	return lanes.Load(&r.Speed).Add(lanes.Load(&r.Swerve).Mul(time))
}
