package scene

import (
	"errors"
	"strconv"

	"github.com/ballpit/ballpit/physics"
)

// Balls holds many balls as columns of numbers. Any column but Positions may be empty.
type Balls struct {
	Positions, Velocities []float64 // x and y of each
	Radii, Masses         []float64
}

// AddBalls adds many balls without text for each. What the columns leave out comes from keys, such
// as "radius=4..6 color=teal". After an error nothing has changed.
func (s *Scene) AddBalls(b Balls, keys string) ([]physics.ID, error) {
	n := len(b.Positions) / 2
	for i, column := range [...][]float64{b.Positions, b.Velocities, b.Radii, b.Masses} {
		if want := n * (2 - i/2); len(column) != want && len(column) != 0 {
			return nil, errors.New([...]string{"positions", "velocities", "radii", "masses"}[i] + " has " +
				strconv.Itoa(len(column)) + " numbers, and needs " + pick(i < 2, "two", "one") + " for each ball")
		}
	}
	e := s.begin(keys)
	e.readChange(ballStatement)
	e.refuseCopyKeys("cannot be given to many balls at once")
	if len(e.pointSpans) > 0 {
		e.fail(e.start, "the centres of the balls come from positions")
	}
	e.refuse("cannot be given to many balls at once", "body")
	if a := e.argument("density"); a != nil && len(b.Masses) > 0 {
		e.fail(a.at, "give masses or density, not both")
	}
	e.needRoom(n, e.start)
	if e.err != nil {
		return nil, e.err
	}

	e.shape = newShape(ballStatement)
	e.points = make([]physics.Vec, 1)
	balls, plain := make([]physics.Ball, n), e.ball
	for i := range balls {
		e.ball, e.points[0] = plain, physics.Vec{X: b.Positions[2*i], Y: b.Positions[2*i+1]}
		e.setKeys()
		if len(b.Velocities) > 0 {
			e.ball.Velocity = physics.Vec{X: b.Velocities[2*i], Y: b.Velocities[2*i+1]}
		}
		if len(b.Radii) > 0 {
			e.ball.Radius = b.Radii[i]
		}
		if len(b.Masses) > 0 {
			e.ball.Mass = b.Masses[i]
		}
		err := finishBall(e)
		if e.ball.Mass == 0 { // which the world would take for one that was left out
			err = errors.New("mass must be positive, not 0")
		}
		if e.err != nil {
			return nil, e.err
		} else if err != nil {
			return nil, errors.New("the ball at index " + strconv.Itoa(i) + ": " + err.Error())
		}
		balls[i] = e.ball
	}

	s.grow(n)
	ids := make([]physics.ID, n)
	for i := range balls {
		ids[i], _ = s.World.AddBall(balls[i]) // it has been checked
		s.remember(ids[i], &e.shape)
	}
	return ids, e.commit(nil)
}
