// Package island keeps track of which bodies act on each other steadily, and of the pace of each such set.
//
// An island is the balls and free bodies that resting contacts and links join. Fixed and driven
// things join none. It chooses its intervals and its substeps from its own state, so nothing outside
// it can change how it moves. A ball in free flight has no island, and costs nothing here.
package island

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/memory"
	"github.com/ballpit/ballpit/physics/internal/solver"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
	"github.com/ballpit/ballpit/physics/internal/verify"
)

// A Member is a ball or a free body.
type Member = int32

// Ball returns the member that is ball i.
func Ball(i int32) Member { return 2 * i }

// Hinge returns the member that is the free body in a slot.
func Hinge(slot int32) Member { return 2*slot + 1 }

// IsHinge reports whether a member is a body. Its index or slot is m>>1.
func IsHinge(m Member) bool { return m&1 == 1 }

// Island is a set of members. Island zero is none.
type Island struct {
	Awake, Asleep store.List
	Contacts      solver.Sets
	Mass, Radii   float64 // sums over its balls
	Hinges        int32   // members that are bodies
	Resting       int32   // pairs, asleep or not
	Bearings      int32   // manifolds of solids, in this interval
	Age           int32   // strides since it was last known to be in one piece
	Loose         bool    // it has lost a contact, a link or a member since
	Pressed       bool    // it has had a contact in this interval
	Strays        int32   // contacts that have been given a lane since they were put in order
	Pace
	Glide Glide

	Rubbed, Driven Meter // for the ledger: the work of friction, and of driven lines, in this interval
}

// A Meter sums work that is done at steady rates, for as long as an interval turns out to last.
type Meter struct{ power, before float64 }

// Run adds a power from now on.
func (m *Meter) Run(power, now float64) {
	m.power, m.before = m.power+power, m.before+float64(power*now)
}

// Read returns the work that has been done by now.
func (m *Meter) Read(now float64) float64 { return float64(m.power*now) - m.before }

// Stop does that, and empties the meter.
func (m *Meter) Stop(now float64) (work float64) {
	work, *m = m.Read(now), Meter{}
	return work
}

func (m *Meter) absorb(other Meter) { m.power, m.before = m.power+other.power, m.before+other.before }

// Glide is the account of a lone ball on a curve, or of an island with links, whose contacts should take no energy.
type Glide struct {
	Balance float64 // the kinetic energy at the start of the interval, less the work of steady forces
	Shaken  uint8   // strides for which its contacts may still be taking a blow that its links have passed on
	Curved  bool    // it has been near a curve since it came to rest
	Swings  bool    // it has links
	Steady  bool    // no contact is taking a blow, and so rightly keeping some energy
	Open    bool    // no impact has upset the account
}

// Size returns the number of members.
func (is *Island) Size() int { return int(is.Awake.Len + is.Asleep.Len) }

// Haste returns how many times faster than a deep pile the island may ease out its dents. The top of a
// heap rises at the sum of the speeds below it, so a shallow one can be quicker. Easing leaves a little
// speed, which only weight or a blow takes back.
func (is *Island) Haste(job *Job) float64 {
	if is.Gravity == 0 && job.Worst*tuning.LongestStride*tuning.LongestStride < tuning.Slop {
		return 1
	}
	return fmath.Clamp(tuning.DeepPile/math.Sqrt(float64(is.Size())), 1, tuning.MostHaste)
}

func (is *Island) list(asleep bool) *store.List {
	if asleep {
		return &is.Asleep
	}
	return &is.Awake
}

// Table is all the islands of a world.
type Table struct {
	store.Pool[Island]
	Active  store.IndexSet // those with a member that is awake
	Members store.Links
}

// New returns an island with no members, at a pace.
func (t *Table) New(pace Pace) int32 {
	if len(t.Items) == 0 {
		t.Add()
	}
	k := t.Add()
	t.Items[k] = Island{Pace: pace}
	return k
}

// Join puts a member in an island.
func (t *Table) Join(k int32, m Member, asleep bool) {
	is := &t.Items[k]
	t.Members.Push(is.list(asleep), m)
	is.Hinges += m & 1
	t.Active.Put(k, is.Awake.Len > 0)
}

// Leave takes a member out of its island, which ends with its last.
func (t *Table) Leave(k int32, m Member, asleep bool) {
	is := &t.Items[k]
	t.Members.Remove(is.list(asleep), m)
	is.Hinges -= m & 1
	t.Active.Put(k, is.Awake.Len > 0)
	if is.Size() == 0 {
		t.Clear(k)
	}
}

// SetAsleep files a member that has fallen asleep, or woken.
func (t *Table) SetAsleep(k int32, m Member, asleep bool) {
	t.Members.Remove(t.Items[k].list(!asleep), m)
	t.Items[k].Hinges -= m & 1
	t.Join(k, m, asleep)
}

// Absorb moves the members of a smaller island, and all but its contacts, to a larger one.
func (t *Table) Absorb(larger, smaller int32) {
	a, b := &t.Items[larger], &t.Items[smaller]
	a.Pace.absorb(&b.Pace, float64(b.Size())/float64(a.Size()+b.Size()))
	t.Members.Join(&a.Awake, &b.Awake)
	t.Members.Join(&a.Asleep, &b.Asleep)
	a.Mass, a.Radii, a.Resting, a.Strays = a.Mass+b.Mass, a.Radii+b.Radii, a.Resting+b.Resting, a.Strays+b.Resting
	a.Hinges += b.Hinges
	a.Rubbed.absorb(b.Rubbed)
	a.Driven.absorb(b.Driven)
	a.Loose, a.Pressed, a.Glide = a.Loose || b.Loose, a.Pressed || b.Pressed, Glide{}
	t.Active.Put(larger, a.Awake.Len > 0)
	t.Active.Put(smaller, false)
	t.Clear(smaller)
}

// AppendMembers appends all the members of an island.
func (t *Table) AppendMembers(members []Member, k int32) []Member {
	return t.Members.AppendTo(t.Members.AppendTo(members, t.Items[k].Awake), t.Items[k].Asleep)
}

// Copy saves or restores the table.
func (t *Table) Copy(c *memory.Copier) {
	t.Pool.Copy(c)
	t.Active.Copy(c, len(t.Items))
	memory.Slice(c, (*[]struct{ Prev, Next int32 })(&t.Members))
}

// Verify checks the numbers of an island that has been restored. See package verify.
func (is *Island) Verify() {
	verify.Flags(&is.Loose, &is.Pressed, &is.Glide.Curved, &is.Glide.Swings, &is.Glide.Steady, &is.Glide.Open)
	verify.Range(0, 1e60, is.Mass, is.Radii, is.Gravity, is.Frequency, is.strain, is.sinceSofter, float64(is.Age), float64(is.Strays))
	verify.Range(tuning.Smallest/2, 2*tuning.LongestStride, is.Moment)
	verify.Range(0, tuning.MostRush, is.Rush, is.Interval)
	verify.Numbers(is.Glide.Balance)
	verify.That(is.Size() > 0 && is.Resting >= is.Contacts.Len() && is.End == geom.Never && is.Due == geom.Never && !is.Glide.Open)
	verify.That(is.Rubbed == Meter{} && is.Driven == Meter{})
}
