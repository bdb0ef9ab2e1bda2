package scene

import (
	"errors"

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
			{Name: "torque", Kind: Number, limits: notNegative, Help: "The most that its motor gives; with no motor, its friction",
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
			{Name: "force", Kind: Number, limits: notNegative, Help: "The most that its motor gives; with no motor, its friction",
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

// The engine's motors all have a most that they give, which is more than zero.
const (
	unlimited = MaxNumber
	idle      = 1e-200
)

func finishJoint(e *edit, kind physics.JointKind) error {
	j, from, to := &e.joint, &e.refs[0], &e.refs[1]
	j.Kind, j.Breaks, j.From, j.To = kind, e.breaks, standIns[0], physics.ID{}
	if from.name == "" {
		return errors.New(e.statement.Name + " needs from, as in: " + e.statement.example)
	}
	centre := e.hold(from, "from").centre
	if to.name == worldID {
		to.name = ""
	} else if to.name != "" {
		e.hold(to, "to")
		j.To = standIns[1]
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
		j.Motor, j.Force = *e.motor, unlimited
	}
	if e.most != nil && (*e.most > 0 || e.motor != nil) {
		j.Force = max(*e.most, idle)
	}
	e.part = *j
	return nil
}

// takeJoint reads a joint back as a statement, but for the ids that it names.
func (sh *shape) takeJoint(j *physics.Joint) {
	sh.statement, sh.joint, sh.breaks = jointStatements[j.Kind], *j, j.Breaks
	sh.joint.Damping = Tidy(j.Damping)
	if force := Tidy(j.Force); force > 0 {
		sh.motor = new(j.Motor)
		if force <= idle {
			sh.most = new(0.0)
		} else if force < unlimited {
			sh.most = &force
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
