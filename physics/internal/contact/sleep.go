package contact

import (
	"math"
	"slices"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/island"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/solver"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// An island with links or hinges sleeps as a whole. In any other, balls sleep one by one. To the
// solver a sleeper is a fixed ball, but it wakes as soon as anything hits it or the force on it
// changes, so it acts as one only where it would not have moved.

// UpdateSleep ends a stride.
func (gr *Graph) UpdateSleep() {
	if gr.Laws.NoSleep {
		return
	}
	gr.wakeDisturbed()
	gr.sinceDoze += gr.H
	if gr.sinceDoze < tuning.SleepPeriod {
		return
	}
	gr.sinceDoze = 0
	for _, i := range gr.Awake.List {
		gr.lookAtBall(i)
	}
	gr.listed = append(gr.listed[:0], gr.Islands.Active.List...)
	for _, k := range gr.listed {
		gr.lull(k)
	}
	for _, i := range slices.Backward(gr.Awake.List) {
		if gr.Nodes[i].Island == 0 && gr.isReadyToSleep(i) {
			gr.fallAsleep(i)
		}
	}
}

// lull puts to sleep as much of an island as has stopped.
func (gr *Graph) lull(k int32) {
	gr.members = gr.Islands.Members.AppendTo(gr.members[:0], gr.Islands.Items[k].Awake)
	joined, ready := false, 0
	for _, m := range gr.members {
		var still bool
		if island.IsHinge(m) {
			joined, still = true, lookAtBody(&gr.Bodies.Items[m>>1])
		} else {
			joined, still = joined || gr.Nodes[m>>1].Rig != 0, gr.isReadyToSleep(m>>1)
		}
		if still {
			gr.members[ready], ready = m, ready+1
		}
	}
	if joined && ready < len(gr.members) {
		return
	}
	for _, m := range gr.members[:ready] {
		if !island.IsHinge(m) {
			gr.fallAsleep(m >> 1)
		}
	}
	for _, m := range gr.members[:ready] {
		if island.IsHinge(m) {
			gr.setBodyAsleep(m>>1, true)
		}
	}
}

// lookAtBall judges a ball by how far it has gone since the last look. A free ball must not move at
// all, and one that lies alone hardly so. One in a heap, on a link or on a hinge may tremble.
func (gr *Graph) lookAtBall(i int32) {
	b, d, size := &gr.Balls[i], &gr.Traits.Items[i].Doze, gr.SizeOf(i)
	moved := (b.Pos.Sub(d.Pos).Len() + float64(math.Abs(b.Angle-d.Angle)*b.Radius)) / size
	pace := (b.Vel.Len() + math.Abs(b.RimAt(0))) * tuning.SleepPeriod / size
	switch {
	case gr.Nodes[i].Rig != 0 || b.Contacts > 0 && gr.IslandOf(i).Contacts[solver.OnHinge].Len > 0 || b.OnSolids > 0 && gr.IslandOf(i).Hinges > 0:
		d.Still = isDyingDown(d, moved, pace)
	case b.Contacts == 0:
		d.Still = pace == 0 && gr.Laws.Gravity == geom.Vec{} && gr.Attractors.Len() == 0
	case !b.IsInHeap() || gr.IslandOf(i).Gravity == 0:
		d.Still = fmath.Max(moved, pace) < tuning.Motionless
	default:
		d.Still = isDyingDown(d, moved, pace/4)
	}
	d.Pos, d.Angle, d.Moved = b.Pos, b.Angle, float32(moved)
}

// lookAtBody does the same for a free body, and returns the outcome. It is judged by its tip, which
// is some ten radii of a ball away.
func lookAtBody(b *model.Body) bool {
	const radii = 10
	d, moved := &b.Doze, radii*math.Abs(b.Angle-b.Doze.Angle)
	d.Still = b.Velocity == geom.Vec{} && isDyingDown(d, moved, radii*math.Abs(b.Spin)*tuning.SleepPeriod)
	d.Angle, d.Moved = b.Angle, float32(moved)
	return d.Still
}

// isDyingDown tells trembling from going somewhere: what creeps steadily or gathers speed is not
// still, however slow it is.
func isDyingDown(d *model.Doze, moved, pace float64) bool {
	return fmath.Max(moved, pace) < tuning.NearlyStill && (d.Still || moved < 0.7*float64(d.Moved) || moved < tuning.Motionless)
}

// isReadyToSleep reports whether a ball is still, and so is all that it touches.
func (gr *Graph) isReadyToSleep(i int32) bool {
	still := gr.Traits.Items[i].Doze.Still
	for end := gr.FirstEnd(i); end != NoEnd && still; end = gr.NextEnd(end) {
		switch p := &gr.Pairs.Items[end>>1]; {
		case p.State == Apart:
		case p.IsLine():
			still = (gr.BodyOf(p).IsStill() || p.Kind == solver.OnHinge) && gr.LineOf(p).Belt == 0
		default:
			still = gr.Traits.Items[p.Across(end)].Doze.Still
		}
	}
	return still
}

func (gr *Graph) fallAsleep(i int32) {
	b := &gr.Balls[i]
	travel, spin := gr.KineticOf(i, 0)
	if b.Contacts > 0 {
		gr.Ledger.Absorbed += travel + spin
	}
	b.Vel, b.Acc, b.Spin, b.Hits = geom.Vec{}, geom.Vec{}, 0, 0
	gr.Solver.Bodies[i] = solver.Body{}
	gr.setAsleep(i, true)
}

func (gr *Graph) setAsleep(i int32, asleep bool) {
	gr.Balls[i].Asleep = asleep
	gr.Awake.Put(i, !asleep)
	if k := gr.Nodes[i].Island; k != 0 {
		gr.Islands.SetAsleep(k, island.Ball(i), asleep)
	}
	gr.RefileAll(i)
	gr.LookAgain(i)
}

func (gr *Graph) setBodyAsleep(slot int32, asleep bool) {
	b := &gr.Bodies.Items[slot]
	if asleep {
		b.Spin = 0
	}
	b.Asleep, b.Moves, b.Motion, b.Balance, b.Doze = asleep, !asleep, model.Motion{}, 0, model.Doze{Angle: b.Angle}
	gr.Restless.Put(slot, !asleep)
	gr.Islands.SetAsleep(b.Island, island.Hinge(slot), asleep)
	for end := b.Pairs; end != NoEnd; end = gr.NextEnd(end) {
		gr.refile(end >> 1)
	}
}
