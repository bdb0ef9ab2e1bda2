package broadphase

import (
	"math"
	"slices"

	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tree"
)

// capsuleStrides is how many strides of a moving segment's travel its fat capsule has room for.
const capsuleStrides = 4

// RenewCapsules gives a new fat capsule to each segment that could leave its own in this stride.
func (bp *Finder) RenewCapsules() {
	bp.LinesJumped = false
	for _, slot := range slices.Backward(bp.Restless.List) {
		b := &bp.Bodies.Items[slot]
		bp.KeepInCapsules(b)
		b.Moves = b.OutlineMoves()
		bp.Restless.Put(slot, !b.IsStill())
	}

	if bp.LinesChanged {
		bp.items = slices.Grow(bp.items[:0], bp.Segments.Len())
		for i := range bp.Segments.Items {
			if s := &bp.Segments.Items[i]; s.Line != store.None {
				bp.items = append(bp.items, tree.Item{Box: s.Capsule.Box(), ID: int32(i)})
			}
		}
		bp.Capsules.Build(bp.items)
		bp.LinesChanged = false
	} else if bp.Strides%trimPeriod == 0 {
		bp.Capsules.Shrink()
	}
}

// KeepInCapsules does that for one body, whenever its motion changes.
func (bp *Finder) KeepInCapsules(b *model.Body) {
	for i := bp.FirstSegment(b.FirstLine); i != store.None; i = bp.NextSegment(i) {
		s := &bp.Segments.Items[i]
		l := &bp.Lines.Items[s.Line]
		var travel float64
		if b.Moves {
			turn := fmath.Min(2, math.Abs(b.Lag)+float64(math.Abs(b.Turning)*bp.H))
			travel = b.Offset.Span() + float64(b.Sliding.Len()*bp.H) + float64(s.Arm()*turn)
		}
		strayed := fmath.Max(s.A.Sub(s.Capsule.A).Len(), s.B.Sub(s.Capsule.B).Len())
		if s.Radius != 0 {
			strayed = float64(1.5 * strayed) // the top of an arc can stray further than its ends
		}
		s.Travel = travel
		if l.HalfWidth+strayed+travel > s.Capsule.Margin {
			bp.renewCapsule(i, l.HalfWidth+float64(capsuleStrides*travel))
		}
	}
}

func (bp *Finder) renewCapsule(i int32, margin float64) {
	s := &bp.Segments.Items[i]
	s.Capsule = (model.Capsule{Shape: s.Shape, Margin: margin})
	if !bp.LinesChanged {
		bp.Capsules.Move(i, s.Capsule.Box())
	}
	if bp.LinesChanged && bp.Strides == 0 { // every ball is new, and will find the lines itself
		return
	}
	for _, j := range bp.Search(s.Middle(), float64(s.B.Sub(s.A).Len()/2)+margin) {
		willLook := bp.LinesChanged && bp.Nodes[j].Changed
		if !willLook && s.Capsule.Overlaps(&bp.Circles.Discs[j]) && bp.contacts.PairBetween(j, model.Ground, i) == store.None {
			bp.contacts.PairWithLine(j, i)
		}
	}
}

// renewLinePairs pairs a ball with just the segments whose fat capsules its fat circle overlaps. Stamps tell
// which it has already.
func (bp *Finder) renewLinePairs(i int32) {
	circle := &bp.Circles.Discs[i]
	bp.Stamp++
	for end, others := bp.contacts.FirstEnd(i), bp.Nodes[i].Count-int32(bp.Balls[i].OnBalls); others > 0 && end != contact.NoEnd; {
		index := end >> 1
		p := &bp.contacts.Pairs.Items[index]
		others -= int32(fmath.Bit(p.IsLine() || p.State != contact.Resting)) // most are resting balls, and need no visit
		end = p.Next[end&1]
		if p.IsLine() {
			s := &bp.Segments.Items[p.Segment]
			s.Stamp = bp.Stamp
			if !s.Capsule.Overlaps(circle) {
				bp.contacts.Unpair(index)
			}
		}
	}
	x, y, radius := circle.X, circle.Y, circle.Radius
	bp.found = bp.Capsules.Search(bp.found[:0], x-radius, y-radius, x+radius, y+radius)
	bp.Charge(len(bp.found), 2)
	for _, k := range bp.found {
		if s := &bp.Segments.Items[k]; s.Stamp != bp.Stamp && s.Capsule.Overlaps(circle) {
			bp.contacts.PairWithLine(i, k)
		}
	}
}
