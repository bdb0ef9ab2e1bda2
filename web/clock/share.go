package clock

const (
	// physicsShare is the part of real time that all figures together may spend stepping. The
	// rest is left for drawing and for the page around them.
	physicsShare = 0.75

	// longestTurn stops a figure from starting yet another step in one frame. Without it slow
	// frames would owe more steps, which would make the frames slower still.
	longestTurn = 0.012
)

// A Worker is a figure as Share sees it.
type Worker interface {
	// Work takes one step if one is due, and says how long it took.
	Work() (cost float64, worked bool)
	Account() *Account
}

// An Account is what Share remembers about a worker from frame to frame.
type Account struct {
	overdrawn float64 // time taken beyond its shares so far
	demand    float64 // time it has lately wanted in a frame
}

// Share gives each worker its turn in a frame that came elapsed seconds after the one before.
//
// The least demanding goes first and is offered an equal share; what it leaves is divided among
// the rest. So a light figure keeps full speed whatever its neighbours do. A step cannot be
// interrupted, so one that overruns is paid for by sitting out later frames.
// Share reorders workers.
func Share[W Worker](workers []W, elapsed float64) {
	sortByDemand(workers)
	left := physicsShare * min(max(elapsed, 0), longestGap)
	for i, worker := range workers {
		account := worker.Account()
		offer := left / float64(len(workers)-i)
		spent := 0.0
		for account.overdrawn+spent < offer && spent < longestTurn {
			cost, worked := worker.Work()
			if !worked {
				break
			}
			spent += cost
		}
		// One stall, such as a debugger's, is not held against a figure for long.
		account.demand = min(account.overdrawn+spent, 1)
		paid := min(account.demand, offer)
		account.overdrawn = account.demand - paid
		left -= paid
	}
}

// sortByDemand is an insertion sort: the order hardly changes between frames.
func sortByDemand[W Worker](workers []W) {
	for i := range workers {
		for j := i; j > 0 && workers[j].Account().demand < workers[j-1].Account().demand; j-- {
			workers[j], workers[j-1] = workers[j-1], workers[j]
		}
	}
}
