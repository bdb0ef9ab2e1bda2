package dynamics

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/island"
	"github.com/ballpit/ballpit/physics/internal/rig"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// The crew is the members of the island in hand that are awake, sorted by what must be done for them.
type crew struct {
	size     int32
	moving   []int32 // the balls that the solver moves
	adrift   []int32 // those with no contact and no link
	balls    []int32 // both
	hinges   []int32
	rigs     []*rig.Rig
	onLines  []int32 // the balls that rest on a line
	onSolids []int32 // and those that are, or rest on, a solid
	bearings int32   // touches that have been staged
	slop     float64 // the speed, in sizes a second, at which they would take two strides to sink too far
	resting  float64 // see island.Pace.RestingSpeed
	landing  bool    // one of those is
	turning  []turning
	rate     float64 // at which its contacts turn, in radians per second
	shove    float64 // the greatest acceleration that a moving line may keep up
}

// open starts an interval of an island. The paths of balls that rest on something are final only
// after solveJob.
func (dy *System) open(k int32, now float64) {
	if dy.contacts.Islands.Items[k].Resting > jobSize { // it will have a job of its own
		dy.solveJob()
	}
	dy.reviewBalls(k, now)
	dy.muster(k, now)
	dy.reviewLines(k, now)
	dy.reviewSolids(now)
	if dy.contacts.Islands.Items[k].Awake.Len != dy.crew.size { // some have been woken
		dy.muster(k, now)
		dy.reviewSolids(now)
	}
	is := &dy.contacts.Islands.Items[k]
	is.Bearings = dy.crew.bearings
	is.Pressed = is.Contacts.Len()+is.Bearings > 0
	if dy.crew.size == 0 {
		return
	}

	time := dy.chooseInterval(is, now)
	dy.applyFields(is, now, time)
	time = dy.planRigs(is, now, time)
	is.Interval, is.End, is.Due = time, geom.Never, geom.Never
	is.EndBy(now+time, dy.H)
	dy.openGlide(is, now, time)
	if is.Pressed {
		dy.includeInJob(is, now, time)
	}
	for _, r := range dy.crew.rigs {
		if !is.Pressed {
			dy.followPlan(r, now)
		}
	}
}

// muster lists the crew, and takes all but gravity and the program's forces out of their paths.
func (dy *System) muster(k int32, now float64) {
	c, islands := &dy.crew, &dy.contacts.Islands
	c.hinges, c.rigs, c.onLines, c.adrift = c.hinges[:0], c.rigs[:0], c.onLines[:0], c.adrift[:0]
	c.size, c.onSolids = islands.Items[k].Awake.Len, c.onSolids[:0]
	store.Reserve(&c.moving, int(c.size))
	moving, n, balls, links, linked := c.moving[:c.size], 0, dy.Balls, islands.Members, dy.Links.Len() > 0
	for m := islands.Items[k].Awake.First; m != 0; m = links[m].Next {
		i := m >> 1
		if island.IsHinge(m) {
			c.hinges = append(c.hinges, i)
			continue
		}
		b := &balls[i]
		if now > 0 {
			dy.restart(i, now)
		}
		if b.Contacts != int32(b.OnBalls) && !b.Solid {
			c.onLines = append(c.onLines, i)
		}
		if b.OnSolids > 0 {
			c.onSolids = append(c.onSolids, i)
		}
		switch {
		case linked && dy.Nodes[i].Rig != 0:
			moving[n], n = i, n+1
			if dy.Traits.Items[i].Place == 0 {
				c.rigs = append(c.rigs, dy.Links.RigOf(i))
			}
		case b.Contacts > 0:
			moving[n], n = i, n+1
		case now == 0 && dy.Attractors.Len() == 0:
			dy.contacts.Discharge(m)
			c.size--
		default:
			c.adrift = append(c.adrift, i)
		}
	}
	c.balls, c.moving = append(moving[:n], c.adrift...), moving[:n]
}

func (dy *System) restart(i int32, now float64) {
	b := &dy.Balls[i]
	dy.trace(i, now)
	b.Accelerate(dy.fieldOn(i), dy.twistOn(i), now)
	b.Sunk = 0
	dy.OpenTab(i, b.Acc, now)
}

