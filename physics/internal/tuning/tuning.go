package tuning

// The limits on every number, which keep products of them inside the solver's float32.
const (
	Largest  = 1e12
	Smallest = 1e-12
)

// Every tolerance is a pure number, or a share of a radius, so that metres and pixels behave alike.
const (
	// A step is cut into strides of at most this many seconds.
	LongestStride = 1.0 / 60
	// They are shorter if a ball at rest would fall more than this share of the mean radius in one.
	FallPerStride = 0.05
	// Or if something would turn more than StableTurn radians in one; or ExactTurn, as long as
	// strides x balls stays under StrideWork. There are never more than MostStrides in a longest one.
	StableTurn  = 0.7
	ExactTurn   = 0.04
	StrideWork  = 600
	MostStrides = 64
	// A ball that passes from one curve to the next in mid-stride loses the square of a stride's
	// turn from its energy, so curves count as turning this many times faster.
	JointCare = 4
	// Links and contacts take turns once a stride, so a linked ball that rests on something asks
	// for strides as if it turned at this rate.
	LeaningRate = 4 * StableTurn / LongestStride

	// A free body has at least this share of the inertia of an average ball at its tip. A lighter
	// one would feel no different to the balls, and would whirl faster than a stride can follow.
	LightestBody = 1e-4

	// A rig of up to this many balls is solved to rounding error, and feels a blow at once.
	SmallRig = 64
	// In a larger one, a link that closes a loop gives this share of what its free ends would in a stride.
	LoopSoftness = 0.2
	// Where a rig could be strained without limit, its own weight stretches a link by 1/RigStrength.
	RigStrength = 1e4
	// A ball on a rod goes round by parabolas, which leaves it a little speed along the rod. To take
	// that away would drain its energy, so it stays while it is under this share of the rig's.
	ChordEnergy = 1e-5
	// A rod or rope that is given another length changes by this share of it per second.
	MendRate = 2

	// Surfaces this share of their radii apart are touching. It is well above rounding error.
	Skin = 1e-9
	// Speeds that differ by this share are equal.
	SpeedNoise = 1e-12
	// An overlap of less than this share of a radius is left alone: people round their coordinates.
	Sliver = 1e-3

	// In one stride a resting pair may sink this share of a radius before the sweep steps in.
	// So that it does not add up, it falls to LeastSlop as the pair nears an overlap of DeepOverlap.
	Slop        = 0.1
	LeastSlop   = 0.01
	DeepOverlap = 0.2
	// A world of under SlopBalls can afford more impacts, and allows less, down to SmallSlop.
	SlopBalls = 400
	SmallSlop = 0.025
	// While a stride has more blows between resting pairs than usual, slop grows by up to MostRush.
	UsualAftershocks   = 300
	AftershocksPerBall = 0.05
	MostRush           = 3
	// A resting pair that has parted by this share of a radius leaves the solver.
	PartedGap = 0.1
	// A fixed line never comes nearer to a ball's centre than this share of its radius.
	Core = 0.4
	// A moving line lets go of a ball that it has dented by this share of its radius.
	Crushed = 0.25

	// A blow lifts a ball off its support if it is this share of what gravity gives in a stride.
	LiftSpeed = 0.1
	// At restitution 1, a ball stops hopping when it would take about 1/ElasticHop hops a stride.
	ElasticHop = 0.001
	// Below restitution 1, two balls that have each been hit about CrowdHits times lately are in
	// a crowd, and do not bounce at under CrowdSpeed radii a stride. A crowd that bounced would
	// never settle.
	CrowdHits  = 10
	CrowdSpeed = 0.4

	// Contacts are made stiff enough that weight squeezes them by MeanStrain of a radius
	// on average, and, where contacts x substeps stays under SmallJob, by WorstStrain at most.
	MeanStrain     = 0.025
	StrainMemory   = 2.0 // seconds: the mean is for lasting weight, not for a landing
	WorstStrain    = 0.02
	SmallJob       = 8000
	FewestSubsteps = 4
	MostSubsteps   = 256
	// In a substep a contact's spring turns through at most RingingPhase radians; beyond that deep
	// piles shake. Within CalmPhase even a heavy ball on a light one is well damped.
	RingingPhase = 1.5
	CalmPhase    = 0.8

	// A ball is looked at for sleep this often, in seconds. One that lies alone must have moved
	// under motionless of its radius since the last look; one in a heap, under NearlyStill.
	SleepPeriod = 0.5
	Motionless  = 1e-6
	NearlyStill = 0.005
	// A sleeper wakes when a force on it changes by WakeWeight of its weight and WakeLoad of that force.
	WakeWeight = 0.05
	WakeLoad   = 0.2
)
