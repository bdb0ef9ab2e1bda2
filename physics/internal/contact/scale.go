package contact

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/island"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A ball is jammed once it has been hit leastJamHits times lately, or its share of its island's
// jamHits if that is more.
const (
	leastJamHits = 64
	jamHits      = 20_000
)

// Scale is what is fast, slow, deep or shallow for a pair. It comes from the larger of the two balls'
// islands, or from the balls themselves, and never from the rest of the world.
type Scale struct {
	Moment float64 // a bounce that would be over in this time is a rest
	Fall   float64 // the speed that gravity gives in that time
	Rush   float64 // see island.Pace
	Balls  float64
}

// ScaleOf returns the scale of a pair.
func (gr *Graph) ScaleOf(p *Pair, size float64) Scale {
	ka, kb := gr.Nodes[p.Ball[0]].Island, gr.Nodes[p.Ball[1]].Island
	if ka|kb == 0 {
		gravity := gr.gravityOn(p.Ball[0])
		moment := island.Moment(gravity, size, gr.H)
		return Scale{Moment: moment, Fall: gravity * moment, Balls: 2}
	}
	if islands := gr.Islands.Items; islands[kb].Size() > islands[ka].Size() {
		return gr.ScaleAround(p.Ball[1])
	}
	return gr.ScaleAround(p.Ball[0])
}

// ScaleAround returns the scale of a ball's resting pairs, which are all in its island.
func (gr *Graph) ScaleAround(ball int32) Scale {
	is := gr.IslandOf(ball)
	return Scale{is.Moment, is.Gravity * is.Moment, is.Rush, float64(is.Size())}
}

func (gr *Graph) gravityOn(ball int32) float64 {
	if gr.Attractors.Len() > 0 {
		return gr.Laws.Gravity.Add(gr.NotesOf(ball).Orbit.Pull).Len()
	}
	return gr.Laws.Gravity.Len()
}

// MuffledSpeed returns the speed under which the surroundings of two balls swallow their bounce.
// Each recent hit makes them more of a crowd, by the share perHit.
func (s *Scale) MuffledSpeed(a, b *model.Ball, size, perHit float64) float64 {
	crowd := fmath.Min(1, float64(min(a.Hits, b.Hits))*perHit)
	for range 3 { // the eighth power, so that the first few hits count for next to nothing
		crowd *= crowd
	}
	if max(a.Contacts, b.Contacts) > 1 {
		crowd = fmath.Max(crowd, s.Rush/tuning.MostRush)
	}
	return fmath.Max(fmath.Min(float64(a.Squeeze), float64(b.Squeeze)), crowd*tuning.CrowdSpeed*size/s.Moment)
}

// RestingSpeed returns the speed under which a pair that rests is left to the solver. It is more
// than what let it settle, so that it does not change its mind in every interval.
func (gr *Graph) RestingSpeed(p *Pair, s *Scale, size float64) float64 {
	perHit := 1.0 / tuning.CrowdHits
	if share := s.Balls / tuning.SmallIsland; share < 1 {
		if restitution, _ := gr.Between(p); restitution == 0 { // a few that stick have an exact answer, which impacts close in on
			perHit *= share * share
		}
	}
	return fmath.Max(s.MuffledSpeed(&gr.Balls[p.Ball[0]], &gr.Balls[p.Ball[1]], size, perHit), 2*s.Fall)
}

// SlopAt returns how much further a resting pair may sink before the sweep steps in.
func (s *Scale) SlopAt(depth, size float64) float64 {
	usual := fmath.Clamp(s.Balls*(tuning.Slop/tuning.SlopBalls), tuning.SmallSlop, tuning.Slop)
	return fmath.Max(tuning.LeastSlop*size, float64(usual*(float64((1+s.Rush)*size)-depth/tuning.DeepOverlap)))
}

// IsJammed reports whether a ball has been hit so often that it must be stuck.
func (gr *Graph) IsJammed(i int32) bool {
	hits := gr.Balls[i].Hits
	if hits <= leastJamHits || i == model.Ground {
		return false
	}
	balls := 1
	if gr.Nodes[i].Island != 0 {
		balls = gr.IslandOf(i).Size()
	}
	return gr.OverBudget() || float64(hits)*float64(balls)*tuning.LongestStride > jamHits*gr.H
}
