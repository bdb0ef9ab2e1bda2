// Package stage is a figure without the browser: it steps a scene, lets pointers play with it,
// and turns it into a display list and lines of text.
package stage

import (
	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
)

// A Stage shows one run of one scene.
type Stage struct {
	Scene *scene.Scene

	before, now snapshot // either side of the last step
	captured    bool     // now is the world's present state
	moving      bool     // before and now may differ
	stale       bool     // the last picture drawn is out of date

	painting painting // kept here, so that no frame allocates one
	blended  []physics.Pose
	looks    looks

	hands    []hand
	cursor   *physics.Vec // where the keyboard points, while it has the focus
	newColor scene.Color  // of the balls that pointers add
	overlays []overlay
	readouts []readout
	flashes  flashes
	cost     meter
}

// A snapshot is where everything is at one instant.
type snapshot struct {
	balls    []physics.Pose
	segments []physics.Segment
}

// New returns a stage for s, with the overlays and readouts that it asks for.
func New(s *scene.Scene) *Stage {
	st := &Stage{Scene: s}
	st.Touch()
	st.newColor = st.commonColor()
	return st
}

// Touch tells the stage that the world has changed by other means than Step. The next picture
// shows it as it is, without blending from where things were.
func (st *Stage) Touch() {
	st.captured, st.moving, st.stale = false, false, true
	st.overlays = shown(st.overlays[:0], overlays[:], st.Scene.View.Show)
	st.readouts = shown(st.readouts[:0], readouts[:], st.Scene.View.Show)
}

// Stale reports whether Draw would give another picture than it last did.
func (st *Stage) Stale() bool { return st.stale || st.moving }

// Step advances the scene by one step. now reads a clock, in seconds, for the cost readout.
func (st *Stage) Step(now func() float64) error {
	st.moveHands()
	// The picture trails the world, so it has yet to arrive where things came to rest.
	st.stale = st.stale || st.moving
	st.moving = !st.Scene.World.Asleep()
	if st.moving {
		st.capture()
		st.before, st.now, st.captured = st.now, st.before, false
	}
	start := now()
	err := st.Scene.Step()
	st.cost.add(now() - start)
	if st.Scene.View.Show.Has(scene.ShowCollision) && st.flashes.update(st.Scene.World) {
		st.stale = true
	}
	return err
}

func (st *Stage) capture() {
	if !st.captured {
		st.now.balls = st.Scene.World.AppendPoses(st.now.balls[:0])
		st.now.segments = st.Scene.World.AppendSegments(st.now.segments[:0])
		st.captured = true
	}
}

// An option is an overlay or a readout, with the word after `show` that switches it on.
type option[T any] struct {
	show scene.Show
	item T
}

// shown appends the options that are switched on. The others are never looked at again.
func shown[T any](dst []T, options []option[T], show scene.Show) []T {
	for _, o := range options {
		if show.Has(o.show) {
			dst = append(dst, o.item)
		}
	}
	return dst
}
