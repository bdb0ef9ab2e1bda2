package scene

import (
	"errors"
	"math"

	"github.com/ballpit/ballpit/physics"
)

var jointStatements = [...]*Statement{
	physics.Hinge: {Name: "hinge", Help: "Lets a ball or a solid turn about a point of another, or of the world.",
		minPoints: 1, maxPoints: 1, example: "hinge 500,100 from=bar",
		tables: [][]Key{jointKeys, {
			{Name: "angle", Kind: Angle, Default: "0", Help: "How far from has turned against to already",
				field: func(d *draft) *float64 { return &d.joint.Position }},
			{Name: "min", Kind: Angle, Help: "The least angle that it turns to",
				field: func(d *draft) **float64 { return &d.joint.Min }},
			{Name: "max", Kind: Angle, Help: "The greatest angle that it turns to",
				field: func(d *draft) **float64 { return &d.joint.Max }},
			{Name: "motor", Kind: Angle, Help: "The spin that it drives from at, against to",
				field: func(d *draft) **float64 { return &d.motor }},
			{Name: "torque", Kind: Number, limits: notNegative, Help: "The most that its motor gives, which is ample if left out; with no motor, its friction",
				field: func(d *draft) **float64 { return &d.most }},
		}, jointSpringKeys, tieKeys, chainKeys, shapeKeys, copyKeys},
		finish: func(e *edit) error { return finishJoint(e, physics.Hinge) }},

	physics.Weld: {Name: "weld", Help: "Holds a ball or a solid fast to another, or to the world.",
		example: "weld from=head to=handle",
		tables:  [][]Key{jointKeys, tieKeys, chainKeys, shapeKeys, copyKeys},
		finish:  func(e *edit) error { return finishJoint(e, physics.Weld) }},

	physics.Rail: {Name: "rail", Help: "Lets a ball or a solid slide between two points, without turning.",
		minPoints: 2, maxPoints: 2, example: "rail 100,200 600,200 from=cart",
		tables: [][]Key{jointKeys, {
			{Name: "position", Kind: Number, Default: "0", Help: "How far from has slid already, from where its spring is at rest",
				field: func(d *draft) *float64 { return &d.joint.Position }},
			{Name: "motor", Kind: Number, Help: "The speed that it drives from at, toward the second point",
				field: func(d *draft) **float64 { return &d.motor }},
			{Name: "force", Kind: Number, limits: notNegative, Help: "The most that its motor gives, which is ample if left out; with no motor, its friction",
				field: func(d *draft) **float64 { return &d.most }},
		}, jointSpringKeys, tieKeys, shapeKeys, copyKeys},
		finish: func(e *edit) error { return finishJoint(e, physics.Rail) }},
}

var jointKeys = []Key{
	{Name: "from", Kind: Reference, Help: "The id of the ball, solid or body that it holds",
		field: func(d *draft) *string { return &d.refs[0].name }},
	{Name: "to", Kind: Reference, Help: "The id of what it holds that to; the world if left out",
		field: func(d *draft) *string { return &d.refs[1].name }},
}

var jointSpringKeys = []Key{
	{Name: "stiffness", Kind: Number, Default: "0", limits: notNegative, Help: "Of a spring that draws it back to where it started",
		field: func(d *draft) *float64 { return &d.joint.Stiffness }},
	{Name: "damping", Kind: Number, Default: "0", limits: notNegative, Help: "Torque per spin of a hinge, or force per speed of a rail",
		field: func(d *draft) *float64 { return &d.joint.Damping }},
}

// idle is the strength of a motor that has none. To the engine, a strength of zero is no motor.
const idle = 1e-200

func finishJoint(e *edit, kind physics.JointKind) error {
	j, from, to := &e.joint, &e.refs[0], &e.refs[1]
	j.Kind, j.Breaks, j.From, j.To = kind, e.breaks, standIns[0], physics.ID{}
	if from.name == "" {
		return errors.New(e.statement.Name + " needs from, as in: " + e.statement.example)
	}
	ends := [2]target{e.hold(from, "from")}
	centre := ends[0].centre
	if to.name == worldID {
		to.name = ""
	} else if to.name != "" {
		ends[1], j.To = e.hold(to, "to"), standIns[1]
	}
	if from.name == to.name {
		e.refuse("names the same thing as from, and a joint cannot fasten a thing to itself", "to")
		j.To = j.From
	}
	if j.Min != nil && j.Max != nil && *j.Min > *j.Max {
		e.refuse("is more than max", "min")
	}

	// One that is only given another motor, say, must stand exactly as it does, or it would be made anew.
	switch isPlaced := len(e.pointSpans) > 0; {
	case kind == physics.Hinge && isPlaced:
		j.At = e.points[0]
	case kind == physics.Rail && (isPlaced || e.argument("from") != nil || e.argument("position") != nil):
		j.Along = e.points[1].Sub(e.points[0]).Unit()
		j.Min, j.Max = new(j.Position+e.points[0].Sub(centre).Dot(j.Along)), new(j.Position+e.points[1].Sub(centre).Dot(j.Along))
		if j.Along == (physics.Vec{}) {
			return errors.New("the two points of a rail must differ")
		}
	}

	j.Motor, j.Force = 0, 0
	if e.motor != nil {
		j.Motor = *e.motor
		j.Force = ampleStrength(j, &ends, e.laws.gravity.Len())
	}
	if e.most != nil && (*e.most > 0 || e.motor != nil) {
		j.Force = max(*e.most, idle)
	}
	e.part = *j
	return nil
}

// ampleStrength returns the torque or force of a motor that states none. That lifts a hundred times the weight of
// what it joins, and brings that up to speed in a step. With no limit, one that is jammed would crush what jams it.
func ampleStrength(j *physics.Joint, ends *[2]target, gravity float64) float64 {
	const leastRate = 200 // per second squared, for a weightless world in which it starts at rest
	var sum float64
	spinUp := max(math.Abs(j.Motor)/TimeStep, leastRate)
	for _, end := range ends {
		var mass, reach float64
		switch p := end.part.(type) {
		case physics.Ball:
			mass, reach = p.Mass, p.Radius
		case physics.Solid:
			mass, reach = p.Mass, ReachOf(p.Outlines)
		case physics.Body:
			sum += float64(p.Inertia * spinUp)
		}
		if j.Kind == physics.Rail {
			sum += float64(mass * max(100*gravity, leastRate*reach, math.Abs(j.Motor)/TimeStep))
		} else {
			arm := reach + end.centre.Sub(j.At).Len()
			sum += float64(mass * arm * max(100*gravity, spinUp*arm))
		}
	}
	return min(max(roundTo(2, sum), smallest), MaxNumber)
}

// takeJoint reads a joint back as a statement, but for the ids that it names.
func (sh *shape) takeJoint(j *physics.Joint) {
	sh.statement, sh.joint, sh.breaks = jointStatements[j.Kind], *j, j.Breaks
	sh.joint.Damping = Tidy(j.Damping)
	if force := Tidy(j.Force); force > 0 {
		sh.motor, sh.most = new(j.Motor), &force
		if force <= 2*idle {
			force = 0
		}
	}
	switch j.Kind {
	case physics.Hinge:
		sh.points = []physics.Vec{tidyPoint(j.At, physics.Vec{})}
	case physics.Rail:
		for _, stop := range [...]*float64{j.Min, j.Max} {
			end := j.At
			if stop != nil {
				end = tidyPoint(j.At.Plus(j.Along, *stop-j.Position), j.At)
			}
			sh.points = append(sh.points, end)
		}
	}
}
