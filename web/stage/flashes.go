package stage

import "github.com/ballpit/ballpit/physics"

const (
	flashSteps  = 18 // 0.3 s: an impact is over in no time, and would never be seen
	mostFlashes = 64 // the eye follows no more at once
)

// flashes are the latest impacts between two balls or solids, oldest first.
type flashes []flash

type flash struct {
	physics.Collision
	stepsLeft int
}

// update ages the flashes by a step and adds that step's impacts. It reports whether any flash
// has begun or ended.
func (fs *flashes) update(world *physics.World) (changed bool) {
	kept := (*fs)[:0]
	for _, f := range *fs {
		f.stepsLeft--
		if f.stepsLeft > 0 {
			kept = append(kept, f)
		}
	}
	changed = len(kept) < len(*fs)
	for _, hit := range world.Collisions() {
		if len(kept) == mostFlashes {
			break
		}
		if !isScenery(world, hit.B) {
			kept, changed = append(kept, flash{hit, flashSteps}), true
		}
	}
	*fs = kept
	return changed
}

func (fs flashes) lights(ball physics.ID) bool {
	for i := range fs {
		if fs[i].A == ball || fs[i].B == ball {
			return true
		}
	}
	return false
}
