package physics_test

import (
	"math"
	"testing"

	"github.com/ballpit/ballpit/physics"
)

// someOutlines returns a shape of some kind that is within a radius of the origin.
func (l lab) someOutlines(radius float64) []Outline {
	width, height := l.between(0.5, 1.4)*radius, l.between(0.2, 1.4)*radius
	var round Outline
	sides, dent := 3+l.IntN(6), pick(l, 1, 1, 0.5)
	for i := range 2 * sides {
		if i%2 == 0 || dent < 1 {
			round.Points = append(round.Points, heading(math.Pi*float64(i)/float64(sides)).Scale(radius*math.Pow(dent, float64(i%2))))
		}
	}
	r := radius / 4
	dumbbell := []Outline{{Points: []Vec{xy(-3*r, 0)}, Radius: r}, {Points: []Vec{xy(3*r, 0)}, Radius: r}, physics.Box(6*r, r, 0)}
	return pick(l, []Outline{physics.Box(width, height, 0)}, []Outline{physics.Box(width, height, pick(l, 0.1, 1)*radius)}, []Outline{round}, dumbbell)
}

// strew adds a solid at each corner between the cells. Some hang from a link or a joint, or have a limb.
func (m *mixture) strew() *mixture {
	for i := range (columns - 1) * (rows - 1) {
		p := xy(float64(1+i%(columns-1)), float64(1+i/(columns-1))).Scale(cell * m.u)
		id := m.add(Solid{Outlines: m.someOutlines(18 * m.u), Pos: p, Angle: m.between(0, 7), Spin: m.between(-5, 5), Mass: pick(m.lab, 0.5, 1, 5),
			Velocity: heading(m.between(0, 7)).Scale(m.between(0, 200) * m.u)})
		near := heading(m.between(0, 7)).Scale(10 * m.u)
		joint := pick(m.lab, Joint{}, Joint{Min: new(-1.0), Max: new(0.5)}, Joint{Stiffness: 500 * m.u * m.u}, Joint{Kind: physics.Weld},
			Joint{Kind: physics.Rail, Along: near, Min: new(-10 * m.u), Max: new(20 * m.u)})
		joint.From, joint.At = id, p.Add(near)
		switch m.IntN(6) {
		case 0:
			link := m.someLink()
			link.From, link.To = at(p.Add(heading(m.between(0, 7)).Scale(50*m.u))), physics.End{Ball: id, Offset: pick(m.lab, Vec{}, near)}
			m.add(link)
		case 1:
			joint.To = m.add(Solid{Outlines: m.someOutlines(8 * m.u), Pos: p.Add(near)})
			fallthrough
		case 2:
			m.add(joint)
		}
	}
	m.Tighten()
	return m
}

func (l lab) solidsInside(width, height float64) func() {
	return func() {
		for _, s := range l.Solids() {
			if !(s.Pos.X > 0 && s.Pos.X < width && s.Pos.Y > 0 && s.Pos.Y < height) {
				l.t.Fatalf("at %.3f s a solid is at %v, out of the %v by %v box", l.Time(), s.Pos, width, height)
			}
		}
	}
}

func TestElasticMixturesWithSolidsKeepEnergy(t *testing.T) {
	eachSeed(t, 15, func(l lab, c Config, u float64) {
		gain, loss, _ := newMixture(l, Config{Gravity: c.Gravity, Restitution: 1}, u, false).strew().energyRange(4)
		l.under("the change of energy", max(gain, loss), 0.01)
	})
}

func accountsForSolids(l lab, c Config, u float64) {
	m := newMixture(l, c, u, false).strew()
	m.keepsItsBooks()
	m.restoresAlike()
}

func TestMixturesWithSolidsAccountForWhatTheyLose(t *testing.T) { eachSeed(t, 15, accountsForSolids) }

// In these a ball on springs touches a solid, where there is no weight to bound the force by.
func TestSpringsPullOnABallThatTouchesASolidInAWeightlessWorld(t *testing.T) {
	for _, seed := range []uint64{76, 121} {
		withSeed(t, seed, accountsForSolids)
	}
}

// rubble drops solids of every kind, and some balls, in rows from the origin.
func (l lab) rubble(n, columns int, pitch float64) {
	for i := range n {
		p := xy(float64(i%columns)+0.5, float64(i/columns)+0.5).Scale(pitch)
		if i%5 == 0 {
			l.ball(Ball{Pos: p, Radius: l.between(0.2, 0.45) * pitch})
		} else {
			l.add(Solid{Outlines: l.someOutlines(0.48 * pitch), Pos: p, Angle: l.between(0, 7)})
		}
	}
}

