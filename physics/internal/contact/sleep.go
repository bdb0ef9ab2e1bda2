package contact

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/solver"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

func (gr *Graph) UpdateSleep() {
	if gr.Laws.NoSleep {
		return
	}
	gr.wakeDisturbed()
	if gr.sinceDoze += gr.H; gr.sinceDoze < tuning.SleepPeriod {
		return
	}
	gr.sinceDoze = 0
	for _, i := range gr.Awake.List {
		gr.lookForStillness(i)
	}
	for k := len(gr.Awake.List) - 1; k >= 0; k-- {
		if i := gr.Awake.List[k]; gr.Traits.Items[i].Doze.Still && gr.restsOnStill(i) {
			gr.fallAsleep(i)
		}
	}
}

// lookForStillness judges a ball by how far it has gone since the last look. A free ball must not
// move at all. One in a heap may tremble, but only if that is dying down: what creeps steadily or
// gathers speed is going somewhere, however slowly.
func (gr *Graph) lookForStillness(i int32) {
	b, d := &gr.Balls[i], &gr.Traits.Items[i].Doze
	moved := (b.Pos.Sub(d.Pos).Len() + float64(math.Abs(b.Angle-d.Angle)*b.Radius)) / b.Radius
	pace := (b.Vel.Len() + math.Abs(b.RimAt(0))) * tuning.SleepPeriod / b.Radius
	switch {
	case gr.Nodes[i].Knot != 0:
		d.Still = false
	case b.Contacts == 0:
		d.Still = pace == 0 && gr.Gravity == 0 && gr.Attractors.Len() == 0
	case !b.IsInHeap() || gr.Gravity == 0:
		d.Still = fmath.Max(moved, pace) < tuning.Motionless
	default:
		d.Still = fmath.Max(moved, pace/4) < tuning.NearlyStill && (d.Still || moved < 0.7*float64(d.Moved) || moved < tuning.Motionless)
	}
	d.Pos, d.Angle, d.Moved = b.Pos, b.Angle, float32(moved)
}

func (gr *Graph) restsOnStill(i int32) bool {
	for end := gr.FirstEnd(i); end != NoEnd; end = gr.NextEnd(end) {
		switch p := &gr.Pairs.Items[end>>1]; {
		case p.State == Apart:
		case p.IsLine():
			if gr.Restless.Has(gr.Segments.Items[p.Segment].Body) || gr.LineOf(p).Belt != 0 {
				return false
			}
		case !gr.Traits.Items[p.Across(end)].Doze.Still:
			return false
		}
	}
	return true
}

func (gr *Graph) fallAsleep(i int32) {
	b := &gr.Balls[i]
	travel, spin := gr.KineticOf(i)
	gr.Ledger.Contacts += travel + spin
	b.Vel, b.Acc, b.Spin, b.Hits = geom.Vec{}, geom.Vec{}, 0, 0
	gr.Solver.Bodies[i] = solver.Body{}
	gr.setAsleep(i, true)
}

func (gr *Graph) setAsleep(i int32, asleep bool) {
	b := &gr.Balls[i]
	b.Asleep = asleep
	gr.Awake.Put(i, !asleep)
	gr.Supported.Put(i, !asleep && b.Contacts > 0)
	gr.RefileAll(i)
	gr.LookAgain(i)
}

// Wake wakes a ball between strides.
func (gr *Graph) Wake(i int32) {
	gr.Disturb(i)
	if b := &gr.Balls[i]; b.Asleep && i != model.Ground {
		b.Acc, gr.Traits.Items[i].Doze = gr.Laws.Gravity, model.Doze{Pos: b.Pos, Angle: b.Angle}
		gr.setAsleep(i, false)
		gr.OpenTab(i)
	}
}

func (gr *Graph) WakeAll() {
	if gr.AllWoken {
		return
	}
	gr.AllWoken = true
	for i := range gr.EachBall {
		gr.Wake(i)
	}
}

func (gr *Graph) wakeBoth(p *Pair) {
	gr.Wake(p.Ball[0])
	gr.Wake(p.Ball[1])
}

// WakeInSweep wakes both of a pair in the middle of a stride. Until it ends, their contacts hold
// them up as they did.
func (gr *Graph) WakeInSweep(p *Pair) {
	for _, i := range p.Ball {
		if b := &gr.Balls[i]; b.Asleep {
			gr.Wake(i)
			b.Acc = geom.Vec{}
		}
	}
}

// wakeDisturbed wakes the sleepers on which an awake ball now leans harder, or less hard.
func (gr *Graph) wakeDisturbed() {
	gr.Found = gr.Found[:0]
	for _, on := range gr.Watched[onSleepers] {
		p, sleeper := &gr.Pairs.Items[on.Pair], on.A
		if !gr.Balls[sleeper].Asleep {
			sleeper = on.B
		}
		force := gr.Solver.Balls.Force(p.Lane)
		change := geom.Vec{X: float64(force.Normal - p.Force.Normal), Y: float64(force.Friction - p.Force.Friction)}
		if change.Len() > tuning.WakeWeight*gr.Gravity/gr.Balls[sleeper].InvMass+float64(tuning.WakeLoad*float64(p.Force.Normal)) {
			gr.Found = append(gr.Found, sleeper)
		}
	}
	for _, i := range gr.Found {
		gr.Wake(i)
	}
}

// WakeAround wakes what rests on or under a ball that is about to go.
func (gr *Graph) WakeAround(i int32) {
	for end := gr.FirstEnd(i); end != NoEnd; end = gr.NextEnd(end) {
		gr.wakeHeap(end >> 1)
	}
}

// wakeHeap wakes the balls of a pair that is about to change, and if they rest on each other, all
// the sleepers that lean on them in turn. Left to notice it layer by layer, the top of a heap would
// hang in the air.
func (gr *Graph) wakeHeap(pair int32) {
	p := &gr.Pairs.Items[pair]
	next := len(gr.Awake.List)
	gr.wakeBoth(p)
	for ; p.State == Resting && next < len(gr.Awake.List); next++ {
		for end := gr.FirstEnd(gr.Awake.List[next]); end != NoEnd; end = gr.NextEnd(end) {
			if q := &gr.Pairs.Items[end>>1]; q.State == Resting {
				gr.Wake(q.Across(end))
			}
		}
	}
}
