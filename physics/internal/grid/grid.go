// Package grid finds the discs that overlap a disc.
//
// Discs are sorted into levels by size, and each level has square cells as wide as its largest
// disc, so one huge disc does not coarsen the search for the rest. Cells are hashed into one
// table, so the plane has no edge and one far-away disc costs nothing.
package grid

import (
	"math"
	"slices"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/memory"
)

// levelRatio is how much larger each level's discs are than the last's.
const levelRatio = 3

// Disc is a member of the grid. Discs are numbered by the caller, from 1.
type Disc struct {
	X, Y, Radius float64 // Radius is zero if this number is not in use
	next         int32   // in its bucket
	level        int32
}

// A place is what it takes to remove a disc from its bucket.
type place struct {
	bucket, prev int32
}

type level struct {
	radius  float64 // of the largest disc that it takes
	perCell float64 // 1 / the width of a cell
	count   int
	salt    int64 // keeps its cells from sharing buckets with the same cells of other levels
}

// Grid is a set of discs. The zero Grid is empty.
type Grid struct {
	Discs   []Disc
	places  []place
	buckets []int32 // the first disc in each, or 0; a power of two of them
	rowStep int64   // how far apart in the table two rows of cells start
	levels  []level // those in use
	base    float64 // every level's radius is this times a power of levelRatio
	count   int
	found   []int32
}

// Grow makes room for n more discs.
func (g *Grid) Grow(n int) { g.Discs, g.places = slices.Grow(g.Discs, n+1), slices.Grow(g.places, n+1) }

// Put adds disc number i, or moves it.
func (g *Grid) Put(i int32, x, y, radius float64) {
	for int(i) >= len(g.Discs) {
		g.Discs, g.places = append(g.Discs, Disc{}), append(g.places, place{})
	}
	d := &g.Discs[i]
	if d.Radius > 0 {
		if l := &g.levels[d.level]; l.takes(radius) && g.bucketOf(l, x, y) == g.places[i].bucket {
			d.X, d.Y, d.Radius = x, y, radius
			return
		}
		g.Remove(i)
	}
	d.X, d.Y, d.Radius = x, y, radius
	if g.count++; 2*g.count > len(g.buckets) {
		g.Rebuild()
	} else {
		g.link(i)
	}
}

// Remove takes out disc number i, if it is in.
func (g *Grid) Remove(i int32) {
	if int(i) >= len(g.Discs) || g.Discs[i].Radius == 0 {
		return
	}
	d, prev := &g.Discs[i], g.places[i].prev
	if prev == 0 {
		g.buckets[g.places[i].bucket] = d.next
	} else {
		g.Discs[prev].next = d.next
	}
	g.places[d.next].prev = prev
	g.levels[d.level].count--
	g.count--
	d.Radius = 0
}

func (g *Grid) link(i int32) {
	d := &g.Discs[i]
	d.level = g.levelOf(d.Radius)
	l := &g.levels[d.level]
	l.count++
	bucket := g.bucketOf(l, d.X, d.Y)
	d.next, g.buckets[bucket] = g.buckets[bucket], i
	g.places[d.next].prev, g.places[i] = i, place{bucket: bucket}
}

func (g *Grid) bucketOf(l *level, x, y float64) int32 {
	return int32((l.cell(x) + l.cell(y)*g.rowStep + l.salt) & int64(len(g.buckets)-1))
}

func (l *level) takes(radius float64) bool { return radius <= l.radius && radius*levelRatio > l.radius }

func (l *level) cell(x float64) int64 { return int64(math.Floor(x * l.perCell)) }

func (g *Grid) levelOf(radius float64) int32 {
	for i := range g.levels {
		if g.levels[i].takes(radius) {
			return int32(i)
		}
	}
	most := g.base
	for most < radius {
		most *= levelRatio
	}
	for radius*levelRatio <= most {
		most /= levelRatio
	}
	salt := int64(len(g.levels)) * 0x9E3779B1
	g.levels = append(g.levels, level{radius: most, perCell: 0.5 / most, salt: salt})
	return int32(len(g.levels) - 1)
}

