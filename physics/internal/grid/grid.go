// Package grid finds the discs that overlap a disc.
//
// Discs are sorted into levels by size, and each level has square cells as wide as its largest
// disc, so one huge disc does not coarsen the search for the rest. Cells are hashed into one
// table, so the plane has no edge and one far-away disc costs nothing.
package grid

import (
	"math"
	"slices"

	"github.com/ballpit/ballpit/physics/internal/lanes"
	"github.com/ballpit/ballpit/physics/internal/memory"
)

const (
	levelRatio  = 3  // how much larger each level's discs are than the last's
	mostLodgers = 12 // a cell with this many discs takes none that belong to a finer level
)

// Disc is a member of the grid. Discs are numbered by the caller, from 1.
type Disc struct {
	X, Y, Radius float64 // Radius is zero if this number is not in use
	place        int32   // in the table
	level        int32
}

// Overlaps reports whether d overlaps the given disc.
func (d *Disc) Overlaps(x, y, radius float64) bool {
	x, y, radius = x-d.X, y-d.Y, radius+d.Radius
	return float64(x*x)+float64(y*y) <= radius*radius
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
	Scanned int // discs that searches too wide for the cells have looked at one by one
	table
	rowStep int64   // how far apart in the table two rows of cells start
	levels  []level // the first is that of the usual discs
	base    float64 // every level's radius is this times a power of levelRatio
	count   int
	changes int // since the cells were last compared with the discs

	// Room for the results of a search.
	hits  []lanes.Row
	found []int32
}

// Grow makes room for n more discs.
func (g *Grid) Grow(n int) {
	g.Discs = slices.Grow(g.Discs, n+1)
	if g.count+n > g.size {
		g.resize(g.count + n)
	}
}

// Put adds disc number i, or moves it.
func (g *Grid) Put(i int32, x, y, radius float64) {
	for int(i) >= len(g.Discs) {
		g.Discs = append(g.Discs, Disc{})
	}
	g.Remove(i)
	d := &g.Discs[i]
	d.X, d.Y, d.Radius = x, y, radius
	g.count++
	if g.count > g.size {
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
	d := &g.Discs[i]
	l := &g.levels[d.level]
	g.Discs[g.remove(g.chainOf(l, d.X, d.Y), d.place)].place = d.place
	l.count--
	g.count--
	d.Radius = 0
}

func (g *Grid) link(i int32) {
	d := &g.Discs[i]
	// Every level in use slows every search, so a small disc lodges with the usual ones if there is room.
	l := &g.levels[0]
	chain := g.chainOf(l, d.X, d.Y)
	d.level = 0
	if d.Radius > l.radius || !l.takes(d.Radius) && g.links[chain].count >= mostLodgers {
		d.level = g.levelOf(d.Radius)
		l = &g.levels[d.level]
		chain = g.chainOf(l, d.X, d.Y)
	}
	l.count++
	d.place = g.add(chain, i, d)
	g.changes++
}

func (g *Grid) chainOf(l *level, x, y float64) int32 {
	return int32((l.cell(x) + l.cell(y)*g.rowStep + l.salt) & int64(g.size-1))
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

// Usual returns a radius that most of the discs are under.
func (g *Grid) Usual() float64 { return g.base }

// Tune fits the cells to the discs again if their usual size has drifted.
func (g *Grid) Tune() {
	if g.changes < g.count/2+256 {
		return
	}
	g.changes = 0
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
func (g *Grid) Rebuild() { g.resize(g.count) }

func (g *Grid) resize(discs int) {
	size := max(64, g.size)
	for size < discs {
		size *= 2
	}
	g.reset(size, discs)
	// Rows that start a golden section of the table apart cover it evenly for any shape of crowd.
	g.rowStep = int64(float64(size)*(math.Phi-1)) | 1
	g.base = 1.1 * g.usualRadius()
	if g.base == 0 {
		g.base = 1
	}
	g.levels = g.levels[:0]
	g.levelOf(g.base)
	for i := range g.Discs {
		if g.Discs[i].Radius > 0 {
			g.link(int32(i))
		}
	}
	g.changes = 0
}

// Copy saves or restores the grid.
func (g *Grid) Copy(c *memory.Copier) {
	memory.Slice(c, &g.Discs)
	memory.Slice(c, &g.links)
	memory.Slice(c, &g.buckets)
	memory.Slice(c, &g.spare)
	memory.Slice(c, &g.levels)
	memory.Value(c, &g.size)
	memory.Value(c, &g.rowStep)
	memory.Value(c, &g.base)
	memory.Value(c, &g.count)
	memory.Value(c, &g.changes)
}
