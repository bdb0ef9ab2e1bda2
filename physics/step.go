package physics

import (
	"github.com/ballpit/ballpit/physics/internal/island"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// longestStep is the most seconds that one call of Step takes.
const longestStep = 60

// ErrTangled is the error of a step that gave up half way. The world can be read, and restored
// from a snapshot, but takes no more steps.
var ErrTangled = model.ErrTangled

// Step moves the world on by dt seconds. Any dt gives the same laws, but only the same sequence
// of steps gives the same bits, so keep it fixed: 1.0/60 is the usual choice.
func (w *World) Step(dt float64) (err error) {
	check := check{w.configErr}
	check.positive("the time step", dt)
	if dt > longestStep {
		check.fail("the time step", "at most 60 seconds", dt)
	}
	if check.err != nil {
		return check.err
	}
	if w.tangled {
		return ErrTangled
	}
	w.hitch()
	defer w.unhitch()
	st := w.state
	st.Stepping, st.Looks = true, st.MostLooks()
	defer w.stopStepping(&err)

	w.forgetLastStep()
	w.dynamics.BeginStep(dt)
	w.openBooks()
	for left := dt; left > 0; left -= st.H {
		st.H, st.Elapsed = island.Divide(left, tuning.LongestStride), dt-left
		w.stride()
	}
	st.Tick(dt)
	w.dynamics.EndStep()
	w.removeDeparted()
	w.closeBooks()
	return nil
}

// stride moves the world on by at most a sixtieth of a second. Throughout it each ball is on a
// parabola, which only an event changes.
func (w *World) stride() {
	w.state.RenewMeter()
	w.tidy()
	w.watchSensors()
	w.emit()

	w.dynamics.BeginStride() // gravity, links and resting contacts set each ball's path
	w.near.FindNeighbours()  // who could meet whom on those paths
	w.sweep.Run()            // impacts, and the ends of islands' intervals, in the order that they happen
	w.dynamics.EndStride()   // everything moves to the end of its path

	w.removeBroken()
	w.sense()
	w.contacts.UpdateSleep()
	w.state.Strides++
}

// tidy keeps a large world in order in memory.
func (w *World) tidy() {
	w.near.Circles.Scanned = 0
	w.near.Reserve()
	newIndex := w.near.Reorder()
	if newIndex != nil {
		w.dynamics.Links.Renumber(newIndex)
	}
}

func (w *World) forgetLastStep() {
	w.state.Records -= len(w.entries)
	w.sweep.Impacts, w.entries, w.emitted, w.removed = w.sweep.Impacts[:0], w.entries[:0], w.emitted[:0], w.removed[:0]
	w.sweep.Deferred, w.entriesDone, w.broken = 0, 0, w.broken[:0]
}

// stopStepping must be deferred. It turns the work meter's panic into the step's error.
func (w *World) stopStepping(err *error) {
	w.state.Stepping, w.contacts.Sweeping = false, false
	if cause := recover(); cause == ErrTangled {
		w.tangled, *err = true, ErrTangled
	} else if cause != nil {
		panic(cause)
	}
}

// Asleep reports whether a step would change nothing but the time.
func (w *World) Asleep() bool {
	for i := range w.emitters.Items {
		if !w.emitters.Items[i].isSpent() {
			return false
		}
	}
	return len(w.state.Awake.List) == 0 && len(w.state.Restless.List) == 0 && w.dynamics.Links.IsQuiet()
}
