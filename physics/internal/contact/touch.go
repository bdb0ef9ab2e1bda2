package contact

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/solver"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
	"github.com/ballpit/ballpit/physics/internal/verify"
)

// A pair with a solid has no lane, as its points come and go. While it rests it keeps a list of touches instead.

// A Touch is a manifold that is kept from one interval to the next, and the forces that it last bore. Its spots are fixed
// in the one side and its plane in the other, so while the two have barely moved against each other it needs no new survey.
// Touch zero ends a list.
type Touch struct {
	Out geom.Vec // the normal, toward the side that has the corners

	// These are in the frame of that: see geom.Along.
	Arms [2]geom.Vec // from the centre of that side to the core of each spot
	Span geom.Vec    // to that centre from the other's

	Angle, OtherAngle float64 // of those two
	Level             float64 // how far along Out a core is from the other's centre, when its gap is zero

	Loads             [2]float32
	Friction, Rolling float32

	Radius, Curve, Size float32
	Grip, Heavier       float32 // the pair's coefficient of friction, and see Graph.Heavier
	Leeway              float32 // how much further the sides may move against each other
	Reach               float32 // of the corners that matter, from their centre
	Next                int32
	Count, Corner       uint8
}

// Gap returns that of a spot.
func (t *Touch) Gap(spot int) float64 { return t.Span.X + t.Arms[spot].X - t.Level }

// ArmTo returns the way to a spot from the centre of a side.
func (t *Touch) ArmTo(spot, side int) geom.Vec {
	return t.Arms[spot].Sub(geom.Vec{X: float64(t.Radius)}).Plus(t.Span, float64(side^int(t.Corner))).Turned(t.Out)
}

// Normal returns the normal from the first of the pair toward the second.
func (t *Touch) Normal() geom.Vec { return t.Out.Scale(float64(2*int(t.Corner) - 1)) }

// ForceAt returns what a spot bore. Friction is shared as the load is.
func (t *Touch) ForceAt(spot int) solver.Force {
	if t.Loads[spot] <= 0 {
		return solver.Force{}
	}
	share := t.Loads[spot] / (t.Loads[0] + t.Loads[1])
	return solver.Force{Normal: t.Loads[spot], Friction: float32(share * t.Friction), Rolling: float32(share * t.Rolling)}
}

// ForceOf returns all that a resting pair carries.
func (gr *Graph) ForceOf(p *Pair) (sum solver.Force) {
	if p.Lane != store.None {
		return gr.Solver.Force(p.Lane)
	}
	for i := p.Touches; i != 0; i = gr.Touches.Items[i].Next {
		t := &gr.Touches.Items[i]
		sum.Normal, sum.Friction, sum.Rolling = sum.Normal+t.Loads[0]+t.Loads[1], sum.Friction+t.Friction, sum.Rolling+t.Rolling
	}
	return sum
}

// Pressure returns the force that a pair's touches put on the second, and its torque about each one's centre.
// A force over mostLoad is cut down to it.
func (gr *Graph) Pressure(p *Pair, mostLoad float32) (sum geom.Vec, torques [2]float64) {
	for i := p.Touches; i != 0; i = gr.Touches.Items[i].Next {
		t := &gr.Touches.Items[i]
		for spot := range int(t.Count) {
			f := t.ForceAt(spot)
			force := t.Normal().Scale(float64(f.Normal)).Plus(t.Normal().Perp(), float64(f.Friction))
			sum, torques[0], torques[1] = sum.Add(force), torques[0]+t.ArmTo(spot, 0).Cross(force), torques[1]+t.ArmTo(spot, 1).Cross(force)
		}
	}
	if load := sum.Len(); load > float64(mostLoad) {
		share := float64(mostLoad) / load
		return sum.Scale(share), [2]float64{share * torques[0], share * torques[1]}
	}
	return sum, torques
}

// PrefetchTouches reads what a look at some resting pairs will need: see model.PrefetchBalls.
func (gr *Graph) PrefetchTouches(pairs []int32) {
	var sum float64
	for _, i := range pairs {
		p := &gr.Pairs.Items[i]
		t, b := &gr.Touches.Items[p.Touches], &gr.Balls[p.Ball[1]]
		sum += t.Out.X + t.Level + float64(t.Count) + b.Pos.X + b.InvRim
	}
	gr.Fetched = int32(fmath.Bit(sum > 0))
}

// IsDented reports whether some touch of a pair was last deeper than a share of its size.
func (gr *Graph) IsDented(p *Pair, share float64) bool {
	for i := p.Touches; i != 0; i = gr.Touches.Items[i].Next {
		if t := &gr.Touches.Items[i]; fmath.Min(t.Gap(0), t.Gap(int(t.Count-1)&1)) < -share*float64(t.Size) {
			return true
		}
	}
	return false
}

