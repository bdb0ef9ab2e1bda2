package solver

import (
	"github.com/ballpit/ballpit/physics/internal/lanes"
	"github.com/ballpit/ballpit/physics/internal/memory"
)

// A spring says how an overlapping contact gives. The zero spring is rigid and pushes nothing out.
type spring struct {
	rate float32 // the share of the overlap removed per second
	leak float32 // the share of the impulse let go at each visit
}

// solve corrects the impulse of every contact once, four contacts at a time.
//
// With n the normal and t the tangent, a contact wants its surfaces to part at no less than a
// target speed and not to slide. An impulse j changes either speed by j/mass. The normal impulse
// may only push, and friction may not exceed its share of that push. On a disc the two do not
// disturb each other, as the normal passes through the centre.
func (s *Solver) solve(order []int32, spring spring, elapsed float32, moved bool) {
	zero, time, perSubstep := lanes.All(0), lanes.All(elapsed), lanes.All(1/s.pace.substep)
	rate, leak := lanes.All(spring.rate), lanes.All(spring.leak)
	batches, bodies := s.batches, s.table()
	ahead := memory.NewScout(s.Bodies, len(order))
	for _, i := range order {
		c := &batches[i]
		ahead.Step()
		a0, a1, a2, a3 := bodies.at(c.a[0]), bodies.at(c.a[1]), bodies.at(c.a[2]), bodies.at(c.a[3])
		b0, b1, b2, b3 := bodies.at(c.b[0]), bodies.at(c.b[1]), bodies.at(c.b[2]), bodies.at(c.b[3])
		nx, ny, parting := lanes.Load(&c.normalX), lanes.Load(&c.normalY), lanes.Load(&c.parting)

		gap := lanes.Load(&c.gapNow)
		if moved {
			sax, say := lanes.Unzip(lanes.LoadPoints(&a0.Shift, &a2.Shift), lanes.LoadPoints(&a1.Shift, &a3.Shift))
			sbx, sby := lanes.Unzip(lanes.LoadPoints(&b0.Shift, &b2.Shift), lanes.LoadPoints(&b1.Shift, &b3.Shift))
			gap = lanes.Load(&c.gap).Add(parting.Mul(time)).Add(sbx.Sub(sax).Mul(nx).Add(sby.Sub(say).Mul(ny)))
			gap.StoreArray(&c.gapNow)
		}

		ax, ay := lanes.Unzip(lanes.LoadPoints(&a0.Gain, &a2.Gain), lanes.LoadPoints(&a1.Gain, &a3.Gain))
		bx, by := lanes.Unzip(lanes.LoadPoints(&b0.Gain, &b2.Gain), lanes.LoadPoints(&b1.Gain, &b3.Gain))
		rimA := lanes.Gather(&a0.Gain, &a1.Gain, &a2.Gain, &a3.Gain, Rim)
		rimB := lanes.Gather(&b0.Gain, &b1.Gain, &b2.Gain, &b3.Gain, Rim)
		vx, vy := bx.Sub(ax), by.Sub(ay)
		vn := parting.Add(vx.Mul(nx).Add(vy.Mul(ny)))
		vt := lanes.Load(&c.sliding).Sub(rimA.Add(rimB)).Add(vy.Mul(nx).Sub(vx.Mul(ny)))

		// An open gap may just close in this substep; an overlap is a spring.
		overlaps := gap.Less(zero)
		oldPush := lanes.Load(&c.push)
		push := oldPush.Sub(vn.Add(gap.Mul(rate.IfElse(overlaps, perSubstep))).Mul(lanes.Load(&c.mass)))
		push = lanes.Where(zero.Less(push), push.Sub(push.Mul(lanes.Where(overlaps, leak))))
		push.StoreArray(&c.push)

		grip, oldRub := push.Mul(lanes.Load(&c.friction)), lanes.Load(&c.rub)
		rub := lanes.Max(lanes.Min(oldRub.Sub(vt.Mul(lanes.Load(&c.slideMass))), grip), zero.Sub(grip))
		rub.StoreArray(&c.rub)

		jn, jt := push.Sub(oldPush), rub.Sub(oldRub)
		jx, jy := jn.Mul(nx).Sub(jt.Mul(ny)), jn.Mul(ny).Add(jt.Mul(nx))
		moveA, moveB := lanes.Load(&c.moveA), lanes.Load(&c.moveB)
		even, odd := lanes.Zip(ax.Sub(jx.Mul(moveA)), ay.Sub(jy.Mul(moveA)))
		lanes.StorePoints(&a0.Gain, &a2.Gain, even)
		lanes.StorePoints(&a1.Gain, &a3.Gain, odd)
		even, odd = lanes.Zip(bx.Add(jx.Mul(moveB)), by.Add(jy.Mul(moveB)))
		lanes.StorePoints(&b0.Gain, &b2.Gain, even)
		lanes.StorePoints(&b1.Gain, &b3.Gain, odd)
		lanes.Scatter(&a0.Gain, &a1.Gain, &a2.Gain, &a3.Gain, Rim, rimA.Sub(jt.Mul(lanes.Load(&c.turnA))))
		lanes.Scatter(&b0.Gain, &b1.Gain, &b2.Gain, &b3.Gain, Rim, rimB.Sub(jt.Mul(lanes.Load(&c.turnB))))
	}
	s.seen = ahead.Sum
}

