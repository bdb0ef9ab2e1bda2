package dynamics

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// MuffledSpeed returns the speed under which the surroundings of two balls swallow their bounce.
// Each recent hit makes them more of a crowd, by the share perHit.
func (dy *System) MuffledSpeed(a, b *model.Ball, size float64, perHit float64) float64 {
	crowd := fmath.Min(1, float64(min(a.Hits, b.Hits))*perHit)
	for range 3 { // the eighth power, so that the first few hits count for next to nothing
		crowd *= crowd
	}
	if max(a.Contacts, b.Contacts) > 1 {
		crowd = fmath.Max(crowd, dy.Rush/tuning.MostRush)
	}
	return fmath.Max(fmath.Min(float64(a.Squeeze), float64(b.Squeeze)), crowd*tuning.CrowdSpeed*size/dy.H)
}

// RestingSpeed returns the speed under which a pair that rests is left to the solver. It is more
// than what let it settle, so that it does not change its mind at every stride. A small world can
// afford more impacts first, and they are more exact than the solver.
func (dy *System) RestingSpeed(a, b *model.Ball, size float64) float64 {
	perHit := fmath.Min(1.0/tuning.CrowdHits, float64(len(dy.Balls))*(4.0/model.JamHits))
	return fmath.Max(dy.MuffledSpeed(a, b, size, perHit), 2*dy.Gravity*dy.H)
}
