package solver

import (
	"github.com/ballpit/ballpit/physics/internal/lanes"
	"github.com/ballpit/ballpit/physics/internal/memory"
)

// solve corrects the impulse of every contact once, four contacts at a time.
//
// With n the normal and t the tangent, a contact wants its surfaces to part at no less than a
// target speed and not to slide. An impulse j changes either speed by j/mass. The normal impulse
// may only push, and friction may not exceed its share of that push. On a disc the two do not
// disturb each other, as the normal passes through the centre.
func (s *Solver) solve(order []int32, spring spring, elapsed float32, moved bool) {
	zero, time, perSubstep := lanes.All(0), lanes.All(elapsed), lanes.All(1/s.pace.substep)
	rate, leak := lanes.All(spring.rate), lanes.All(spring.leak)
	batches, bodies, against := s.batches, s.table(), lanes.Load(&lanes.Row{X: 1, Y: 1, Rim: -1})
	ahead := memory.NewScout(s.Bodies, len(order))
	for _, i := range order {
		c := &batches[i]
		ahead.Step()
		a0, a1, a2, a3 := bodies.at(c.a[0]), bodies.at(c.a[1]), bodies.at(c.a[2]), bodies.at(c.a[3])
		b0, b1, b2, b3 := bodies.at(c.b[0]), bodies.at(c.b[1]), bodies.at(c.b[2]), bodies.at(c.b[3])
		nx, ny, parting := lanes.Load(&c.normalX), lanes.Load(&c.normalY), lanes.Load(&c.parting)

		gap := lanes.Load(&c.gapNow)
		if moved {
			even, _ := lanes.SwapHalves(b0.shiftPast(a0), b2.shiftPast(a2))
			odd, _ := lanes.SwapHalves(b1.shiftPast(a1), b3.shiftPast(a3))
			dx, dy := lanes.SwapOdd(even, odd)
			gap = lanes.Load(&c.gap).Add(parting.Mul(time)).Add(dx.Mul(nx).Add(dy.Mul(ny)))
			gap.StoreArray(&c.gapNow)
		}
		even, evenRim := lanes.SwapHalves(b0.gainPast(a0, against), b2.gainPast(a2, against))
		odd, oddRim := lanes.SwapHalves(b1.gainPast(a1, against), b3.gainPast(a3, against))
		vx, vy := lanes.SwapOdd(even, odd)
		rims, _ := lanes.SwapOdd(evenRim, oddRim)
		vn := parting.Add(vx.Mul(nx).Add(vy.Mul(ny)))
		vt := lanes.Load(&c.sliding).Sub(rims).Add(vy.Mul(nx).Sub(vx.Mul(ny)))

		oldPush := lanes.Load(&c.push)
		push := softened(oldPush.Sub(vn.Add(allowed(gap, rate, perSubstep)).Mul(lanes.Load(&c.mass))), gap, leak)
		push.StoreArray(&c.push)

		grip, oldRub := push.Mul(lanes.Load(&c.friction)), lanes.Load(&c.rub)
		rub := within(oldRub.Sub(vt.Mul(lanes.Load(&c.slideMass))), grip)
		rub.StoreArray(&c.rub)

		jn, jt := push.Sub(oldPush), rub.Sub(oldRub)
		jx, jy := jn.Mul(nx).Sub(jt.Mul(ny)), jn.Mul(ny).Add(jt.Mul(nx))
		// What follows is table.lose for each side, written out because Go will not inline that.
		move := lanes.Load(&c.moveA)
		even, odd = lanes.SwapOdd(jx.Mul(move), jy.Mul(move))
		evenRim, oddRim = lanes.SwapOdd(jt.Mul(lanes.Load(&c.turnA)), zero)
		row, other := lanes.SwapHalves(even, evenRim)
		a0.lose(row)
		a2.lose(other)
		row, other = lanes.SwapHalves(odd, oddRim)
		a1.lose(row)
		a3.lose(other)
		move = zero.Sub(lanes.Load(&c.moveB))
		even, odd = lanes.SwapOdd(jx.Mul(move), jy.Mul(move))
		evenRim, oddRim = lanes.SwapOdd(jt.Mul(lanes.Load(&c.turnB)), zero)
		row, other = lanes.SwapHalves(even, evenRim)
		b0.lose(row)
		b2.lose(other)
		row, other = lanes.SwapHalves(odd, oddRim)
		b1.lose(row)
		b3.lose(other)
	}
	s.seen = ahead.Sum
}

