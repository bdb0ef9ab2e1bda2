package physics

// Every tolerance is a pure number, or a share of a radius, so that metres and pixels behave alike.
const (
	// A step is cut into strides of at most this many seconds.
	longestStride = 1.0 / 60
	// In one stride a ball at rest falls at most this share of the mean radius, unless that takes
	// more than mostStrides.
	fallPerStride = 0.05
	mostStrides   = 16

	// Surfaces this share of their radii apart are touching. It is well above rounding error.
	skin = 1e-9
	// Speeds that differ by this share are equal.
	speedNoise = 1e-12
	// An overlap of less than this share of a radius is left alone: people round their coordinates.
	sliver = 1e-3

	// In one stride a resting pair may sink this share of a radius before the sweep steps in.
	// So that it does not add up, it falls to leastSlop as the pair nears an overlap of deepOverlap.
	slop        = 0.1
	leastSlop   = 0.01
	deepOverlap = 0.2
	// A resting pair that has parted by this share of a radius leaves the solver.
	partedGap = 0.1
	// A fixed line never comes nearer to a ball's centre than this share of its radius.
	core = 0.4
	// A moving line lets go of a ball that it has dented by this share of its radius.
	crushed = 0.25

	// A blow lifts a ball off its support if it is this share of what gravity gives in a stride.
	liftSpeed = 0.1
	// At restitution 1, a ball stops hopping when it would take about 1/elasticHop hops a stride.
	elasticHop = 0.01
	// Below restitution 1, two balls that have each been hit about crowdHits times lately are in
	// a crowd, and do not bounce at under crowdSpeed radii a stride. A crowd that bounced would
	// never settle.
	crowdHits  = 10
	crowdSpeed = 0.4

	// The solver takes enough substeps that weight squeezes its contacts by meanStrain of a radius
	// on average, and, where contacts x substeps stays under smallJob, by worstStrain at most.
	meanStrain     = 0.025
	worstStrain    = 0.02
	smallJob       = 8000
	fewestSubsteps = 4
	mostSubsteps   = 256

	// A stride takes this many impacts, and impactsPerBall more for each ball, before it treats
	// the most often hit balls as jammed.
	impactBudget   = 200_000
	impactsPerBall = 20

	// A ball is looked at for sleep this often, in seconds. One that lies alone must have moved
	// under motionless of its radius since the last look; one in a heap, under nearlyStill.
	sleepPeriod = 0.5
	motionless  = 1e-6
	nearlyStill = 0.005
	// A sleeper wakes when a force on it changes by wakeWeight of its weight and wakeLoad of that force.
	wakeWeight = 0.05
	wakeLoad   = 0.2
)