func TestMixturesOfRubbleKeepMomentum(t *testing.T) {
	eachSeed(t, 10, func(l lab, c Config, u float64) {
		l.ok(l.SetConfig(Config{Restitution: c.Restitution, Friction: c.Friction}))
		l.rubble(25, 5, 30*u)
		for id, s := range l.Solids() {
			l.ok(l.ApplyImpulse(id, xy(70*u, 80*u).Sub(s.Pos)))
		}
		before, turning := l.Totals(), l.angularMomentum()
		l.run(3)
		l.nearVec("momentum", l.Totals().Momentum, before.Momentum, 1e-5*25*100*u)
		l.near("angular momentum", l.angularMomentum(), turning, 1e-3*25*100*100*u*u)
		l.under("the energy", l.energy(), before.Energy()*(1+1e-6))
	})
}

func (l lab) angularMomentum() (sum float64) {
	for _, s := range l.Solids() {
		sum += s.Mass*s.Pos.Cross(s.Velocity) + s.Inertia*s.Spin
	}
	for _, b := range l.Balls() {
		sum += b.Mass * (b.Pos.Cross(b.Velocity) + b.Inertia*b.Radius*b.Radius*b.Spin)
	}
	return sum
}

func TestRubbleComesToRestInABin(t *testing.T) {
	l := newLab(t, Config{Gravity: down, Restitution: 0.3, Friction: 0.4, Rolling: 0.02})
	l.box(300, 500)
	l.rubble(150, 10, 30)
	l.run(15, l.solidsInside(300, 500), l.inside(300, 500))
	if !l.Asleep() {
		t.Errorf("it is awake, with %+v and an energy of %v", l.Stats(), l.Totals().Kinetic)
	}
}

func TestDrumAndShakingFloorKeepTheirRubble(t *testing.T) {
	for name, body := range map[string]Body{"spin": {Spin: 2}, "swing": {Swing: 1, Period: 2}, "sway": {Sway: xy(0, 25), Period: 0.6}} {
		t.Run(name, func(t *testing.T) {
			l := newLab(t, Config{Gravity: down.Scale(2), Restitution: 0.3, Friction: 0.4})
			body.Pivot = xy(90, 90)
			drum := l.add(body)
			l.line(Line{Points: []Vec{xy(-5, -5), xy(185, -5), xy(185, 185), xy(-5, 185)}, Closed: true, Body: drum})
			l.rubble(49, 7, 25)
			l.run(6, func() {
				now := part[Body](l, drum)
				for _, s := range l.Solids() {
					d := s.Pos.Sub(now.Pivot)
					l.under("how far a solid is from the middle", max(math.Abs(d.Dot(heading(now.Angle))), math.Abs(d.Cross(heading(now.Angle)))), 95)
				}
			})
		})
	}
}

func pyramid(t testing.TB, rows int) (l lab, top ID) {
	l = newLab(t, Config{Gravity: down, Friction: 0.6, NoSleep: true})
	l.wall(xy(-9999, 0), xy(9999, 0))
	for row := range rows {
		for i := range rows - row {
			top = l.add(block(xy(float64(2*i+row-rows+1)*15, -15-30*float64(row)), 30, 30))
		}
	}
	return l, top
}

func TestPyramidStands(t *testing.T) {
	l, top := pyramid(t, 20)
	l.run(10)
	l.nearVec("its top", l.solid(top).Pos, xy(0, -585), 3)
	l.under("the overlap", l.deepest(), 0.3)
	l.under("its energy of motion", l.Totals().Kinetic, 0.01)
}

// The box is hit hundreds of times in an instant, and each time the frame's interval is cut short.
func TestBracedFrameLandsOnABoxWithoutExploding(t *testing.T) {
	for _, x := range []float64{40, 45, 50, 55, 60, 65, 70, 75} {
		l := newLab(t, Config{Gravity: xy(0, 900), Friction: 0.4})
		l.wall(xy(-999, 500), xy(999, 500))
		l.mesh(6, Link{}, true)
		box := block(xy(100+x, 300), 31, 33)
		box.Angle, box.Velocity = x, xy(-90, 0)
		l.add(box)
		start := l.energy()
		l.run(1.2, func() { l.under("the gain of energy", l.energy()-start, 1e4) })
	}
}
