package contact

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/solver"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
	"github.com/ballpit/ballpit/physics/internal/verify"
)

// A pair with a solid has no lane, as its points come and go. It keeps a list of touches instead.

// A Touch is the force that one spot of a resting pair last bore. Touch zero ends a list.
type Touch struct {
	Arms   [2]geom.Vec // from the centre of each of the pair
	Normal geom.Vec
	Force  solver.Force
	Next   int32
}

// ForceOf returns all that a resting pair carries.
func (gr *Graph) ForceOf(p *Pair) (sum solver.Force) {
	if p.Lane != store.None {
		return gr.Solver.Force(p.Lane)
	}
	for i := p.Touches; i != 0; i = gr.Touches.Items[i].Next {
		sum.Add(gr.Touches.Items[i].Force)
	}
	return sum
}

// Pressure returns the force that a pair's touches put on the second, and its torque about each one's centre.
// A force over mostLoad is cut down to it.
func (gr *Graph) Pressure(p *Pair, mostLoad float32) (sum geom.Vec, torques [2]float64) {
	for i := p.Touches; i != 0; i = gr.Touches.Items[i].Next {
		t := &gr.Touches.Items[i]
		force := t.Normal.Scale(float64(t.Force.Normal)).Plus(t.Normal.Perp(), float64(t.Force.Friction))
		sum, torques[0], torques[1] = sum.Add(force), torques[0]+t.Arms[0].Cross(force), torques[1]+t.Arms[1].Cross(force)
	}
	if load := sum.Len(); load > float64(mostLoad) {
		share := float64(mostLoad) / load
		return sum.Scale(share), [2]float64{share * torques[0], share * torques[1]}
	}
	return sum, torques
}

// Retouch gives a pair a touch for each spot of a survey, in order. Each old touch hands its force to the nearest
// new one that faces the same way, so the solver starts from about what it last found.
func (gr *Graph) Retouch(p *Pair, s *Survey) {
	var first int32
	for k := len(s.Manifolds) - 1; k >= 0; k-- {
		m := &s.Manifolds[k]
		for n := m.Count - 1; n >= 0; n-- {
			i := gr.Touches.Add()
			t := &gr.Touches.Items[i]
			t.Arms[0], t.Arms[1] = m.Spots[n].Point.Sub(s.Frames[0].Pos), m.Spots[n].Point.Sub(s.Frames[1].Pos)
			t.Normal, t.Force, t.Next, first = m.Normal, solver.Force{}, first, i
		}
	}
	const sameWay = 0.7
	touches := gr.Touches.Items
	for i := p.Touches; i != 0; i = touches[i].Next {
		old, heir, nearest := &touches[i], int32(0), geom.Never
		for k := first; k != 0 && old.Force.Normal > 0; k = touches[k].Next {
			if d := touches[k].Arms[0].Sub(old.Arms[0]).Span(); d < nearest && touches[k].Normal.Dot(old.Normal) > sameWay {
				heir, nearest = k, d
			}
		}
		if heir != 0 {
			touches[heir].Force.Add(old.Force)
		}
	}
	gr.untouch(p)
	p.Touches = first
}

func (gr *Graph) untouch(p *Pair) {
	for ; p.Touches != 0; p.Touches = gr.Touches.Items[p.Touches].Next {
		gr.Touches.Remove(p.Touches)
	}
}

// verifyTouches walks the list of each pair, and must meet each touch once.
func (gr *Graph) verifyTouches() {
	used, count := verify.Used(len(gr.Touches.Items), gr.Touches.Free), 1
	for k := range gr.Pairs.Items {
		p := &gr.Pairs.Items[k]
		for i := p.Touches; i != 0; i = gr.Touches.Items[i].Next {
			t := &gr.Touches.Items[i]
			verify.That(used[i] && p.State == Resting && gr.IsSolid(p))
			verify.Block(&t.Arms)
			verify.Numbers(t.Normal.X, t.Normal.Y, float64(t.Force.Normal), float64(t.Force.Friction), float64(t.Force.Rolling))
			used[i], count = false, count+1
		}
	}
	verify.That(used[0] && count == gr.Touches.Len())
}

// Sink notes the gap at which a pair with a solid rests.
func (gr *Graph) Sink(p *Pair, gap, size float64) {
	for _, i := range p.Ball {
		if b := &gr.Balls[i]; !b.Asleep {
			b.Sunk = max(b.Sunk, float32(fmath.Min(fmath.Positive(-gap)+float64(tuning.Sliver*size), tuning.Slop*size)))
		}
	}
}
