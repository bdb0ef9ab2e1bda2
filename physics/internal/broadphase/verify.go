package broadphase

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/verify"
)

// Verify checks a finder that has been restored, on a state that has passed. See package verify.
func (bp *Finder) Verify() {
	verify.Range(leastMargin, mostMargin, bp.margin.radii)
	bp.Circles.Verify()
	verify.That(len(bp.Circles.Discs) == len(bp.Balls) || len(bp.Circles.Discs) == 0 && len(bp.Balls) == 1)
	for i := range bp.Circles.Discs {
		verify.That(bp.Circles.Discs[i].Radius > 0 == (bp.Balls[i].Radius > 0))
	}
	for k := range bp.Candidates {
		c := &bp.Candidates[k]
		a, b := &bp.Balls[c.A.Ball], &bp.Balls[c.B.Ball]
		verify.That(c.A.Ball != c.B.Ball && c.A.Ball != model.Ground && c.B.Ball != model.Ground)
		verify.That(c.A.Version < a.Version+uint32(fmath.Bit(a.Radius > 0)) && c.B.Version < b.Version+uint32(fmath.Bit(b.Radius > 0)))
	}
	leaves := bp.Capsules.Verify(len(bp.Segments.Items))
	for i := 0; i < len(leaves) && !bp.LinesChanged; i++ {
		verify.That(leaves[i] == (bp.Segments.Items[i].Line != store.None))
	}
}
