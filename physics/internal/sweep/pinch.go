package sweep

import (
	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/fmath"
)

// letGo starts a moving line on its way through a ball. Their last impact takes back the speed
// that the ball has gained in the closing gap.
func (sw *Sweep) letGo(i int32, c *contact.Point, now float64) {
	p := &sw.contacts.Pairs.Items[i]
	b := &sw.Balls[p.Ball[0]]
	sw.contacts.WakeInSweep(p)
	approach := fmath.Positive(c.Approach)
	sw.strike(p, c, approach/b.InvMass, 0, now)
	sw.Ledger.Impacts += float64(approach * approach / b.InvMass / 2)
	sw.contacts.SetState(i, contact.Slipping)
}
