package stage

import "github.com/ballpit/ballpit/physics"

const (
	holdSteps = 24 // 0.4 s: a press this long is a hold, and pours
	pourSteps = 8  // between poured balls
)

// A hand is a mouse button, finger, pen or key that is down.
type hand struct {
	pointer int
	at      physics.Vec
	steps   int // how long it has been down

	// A finger on no ball may be starting to scroll the page. It adds nothing until it lifts or
	// has stayed, and is forgotten once it strays further than slop from where it landed.
	undecided bool
	landed    physics.Vec
	slop      float64

	ball     physics.ID  // the one it drags, if any
	grip     physics.Vec // from the pointer to that ball's centre
	bounce   *float64    // the ball's own restitution, which it gets back after each step
	wasAt    physics.Vec // at the step before
	velocity physics.Vec // smoothed
}

func (h *hand) dragging() bool { return h.ball != physics.ID{} }

// Press puts a pointer down: it takes hold of the ball under it, or else adds one. A slop above
// zero marks a finger, and is how far it may stray and still be a tap.
func (st *Stage) Press(pointer int, at physics.Vec, slop float64) {
	st.Cancel(pointer) // in case its release never arrived
	h := hand{pointer: pointer, at: at, wasAt: at, landed: at, slop: slop}
	if !st.grab(&h) {
		if !st.Scene.View.Click {
			return
		}
		h.undecided = slop > 0
	}
	st.hands = append(st.hands, h)
	if !h.dragging() && !h.undecided {
		st.addBall(at, physics.Vec{}, false)
	}
}

// Move moves a pointer, if it is down.
func (st *Stage) Move(pointer int, to physics.Vec) {
	if h := st.hand(pointer); h != nil {
		h.at = to
		if h.undecided && to.Sub(h.landed).Len() > h.slop {
			st.Cancel(pointer)
		}
	}
}

// Release lifts a pointer: that throws the ball it drags, or completes a tap.
func (st *Stage) Release(pointer int) {
	if h := st.hand(pointer); h != nil && h.undecided {
		st.addBall(h.at, physics.Vec{}, false)
	}
	st.Cancel(pointer)
}

// Cancel forgets a pointer, and lets go of its ball.
func (st *Stage) Cancel(pointer int) {
	if h := st.hand(pointer); h != nil {
		st.letGo(h)
		last := len(st.hands) - 1
		*h, st.hands = st.hands[last], st.hands[:last]
	}
}

// CancelAll forgets every pointer.
func (st *Stage) CancelAll() {
	for len(st.hands) > 0 {
		st.Cancel(st.hands[0].pointer)
	}
}

// Down reports whether a pointer is down.
func (st *Stage) Down(pointer int) bool { return st.hand(pointer) != nil }

// Busy reports whether some pointer is dragging or pouring, so that the page should not scroll.
func (st *Stage) Busy() bool {
	for i := range st.hands {
		if !st.hands[i].undecided {
			return true
		}
	}
	return false
}

// ShowCursor draws the keyboard's cursor at a point, or hides it if that is nil.
func (st *Stage) ShowCursor(at *physics.Vec) {
	st.stale = st.stale || at != nil || st.cursor != nil
	st.cursor = at
}

// Cursor returns where the keyboard's cursor is, or nil while it is hidden.
func (st *Stage) Cursor() *physics.Vec { return st.cursor }

func (st *Stage) hand(pointer int) *hand {
	for i := range st.hands {
		if st.hands[i].pointer == pointer {
			return &st.hands[i]
		}
	}
	return nil
}

// moveHands does what the pointers that are down do at each step.
func (st *Stage) moveHands() {
	for i := range st.hands {
		h := &st.hands[i]
		h.steps++
		if h.dragging() {
			st.steer(h)
		} else if held := h.steps - holdSteps; held >= 0 && held%pourSteps == 0 {
			h.undecided = false
			if !st.pour(h.at, held/pourSteps) {
				h.steps-- // to try again at the next step
			}
		}
	}
}
