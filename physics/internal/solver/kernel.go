package solver

import "github.com/ballpit/ballpit/physics/internal/lanes"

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
func (s *Set) solve(bodies []Body, spring spring, elapsed float32) {
	zero, time, perSubstep := lanes.All(0), lanes.All(elapsed), lanes.All(1/s.substep)
	rate, leak := lanes.All(spring.rate), lanes.All(spring.leak)
	batches := s.batches
	for i := range batches {
		c := &batches[i]
		a0, a1, a2, a3 := &bodies[c.a[0]], &bodies[c.a[1]], &bodies[c.a[2]], &bodies[c.a[3]]
		b0, b1, b2, b3 := &bodies[c.b[0]], &bodies[c.b[1]], &bodies[c.b[2]], &bodies[c.b[3]]
		nx, ny, parting := lanes.Load(&c.normalX), lanes.Load(&c.normalY), lanes.Load(&c.parting)

		sax, say := lanes.Unzip(lanes.LoadPoints(&a0.Shift, &a2.Shift), lanes.LoadPoints(&a1.Shift, &a3.Shift))
		sbx, sby := lanes.Unzip(lanes.LoadPoints(&b0.Shift, &b2.Shift), lanes.LoadPoints(&b1.Shift, &b3.Shift))
		gap := lanes.Load(&c.gap).Add(parting.Mul(time)).Add(sbx.Sub(sax).Mul(nx).Add(sby.Sub(say).Mul(ny)))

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
		push = push.Sub(push.Mul(leak.Masked(overlaps))).Masked(zero.Less(push))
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
}

// warmStart applies the forces that the contacts carried in the last stride, over a substep of h.
//
// It also hides from each spring most of the overlap that its load does not account for. Such
// overlap was never paid for in energy: balls were placed so, or the springs have been stiffened.
// A spring that felt it all would throw the pile in the air.
func (s *Set) warmStart(bodies []Body, h float32, stride *Stride) {
	scale, compliance := lanes.All(h/s.substep), lanes.All(1/(h*stride.Frequency*stride.Frequency))
	s.substep = h
	most := lanes.All(stride.MostLoad * h)
	batches := s.batches
	for i := range batches {
		c := &batches[i]
		jn, jt := lanes.Load(&c.push).Mul(scale), lanes.Load(&c.rub).Mul(scale)
		jn = lanes.Min(jn, most)
		grip := jn.Mul(lanes.Load(&c.friction))
		jt = lanes.Max(lanes.Min(jt, grip), lanes.All(0).Sub(grip))
		jn.StoreArray(&c.push)
		jt.StoreArray(&c.rub)

		size, gap := lanes.Load(&c.size), lanes.Load(&c.gap)
		elastic := jn.Mul(lanes.Load(&c.give)).Mul(size).Mul(compliance)
		felt := gap.Add(elastic).Mul(lanes.All(easeShare)).Sub(size.Mul(lanes.All(easeLeast))).Sub(elastic)
		lanes.Max(gap, felt).StoreArray(&c.gap)

		nx, ny := lanes.Load(&c.normalX), lanes.Load(&c.normalY)
		jx, jy := jn.Mul(nx).Sub(jt.Mul(ny)), jn.Mul(ny).Add(jt.Mul(nx))
		zero, moveA, moveB := lanes.All(0), lanes.Load(&c.moveA), lanes.Load(&c.moveB)
		back, against := zero.Sub(moveA), zero.Sub(jt)
		addGains(bodies, &c.a, jx.Mul(back), jy.Mul(back), against.Mul(lanes.Load(&c.turnA)), jn.Mul(moveA))
		addGains(bodies, &c.b, jx.Mul(moveB), jy.Mul(moveB), against.Mul(lanes.Load(&c.turnB)), jn.Mul(moveB))
	}
	if stride.Rolling {
		for i := range s.rolls {
			lanes.Load(&s.rolls[i].twist).Mul(scale).StoreArray(&s.rolls[i].twist)
		}
		s.resistRolling(bodies, true)
	}
}

func addGains(bodies []Body, index *[4]int32, x, y, rim, squeeze lanes.Floats) {
	a, b, c, d := &bodies[index[0]].Gain, &bodies[index[1]].Gain, &bodies[index[2]].Gain, &bodies[index[3]].Gain
	oldX, oldY := lanes.Unzip(lanes.LoadPoints(a, c), lanes.LoadPoints(b, d))
	even, odd := lanes.Zip(oldX.Add(x), oldY.Add(y))
	lanes.StorePoints(a, c, even)
	lanes.StorePoints(b, d, odd)
	lanes.Scatter(a, b, c, d, Rim, lanes.Gather(a, b, c, d, Rim).Add(rim))
	lanes.Scatter(a, b, c, d, Squeeze, lanes.Gather(a, b, c, d, Squeeze).Add(squeeze))
}

// resistRolling opposes the difference of two spins with a torque that the load limits, as
// friction opposes sliding. To warm start, it applies the torque already found.
func (s *Set) resistRolling(bodies []Body, warmStart bool) {
	for i := range s.rolls {
		c, r := &s.batches[i], &s.rolls[i]
		a0, a1, a2, a3 := &bodies[c.a[0]].Gain, &bodies[c.a[1]].Gain, &bodies[c.a[2]].Gain, &bodies[c.a[3]].Gain
		b0, b1, b2, b3 := &bodies[c.b[0]].Gain, &bodies[c.b[1]].Gain, &bodies[c.b[2]].Gain, &bodies[c.b[3]].Gain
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
