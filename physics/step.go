package physics

import (
	"github.com/ballpit/ballpit/physics/internal/dynamics"
	"github.com/ballpit/ballpit/physics/internal/model"
)

// Asleep reports whether a step would change nothing but the time.
func (w *World) Asleep() bool {
	for i := range w.emitters.Items {
		if !w.emitters.Items[i].isSpent() {
			return false
		}
	}
	return len(w.state.Awake.List) == 0 && len(w.state.Restless.List) == 0
}

// longestStep is the most seconds that one call of Step takes.
const longestStep = 60

// Step moves the world on by dt seconds. Any dt gives the same laws, but only the same sequence
// of steps gives the same bits, so keep it fixed: 1.0/60 is the usual choice.
func (w *World) Step(dt float64) (err error) {
	check := check{w.configErr}
	if check.positive("the time step", dt); dt > longestStep {
		check.fail("the time step", "at most 60 seconds", dt)
	}
	if check.err != nil {
		return check.err
	}
	if w.tangled {
		return model.ErrTangled
	}
	w.state.Stepping = true
	defer w.stopStepping(&err)

	w.forgetLastStep()
	w.openStep()
	for left := dt; left > 0; left -= w.state.H {
		w.state.WorkLeft, w.near.Circles.Scanned = w.state.WorkLimit(), 0
		w.catchUp()
		w.state.H = left / float64(w.dynamics.StridesIn(left))
		w.state.Elapsed = dt - left
		w.stride()
	}
	w.state.Tick(dt)
	w.removeDeparted()
	w.closeStep()
	w.dynamics.Pushes = w.dynamics.Pushes[:0]
	return nil
}

// stride moves the world on by w.h. Throughout it each ball is on a parabola, which only an impact
// changes.
func (w *World) stride() {
	w.dynamics.Pace, w.contacts.AllWoken = dynamics.Pace{}, false
	w.reorder()
	w.emit()
	w.contacts.Solver.Fit(len(w.state.Balls))
	w.dynamics.ApplyDrag(w.state.H / 2)
	w.dynamics.DriveBodies()
	w.near.RenewCapsules()

	w.dynamics.ApplyForces() // gravity, attractors and links set each ball's path
	w.dynamics.OpenTabs()
	w.dynamics.ReviewContacts() // who still rests on whom
	w.dynamics.CarryWeight()    // the contact solver changes the paths of those who do
	w.near.FindNeighbours()     // who could meet whom on those paths
	w.sweep.Sweep()             // impacts change them again, in the order that they happen

	w.dynamics.MoveBalls()
	w.dynamics.MoveBodies()
	w.dynamics.CloseTabs()
	w.dynamics.TightenLinks()
	w.dynamics.ApplyDrag(w.state.H / 2)
	w.sense()
	w.contacts.UpdateSleep()
	w.state.Strides++
}

func (w *World) forgetLastStep() {
	w.state.Records -= len(w.entries)
	w.sweep.Collisions, w.entries, w.emitted, w.removed = w.sweep.Collisions[:0], w.entries[:0], w.emitted[:0], w.removed[:0]
	w.sweep.Deferred, w.dynamics.Substeps, w.entriesDone = 0, 0, 0
}

// catchUp does the work that changes to links and sensors have put off.
func (w *World) catchUp() {
	w.watchSensors()
	if w.dynamics.LinksChanged {
		w.dynamics.PlanRigs()
		w.dynamics.LinksJolted = true
	}
	if w.dynamics.LinksJolted {
		w.dynamics.TightenLinks()
		w.dynamics.LinksJolted = false
	}
}
