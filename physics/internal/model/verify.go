package model

import (
	"math"
	"slices"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
	"github.com/ballpit/ballpit/physics/internal/verify"
)

// Verify checks a state that has been restored. See package verify.
func (st *State) Verify() {
	verify.Flags(&st.Laws.NoSleep, &st.Laws.Ledger, &st.LinesChanged, &st.LinesJumped, &st.Swelling, &st.Damped)
	verify.That(!st.Stepping && st.Strides >= 0 && st.Strides < 1<<60 && st.Work >= 0)
	verify.Numbers(st.Time, st.timeError, st.Elapsed)
	verify.Range(tuning.Smallest/2, 2*tuning.LongestStride, st.H)
	verify.Block(&st.Ledger)

	for i, used := range verify.Used(len(st.Handles.Items), st.Handles.Free) {
		h := st.Handles.Items[i]
		verify.That(used == (h.Kind != NoKind) && h.Kind <= JointKind && h.Generation > 0 && h.Generation < 1<<31)
		verify.Flags(&h.Solid)
		verify.That((h.Links == 0 || h.Is(BallKind) || h.Kind == BodyKind) && (!h.Solid || h.Is(BallKind) || h.Kind == EmitterKind))
	}
	listed, count := make([]bool, len(st.Handles.Items)), 0
	for _, id := range st.Order {
		verify.That(id.Generation <= st.Handles.Items[id.Slot].Generation)
		if st.Find(id).Kind != NoKind {
			verify.That(!listed[id.Slot])
			listed[id.Slot], count = true, count+1
		}
	}
	verify.That(count == st.Handles.Len())

	st.verifyBalls()
	st.verifyLines()
	verify.Used(len(st.Attractors.Items), st.Attractors.Free)
	for k := range st.Attractors.Items {
		verify.Block(&st.Attractors.Items[k])
	}
}

// Names checks that an ID is that of a slot, among the parts of a kind.
func (st *State) Names(id store.ID, kind Kind, slot int) {
	h := st.Find(id)
	verify.That(h.Kind == kind && int(h.Slot) == slot)
}

// Count returns how many parts of a kind have an ID.
func (st *State) Count(kind Kind) (n int) {
	for _, h := range st.Handles.Items {
		n += fmath.Bit(h.Kind == kind)
	}
	return n
}

// Verify checks a surface.
func (s *Surface) Verify() {
	verify.That(s.Restitution >= 0 && (s.Restitution <= 1 || s.Restitution == Unstated))
	verify.Range(0, float64(Unstated), float64(s.Friction))
}

func (st *State) verifyBalls() {
	ground := New()
	verify.That(len(st.Nodes) == len(st.Balls) && len(st.Traits.Items) == len(st.Balls) && len(st.Notes) <= len(st.Balls))
	ground.Nodes[Ground].Count = st.Nodes[Ground].Count
	verify.That(st.Balls[Ground] == ground.Balls[Ground] && st.Nodes[Ground] == ground.Nodes[Ground] && st.Traits.Items[Ground] == Traits{})
	verify.That(st.Count(BallKind) == st.BallCount())

	changed := verify.Used(len(st.Balls), st.Changed)
	for i, used := range verify.Used(len(st.Balls), st.Traits.Free) {
		b, n, t := &st.Balls[i], &st.Nodes[i], &st.Traits.Items[i]
		verify.Flags(&b.Solid, &b.Coasting, &b.Asleep, &n.Crowded, &n.Changed, &n.Plain, &t.Doze.Still)
		verify.That(!b.Marked && n.Changed != changed[i] && st.Awake.Has(int32(i)) == (used && !b.Asleep))
		if !used || i == Ground {
			verify.That(used == (i == Ground) && (used || *b == Ball{Version: b.Version}) && n.Pairs == 0 && n.Island == 0 && n.Rig == 0)
			continue
		}
		st.Names(n.ID, BallKind, i)
		verify.Block(&b.Path)
		verify.Numbers(b.Spin, b.Angle, b.SpinAcc, t.Doze.Pos.X, t.Doze.Pos.Y, t.Doze.Angle)
		verify.Range(tuning.Smallest, tuning.Largest, b.Radius, t.Mass, t.Inertia)
		verify.Range(0, math.MaxFloat32, float64(t.Damping), float64(t.Bulk), float64(t.Dent), float64(n.Margin), float64(b.Sunk), math.Abs(float64(b.Squeeze)))
		verify.Range(0, 2*b.Radius, float64(t.Swell))
		verify.That(b.InvMass == 1/t.Mass && b.InvRim == 1/(t.Mass*t.Inertia) && b.Hits >= 0 && b.Hits < 1<<30)
		verify.That(!b.Asleep || b.Vel == geom.Vec{} && b.Acc == geom.Vec{})
		verify.That(n.Rig == 0 && t.Mate == 0 || n.Rig != 0 && st.Find(n.ID).Links != 0)
		verify.That(b.Solid == st.Find(n.ID).Solid)
		verify.That(!b.Solid || b.Radius == st.SolidOf(int32(i)).Reach)
		t.Surface.Verify()
	}
	for i := range st.Notes {
		n := &st.Notes[i]
		verify.Flags(&n.Followed, &n.Pushed)
		verify.Numbers(n.Seen.X, n.Seen.Y, n.Force.X, n.Force.Y, n.Torque)
		verify.Block(&n.Tab)
		verify.Block(&n.Orbit)
	}
}