// Touch brings the touches of a resting pair up to a time, and returns how its sides are moving then. It leaves none if they have parted.
func (gr *Graph) Touch(p *Pair, now float64) *Survey {
	s := gr.Frame(p, now)
	carried := p.Touches != 0
	for i := p.Touches; i != 0; {
		t := &gr.Touches.Items[i]
		own, other := &s.Frames[t.Corner&1], &s.Frames[1-t.Corner&1]
		turned := other.Angle - t.OtherAngle
		twisted := own.Angle - t.Angle - turned
		out := t.Out.Turned(geom.SmallRotation(turned))
		span := geom.Along(own.Pos.Sub(other.Pos), out)
		leeway := float64(t.Leeway) - span.Sub(t.Span).Span() - float64(math.Abs(twisted)*float64(t.Reach))
		if leeway > 0 && math.Abs(turned) < geom.SmallAngle {
			twist := geom.SmallRotation(twisted)
			t.Out, t.Span, t.Arms[0], t.Arms[1] = out, span, t.Arms[0].Turned(twist), t.Arms[1].Turned(twist)
			t.Angle, t.OtherAngle, t.Leeway = own.Angle, other.Angle, float32(leeway)
		} else {
			carried = false
		}
		i = t.Next
	}
	if !carried {
		gr.size(p)
		gr.retouch(p, gr.Look(p, now, tuning.PartedGap, nil))
	}
	return s
}

// retouch gives a pair a touch for each manifold of a survey, in order. Each old spot hands its force to the nearest
// new one that faces the same way, so the solver starts from about what it last found.
func (gr *Graph) retouch(p *Pair, s *Survey) {
	var first int32
	_, friction := gr.Between(p)
	for k := len(s.Manifolds) - 1; k >= 0; k-- {
		i := gr.Touches.Add()
		t := &gr.Touches.Items[i]
		t.take(s, &s.Manifolds[k])
		t.Grip, t.Heavier, t.Next, first = float32(friction), float32(gr.Heavier(p)), first, i
	}
	for i := p.Touches; i != 0; i = gr.Touches.Items[i].Next {
		for old, spot := &gr.Touches.Items[i], 0; spot < int(old.Count); spot++ {
			if old.Loads[spot] > 0 {
				gr.handOn(old, spot, first)
			}
		}
	}
	if old := p.Touches; old != 0 && first != 0 { // it keeps its place in memory, beside those of its neighbours
		gr.Touches.Items[old], gr.Touches.Items[first] = gr.Touches.Items[first], gr.Touches.Items[old]
		p.Touches, first = first, old
	}
	gr.untouch(p)
	p.Touches = first
}

// take makes it a manifold of a survey, with no force. A plane stands for a curved one only where it is now.
func (t *Touch) take(s *Survey, m *Manifold) {
	centre := s.Frames[m.Corner].Pos
	t.Out = m.Normal.Scale(float64(2*m.Corner - 1))
	t.Span = geom.Along(centre.Sub(s.Frames[1-m.Corner].Pos), t.Out)
	t.Arms[0], t.Arms[1] = geom.Along(m.Spots[0].Core.Sub(centre), t.Out), geom.Along(m.Spots[m.Count-1].Core.Sub(centre), t.Out)
	t.Angle, t.OtherAngle, t.Level = s.Frames[m.Corner].Angle, s.Frames[1-m.Corner].Angle, t.Span.X+t.Arms[0].X-m.Spots[0].Gap
	t.Radius, t.Reach = float32(m.Radius), float32(fmath.Max(t.Arms[0].Span(), t.Arms[1].Span())+s.Size)
	t.Loads[0], t.Loads[1], t.Friction, t.Rolling = 0, 0, 0, 0
	t.Curve, t.Size, t.Count, t.Corner = float32(m.Curve), float32(s.Size), uint8(m.Count), uint8(m.Corner)
	t.Leeway = float32(tuning.Leeway * s.Size * float64(fmath.Bit(m.Curve == 0)))
}

// handOn gives the force of an old spot to one in a list of touches.
func (gr *Graph) handOn(old *Touch, spot int, first int32) {
	const sameWay = 0.7
	var heir *Touch
	from, heirSpot, nearest := old.ArmTo(spot, 0), 0, geom.Never
	for i := first; i != 0; i = gr.Touches.Items[i].Next {
		t := &gr.Touches.Items[i]
		for n := 0; n < int(t.Count) && t.Normal().Dot(old.Normal()) > sameWay; n++ {
			if d := t.ArmTo(n, 0).Sub(from).Span(); d < nearest {
				heir, heirSpot, nearest = t, n, d
			}
		}
	}
	if heir != nil {
		f := old.ForceAt(spot)
		heir.Loads[heirSpot], heir.Friction, heir.Rolling = heir.Loads[heirSpot]+f.Normal, heir.Friction+f.Friction, heir.Rolling+f.Rolling
	}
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
			verify.That(used[i] && p.State == Resting && gr.IsSolid(p) && t.Corner <= 1 && t.Count-1 <= 1)
			verify.Block(&t.Arms)
			verify.Range(-2, 2, t.Out.X, t.Out.Y)
			verify.Numbers(t.Span.X, t.Span.Y, t.Angle, t.OtherAngle, t.Level, float64(t.Radius), float64(t.Friction), float64(t.Rolling), float64(t.Curve))
			verify.Range(0, math.MaxFloat32, float64(t.Loads[0]), float64(t.Loads[1]), float64(t.Grip), float64(t.Heavier), float64(t.Leeway), float64(t.Reach))
			verify.Range(tuning.Smallest/2, 2*tuning.Largest, float64(t.Size))
			used[i], count = false, count+1
		}
	}
	verify.That(used[0] && count == gr.Touches.Len())
}
