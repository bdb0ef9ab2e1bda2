package physics

import (
	"errors"
	"math"
	"strconv"

	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A check collects the first fault among the numbers that it is shown.
type check struct{ err error }

func (c *check) fail(name, rule string, x float64) {
	if c.err == nil {
		c.err = errors.New(name + " must be " + rule + ", not " + strconv.FormatFloat(x, 'g', -1, 64))
	}
}

func (c *check) that(ok bool, fault string) {
	if !ok && c.err == nil {
		c.err = errors.New(fault)
	}
}

func (c *check) number(name string, x float64) {
	if !(math.Abs(x) <= tuning.Largest) {
		c.fail(name, "a finite number no larger than 1e12", x)
	}
}

func (c *check) vec(name string, v Vec) {
	if !(v.Span() <= tuning.Largest) {
		c.number(name, v.X)
		c.number(name, v.Y)
	}
}

func (c *check) notNegative(name string, x float64) {
	c.number(name, x)
	if x < 0 {
		c.fail(name, "zero or more", x)
	}
}

func (c *check) positive(name string, x float64) {
	if x >= tuning.Smallest && x <= tuning.Largest {
		return
	}
	c.number(name, x)
	if x <= 0 {
		c.fail(name, "positive", x)
	} else {
		c.fail(name, "at least 1e-12", x)
	}
}

func (c *check) surface(restitution, friction *float64) {
	if restitution != nil && !(*restitution >= 0 && *restitution <= 1) {
		c.fail("restitution", "from 0 to 1", *restitution)
	}
	if friction != nil {
		c.notNegative("friction", *friction)
	}
}
