package scene_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/ballpit/ballpit/physics/scene"
)

// In these, each @ stands for one of a few ids and each # for a point.
var (
	someStatements = []string{
		"ball #", "box #", "box # size=30,8", "polygon # # #", "polygon # # # #", "line # # #", "arc # radius=30 to=2",
		"path # solid d=M0,0H30V30H0ZM10,10H20V20H10Z", "path # solid d=M0,0Q40,0,30,30", "body #", "body # inertia=900",
		"body # id=@ free; box # body=@", "body # id=a free; ball # body=a; line # # width=3 body=a; box # round=4 body=a",
		"hinge # from=@", "hinge # from=@ to=@", "weld from=@ to=@", "rail # # from=@", "rail # # from=@ to=@",
		"rod from=@ to=@", "rope # from=@ to=#", "spring from=@ to=@ stiffness=5", "emitter # limit=2", "emitter # size=9,5",
	}
	someKeys = strings.Fields(`id=@ id=@ id=@ id=@ id=@ id=@ body=@ body=@ body="" from=@ to=@ start=# end=# # fixed fixed=off
		round=1 size=9,12 angle=1 mass=3 density=0.1 spin=2 velocity=# friction=0.5 group=g color=red label=x rotate=1 repeat=2
		motor=1 torque=0 torque=90 force=70 min=-1 max=1 position=3 breaks=50 stiffness=9 damping=1 free free=off solid=off
		d=M0,0H9V9ZM20,0H29V9Z d=M0,0H9V9Z radius=3..5 vary=2 inertia=5`)
)

const mixtures = 30

// Whatever is added, set and removed, each edit happens whole or fails with its place, and the scene can be written.
func TestAnyMixtureOfEditsLeavesASceneThatLoadsBack(t *testing.T) {
	accepted := 0
	for seed := range uint64(mixtures) {
		random := rand.New(rand.NewPCG(seed, 0))
		pick := func(from ...string) string { return from[random.IntN(len(from))] }
		fill := func(text string) (filled string) {
			for range random.IntN(3) {
				text += " " + pick(someKeys...)
			}
			for _, c := range text {
				switch c {
				case '@':
					filled += pick("a", "b", "c", "d")
				case '#':
					filled += "0..600,0..400"
				default:
					filled += string(c)
				}
			}
			return filled
		}
		s := load(t, pick("world", "world y=up walls=box"))
		for range 60 {
			before, id, edit := s.String(), pick("a", "b", "c", "d"), ""
			var err error
			switch _, exists := s.ID(id); {
			case exists && random.IntN(8) == 0:
				must(t, s.Remove(id))
			case exists && random.IntN(3) == 0:
				edit = fill("")
				err = s.Set(id, edit)
			default:
				edit = fill(pick(someStatements...))
				_, err = s.Add(edit)
			}
			if err == nil {
				accepted++
				run(t, s, random.IntN(10)/9)
				loadsBack(t, s)
			} else if _, hasPlace := errors.AsType[*scene.Error](err); !hasPlace || s.String() != before {
				t.Fatalf("seed %d, %s %s: %v, in\n%s", seed, id, edit, err, before)
			}
		}
		restored := load(t, "")
		must(t, restored.Restore(s.Snapshot()))
		equal(t, "from a snapshot", restored.String(), s.String())
	}
	equal(t, "many edits were accepted", accepted > 10*mixtures, true)
}
