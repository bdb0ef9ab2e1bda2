package dynamics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/island"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A ball can afford this many more intervals for a close pass than for a link, as the pass is soon over.
const closePass = 64

// attractFreeBalls bends the paths of the balls in free flight. One that would turn too far in a
// stride becomes an island, and takes intervals of its own.
func (dy *System) attractFreeBalls() {
	dy.Charge(len(dy.Attractors.Items), int64(len(dy.Awake.List)))
	for _, i := range dy.Awake.List {
		switch {
		case dy.Nodes[i].Island != 0:
		case dy.orbitRate(i, 0)*dy.H > tuning.ExactTurn:
			dy.contacts.Islands.Items[dy.contacts.Enlist(island.Ball(i))].Loose = true
		default:
			dy.attract(i, 0, dy.H)
		}
	}
}

// orbitRate returns how quickly the pull on a ball turns or changes, in radians per second.
func (dy *System) orbitRate(i int32, now float64) float64 {
	b, square := &dy.Balls[i], 0.0
	pos, v := b.At(now), b.VelocityAt(now)
	for k := range dy.Attractors.Items {
		if a := &dy.Attractors.Items[k]; a.Strength != 0 {
			r := fmath.Max(pos.Sub(a.Pos).Len(), tuning.SoftCore*b.Radius)
			square = fmath.Max(square, fmath.Max(math.Abs(a.Strength)/r, v.Dot(v)/16)/(r*r))
		}
	}
	return math.Sqrt(square)
}

// orbitInterval returns the interval that attractors allow an island's balls.
func (dy *System) orbitInterval(balls []int32, now float64) float64 {
	var rate float64
	for _, i := range balls {
		rate = fmath.Max(rate, dy.orbitRate(i, now))
	}
	if now > 0 {
		dy.Charge(len(dy.Attractors.Items), int64(len(balls)))
	}
	shortest, exactest := tuning.Intervals(len(balls))
	if len(balls) == 1 && !dy.OverBudget() {
		shortest, exactest = shortest/closePass, tuning.LongestStride/tuning.ExactWork
	}
	return island.Longest(rate, shortest, exactest)
}

// attract adds the attractors' pull to a ball's path, for a time.
//
// Between distances r and s the potential changes by GM (s² - r²) / (r s (r + s)). A steady pull of
// GM (start + end) / (r s (r + s)) does just that much work, so an orbit keeps its energy. The end
// of the path depends a little on the pull, and a few rounds settle it.
func (dy *System) attract(i int32, now, time float64) {
	const mostRounds = 8
	b, orbit := &dy.Balls[i], &dy.NotesOf(i).Orbit
	core := float64(tuning.SoftCore * b.Radius)
	path, pull := geom.Path{Pos: b.At(now), Vel: b.VelocityAt(now), Acc: b.Acc}, geom.Vec{}
	for range mostRounds {
		end, last := path.At(time), pull
		pull = geom.Vec{}
		for k := range dy.Attractors.Items {
			a := &dy.Attractors.Items[k]
			from, to := path.Pos.Sub(a.Pos), end.Sub(a.Pos)
			r, s := fmath.Max(from.Len(), core), fmath.Max(to.Len(), core)
			pull = pull.Plus(from.Add(to), -a.Strength/(r*s*(r+s)))
		}
		path.Acc = b.Acc.Add(pull)
		if pull.Sub(last).Span() <= 1e-7*pull.Span() {
			break
		}
	}
	orbit.From, orbit.Pull = path.Pos, pull
	b.Accelerate(path.Acc, b.SpinAcc, now)
}

// orbitDebt returns by how much the steady pull has done too little work since the path began. It
// does so if an impact has sent the ball somewhere else.
func (dy *System) orbitDebt(i int32, now float64) float64 {
	b, orbit := &dy.Balls[i], &dy.NotesOf(i).Orbit
	from, to := orbit.From, b.At(now)
	orbit.From = to
	return float64(dy.Traits.Items[i].Mass * (dy.Potential(from, b.Radius) - dy.Potential(to, b.Radius) - orbit.Pull.Dot(to.Sub(from))))
}

// repayOrbit gives that to a ball that nothing holds.
func (dy *System) repayOrbit(i int32, now float64) {
	debt := dy.NotesOf(i).Orbit.Debt + dy.orbitDebt(i, now)
	dy.NotesOf(i).Orbit.Debt = debt - dy.scaleMotion(i, debt, 0.5, false, now)
}
