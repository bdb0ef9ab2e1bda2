package stage

import "github.com/ballpit/ballpit/physics"

// These are in seconds of real time, so that a gesture means the same at any speed of play.
const (
	holdTime    = 0.4 // a press this long is a hold
	pourTime    = 2.0 / 15
	longestWait = 0.1 // that one frame counts for: a click during a stall is no hold
)

// KeyPointer is the pointer that a key presses. The browser's own have ids from -1 up.
const KeyPointer = -2

// A hand is a mouse button, finger, pen or key that is down.
type hand struct {
	pointer int
	at      physics.Vec
	due     float64 // seconds until it holds, or pours again
	poured  int
	added   physics.ID // the last ball that it added

	// A finger on no ball, or on one too small to have aimed at, may be starting to scroll the page.
	// It does nothing until it lifts or has stayed, and is forgotten once it strays further than
	// slop from where it landed.
	undecided bool
	landed    physics.Vec
	landedOn  physics.ID
	slop      float64

	ball    physics.ID  // the ball or solid that it drags, if any
	grip    physics.Vec // from that one's centre to where it was taken
	load    assembly    // of one that is towed by that point, which then turns with it
	bounce  *float64    // the ball's own restitution, which it gets back after each step
	steered bool        // the ball has been dragged through a step
	swing   swing
	model   *model // while it drags in a paused figure
}

func (h *hand) dragging() bool { return h.ball != physics.ID{} }

// Press puts a pointer down: it takes hold of the ball or solid under it, or else adds a ball. A slop above
// zero marks a finger, and is how far it may stray and still be a tap.
func (st *Stage) Press(pointer int, at physics.Vec, slop float64) {
	st.Cancel(pointer) // in case its release never arrived
	h := hand{pointer: pointer, at: at, due: holdTime, landed: at, slop: slop, swing: newSwing(pointer, at)}
	id, ball := st.ballAt(at)
	switch onBall := ball.Radius > 0; {
	case onBall && 2*ball.Radius >= slop:
		st.grab(&h, id, &ball)
	case !onBall && !st.Scene.View.Click:
		return
	case slop > 0:
		h.undecided, h.landedOn = true, id
	default:
		h.added = st.addBall(at, physics.Vec{})
	}
	st.hands = append(st.hands, h)
}

// Move moves a pointer, if it is down.
func (st *Stage) Move(pointer int, to physics.Vec) {
	if h := st.hand(pointer); h != nil {
		h.at = to
		if h.undecided && to.Sub(h.landed).Len() > h.slop {
			st.Cancel(pointer)
		} else if h.dragging() && st.Speed == 0 {
			st.carry(h)
		}
	}
}

// Release lifts a pointer: that throws the ball it drags, or completes a tap.
func (st *Stage) Release(pointer int) {
	if h := st.hand(pointer); h != nil && h.undecided && st.Scene.View.Click {
		st.addBall(h.at, physics.Vec{})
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

// Held reports whether any pointer is down, so that [Stage.Elapse] has work to do.
func (st *Stage) Held() bool { return len(st.hands) > 0 }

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

// Elapse lets the seconds of a frame pass for the pointers that are down.
func (st *Stage) Elapse(seconds float64) {
	seconds = min(seconds, longestWait)
	for i := range st.hands {
		h := &st.hands[i]
		h.swing.follow(h.at, seconds)
		h.due -= seconds
		if h.due < 1e-9 && !h.dragging() {
			st.hold(h)
		}
	}
}

// hold is what a pointer does that has stayed down.
func (st *Stage) hold(h *hand) {
	if id, ball := st.ballAt(h.at); h.undecided && id == h.landedOn && ball.Radius > 0 {
		st.grab(h, id, &ball)
	} else if st.Scene.View.Click && st.Speed > 0 {
		h.undecided = false
		st.pour(h)
	}
	h.due = max(h.due, 0)
}