// Tune fits the cells to the discs again if their usual size has drifted.
func (g *Grid) Tune() {
	if usual := g.usualRadius(); usual > g.base || usual < 0.7*g.base {
		g.Rebuild()
	}
}

// usualRadius returns a radius that covers the common run of the discs, going by a sample.
func (g *Grid) usualRadius() float64 {
	var room [64]float64
	sample := room[:0]
	for i := 1; i < len(g.Discs); i += len(g.Discs)/len(room) + 1 {
		if r := g.Discs[i].Radius; r > 0 {
			sample = append(sample, r)
		}
	}
	if len(sample) == 0 {
		return g.base
	}
	slices.Sort(sample)
	last := len(sample) - 1
	for sample[last] > 2*sample[len(sample)/2] {
		last--
	}
	return sample[last]
}

// Rebuild files every disc again, as it must be after Discs has been reordered.
func (g *Grid) Rebuild() {
	size := max(64, len(g.buckets))
	for size < 2*g.count {
		size *= 2
	}
	g.buckets = append(g.buckets[:0], make([]int32, size)...)
	// Rows that start a golden section of the table apart cover it evenly for any shape of crowd.
	g.rowStep = int64(float64(size)*(math.Phi-1)) | 1
	if g.base = 1.1 * g.usualRadius(); g.base == 0 {
		g.base = 1
	}
	g.levels = g.levels[:0]
	for i := range g.Discs {
		if g.Discs[i].Radius > 0 {
			g.link(int32(i))
		}
	}
}

// Search returns the discs that overlap the given one, some perhaps twice. The result is valid
// until the next call. It may give up once it has found most.
func (g *Grid) Search(x, y, radius float64, most int) []int32 {
	if need := len(g.Discs) + 64; len(g.found) < need {
		g.found = make([]int32, need+need/2)
	}
	// The queue starts with the first disc of each bucket in reach. Neither loop has a branch that
	// depends on the discs, so the processor fetches many of them at once.
	queue, queued := g.found, 0
	buckets, mask := g.buckets, int64(len(g.buckets)-1)
	for i := range g.levels {
		l := &g.levels[i]
		if l.count == 0 {
			continue
		}
		reach := radius + l.radius
		if side := float64(2*reach*l.perCell) + 2; side*side > float64(len(g.Discs)+32-queued) {
			return g.searchAll(x, y, radius)
		}
		left, top := l.cell(x-reach), l.cell(y-reach)
		row, width := left+top*g.rowStep+l.salt, l.cell(x+reach)-left+1
		for rows := l.cell(y+reach) - top; rows >= 0; rows, row = rows-1, row+g.rowStep {
			for cell := row; cell < row+width; cell++ {
				first := buckets[cell&mask]
				queue[queued] = first
				queued += fmath.Bit(first != 0)
			}
		}
	}

	// Each disc queues its successor, and the hits are packed at the front of the same queue.
	discs, found := g.Discs, 0
	for next := 0; next < queued && found < most; next++ {
		if queued == len(queue) { // cells that share a bucket have queued it over and over
			return g.searchAll(x, y, radius)
		}
		i := queue[next]
		d := &discs[i]
		queue[queued], queue[found] = d.next, i
		queued += fmath.Bit(d.next != 0)
		found += fmath.Bit(d.Overlaps(x, y, radius))
	}
	return queue[:found]
}

func (g *Grid) searchAll(x, y, radius float64) []int32 {
	found := g.found[:0]
	for i := range g.Discs {
		if d := &g.Discs[i]; d.Radius > 0 && d.Overlaps(x, y, radius) {
			found = append(found, int32(i))
		}
	}
	return found
}

// Overlaps reports whether d overlaps the given disc.
func (d *Disc) Overlaps(x, y, radius float64) bool {
	x, y, radius = x-d.X, y-d.Y, radius+d.Radius
	return float64(x*x)+float64(y*y) <= radius*radius
}

// Copy saves or restores the grid.
func (g *Grid) Copy(c *memory.Copier) {
	memory.Slice(c, &g.Discs)
	memory.Slice(c, &g.places)
	memory.Slice(c, &g.buckets)
	memory.Slice(c, &g.levels)
	memory.Value(c, &g.rowStep)
	memory.Value(c, &g.base)
	memory.Value(c, &g.count)
}
