// Package tuning holds the tolerances that decide how things move. Each is a pure number, a time or
// a share of a radius, so that metres and pixels behave alike.
package tuning

// The limits on every number, which keep products of them inside the solver's float32.
const (
	Largest  = 1e12
	Smallest = 1e-12
)

// Rounding.
const (
	// Surfaces this share of their radii apart are touching. It is well above rounding error.
	Skin = 1e-9
	// Speeds that differ by this share are equal.
	SpeedNoise = 1e-12
	// An overlap of less than this share of a radius is left alone: people round their coordinates.
	Sliver = 1e-3
)

// Time.
const (
	// A step is cut into strides of at most this many seconds, and an island cuts those into intervals.
	LongestStride = 1.0 / 60
	// They are short enough that a ball at rest would fall at most this share of the mean radius in one.
	FallPerInterval = 0.05
	// And that nothing turns more than StableTurn radians in one, or, if that is cheap, ExactTurn.
	StableTurn = 0.7
	ExactTurn  = 0.04
	// In a stride, intervals x the island's size may be StableWork for the one, and ExactWork for the other.
	StableWork      = 4096
	ExactWork       = 600
	FewestIntervals = 8 // that any island can afford
	MostIntervals   = 64
	SolidWork       = 8 // what rests on a solid takes as much work as so many balls, in an interval or in a blow
	// An island of fewer balls than this can afford to end an interval early for an impact, and to follow
	// blows between its resting pairs for longer. Both cost as the square of its size.
	SmallIsland = 64
	// The most of its kinetic energy that something which rests is given back in an interval.
	MostRepaid = 0.01
)

// Intervals returns the shortest interval that an island of a size can afford, and the shortest that
// it can afford just to be more exact.
func Intervals(size int) (shortest, exactest float64) {
	return LongestStride / float64(max(FewestIntervals, min(StableWork/size, MostIntervals))),
		LongestStride / float64(max(1, min(ExactWork/size, MostIntervals)))
}

// QuickestRinging returns the rate of the quickest spring that a rig of a size can afford to follow.
func QuickestRinging(size int) float64 {
	return float64(max(MostIntervals, min(RingingWork/size, MostRingingIntervals))) / LongestStride
}

// Links.
const (
	// Springs of up to UsualRinging radians per second are always followed. Quicker ones are while they
	// hold RingingShare of their rig's energy, if intervals x its size stays under RingingWork in a stride.
	UsualRinging         = MostIntervals / LongestStride
	RingingShare         = 1e-4
	RingingWork          = 65_536
	MostRingingIntervals = 1024
	// A rod resists stretching as Rigid times its rig's mass would, but as at most MostRigid times
	// that of its ends, which is all that rounding allows.
	Rigid     = 1e7
	MostRigid = 1e12
	// Where links form a loop, each is a spring on which the whole rig would ring at this rate.
	LoopRinging = 3000
	// A rig's matrix may take so many products of blocks, and so many more for each link. Past that, a
	// link that closes a loop gives LooseSoftness of what its free ends would in an interval. A spring that
	// is followed gives more than that in any case, so a mesh of those loses nothing by it.
	MatrixWork          = 30_000
	MatrixWorkPerRod    = 600
	MatrixWorkPerSpring = 30
	LooseSoftness       = 0.2
	// In a stride, blows passed on x the rig's size may be BlowWork, for blows of up to GentleBlow radii a
	// stride. For harder ones it is more in proportion, up to HardestBlow times.
	GentleBlow  = 0.05
	HardestBlow = 32
	BlowWork    = 60_000
	FewestBlows = 16
	// Energy that is owed to a rig, and cannot be given to it, lapses in about this many seconds.
	DebtTime = 0.25
	// A rod or rope that is given another length changes by this share of it per second.
	MendRate = 2
	// One that contacts have forced off its length takes about this many seconds to return. At once, it
	// would be a catapult for any ball that is wedged between its ends.
	MendTime = 0.03
	// A stiff link breaks by its mean tension over about this many seconds.
	LoadTime = 1.0 / 60
	// A free body has at least this share of the inertia of any ball that it meets, at its tip. A
	// lighter one would feel no different to the ball, and would whirl faster than can be followed.
	LightestBody = 1e-4
)

// Rest.
const (
	// In one interval a resting pair may sink this share of a radius before the sweep steps in.
	// So that it does not add up, it falls to LeastSlop as the pair nears an overlap of DeepOverlap.
	Slop        = 0.1
	LeastSlop   = 0.01
	DeepOverlap = 0.2
	// An island of under SlopBalls can afford more impacts, and allows less, down to SmallSlop.
	SlopBalls = 400
	SmallSlop = 0.025
	// While an island has more blows between resting pairs than usual, slop grows by up to MostRush.
	UsualAftershocks   = 300
	AftershocksPerBall = 0.05
	MostRush           = 3
	// A heap of under DeepPile layers eases out its dents sooner in proportion, by up to MostHaste.
	DeepPile  = 35
	MostHaste = 3
	// A resting pair that has parted by this share of a radius leaves the solver.
	PartedGap = 0.1
	// Two solids that rest are surveyed again once they have moved against each other by this share of their size.
	Leeway = 0.02
	// A line never comes nearer to a ball's centre than this share of its radius.
	Core = 0.4
	// An attractor that is nearer than this share of it pulls the ball no harder.
	SoftCore = 0.4
	// A ball that a moving line has dented by this share of its radius may be trapped.
	Crushed = 0.25

	// Two resting balls whose speeds differ by under this share have stopped passing a blow to and fro.
	SettledSpeed = 1e-6
	// A blow lifts a ball off its support if it is this share of what gravity gives in an interval.
	LiftSpeed = 0.1
	// At restitution 1, a ball stops hopping when it would take about 1/ElasticHop hops an interval.
	ElasticHop = 0.001
	// Below restitution 1, two balls that have each been hit about CrowdHits times lately are in
	// a crowd, and do not bounce at under CrowdSpeed radii an interval. A crowd that bounced would
	// never settle.
	CrowdHits  = 10
	CrowdSpeed = 0.4

	// After so many hits lately, the forces that were planned for a ball are out of date.
	WedgeHits = 32

	// The surface of a ball that has grown makes its way out in about this many seconds.
	SwellTime = 0.1
)

// The stiffness of contacts.
const (
	// Weight squeezes them by MeanStrain of a radius on average, and, where contacts x substeps stays
	// under SmallJob, by WorstStrain at most.
	MeanStrain   = 0.025
	StrainMemory = 2.0 // seconds: the mean is for lasting weight, not for a landing
	WorstStrain  = 0.02
	SmallJob     = 8000
	// There, their give would damp a spring of over QuickRinging radians per second that loads them. So they
	// ring faster, by Firmer times its excess.
	QuickRinging   = 500
	Firmer         = 20
	FewestSubsteps = 4
	MostSubsteps   = 256
	// And there a solid is dented this many times less than a ball of its size.
	SolidFirmness = 10
	// In a substep a contact's spring turns through at most RingingPhase radians; beyond that deep
	// piles shake. Within CalmPhase even a heavy ball on a light one is well damped.
	RingingPhase = 1.5
	CalmPhase    = 0.8
)

// Sleep.
const (
	// A ball is looked at for sleep this often, in seconds. One that lies alone must have moved
	// under Motionless of its radius since the last look; one in a heap, under NearlyStill.
	SleepPeriod = 0.5
	Motionless  = 1e-6
	NearlyStill = 0.005
	// A sleeper wakes when a force on it changes by WakeWeight of its weight and WakeLoad of that force.
	WakeWeight = 0.05
	WakeLoad   = 0.2
)
