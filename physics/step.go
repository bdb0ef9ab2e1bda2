package physics

import "math"

// longestStep is the most seconds that one call of Step takes.
const longestStep = 60

// Step moves the world on by dt seconds. Any dt gives the same laws, but only the same sequence
// of steps gives the same bits, so keep it fixed: 1.0/60 is the usual choice.
func (w *World) Step(dt float64) error {
	check := check{w.configErr}
	if check.positive("the time step", dt); dt > longestStep {
		check.fail("the time step", "at most 60 seconds", dt)
	}
	if check.err != nil {
		return check.err
	}

	w.collisions, w.removed, w.deferred = w.collisions[:0], w.removed[:0], 0
	strides := w.stridesIn(dt)
	w.h = dt / float64(strides)
	for range strides {
		w.stride()
	}
	w.removeDeparted()
	return nil
}

// stride moves the world on by w.h.
func (w *World) stride() {
	w.applyDrag(w.h / 2)
	w.findNeighbours() // of what is new, and of the lines that move
	w.reviewContacts() // who still rests on whom
	w.carryWeight()    // the solver gives each resting ball its path
	w.sweep()          // impacts change the paths, in the order that they happen
	w.moveBalls()
	w.moveLines()
	w.applyDrag(w.h / 2)
	w.updateSleep()
	w.tick()
}

// stridesIn returns how many strides a step takes: more than one only if the step is long, or
// gravity is strong for the size of the balls.
func (w *World) stridesIn(dt float64) int {
	h := longestStride
	if w.ballCount() > 0 && w.gravity > 0 && w.radii > 0 {
		fallTime := math.Sqrt(2 * fallPerStride * w.radii / float64(w.ballCount()) / w.gravity)
		h = greater(lesser(h, fallTime), longestStride/mostStrides)
	}
	return max(1, int(math.Ceil(dt/h-1e-6)))
}

// tick adds a stride to the time by Kahan's sum, so that sixty sixtieths make one.
func (w *World) tick() {
	h := w.h - w.timeError
	time := w.time + h
	w.time, w.timeError = time, time-w.time-h
	w.strides++
}