// warmStart applies the forces that the contacts carried in the last interval.
func (s *Solver) warmStart(order []int32, mostLoad, haste float32) {
	h, zero := s.pace.substep, lanes.All(0)
	most, easing := lanes.All(mostLoad*h), s.easing(haste)
	batches, bodies := s.batches, s.table()
	ahead := memory.NewScout(s.Bodies, len(order))
	for _, i := range order {
		c := &batches[i]
		ahead.Step()
		scale := lanes.All(h / c.substep)
		c.substep = h
		if int(i) < len(s.rolls) {
			lanes.Load(&s.rolls[i].twist).Mul(scale).StoreArray(&s.rolls[i].twist)
		}
		jn, jt := lanes.Load(&c.push).Mul(scale), lanes.Load(&c.rub).Mul(scale)
		jn = lanes.Min(jn, most)
		jt = within(jt, jn.Mul(lanes.Load(&c.friction)))
		jn.StoreArray(&c.push)
		jt.StoreArray(&c.rub)

		size := lanes.Load(&c.size)
		gap := easing.felt(lanes.Load(&c.gap), jn.Mul(lanes.Load(&c.give)).Mul(size), size)
		gap.StoreArray(&c.gap)
		gap.StoreArray(&c.gapNow)

		nx, ny := lanes.Load(&c.normalX), lanes.Load(&c.normalY)
		jx, jy := jn.Mul(nx).Sub(jt.Mul(ny)), jn.Mul(ny).Add(jt.Mul(nx))
		moveA, moveB := lanes.Load(&c.moveA), zero.Sub(lanes.Load(&c.moveB))
		bodies.lose(&c.a, jx.Mul(moveA), jy.Mul(moveA), jt.Mul(lanes.Load(&c.turnA)), zero.Sub(jn.Mul(moveA)))
		bodies.lose(&c.b, jx.Mul(moveB), jy.Mul(moveB), jt.Mul(lanes.Load(&c.turnB)), jn.Mul(moveB))
	}
	s.seen = ahead.Sum
	s.resistRolling(order, true)
}

// resistRolling opposes the difference of two spins with a torque that the load limits, as
// friction opposes sliding. To warm start, it applies the torque already found.
func (s *Solver) resistRolling(order []int32, warmStart bool) {
	if !s.pace.Rolling {
		return
	}
	bodies, zero := s.table(), lanes.All(0)
	for _, i := range order {
		c, r := &s.batches[i], &s.rolls[i]
		curveA, curveB := lanes.Load(&r.curveA), lanes.Load(&r.curveB)
		j := lanes.Load(&r.twist)
		if !warmStart {
			_, _, rimA := bodies.gains(&c.a)
			_, _, rimB := bodies.gains(&c.b)
			turning := lanes.Load(&r.turning).Add(rimB.Mul(curveB)).Sub(rimA.Mul(curveA))
			limit := lanes.Load(&c.push).Mul(lanes.Load(&r.limit))
			twist := within(j.Sub(turning.Mul(lanes.Load(&r.mass))), limit)
			twist.StoreArray(&r.twist)
			j = twist.Sub(j)
		}
		bodies.lose(&c.a, zero, zero, j.Mul(curveA).Mul(lanes.Load(&c.turnA)), zero)
		bodies.lose(&c.b, zero, zero, zero.Sub(j).Mul(curveB).Mul(lanes.Load(&c.turnB)), zero)
	}
}
