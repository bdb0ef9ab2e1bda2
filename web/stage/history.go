package stage

import (
	"errors"
	"math"

	"github.com/ballpit/ballpit/physics/scene"
)

const (
	furthestSeek = 3600 * 60 // steps that Seek will run past the end of what has happened: an hour
	shortSeek    = 60        // steps forward that are simply taken, without looking for a snapshot on the way
)

// Seek goes to the step nearest to a time, or to the earliest that is still remembered.
func (st *Stage) Seek(seconds float64) error {
	if !(seconds >= 0 && seconds/scene.TimeStep <= float64(st.Timeline.End+furthestSeek)) {
		return errors.New("seek takes a time in seconds, from 0 to an hour past the furthest that the figure has run")
	}
	st.CancelAll()
	st.Hunting = false
	return st.goTo(stepAt(seconds))
}

// StepBack goes back by one step or, from a collision, to the step before it.
func (st *Stage) StepBack() error {
	if st.moment != nil {
		return st.Seek(timeAt(st.Timeline.Now))
	}
	return st.Seek(timeAt(max(st.Timeline.Now-1, 0)))
}

func stepAt(seconds float64) int { return int(math.Round(seconds / scene.TimeStep)) }

// timeAt divides, which rounds once: multiplying by the step would put stray digits in a CSV.
func timeAt(step int) float64 { return float64(step) / (1 / scene.TimeStep) }

func (st *Stage) goTo(step int) (err error) {
	t := st.Timeline
	st.measure()
	t.Dense, st.flashes = true, st.flashes[:0]
	st.moment, st.missed, st.verdict, st.seen = nil, nil, "", 0
	if t.Astray || step < t.Now || step > t.Now+shortSeek {
		var changed bool
		changed, err = t.Rewind(step - st.trailSteps())
		if changed { // early enough for the trails to grow again
			st.trails = nil
		}
	}
	st.Touch()
	for err == nil && t.Now < step {
		st.measure()
		err = st.advance()
	}
	st.Touch()
	return err
}

// advance takes a step along the timeline, and notes what the overlays need of it.
func (st *Stage) advance() error {
	awake := !st.Scene.World.Asleep()
	return st.Timeline.Step(func() {
		st.captured = st.captured && !awake
		st.clockTime = st.Scene.World.Time()
		st.countEntries()
		st.extendTrails()
	})
}

// Edited tells the stage of a change that has just been made to its scene. redo makes that change
// again when the timeline next passes this way, and holds on to size bytes.
func (st *Stage) Edited(redo func(), size int) {
	expected := st.clockTime
	st.Touch()
	if st.Timeline.Replaying() {
		return
	}
	if st.clockTime != expected { // a script has restored a snapshot
		st.Timeline.Restart(stepAt(st.clockTime))
		st.moment, st.missed, st.verdict, st.trails, st.log = nil, nil, "", nil, log{}
		return
	}
	st.record(redo, size, false)
}

func (st *Stage) record(redo func(), size int, early bool) {
	st.Timeline.Record(redo, size, early)
	if early {
		st.log.forgetFrom(st.Timeline.Now + 1)
	} else {
		st.log.forgetFrom(st.Timeline.Now)
	}
	st.rework(st.moment)
}

// do makes an edit for the reader, and records it. An early one belongs to the coming step.
func (st *Stage) do(early bool, edit func()) {
	edit()
	st.record(edit, 0, early)
}
