package contact

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/island"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/solver"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// SetState changes what deals with a pair. One that comes to rest joins two islands, and starts with no force.
func (gr *Graph) SetState(i int32, state pairState) {
	p := &gr.Pairs.Items[i]
	if p.list == onSleepers && p.Force.Normal > 0 { // it was holding a sleeper in place
		gr.WakeBoth(p)
	}
	change := int32(fmath.Bit(state == Resting) - fmath.Bit(p.State == Resting))
	if change > 0 {
		gr.connect(p)
	}
	gr.unfile(i)
	gr.untouch(p)
	p.State, p.Force = state, solver.Force{}
	gr.file(i)
	if change == 0 {
		return
	}

	is := gr.IslandOf(p.Ball[0])
	is.Resting, is.Loose, is.Pressed = is.Resting+change, is.Loose || change < 0, true
	for _, k := range p.Ball {
		if b := &gr.Balls[k]; k != model.Ground {
			gr.Disturb(k)
			if !p.IsLine() {
				b.OnBalls += uint16(change)
			}
			b.Contacts += change
			if gr.IsSolid(p) {
				b.OnSolids += uint16(change)
				gr.Traits.Items[k].Dent *= float32(fmath.Bit(b.OnSolids > 0))
			}
			if b.Contacts == 0 {
				b.Squeeze = 0
			}
		}
	}
}

// connect puts the two sides of a pair in one island.
func (gr *Graph) connect(p *Pair) {
	a := island.Ball(p.Ball[0])
	p.Kind = gr.kindFor(p)
	switch p.Kind {
	case solver.OnBall:
		gr.Unite(a, island.Ball(p.Ball[1]))
	case solver.OnHinge:
		gr.Unite(a, island.Hinge(gr.Segments.Items[p.Segment].Body))
	default:
		gr.Enlist(a)
	}
}

func (gr *Graph) kindFor(p *Pair) solver.Kind {
	switch {
	case !p.IsLine():
		return solver.OnBall
	case gr.BodyOf(p).IsFree():
		return solver.OnHinge
	}
	return solver.OnLine
}

// file puts a pair where the strides will find it, which for a pair that is asleep is nowhere.
func (gr *Graph) file(i int32) {
	p := &gr.Pairs.Items[i]
	if list := gr.listFor(p); list != unwatched {
		gr.watch(i, p, list)
	}
	if gr.needsLane(p) {
		gr.giveLane(i, gr.IslandOf(p.Ball[0]))
	}
}

func (gr *Graph) listFor(p *Pair) watchList {
	switch asleep := gr.Balls[p.Ball[0]].Asleep; {
	case p.IsLine() && (!asleep || gr.BodyOf(p).Moves):
		return NearLines
	case p.State == Resting && !p.IsLine() && asleep != gr.Balls[p.Ball[1]].Asleep:
		return onSleepers
	}
	return unwatched
}

func (gr *Graph) needsLane(p *Pair) bool {
	return p.State == Resting && !(gr.Balls[p.Ball[0]].Asleep && gr.Balls[p.Ball[1]].Asleep) && !gr.IsSolid(p)
}

func (gr *Graph) unfile(i int32) {
	p := &gr.Pairs.Items[i]
	if p.list != unwatched {
		gr.unwatch(p)
	}
	if p.Lane != store.None {
		gr.takeLane(p, gr.IslandOf(p.Ball[0]))
	} else if p.Touches != 0 {
		p.Force, gr.Touches.Items[p.Touches].Leeway = gr.ForceOf(p), 0
	}
}

// refile brings a pair up to date after a change to one of its shapes.
func (gr *Graph) refile(i int32) {
	gr.unfile(i)
	gr.file(i)
}

// RefileAll brings a ball's pairs up to date after a change to it.
func (gr *Graph) RefileAll(ball int32) {
	gr.Nodes[ball].Plain = !gr.Balls[ball].Asleep && gr.Traits.Items[ball].Surface == model.NewSurface(nil, nil, 0, 0)
	for end := gr.FirstEnd(ball); end != NoEnd; end = gr.NextEnd(end) {
		gr.refile(end >> 1)
	}
}

func (gr *Graph) giveLane(i int32, is *island.Island) {
	p, contact := &gr.Pairs.Items[i], gr.contactFor(i)
	p.Lane = gr.Solver.Add(&is.Contacts, p.Kind, &contact, p.Force)
	is.Strays = min(is.Strays+1, math.MaxInt32/2)
}

func (gr *Graph) takeLane(p *Pair, is *island.Island) {
	p.Force = gr.Solver.Force(p.Lane)
	gr.Solver.Remove(&is.Contacts[p.Kind], p.Lane)
	p.Lane, is.Strays = store.None, min(is.Strays+1, math.MaxInt32/2)
}

// contactFor describes a resting pair to the solver. A sleeper is held still, but the pair keeps
// its stiffness, so that falling asleep and waking change no force.
func (gr *Graph) contactFor(i int32) solver.Contact {
	p := &gr.Pairs.Items[i]
	a, b := &gr.Balls[p.Ball[0]], &gr.Balls[p.Ball[1]]
	_, friction := gr.Between(p)
	curveA, curveB, size := 1/a.Radius, 0.0, a.Radius
	if !p.IsLine() {
		curveB, size = 1/b.Radius, fmath.Min(a.Radius, b.Radius)
	}
	give := a.InvMass + b.InvMass
	c := solver.Contact{
		A: p.Ball[0], B: p.Ball[1], Tag: i,
		Mass:      float32(1 / give),
		Heavier:   float32(gr.Heavier(p)),
		SlideMass: float32(1 / (give + a.InvRim + b.InvRim)),
		RollMass:  float32(1 / (float64(a.InvRim*curveA*curveA) + float64(b.InvRim*curveB*curveB))),
		CurveA:    float32(curveA), CurveB: float32(curveB),
		Friction: float32(friction), Rolling: float32(gr.Laws.Rolling / (curveA + curveB)), Size: float32(size),
	}
	if !a.Asleep {
		c.MoveA, c.TurnA = float32(a.InvMass), float32(a.InvRim)
	}
	if !b.Asleep {
		c.MoveB, c.TurnB = float32(b.InvMass), float32(b.InvRim)
	}
	return c
}

// Heavier returns the greater mass of a pair, with all that is linked to it.
func (gr *Graph) Heavier(p *Pair) float64 {
	a, b := &gr.Traits.Items[p.Ball[0]], &gr.Traits.Items[p.Ball[1]]
	return fmath.Max(fmath.Max(a.Mass, b.Mass), float64(max(a.Bulk, b.Bulk)))
}
