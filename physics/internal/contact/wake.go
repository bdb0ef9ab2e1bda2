package contact

import (
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/island"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/solver"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// Wake wakes a ball, and its whole island if a link or a hinge would pass its motion on at once. In
// the middle of a sweep, its contacts hold it up as they did until its island's next interval.
func (gr *Graph) Wake(i int32) {
	gr.Disturb(i)
	if !gr.Balls[i].Asleep || i == model.Ground {
		return
	}
	gr.wakeBall(i)
	joined := gr.Nodes[i].Rig != 0
	for end := gr.FirstEnd(i); end != NoEnd && !joined; end = gr.NextEnd(end) {
		p := &gr.Pairs.Items[end>>1]
		joined = p.State == Resting && p.Kind == solver.OnHinge
	}
	if joined {
		gr.wakeIsland(gr.Nodes[i].Island)
	}
}

func (gr *Graph) wakeBall(i int32) {
	b := &gr.Balls[i]
	if !gr.Sweeping {
		b.Acc = gr.Laws.Gravity
	}
	gr.Traits.Items[i].Doze = model.Doze{Pos: b.Pos, Angle: b.Angle}
	gr.setAsleep(i, false)
	gr.OpenTab(i, gr.Laws.Gravity, 0)
	if gr.Attractors.Len() > 0 {
		gr.NotesOf(i).Orbit.From = b.Pos
	}
}

func (gr *Graph) wakeIsland(k int32) {
	for asleep := &gr.Islands.Items[k].Asleep; asleep.Len > 0; {
		if m := asleep.First; island.IsHinge(m) {
			gr.setBodyAsleep(m>>1, false)
		} else {
			gr.wakeBall(m >> 1)
		}
	}
}

// WakeAll wakes everything.
func (gr *Graph) WakeAll() {
	if gr.allWoken {
		return
	}
	gr.allWoken = true
	for i := range gr.EachBall {
		gr.Wake(i)
	}
}

// WakeBoth wakes the two sides of a pair.
func (gr *Graph) WakeBoth(p *Pair) {
	for _, i := range p.Ball {
		if gr.Balls[i].Asleep && i != model.Ground {
			gr.Wake(i)
		}
	}
	if p.IsLine() && gr.BodyOf(p).Asleep {
		gr.wakeIsland(gr.BodyOf(p).Island)
	}
}

// WakeUnder wakes the balls round one that takes a blow: as many as would share its momentum at the speed of things that
// rest. To the solver the others are fixed, and would stop anything dead.
func (gr *Graph) WakeUnder(first int32, momentum float64) {
	if gr.Nodes[first].Island == 0 || gr.IslandOf(first).Asleep.Len == 0 {
		return
	}
	speed := gr.IslandOf(first).RestingSpeed()
	gr.Balls[first].Marked, gr.listed = true, append(gr.listed[:0], first)
	for k := 0; k < len(gr.listed) && momentum > 0; k++ {
		i := gr.listed[k]
		momentum -= float64(gr.Traits.Items[i].Mass * speed)
		gr.Wake(i)
		for end := gr.FirstEnd(i); end != NoEnd; end = gr.NextEnd(end) {
			if p := &gr.Pairs.Items[end>>1]; p.State == Resting && !p.IsLine() && !gr.Balls[p.Across(end)].Marked {
				gr.Balls[p.Across(end)].Marked, gr.listed = true, append(gr.listed, p.Across(end))
			}
		}
	}
	gr.Work += int64(len(gr.listed) / model.PairsPerWork)
	gr.Unmark(gr.listed)
}

// wakeDisturbed wakes the sleepers on which an awake ball now leans harder, or less hard.
func (gr *Graph) wakeDisturbed() {
	gr.listed = gr.listed[:0]
	for _, on := range gr.Watched[onSleepers] {
		p, sleeper := &gr.Pairs.Items[on.Pair], on.A
		if !gr.Balls[sleeper].Asleep {
			sleeper = on.B
		}
		force, weight := gr.ForceOf(p), gr.IslandOf(sleeper).Gravity/gr.Balls[sleeper].InvMass
		change := geom.Vec{X: float64(force.Normal - p.Force.Normal), Y: float64(force.Friction - p.Force.Friction)}
		if change.Len() > float64(tuning.WakeWeight*weight)+float64(tuning.WakeLoad*float64(p.Force.Normal)) {
			gr.listed = append(gr.listed, sleeper)
		}
	}
	for _, i := range gr.listed {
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
	gr.WakeBoth(p)
	for ; p.State == Resting && next < len(gr.Awake.List); next++ {
		for end := gr.FirstEnd(gr.Awake.List[next]); end != NoEnd; end = gr.NextEnd(end) {
			if q := &gr.Pairs.Items[end>>1]; q.State == Resting {
				gr.Wake(q.Across(end))
			}
		}
	}
}

// Rouse has the next stride look at a body that has changed, and at the balls beside it.
func (gr *Graph) Rouse(slot int32) {
	b := &gr.Bodies.Items[slot]
	if b.IsFree() {
		gr.wakeIsland(gr.Enlist(island.Hinge(slot)))
	}
	b.Moves, gr.LinesJumped = b.OutlineMoves(), true
	gr.Restless.Put(slot, true)
	for end := b.Pairs; end != NoEnd; end = gr.NextEnd(end) {
		gr.wakeHeap(end >> 1)
		gr.refile(end >> 1)
	}
}

// Unhinge readies a body to become free, or to stop being so. Its contacts will be of another kind.
func (gr *Graph) Unhinge(slot int32) {
	b := &gr.Bodies.Items[slot]
	if b.Island != 0 {
		gr.wakeIsland(b.Island)
	}
	for end := b.Pairs; end != NoEnd; end = gr.NextEnd(end) {
		gr.wakeHeap(end >> 1)
		gr.SetState(end>>1, Apart)
	}
	gr.Discharge(island.Hinge(slot))
}