// chooseInterval returns the time for which the island's paths are to be planned. If the stride ends
// sooner it cuts them short, which is better than asking for great forces in next to no time.
func (dy *System) chooseInterval(is *island.Island, now float64) float64 {
	c := &dy.crew
	if dy.Attractors.Len() == 0 {
		is.Gravity = dy.Laws.Gravity.Len()
	}
	is.Moment = island.Moment(is.Gravity, is.Radii/float64(max(1, is.Size()-len(c.hinges))), dy.H)
	longest, snap := dy.H, geom.Never
	if is.Pressed {
		longest = is.Moment
	}
	if len(c.rigs) == 0 && c.rate == 0 && dy.Attractors.Len() == 0 && now == 0 && longest == dy.H {
		return longest
	}
	_, exactest := tuning.Intervals(int(c.size) + (tuning.SolidWork-1)*len(c.onSolids))
	longest = fmath.Min(longest, island.Longest(c.rate, exactest, exactest))
	if dy.Attractors.Len() > 0 && len(c.balls) > 0 {
		longest = fmath.Min(longest, dy.orbitInterval(c.balls, now))
	}
	for _, r := range c.rigs {
		dy.loadRig(r, now)
		rate, taut := r.Pace(now)
		own := fmath.Max(r.Exactest, exactest)
		longest, snap = fmath.Min(longest, island.Longest(rate, r.Shortest, own)), fmath.Min(snap, fmath.Max(taut, own))
	}
	return fmath.Min(snap, fmath.Max(island.Divide(dy.H-now, longest), longest/4))
}

// applyFields adds the attractors' pull to the crew's paths.
func (dy *System) applyFields(is *island.Island, now, time float64) {
	if dy.Attractors.Len() == 0 {
		return
	}
	var weight, mass float64
	for _, i := range dy.crew.balls {
		dy.attract(i, now, time)
		b := &dy.Balls[i]
		dy.OpenTab(i, b.Acc, now)
		weight, mass = weight+b.Acc.Len()/b.InvMass, mass+1/b.InvMass
	}
	if mass > 0 {
		is.Gravity = weight / mass
	}
}

// close ends an island's interval, on time or early, and settles its accounts.
func (dy *System) close(k int32, now float64) {
	islands := &dy.contacts.Islands
	is, attracted := &islands.Items[k], dy.Attractors.Len() > 0
	open := is.Glide.Open
	dy.closeGlide(is, now)
	if !dy.Laws.Ledger && !attracted && dy.Links.Len() == 0 && is.Hinges == 0 {
		return
	}
	dy.crew.rigs = dy.crew.rigs[:0]
	absorbed := dy.Ledger.Absorbed
	for m := is.Awake.First; m != 0; m = islands.Members[m].Next {
		i := m >> 1
		if island.IsHinge(m) {
			dy.closeHinge(&dy.Bodies.Items[i], now)
			continue
		}
		if is.Pressed {
			dy.CloseTab(i, now)
		}
		switch linked := dy.Nodes[i].Rig != 0; {
		case linked && dy.Traits.Items[i].Place == 0:
			dy.crew.rigs = append(dy.crew.rigs, dy.Links.RigOf(i))
		case !linked && attracted && dy.Balls[i].Contacts == 0:
			dy.repayOrbit(i, now)
		}
	}
	for _, r := range dy.crew.rigs {
		dy.closeRig(r, is, open, now)
	}
	dy.bookContacts(is, dy.Ledger.Absorbed-absorbed, now)
}

// Cut has a ball's island end its interval soon, as an impact has made its plan out of date. A small
// island does so at once. A large one waits, unless a link would turn too far.
func (dy *System) Cut(i int32, now float64) {
	is := dy.contacts.IslandOf(i)
	size, others := is.Size(), is.Size()
	r := dy.Links.RigOf(i)
	if r != nil {
		size, others = size+r.Cost(), size-len(r.Balls)
	}
	shortest, _ := tuning.Intervals(size)
	share := fmath.Max(float64(others), 1) / tuning.SmallIsland
	delay := float64(tuning.LongestStride * share * share)
	if int(is.Cuts)*size > 4*tuning.StableWork || is.Cuts > 4*tuning.MostIntervals {
		delay = fmath.Max(delay, shortest)
	}
	if r != nil && delay > shortest && is.End > now+shortest {
		dy.loadRig(r, now)
		rate, _ := r.Pace(now)
		delay = fmath.Clamp(tuning.StableTurn/rate, shortest, delay)
	}
	planned := is.End
	is.EndBy(now+delay, dy.H)
	is.Cuts += int32(fmath.Bit(is.End < planned))
}
