package physics

import "testing"

func TestSleepingHeapLeavesTheSolverNothingToVisit(t *testing.T) {
	w := NewWorld(Config{Gravity: Vec{Y: 300}})
	w.AddLine(Line{Points: []Vec{{X: -10}, {X: 1e5}}})
	for i := range 2 * reorderFrom { // in stacks of two
		w.AddBall(Ball{Pos: Vec{X: float64(30 * (i / 2)), Y: float64(-5 - 10*(i%2))}, Radius: 5})
	}
	w.Step(5)
	if lanes := w.contacts.Solver.Balls.Lanes() + w.contacts.Solver.Lines.Lanes(); !w.Asleep() || lanes > 0 {
		t.Errorf("%d lanes are left, with %+v", lanes, w.Stats())
	}
}
