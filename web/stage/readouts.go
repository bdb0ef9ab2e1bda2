package stage

import (
	"math"
	"strconv"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
)

// A readout appends lines of text, each ending in a newline.
type readout func(st *Stage, text []byte) []byte

var readouts = [...]option[readout]{
	{scene.ShowTime, (*Stage).time},
	{scene.ShowSpeed, (*Stage).speeds},
	{scene.ShowCollision, (*Stage).colliding},
	{scene.ShowMomentum, (*Stage).momentum},
	{scene.ShowEnergy, (*Stage).energy},
	{scene.ShowCollisions, (*Stage).collisions},
	{scene.ShowCount, (*Stage).count},
	{scene.ShowCost, (*Stage).stepCost},
}

// mostSpeeds is how many balls' speeds are listed: more would cover the picture.
const mostSpeeds = 4

// AppendReadouts appends the lines of all readouts that are switched on.
func (st *Stage) AppendReadouts(text []byte) []byte {
	for _, read := range st.readouts {
		text = read(st, text)
	}
	return text
}

// ActionIsHigh reports whether the collision on show is in the upper half of the picture, where the
// readouts usually are.
func (st *Stage) ActionIsHigh() bool {
	return st.moment != nil && (st.moment.Point.Y-st.Scene.View.Size.Y/2)*st.up() > 0
}

// speeds lists the labelled balls or, where none has a label, the first few.
func (st *Stage) speeds(text []byte) []byte {
	st.capture()
	listed := 0
	for _, labelled := range [2]bool{true, false} {
		for _, pose := range st.now.poses {
			if labelled && st.Scene.Look(pose.ID).Label == "" {
				continue
			}
			ball, err := st.Scene.World.AsBall(pose.ID)
			if err != nil || ball.Fixed {
				continue
			}
			text = append(append(text, st.NameOf(pose.ID)...), " speed: "...)
			text = appendMeasure(text, ball.Velocity.Len(), st.Scene.View.Size.X)
			text = append(append(append(text, ' '), st.Scene.View.Unit...), "/s\n"...)
			listed++
			if listed == mostSpeeds {
				break
			}
		}
		if listed > 0 {
			break
		}
	}
	return text
}

// appendMeasure writes a value to four figures of a typical one, so that the decimal point holds
// still and metres get more decimals than pixels.
func appendMeasure(text []byte, value, typical float64) []byte {
	decimals := 0
	for ; typical < 1000; typical *= 10 {
		decimals++
	}
	return strconv.AppendFloat(text, value, 'f', decimals, 64)
}

func (st *Stage) colliding(text []byte) []byte {
	if len(st.flashes) > 0 {
		return append(text, "colliding: yes\n"...)
	}
	return append(text, "colliding: no\n"...)
}

func (st *Stage) time(text []byte) []byte {
	return append(strconv.AppendFloat(append(text, "time: "...), st.Scene.World.Time(), 'f', 2, 64), " s\n"...)
}

func (st *Stage) momentum(text []byte) []byte {
	t := st.Scene.World.Totals()
	return st.format(text, "momentum: (#, #) $P\n", clean(typicalMomentum(&t), t.Momentum.X, t.Momentum.Y)...)
}

// typicalMomentum is what the balls would have if they all went the same way.
func typicalMomentum(t *physics.Totals) float64 { return math.Sqrt(2 * t.Mass * t.Kinetic) }

func (st *Stage) energy(text []byte) []byte {
	t := st.Scene.World.Totals()
	return st.format(text, "kinetic energy: # $E\ntotal energy: # $E\n", clean(t.Kinetic, t.Kinetic, t.Energy())...)
}

func (st *Stage) collisions(text []byte) []byte {
	count := st.Scene.World.Totals().Collisions
	return append(strconv.AppendInt(append(text, "collisions: "...), int64(count), 10), '\n')
}

func (st *Stage) count(text []byte) []byte {
	st.capture()
	balls, solids := st.now.balls, len(st.now.poses)-st.now.balls
	if balls > 0 || solids == 0 {
		text = appendCount(text, balls, " ball")
	}
	if solids > 0 {
		text = appendCount(text, solids, " solid")
	}
	return text
}

func appendCount(text []byte, count int, noun string) []byte {
	text = append(strconv.AppendInt(text, int64(count), 10), noun...)
	if count != 1 {
		text = append(text, 's')
	}
	return append(text, '\n')
}

func (st *Stage) stepCost(text []byte) []byte {
	return append(strconv.AppendFloat(text, 1000*st.cost.mean, 'f', 1, 64), " ms per step\n"...)
}

// A meter averages the cost of steps in batches: a browser's clock is too coarse to time one,
// and a figure that changed at every frame could not be read.
type meter struct {
	mean, sum float64
	count     int
}

func (m *meter) add(seconds float64) {
	m.sum += seconds
	m.count++
	if m.count == 30 || m.sum > 0.25 || m.mean == 0 {
		*m = meter{mean: m.sum / float64(m.count)}
	}
}
