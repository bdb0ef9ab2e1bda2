package stage

import "github.com/ballpit/ballpit/physics"

// A pointer that has been still for this many seconds has stopped, and throws nothing.
const (
	pointerPause = 0.06
	keyPause     = 0.3 // an arrow key may well come up before Enter does
)

// A swing is how a pointer moves in real time.
type swing struct {
	wasAt    physics.Vec
	velocity physics.Vec // smoothed
	still    float64     // seconds since it last moved; it need not in every frame
	pause    float64
}

func newSwing(pointer int, at physics.Vec) swing {
	if pointer == KeyPointer {
		return swing{wasAt: at, pause: keyPause}
	}
	return swing{wasAt: at, pause: pointerPause}
}

func (s *swing) follow(to physics.Vec, seconds float64) {
	s.still += seconds
	if to != s.wasAt && s.still > 0 {
		latest := to.Sub(s.wasAt).Scale(1 / s.still)
		s.wasAt, s.velocity, s.still = to, s.velocity.Add(latest).Scale(0.5), 0
	} else if s.still > s.pause {
		s.velocity = physics.Vec{}
	}
}
