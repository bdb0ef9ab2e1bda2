package physics_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ballpit/ballpit/physics"
)

type (
	Rect    = physics.Rect
	Sensor  = physics.Sensor
	Emitter = physics.Emitter
)

func TestCircularOrbitKeepsItsRadius(t *testing.T) {
	for _, period := range []float64{0.5, 5} {
		l, speed := newLab(t, Config{}), 2*math.Pi*100/period
		l.add(physics.Attractor{Pos: xy(7, 7), Strength: speed * speed * 100})
		moon := l.ball(Ball{Pos: xy(107, 7), Radius: 5, Velocity: xy(0, speed)})
		got := l.period(100*period, func() float64 { return l.get(moon).Pos.Y - 7 },
			func() { l.near("radius", l.get(moon).Pos.Sub(xy(7, 7)).Len(), 100, 0.01) })
		l.near("period", got, period, 1e-3*period)
	}
}

func TestEccentricOrbitKeepsEnergy(t *testing.T) {
	l := newLab(t, Config{})
	l.add(physics.Attractor{Strength: 2e6})
	l.ball(Ball{Pos: xy(200, 0), Radius: 2, Velocity: xy(0, 40)})
	l.run(200, l.keepsEnergy(1e-5*-l.energy()))
}

func TestBallsSettleOnAPlanet(t *testing.T) {
	l := newLab(t, Config{Restitution: 0.5, Friction: 0.5, Rolling: 0.1})
	l.add(physics.Attractor{Pos: xy(60, 300), Strength: 3e6})
	l.ball(Ball{Pos: xy(60, 300), Radius: 100, Fixed: true})
	l.lattice(100, 10, 12, func() Ball { return Ball{Radius: 5} })
	l.run(30)
	l.under("the greatest speed", l.fastest(), 0.1)
}

func TestForceLastsAStepAndImpulseIsAtOnce(t *testing.T) {
	l := newLab(t, Config{})
	ball := l.ball(Ball{Radius: 5, Mass: 2})
	l.run(2) // it falls asleep
	l.ok(l.ApplyForce(ball, xy(10, 0)))
	l.ok(l.ApplyForce(ball, xy(0, 4)))
	l.ok(l.Step(1))
	l.nearVec("position", l.get(ball).Pos, xy(2.5, 1), 1e-12)
	l.ok(l.ApplyImpulse(ball, xy(-10, 0)))
	l.run(1)
	l.nearVec("velocity", l.get(ball).Velocity, xy(0, 2), 1e-12)
}

func TestEmitterKeepsItsRateSpreadAndLimit(t *testing.T) {
	for _, rate := range []float64{10, 1000} {
		l := newLab(t, Config{Restitution: 1})
		spout := l.add(Emitter{Ball: Ball{Radius: 1, Velocity: xy(300, 0), Group: 1, Ignore: 1},
			Rate: rate, Spread: 0.5, Width: 50, MaxRadius: 2, Limit: int(3 * rate)})
		var born int
		l.run(2, func() { born += len(l.Emitted()) })
		l.near("balls after two seconds", float64(born), 2*rate, 1+rate*dt)
		l.run(3)
		l.near("balls in the end", float64(part[Emitter](l, spout).Emitted), 3*rate, 0)
		var widest float64
		for _, b := range l.Balls() {
			widest = max(widest, math.Abs(math.Atan2(b.Velocity.Y, b.Velocity.X)))
			l.near("radius", b.Radius, 1.5, 0.5)
			l.near("speed", b.Velocity.Len(), 300, 1e-9)
		}
		l.near("the widest angle", widest, 0.23, 0.02)
	}
}

func TestBlockedEmitterWaits(t *testing.T) {
	l := newLab(t, Config{})
	l.add(Emitter{Ball: Ball{Radius: 5}, Rate: 100})
	l.run(2)
	l.near("balls", float64(l.Stats().Balls), 1, 0)
}

func TestSensorSeesEveryCrossing(t *testing.T) {
	for _, speed := range []float64{100, 1e5} {
		for _, round := range []bool{false, true} {
			l := newLab(t, Config{Restitution: 1})
			l.box(110, 100)
			gate := l.add(Sensor{Area: Rect{Min: xy(54, 40), Max: xy(56, 60)}, Round: round})
			missed := l.add(Sensor{Area: Rect{Min: xy(54, 51), Max: xy(56, 60)}, Round: round})
			l.ball(Ball{Pos: xy(6, 50), Radius: 5, Velocity: xy(speed, 0)})
			var entries float64
			l.run(3, func() { entries += float64(len(l.Entries())) })
			l.near("crossings", float64(part[Sensor](l, gate).Count), 3*speed/100, 0)
			l.near("entries", entries, 3*speed/100, 0)
			l.near("crossings beside it", float64(part[Sensor](l, missed).Count), 0, 0)
		}
	}
}

func TestSensorRemovesOrRegroups(t *testing.T) {
	l := newLab(t, Config{Gravity: down})
	l.line(Line{Points: []Vec{xy(-50, 100), xy(250, 100)}, Ignore: 2})
	l.add(Sensor{Area: Rect{Min: xy(-10, 40), Max: xy(10, 41)}, Remove: true})
	l.add(Sensor{Area: Rect{Min: xy(90, 40), Max: xy(110, 41)}, Regroup: 2})
	var balls, removed []ID
	for i := range 3 {
		balls = append(balls, l.ball(Ball{Pos: xy(float64(100*i), 0), Radius: 5}))
	}
	l.run(2, func() { removed = append(removed, l.Removed()...) })
	if !slices.Equal(removed, balls[:1]) {
		t.Errorf("removed %v, want %v", removed, balls[:1])
	}
	l.near("the regrouped ball's fall", l.get(balls[1]).Pos.Y, 600, 1e-9)
	l.near("the other's", l.get(balls[2]).Pos.Y, 95, 0.01)
}