// warmStart applies the forces that the contacts carried in the last interval.
//
// It also hides from each spring most of the overlap that its load does not account for. Such
// overlap was never paid for in energy: balls were placed so, or the springs have been stiffened.
// A spring that felt it all would throw the pile in the air.
func (s *Solver) warmStart(order []int32, mostLoad, haste float32) {
	h, frequency := s.pace.substep, s.pace.Frequency
	compliance := lanes.All(1 / (h * frequency * frequency))
	most, creep := lanes.All(mostLoad*h), 2*dampingRatio/frequency // the spring's own time to relax
	share, least := lanes.All(haste*easeRate*creep), lanes.All(haste*easeLeast*creep)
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
		grip := jn.Mul(lanes.Load(&c.friction))
		jt = lanes.Max(lanes.Min(jt, grip), lanes.All(0).Sub(grip))
		jn.StoreArray(&c.push)
		jt.StoreArray(&c.rub)

		size, gap := lanes.Load(&c.size), lanes.Load(&c.gap)
		elastic := jn.Mul(lanes.Load(&c.give)).Mul(size).Mul(compliance)
		felt := gap.Add(elastic).Mul(share).Sub(size.Mul(least)).Sub(elastic)
		lanes.Max(gap, felt).StoreArray(&c.gap)
		lanes.Max(gap, felt).StoreArray(&c.gapNow)

		nx, ny := lanes.Load(&c.normalX), lanes.Load(&c.normalY)
		jx, jy := jn.Mul(nx).Sub(jt.Mul(ny)), jn.Mul(ny).Add(jt.Mul(nx))
		for side, sign := 0, lanes.All(-1); side < 2; side, sign = side+1, lanes.All(1) {
			index, move, turn := &c.a, lanes.Load(&c.moveA), lanes.Load(&c.turnA)
			if side == 1 {
				index, move, turn = &c.b, lanes.Load(&c.moveB), lanes.Load(&c.turnB)
			}
			g0, g1 := &bodies.at(index[0]).Gain, &bodies.at(index[1]).Gain
			g2, g3 := &bodies.at(index[2]).Gain, &bodies.at(index[3]).Gain
			x, y := lanes.Unzip(lanes.LoadPoints(g0, g2), lanes.LoadPoints(g1, g3))
			even, odd := lanes.Zip(x.Add(jx.Mul(move).Mul(sign)), y.Add(jy.Mul(move).Mul(sign)))
			lanes.StorePoints(g0, g2, even)
			lanes.StorePoints(g1, g3, odd)
			lanes.Scatter(g0, g1, g2, g3, Rim, lanes.Gather(g0, g1, g2, g3, Rim).Sub(jt.Mul(turn)))
			lanes.Scatter(g0, g1, g2, g3, Squeeze, lanes.Gather(g0, g1, g2, g3, Squeeze).Add(jn.Mul(move)))
		}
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
	bodies := s.table()
	for _, i := range order {
		c, r := &s.batches[i], &s.rolls[i]
		a0, a1, a2, a3 := &bodies.at(c.a[0]).Gain, &bodies.at(c.a[1]).Gain, &bodies.at(c.a[2]).Gain, &bodies.at(c.a[3]).Gain
		b0, b1, b2, b3 := &bodies.at(c.b[0]).Gain, &bodies.at(c.b[1]).Gain, &bodies.at(c.b[2]).Gain, &bodies.at(c.b[3]).Gain
		rimA, rimB := lanes.Gather(a0, a1, a2, a3, Rim), lanes.Gather(b0, b1, b2, b3, Rim)
		curveA, curveB := lanes.Load(&r.curveA), lanes.Load(&r.curveB)

		j := lanes.Load(&r.twist)
		if !warmStart {
			turning := lanes.Load(&r.turning).Add(rimB.Mul(curveB)).Sub(rimA.Mul(curveA))
			limit := lanes.Load(&c.push).Mul(lanes.Load(&r.limit))
			twist := lanes.Max(lanes.Min(j.Sub(turning.Mul(lanes.Load(&r.mass))), limit), lanes.All(0).Sub(limit))
			twist.StoreArray(&r.twist)
			j = twist.Sub(j)
		}
		lanes.Scatter(a0, a1, a2, a3, Rim, rimA.Sub(j.Mul(curveA).Mul(lanes.Load(&c.turnA))))
		lanes.Scatter(b0, b1, b2, b3, Rim, rimB.Add(j.Mul(curveB).Mul(lanes.Load(&c.turnB))))
	}
}
