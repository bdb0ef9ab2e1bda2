// Package clock turns the uneven frames of a display into fixed steps of the physics, and
// shares the time of a frame among the figures on a page. All times are in seconds.
package clock

import "github.com/ballpit/ballpit/physics/scene"

// Step is the length of one step of every scene.
const Step = scene.TimeStep

// longestGap is the most time that one frame makes up for. After a longer stall, racing to
// catch up would look worse than having stood still.
const longestGap = 0.1

// A Clock counts the steps that a figure owes to real time.
type Clock struct{ owed float64 }

// New returns a clock that is half way to its first step. On a 60 Hz display every frame then
// falls midway between two steps, where jitter in its timestamp cannot turn one step a frame
// into none and then two.
func New() Clock { return Clock{owed: 0.5} }

// Advance lets real time pass, played at the given speed.
func (c *Clock) Advance(elapsed, speed float64) {
	c.owed += min(max(elapsed, 0), longestGap) * speed / Step
	c.owed = min(c.owed, longestGap*max(speed, 1)/Step+0.5)
}

// Due reports whether a whole step is owed.
func (c *Clock) Due() bool { return c.owed >= 1 }

// Tick records that a step was taken.
func (c *Clock) Tick() { c.owed-- }

// Blend says where the picture belongs between the state before the last step (0) and after it (1).
func (c *Clock) Blend() float64 { return min(c.owed, 1) }
