package stage

import (
	"strings"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
	"github.com/ballpit/ballpit/web/display"
)

const (
	mostTrails = 64
	shortTrail = 90  // steps
	longTrail  = 600 // for a ball that the scene names
)

// A trail is where a ball was after each of the last steps, oldest first.
type trail struct {
	ball   physics.ID
	most   int
	points []physics.Vec
}

// trailSteps returns how far back the longest trail reaches.
func (st *Stage) trailSteps() int {
	switch view := &st.Scene.View; {
	case view.Trail != "":
		return longTrail
	case view.Show.Has(scene.ShowTrails):
		return shortTrail
	}
	return 0
}

// extendTrails adds the present to the trails. Those of balls that have gone make room for others.
func (st *Stage) extendTrails() {
	if st.trailSteps() == 0 {
		st.trails = nil
		return
	}
	for rest := st.Scene.View.Trail; rest != ""; {
		var name string
		name, rest, _ = strings.Cut(rest, ",")
		if id, ok := st.Scene.ID(strings.TrimSpace(name)); ok {
			st.startTrail(id, longTrail)
		}
	}
	if st.Scene.View.Show.Has(scene.ShowTrails) && len(st.trails) < min(mostTrails, st.movers()) {
		st.capture()
		for i := len(st.now.poses) - 1; i >= 0 && len(st.trails) < mostTrails; i-- {
			st.startTrail(st.now.poses[i].ID, shortTrail)
		}
	}
	kept := st.trails[:0]
	for _, t := range st.trails {
		if ball, err := st.Scene.World.AsBall(t.ball); err == nil {
			if len(t.points) == t.most {
				t.points = t.points[:copy(t.points, t.points[1:])]
			}
			t.points = append(t.points, ball.Pos)
			kept = append(kept, t)
		}
	}
	st.trails = kept
}

func (st *Stage) startTrail(id physics.ID, most int) {
	for i := range st.trails {
		if st.trails[i].ball == id {
			return
		}
	}
	if ball, err := st.Scene.World.AsBall(id); err == nil && !ball.Fixed && len(st.trails) < mostTrails {
		st.trails = append(st.trails, trail{id, most, make([]physics.Vec, 0, most)})
	}
}

// drawTrails tapers each trail toward its old end. Fading it would show where the pieces overlap.
func (p *painting) drawTrails() {
	for _, t := range p.trails {
		color, last := stated(p.Scene.Look(t.ball).Color, p.theme.Ball), len(t.points)-1
		for i := 1; i <= last; i++ {
			from, to := t.points[i-1], t.points[i]
			if i == last && p.moving {
				to = display.Lerp(from, to, p.blend)
			}
			if from != to {
				p.list.Capsule(from, to, 2*p.pixel*float64(t.most-last+i)/float64(t.most), color)
			}
		}
	}
}
