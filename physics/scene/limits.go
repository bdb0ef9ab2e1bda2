package scene

import "math"

// Limits on a scene. Text that passes one is refused.
const (
	MaxText   = 64 << 20 // bytes given to Load, Add or Set
	MaxParts  = 500_000  // balls, points of lines and solids, and other parts but the walls, together
	MaxNumber = 1e12     // the size of any number
	MaxGroups = 32       // names of collision groups
	MaxWord   = 256      // bytes in an id, a label or a unit
)

// ErrTooLong is the mistake of text that is longer than MaxText.
var ErrTooLong = &Error{Line: 1, Column: 1, Message: "scene text can be at most 64 MB long"}

const (
	tooManyParts = "a scene can hold at most 500000 balls, points of lines and other parts together"
	wordTooLong  = " can be at most 256 bytes long"
)

// needRoom fails at a byte offset unless so many more parts fit in the scene.
func (e *edit) needRoom(parts, at int) {
	if e.parts+parts <= MaxParts {
		return
	}
	e.parts -= e.scene.forgetOrphans()
	if e.parts+parts > MaxParts {
		e.fail(at, tooManyParts)
	}
}

// takeRoom counts so many more parts, if they fit.
func (e *edit) takeRoom(parts int) {
	e.needRoom(parts, e.start)
	e.parts += parts
}

// limits bound a number.
type limits uint8

const (
	anySize limits = iota
	positive
	notNegative
	share
	copies
	halfTurn
	starSize
)

const smallest = 1e-12

var bounds = [...]struct {
	min, max float64
	words    string // completes "radius must be ..."
}{
	anySize:     {-MaxNumber, MaxNumber, "between -1e12 and 1e12"},
	positive:    {smallest, MaxNumber, "positive, from 1e-12 to 1e12"},
	notNegative: {0, MaxNumber, "between 0 and 1e12"},
	share:       {0, 1, "between 0 and 1"},
	copies:      {1, MaxParts, "between 1 and 500000"},
	halfTurn:    {-math.Pi, math.Pi, "at most a half turn either way"},
	starSize:    {-1e24, 1e24, "between -1e24 and 1e24"},
}
