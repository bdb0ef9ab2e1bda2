package grid

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/lanes"
	"github.com/ballpit/ballpit/physics/internal/verify"
)

// Verify checks a grid that has been restored. See package verify.
func (g *Grid) Verify() {
	verify.That(g.size&(g.size-1) == 0 && g.size <= len(g.buckets) && g.size >= g.count && len(g.links) == len(g.buckets))
	if g.size == 0 {
		verify.That(len(g.levels) == 0 && len(g.Discs) == 0 && len(g.buckets) == 0 && len(g.spare) == 0 && g.count == 0)
		return
	}
	verify.Range(1e-30, 1e70, g.base, g.levels[0].radius)
	counts, total := make([]int, len(g.levels)), 0
	for _, l := range g.levels {
		verify.That(l.radius >= 1e-30 && l.perCell == 0.5/l.radius)
	}

	// Each bucket past the first of a chain is in one chain, or spare.
	unclaimed := verify.Used(len(g.buckets), g.spare)
	for chain := range int32(g.size) {
		count, seen := g.links[chain].count, int32(0)
		for k := chain; ; k = g.links[k].next {
			verify.That(unclaimed[k] && (k == chain || int(k) >= g.size))
			unclaimed[k] = false
			filled := min(count, 4)
			if k != chain && seen == 4 { // the newest bucket comes second
				filled = (count-1)&3 + 1
			}
			for lane := range int32(4) {
				i := math.Float32bits(g.buckets[k].number[lane])
				verify.That((i != 0) == (lane < filled))
				if i != 0 {
					d := &g.Discs[i]
					verify.Numbers(d.X, d.Y, d.Radius)
					verify.That(d.Radius > 0 && d.place == 4*k+lane && g.chainOf(&g.levels[d.level], d.X, d.Y) == chain)
					counts[d.level]++
				}
			}
			seen += filled
			if g.links[k].next == 0 {
				break
			}
			verify.That(seen < count)
		}
		verify.That(seen == count)
	}
	for _, k := range g.spare {
		verify.That(g.buckets[k].number == lanes.Row{})
	}
	for i, l := range g.levels {
		verify.That(l.count == counts[i])
		total += l.count
	}
	verify.That(total == g.count)
	for i := range g.Discs {
		total -= fmath.Bit(g.Discs[i].Radius != 0)
	}
	verify.That(total == 0)
}