func TestQueriesAgreeWithGeometry(t *testing.T) {
	l := newLab(t, Config{})
	ball, peg := l.ball(Ball{Pos: xy(100, 0), Radius: 10}), l.ball(Ball{Pos: xy(200, 0), Radius: 10, Fixed: true})
	wall := l.wall(xy(300, -50), xy(300, 0), xy(300, 50))
	arc := l.line(Line{Points: []Vec{xy(400, -50), xy(400, 50)}, Bends: []float64{math.Pi}, Width: 4})
	for range 2 { // before and after the first step
		for _, c := range []struct {
			area Rect
			want []ID
		}{
			{Rect{Min: xy(105, 5), Max: xy(105, 5)}, []ID{ball}}, {Rect{Min: xy(108, 8), Max: xy(150, 50)}, nil},
			{Rect{Min: xy(205, -5), Max: xy(320, 5)}, []ID{peg, wall}}, {Rect{Min: xy(410, -5), Max: xy(440, 5)}, nil},
			{Rect{Min: xy(440, -1), Max: xy(460, 1)}, []ID{arc}}, {Rect{Min: xy(451, -99), Max: xy(460, 99)}, []ID{arc}},
		} {
			got := l.InRect(c.area)
			if slices.SortFunc(got, func(a, b ID) int { return a.Index() - b.Index() }); !slices.Equal(got, c.want) {
				t.Errorf("in %v are %v, want %v", c.area, got, c.want)
			}
		}
		for from, want := range map[float64]physics.Hit{
			0: {ID: ball, Distance: 90}, 100: {ID: peg, Distance: 90}, 250: {ID: wall, Distance: 50}, 301: {ID: arc, Distance: 147},
		} {
			got, _ := l.Raycast(xy(from, 0), xy(1e6, 0))
			if got.ID != want.ID {
				t.Errorf("the ray from %v hits %v, want %v", from, got.ID, want.ID)
			}
			l.near("distance", got.Distance, want.Distance, 1e-5)
			l.nearVec("normal", got.Normal, xy(-1, 0), 1e-6)
		}
		if hit, ok := l.Raycast(xy(0, 11), xy(290, 11)); ok {
			t.Errorf("a ray past everything hits %v", hit)
		}
		l.run(dt)
	}
}

func TestPartsReadBackAsGiven(t *testing.T) {
	l := newLab(t, Config{})
	body, ball := l.add(Body{}), l.ball(Ball{Radius: 1})
	for _, p := range []physics.Part{
		Body{Pivot: xy(1, 2), Angle: 0.1, Inertia: 4, Damping: 5, Stop: 0.6},
		Line{Points: []Vec{xy(1, 2), xy(3, 4), xy(5, 9)}, Bends: []float64{0, 1}, Belt: 2, Body: body, Group: 1, Ignore: 6},
		Link{Kind: physics.Rope, From: at(xy(1, 2)), To: on(ball), Length: new(3.0), Stiffness: 4, Damping: 5},
		Emitter{Ball: Ball{Radius: 1, Friction: new(0.5)}, Rate: 2, Limit: 3, Seed: 4},
		Sensor{Area: Rect{Max: xy(1, 1)}, Round: true, Count: 3},
		physics.Attractor{Pos: xy(1, 2), Strength: -3},
	} {
		id := l.add(p)
		l.ok(l.Set(id, p))
		if got, _ := l.Get(id); !reflect.DeepEqual(got, p) {
			t.Errorf("got %+v, want %+v", got, p)
		}
		if l.ok(l.Remove(id)); l.Set(id, p) != physics.ErrStale {
			t.Errorf("a removed %T can be set", p)
		}
	}
}

func TestBadPartsAreRefused(t *testing.T) {
	l := newLab(t, Config{})
	ball, ends := l.ball(Ball{Radius: 1}), []Vec{{}, xy(1, 1)}
	for cause, p := range map[string]physics.Part{
		"nil": nil, "period": Body{Swing: 1}, "give it inertia": Body{Stop: 1},
		"not of a body": Line{Points: ends, Body: ball}, "half turn": Line{Points: ends, Bends: []float64{4}},
		"needs a ball": Link{}, "needs a length": Link{To: on(ball)}, "stiffness": Link{Kind: physics.Spring, To: on(ball)},
		"radius": Emitter{Rate: 1}, "width": Sensor{}, "strength": physics.Attractor{Strength: math.NaN()},
	} {
		if _, err := l.Add(p); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("adding %+v gives %v, want an error with %q", p, err, cause)
		}
	}
}

func TestRaysHitThinLinesFromAnySide(t *testing.T) {
	eachSeed(t, 50, func(l lab, _ Config, u float64) {
		point, along := xy(l.between(-500, 500), l.between(-500, 500)).Scale(u), heading(pick(l, 0, math.Pi/2, l.between(0, 7)))
		wall := l.wall(point.Sub(along.Scale(50*u)), point.Add(along.Scale(70*u)))
		for range 20 {
			way, distance := heading(l.between(0, 7)), l.between(1, 1000)*u
			hit, _ := l.Raycast(point.Sub(way.Scale(distance)), point.Add(way.Scale(10*u)))
			if hit.ID != wall || hit.Normal.Dot(way) > 0 {
				l.t.Fatalf("a ray along %v gives %+v", way, hit)
			}
			l.near("distance", hit.Distance, distance, 1e-8*u/math.Abs(way.Cross(along)))
		}
	})
}