// verifyLines walks from each body to its lines and on to their segments, and must meet each once.
func (st *State) verifyLines() {
	lines, segments := verify.Used(len(st.Lines.Items), st.Lines.Free), verify.Used(len(st.Segments.Items), st.Segments.Free)
	var named int
	for slot, used := range verify.Used(len(st.Bodies.Items), st.Bodies.Free) {
		b := &st.Bodies.Items[slot]
		if !used {
			verify.That(*b == Body{} && !st.Restless.Has(int32(slot)))
			continue
		}
		if b.ID != (store.ID{}) {
			st.Names(b.ID, BodyKind, slot)
			named++
		} else {
			verify.That(st.Lines.Items[b.FirstLine].Next == store.None && b.Inertia == 0)
		}
		b.verify()
		verify.That(st.Restless.Has(int32(slot)) && !b.Asleep || b.IsStill() && !b.Moves)
		for k := b.FirstLine; k != store.None; k = st.Lines.Items[k].Next {
			l, count := &st.Lines.Items[k], int32(0)
			verify.That(lines[k] && int(l.Body) == slot)
			lines[k] = false
			if st.Find(l.ID).Kind == LinkKind { // its pulleys, which dynamics counts
				verify.That(b.ID == store.ID{} && !b.IsPeg && b.IsStill())
			} else {
				st.Names(l.ID, [...]Kind{LineKind, PegKind}[fmath.Bit(b.IsPeg)], int(k))
			}
			l.verify()
			for i := l.First; i != store.None; i, count = st.Segments.Items[i].Next, count+1 {
				s := &st.Segments.Items[i]
				verify.That(segments[i] && s.Line == k && s.Body == l.Body)
				segments[i] = false
				verify.Block(&s.Shape)
				verify.Block(&s.Local)
				verify.Block(&s.Capsule)
				verify.Numbers(s.Travel)
			}
			verify.That(count == l.Count && count > 0)
		}
	}
	verify.That(!slices.Contains(lines, true) && !slices.Contains(segments, true))
	verify.That(named == st.Count(BodyKind))
	for _, i := range st.Segments.Free {
		verify.That(st.Segments.Items[i].Line == store.None)
	}
}

func (b *Body) verify() {
	verify.Flags(&b.IsPeg, &b.Moves, &b.Asleep, &b.Doze.Still)
	verify.Block(&b.Drive)
	verify.Block(&b.Motion)
	verify.Block(&b.Steering)
	verify.Numbers(b.Balance, b.Doze.Angle)
	verify.Range(0, 1e60, b.Arm, b.Inertia, b.Damping, b.Stop, b.Steering.Left, b.Moment-b.Inertia)
	verify.That(!b.Marked && (!b.Swings() || b.Period >= tuning.Smallest && !b.IsFree()) && b.IsFree() == (b.Island != 0))
	verify.That(b.IsFree() && b.Inertia >= tuning.Smallest && b.Steering.Left == 0 || b.Inertia == 0 && !b.Asleep)
}

func (l *Line) verify() {
	verify.Flags(&l.Closed)
	verify.Numbers(l.Belt, l.Move.X, l.Move.Y, l.Moved.X, l.Moved.Y)
	verify.Range(0, float64(Unstated), l.HalfWidth, l.Mass, l.Inertia, float64(l.Damping), float64(l.Swell))
	l.Surface.Verify()
}
