// Package stage is a figure without the browser: it steps a scene, lets pointers play with it,
// and turns it into a display list and lines of text.
package stage

import (
	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
	"github.com/ballpit/ballpit/web/plot"
	"github.com/ballpit/ballpit/web/timeline"
)

// A Stage shows one run of one scene.
type Stage struct {
	Scene    *scene.Scene
	Timeline *timeline.Timeline
	Hunting  bool    // for the next collision: see EndHunt
	Speed    float64 // at which it is being played; zero while it is paused

	text        string  // the scene at time zero
	clockTime   float64 // the world's time as the stage last left it
	failure     error   // of work that had no caller to tell; the next step returns it
	settings    []setting
	firstEnergy float64
	log         log

	moment  *moment // the collision on show
	missed  *moment // the one that was, until an edit did away with it
	verdict string  // why none is on show
	seen    int     // the step whose collisions were last on show
	huntEnd int     // the step at which a hunt gives up

	before, now layout // either side of the last step
	captured    bool   // now is the world's present state
	moving      bool   // before and now may differ
	stale       bool   // the last picture drawn is out of date

	painting            painting // kept here, so that no frame allocates one
	blended             []physics.Pose
	looks               looks
	parts               parts
	trails              []trail
	path                []physics.Vec // scratch space, as is the next
	scratch             []byte
	chart               plot.Chart
	plotLines           []plotLine
	speedList, massList []float64

	hands    []hand
	cursor   *physics.Vec // where the keyboard points, while it has the focus
	newColor scene.Color  // of the balls that pointers add
	overlays []overlay
	readouts []readout
	flashes  flashes
	units    [unitCount]string
	cost     meter
}

// A layout is where everything is at one instant.
type layout struct {
	poses    []physics.Pose // the balls, and then the solids
	balls    int
	joints   []physics.JointPose
	segments []physics.Segment
	links    []physics.Segment
}

// New returns a stage for s, which has just been loaded from text.
func New(s *scene.Scene, text string) *Stage {
	st := &Stage{Scene: s, text: text, Timeline: timeline.New(s, text), Speed: 1}
	st.Touch()
	st.listSettings()
	st.newColor = st.commonColor()
	return st
}

// Touch tells the stage that the world has changed by other means than Step. The next picture
// shows it as it is, without blending from where things were.
func (st *Stage) Touch() {
	st.captured, st.moving, st.stale = false, false, true
	st.parts.checked = false
	st.nameUnits()
	st.clockTime = st.Scene.World.Time()
	st.Timeline.Dense = st.Timeline.Dense || st.Scene.View.Show.Has(scene.ShowTimeline|scene.ShowImpulse)
	st.overlays = shown(st.overlays[:0], overlays[:], st.Scene.View.Show)
	st.readouts = shown(st.readouts[:0], readouts[:], st.Scene.View.Show)
}

// Stale reports whether Draw would give another picture than it last did.
func (st *Stage) Stale() bool { return st.stale || st.moving }

// ShowsTime reports whether every step changes what is shown, even with the world asleep.
func (st *Stage) ShowsTime() bool {
	return st.Scene.View.Plots != 0 || st.Scene.View.Show.Has(scene.ShowTime|scene.ShowTimeline)
}

// Step advances the scene by one step. now reads a clock, in seconds, for the cost readout.
func (st *Stage) Step(now func() float64) error {
	if st.failure != nil {
		return st.failure
	}
	if m := st.moment; m != nil { // the whole step is taken, from its start
		if err := st.goTo(st.Timeline.Now); err != nil {
			return err
		}
		st.seen = m.step + 1
	}
	st.missed, st.verdict = nil, ""
	st.measure() // before the pointers have their say in the coming step
	st.steerHands()
	// The picture trails the world, so it has yet to arrive where things came to rest.
	st.stale = st.stale || st.moving || st.ShowsTime()
	st.moving = !st.Scene.World.Asleep()
	if st.moving {
		st.capture()
		st.before, st.now, st.captured = st.now, st.before, false
	}
	start := now()
	err := st.advance()
	st.cost.add(now() - start)
	if st.Scene.View.Show.Has(scene.ShowCollision) {
		changed := st.flashes.update(st.Scene.World)
		st.stale = st.stale || changed
	}
	st.restoreBounces()
	return err
}

func (st *Stage) capture() {
	if !st.captured {
		st.now.poses = st.Scene.World.AppendPoses(st.now.poses[:0])
		st.now.balls = len(st.now.poses)
		st.now.poses = st.Scene.World.AppendSolidPoses(st.now.poses)
		st.now.joints = st.Scene.World.AppendJoints(st.now.joints[:0])
		st.now.segments = st.Scene.World.AppendSegments(st.now.segments[:0])
		st.now.links = st.Scene.World.AppendLinks(st.now.links[:0])
		st.captured = true
	}
}

// movers returns how many balls and solids are not fixed.
func (st *Stage) movers() int {
	stats := st.Scene.World.Stats()
	return stats.Balls + stats.Solids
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
