package dynamics

import (
	"iter"
	"math"
	"slices"

	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/rig"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
	"github.com/ballpit/ballpit/physics/internal/verify"
)

// A joint is a chain of links, its rows, which come and go together. Its handle has the slot of the first.

// Rows yields the links of the chain that starts in a slot.
func (ls *Links) Rows(slot int32) iter.Seq[*rig.Link] {
	return func(yield func(*rig.Link) bool) {
		for next := slot + 1; next != 0 && yield(&ls.Items[next-1]); {
			next = ls.Items[next-1].NextRow
		}
	}
}

// InsertRows adds a joint, and returns the slot of its first row.
func (ls *Links) InsertRows(id store.ID, rows []rig.Link) (slot int32) {
	slot = store.None
	for _, row := range slices.Backward(rows) {
		row.ID, row.NextRow = id, slot+1
		slot = ls.Insert(row)
	}
	return slot
}

// HasRows reports whether a joint's rows are of the same kinds as some others.
func (ls *Links) HasRows(slot int32, rows []rig.Link) bool {
	for l := range ls.Rows(slot) {
		if len(rows) == 0 || rows[0].Kind != l.Kind || rows[0].Gauge.Scale != l.Gauge.Scale {
			return false
		}
		rows = rows[1:]
	}
	return len(rows) == 0
}

// ChangeRows gives them the numbers of those.
func (ls *Links) ChangeRows(slot int32, rows []rig.Link) {
	for _, row := range rows {
		ls.Change(slot, row)
		slot = ls.Items[slot].NextRow - 1
	}
}

// DiscardRows takes a joint out.
func (ls *Links) DiscardRows(slot int32) {
	for slot != store.None {
		next := ls.Items[slot].NextRow - 1
		ls.Discard(slot)
		slot = next
	}
}

// StanceOf returns how the things at a link's ends stand, between steps.
func (ls *Links) StanceOf(l *rig.Link) (s rig.Stance) {
	for end, e := range l.Ends {
		s.Place(end, ls.PlaceOf(rig.End{Ball: e.Ball, Point: e.Point}), ls.AngleOf(e.Ball), e.Offset)
	}
	return s
}

// verifyJoints walks the rows of each joint, and returns how many there are in all.
func (dy *System) verifyJoints() (rows int) {
	for slot, h := range dy.Handles.Items {
		if h.Kind != model.JointKind {
			continue
		}
		first := &dy.Links.Items[h.Slot]
		verify.That(first.ID == store.ID{Slot: uint32(slot), Generation: h.Generation} && first.Joint.Kind <= 2)
		for l := range dy.Links.Rows(h.Slot) {
			rows++
			verify.That(rows <= dy.Links.Len() && l.ID == first.ID && l.Ends == first.Ends && l.Pulleys.Count == 0)
			verify.That((l.Gauge.Kind == rig.Gap || l.Gauge.Kind == rig.Twist) && math.Abs(l.Gauge.Scale) >= tuning.Smallest && l.Length >= tuning.Smallest)
		}
	}
	return rows
}
