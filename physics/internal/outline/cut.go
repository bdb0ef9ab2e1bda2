package outline

import (
	"cmp"
	"slices"

	"github.com/ballpit/ballpit/physics/internal/geom"
)

// A line sweeps across an outline along x. Each stretch of it that is inside grows a cell, which stays convex
// until the outline has a corner that points inward. There the cell is cut off along the line, and others start.

// mostCorners bounds the work of testing two pieces, which is the product of their corners.
const mostCorners = 16

// A cell is a piece in the making. Its low side has the lesser y.
type cell struct {
	edge  [2]int32 // that its low and high sides are following
	chain [2][]geom.Vec
}

const low, high = 0, 1

type cutter struct {
	edges
	cells  []cell // that the line crosses, from low to high
	pieces []geom.Convex
	radius float64
}

// cut returns the convex pieces of an outline that has been tidied.
func (o *Outline) cut() []geom.Convex {
	c := cutter{radius: o.Radius}
	if len(o.Points) < 3 {
		c.keep(o.Points)
		return c.pieces
	}
	c.edges = o.edges()
	order := make([]int32, len(c.vertices))
	for i := range order {
		order[i] = int32(i)
	}
	slices.SortFunc(order, c.compare)
	for _, i := range order {
		c.pass(i)
	}
	return c.pieces
}

func (c *cutter) compare(i, k int32) int {
	return cmp.Or(cmp.Compare(c.vertices[i].X, c.vertices[k].X), cmp.Compare(c.vertices[i].Y, c.vertices[k].Y))
}

// pass takes the line past a vertex.
func (c *cutter) pass(i int32) {
	v := c.vertices[i]
	k, _ := slices.BinarySearchFunc(c.cells, v, func(cell cell, v vertex) int {
		if a, b := c.ends(cell.edge[high]); b.Sub(a).Cross(v.Sub(a)) < 0 && cell.edge[high] != i {
			return -1
		}
		return 1
	})
	inward := v.Sub(c.vertices[v.prev].Vec).Cross(c.vertices[v.next].Sub(v.Vec)) < 0
	arrives, leaves := c.compare(v.prev, i) < 0, c.compare(i, v.next) < 0
	switch {
	case !arrives && leaves && !inward:
		c.cells = slices.Insert(c.cells, k, c.open(i, v.prev, v.Vec))
	case k == len(c.cells): // only rounding, in an outline that all but touches itself
	case !arrives && leaves: // it splits a cell
		old := c.close(k, v.Vec)
		c.cells = slices.Insert(c.cells, k, c.open(old[low], v.prev, v.Vec), c.open(i, old[high], v.Vec))
	case arrives && !leaves && inward && k+1 < len(c.cells): // two cells meet
		lower := c.close(k, v.Vec)
		upper := c.close(k, v.Vec)
		c.cells = slices.Insert(c.cells, k, c.open(lower[low], upper[high], v.Vec))
	case arrives && !leaves:
		c.close(k, v.Vec)
	default:
		side, edge, cell := low, i, &c.cells[k]
		if !leaves {
			side, edge = high, v.prev
		}
		if inward || len(cell.chain[low])+len(cell.chain[high])+2 >= mostCorners {
			edges := c.close(k, v.Vec)
			edges[side] = edge
			c.cells = slices.Insert(c.cells, k, c.open(edges[low], edges[high], v.Vec))
		} else {
			cell.edge[side], cell.chain[side] = edge, append(cell.chain[side], v.Vec)
		}
	}
}

// crossing returns where an edge meets the line, when that is at a vertex.
func (c *cutter) crossing(edge int32, v geom.Vec) geom.Vec {
	a, b := c.ends(edge)
	switch {
	case b == v || b.X == v.X && a != v:
		return b
	case a.X == v.X:
		return a
	}
	return geom.Vec{X: v.X, Y: a.Y + (b.Y-a.Y)*(v.X-a.X)/(b.X-a.X)}
}

func (c *cutter) open(lowEdge, highEdge int32, v geom.Vec) cell {
	return cell{[2]int32{lowEdge, highEdge}, [2][]geom.Vec{{c.crossing(lowEdge, v)}, {c.crossing(highEdge, v)}}}
}

// close makes a piece of a cell, and returns the edges that it was following.
func (c *cutter) close(k int, v geom.Vec) [2]int32 {
	cell := c.cells[k]
	c.cells = slices.Delete(c.cells, k, k+1)
	slices.Reverse(cell.chain[high])
	ring := slices.Concat(cell.chain[low], []geom.Vec{c.crossing(cell.edge[low], v), c.crossing(cell.edge[high], v)}, cell.chain[high])
	for i := 0; i < len(ring) && len(ring) > 2; i++ { // leave out what is no corner
		before, after := ring[i].Sub(ring[(i+len(ring)-1)%len(ring)]), ring[(i+1)%len(ring)].Sub(ring[i])
		if before.Cross(after) <= 1e-12*(before.Dot(before)+after.Dot(after)) {
			ring, i = slices.Delete(ring, i, i+1), -1
		}
	}
	if len(ring) > 2 {
		c.keep(ring)
	}
	return cell.edge
}

func (c *cutter) keep(ring []geom.Vec) {
	piece := geom.Convex{Radius: c.radius}
	for i, a := range ring {
		b := ring[(i+1)%len(ring)]
		piece.Corners = append(piece.Corners, geom.Corner{Point: a, Inner: len(ring) > 2 && a.X == b.X && !c.isExposed(a, b)})
	}
	c.pieces = append(c.pieces, piece)
}

// isExposed reports whether any of a side that lies along the line is an edge of the outline.
func (c *cutter) isExposed(a, b geom.Vec) bool {
	return slices.ContainsFunc(c.near(a, b), func(edge int32) bool {
		p, q := c.ends(edge)
		return p.X == q.X && min(max(p.Y, q.Y), max(a.Y, b.Y)) > max(min(p.Y, q.Y), min(a.Y, b.Y))
	})
}
