package stage

import "github.com/ballpit/ballpit/physics/scene"

// longestHunt is in steps: 10 s. Balls that fly apart for ever never come to rest.
const longestHunt = int(10 / scene.TimeStep)

// NextCollision goes to the next collision if that is in the same step as the one on show.
// Otherwise it sets Hunting, and the figure should run.
func (st *Stage) NextCollision() error {
	if m := st.moment; m != nil && m.index+1 < m.count {
		return st.inspect(moment{step: m.step, index: m.index + 1})
	}
	st.Timeline.Dense = true
	st.Timeline.Keep()
	st.Hunting, st.huntEnd = true, st.Timeline.Now+st.Lead()+longestHunt
	return nil
}

// EndHunt follows each step of a hunt. It ends the hunt, and reports that, if the step has found
// something or there is nothing to find.
func (st *Stage) EndHunt() (ended bool, err error) {
	switch t := st.Timeline; {
	case !st.Hunting:
		return false, nil
	case t.Now != st.seen && len(st.Scene.World.Collisions()) > 0:
		err = st.Seek(timeAt(t.Now - 1))
		if err == nil {
			err = st.inspect(moment{step: t.Now})
		}
	case st.Scene.World.Asleep() && t.Now == t.End:
		st.verdict = "Nothing is left to hit: everything is at rest."
	case t.Now >= st.huntEnd:
		st.verdict = "Nothing has collided in the last 10 s. Next collision looks 10 s further."
	default:
		return false, nil
	}
	st.Hunting, st.stale = false, true
	return true, err
}
