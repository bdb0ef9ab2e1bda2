// Package tree finds the boxes that overlap a box. It is a bounding volume hierarchy, which suits
// segments: they come in every length, and seldom change.
package tree

import (
	"slices"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/memory"
	"github.com/ballpit/ballpit/physics/internal/verify"
)

// Box is a rectangle: its least and greatest x and y.
type Box struct{ Min, Max [2]float64 }

// Item is a box with the caller's number for it.
type Item struct {
	Box
	ID int32
}

// The nodes lie in the order of a walk from the root, so the first child follows its parent.
type node struct {
	Item       // ID is -1 in a branch
	skip int32 // the node after all those under this one
}

// Tree is a set of boxes. The zero Tree is empty.
type Tree struct {
	nodes  []node
	leaves []int32 // each ID's node
	loose  bool    // some branch is larger than it need be
}

// Build replaces the tree's boxes. It reorders items.
func (t *Tree) Build(items []Item) {
	t.nodes, t.loose = slices.Grow(t.nodes[:0], 2*len(items)), true
	if len(items) > 0 {
		t.split(items)
		t.Shrink()
	}
}

func (t *Tree) split(items []Item) {
	at := int32(len(t.nodes))
	if len(items) == 1 {
		for int(items[0].ID) >= len(t.leaves) {
			t.leaves = append(t.leaves, 0)
		}
		t.leaves[items[0].ID] = at
		t.nodes = append(t.nodes, node{items[0], at + 1})
		return
	}
	t.nodes = append(t.nodes, node{Item: Item{ID: -1}})
	half := partition(items)
	t.split(items[:half])
	t.split(items[half:])
	t.nodes[at].skip = int32(len(t.nodes))
}

// partition puts first the items whose centres are in the lower half of the longer side.
func partition(items []Item) int {
	centres := items[0].centre()
	for i := range items {
		centres = centres.Union(items[i].centre())
	}
	axis := fmath.Bit(centres.Max[1]-centres.Min[1] > centres.Max[0]-centres.Min[0])
	middle, lower := centres.centre().Min[axis], 0
	for i := range items {
		if items[i].centre().Min[axis] < middle {
			items[i], items[lower] = items[lower], items[i]
			lower++
		}
	}
	if lower == 0 {
		return len(items) / 2
	}
	return lower
}

func (b Box) centre() Box {
	c := [2]float64{float64((b.Min[0] + b.Max[0]) / 2), float64((b.Min[1] + b.Max[1]) / 2)}
	return Box{c, c}
}

// Union returns the least box around b and c.
func (b Box) Union(c Box) Box {
	for axis := range 2 {
		if c.Min[axis] < b.Min[axis] {
			b.Min[axis] = c.Min[axis]
		}
		if c.Max[axis] > b.Max[axis] {
			b.Max[axis] = c.Max[axis]
		}
	}
	return b
}

// Move gives an item another box. The branches over it grow to fit.
func (t *Tree) Move(id int32, b Box) {
	leaf := t.leaves[id]
	for i := int32(0); i != leaf; {
		t.nodes[i].Box = t.nodes[i].Union(b)
		i++
		if leaf >= t.nodes[i].skip {
			i = t.nodes[i].skip
		}
	}
	t.nodes[leaf].Box, t.loose = b, true
}

// Shrink draws every branch tight around its children.
func (t *Tree) Shrink() {
	if !t.loose {
		return
	}
	t.loose = false
	for i := len(t.nodes) - 1; i >= 0; i-- {
		if n := &t.nodes[i]; n.ID < 0 {
			first := &t.nodes[i+1]
			n.Box = first.Union(t.nodes[first.skip].Box)
		}
	}
}

// Bounds returns the box around everything, if there is anything.
func (t *Tree) Bounds() (Box, bool) {
	if len(t.nodes) == 0 {
		return Box{}, false
	}
	return t.nodes[0].Box, true
}

// Search appends the items that overlap the box from (left, top) to (right, bottom).
func (t *Tree) Search(found []int32, left, top, right, bottom float64) []int32 {
	nodes := t.nodes
	for i := 0; i < len(nodes); {
		n := &nodes[i]
		if n.Min[0] > right || n.Max[0] < left || n.Min[1] > bottom || n.Max[1] < top {
			i = int(n.skip)
			continue
		}
		i++
		if n.ID >= 0 {
			found = append(found, n.ID)
		}
	}
	return found
}

// Copy saves or restores the tree.
func (t *Tree) Copy(c *memory.Copier) {
	memory.Slice(c, &t.nodes)
	memory.Slice(c, &t.leaves)
	memory.Value(c, &t.loose)
}

// Verify checks a tree that has been restored, and returns which of so many IDs it holds. See package verify.
func (t *Tree) Verify(ids int) (held []bool) {
	held = make([]bool, ids)
	verify.Flags(&t.loose)
	for i := range t.nodes {
		n := &t.nodes[i]
		if n.ID >= 0 {
			verify.That(!held[n.ID] && int(t.leaves[n.ID]) == i && int(n.skip) == i+1)
			held[n.ID] = true
		} else { // its second child follows its first
			second := t.nodes[i+1].skip
			verify.That(int(second) > i+1 && n.skip == t.nodes[second].skip && n.skip > second)
		}
	}
	verify.That(len(t.nodes) == 0 || int(t.nodes[0].skip) == len(t.nodes))
	return held
}
