package scene

import (
	"slices"

	"github.com/ballpit/ballpit/physics"
)

// These parts act on balls without touching them.

var sensorStatement = &Statement{
	Name: "sensor", Help: "Counts the balls whose centres enter the rectangle between two corners.",
	minPoints: 2, maxPoints: 2, example: "sensor 0,400 700,450",
	Keys: slices.Concat([]Key{
		flag("round", "off", "Only the ellipse that fits the rectangle", func(d *draft) *bool { return &d.sensor.Round }),
		flag("remove", "off", "Take the balls that enter out of the world", func(d *draft) *bool { return &d.sensor.Remove }),
		groups("regroup", "The balls that enter join just these groups", func(d *draft) *physics.Groups { return &d.sensor.Regroup }),
		groups("ignore", "Groups that it does not see", func(d *draft) *physics.Groups { return &d.sensor.Ignore }),
		whole("count", "How many balls have entered", func(d *draft) *int { return &d.sensor.Count }),
		labelKey,
	}, shapeKeys, copyKeys[:gridKeys]), // its sides lie along the axes, so it cannot be turned

	finish: func(e *edit) error {
		low, high := e.points[0], e.points[1]
		if low.X > high.X {
			low.X, high.X = high.X, low.X
		}
		if low.Y > high.Y {
			low.Y, high.Y = high.Y, low.Y
		}
		e.sensor.Area = physics.Rect{Min: low, Max: high}
		e.part = e.sensor
		return nil
	},
}

var attractorStatement = &Statement{
	Name: "attractor", Help: "Pulls every ball toward a point, as a star does.",
	minPoints: 1, maxPoints: 1, example: "attractor 350,225 strength=1e6",
	Keys: slices.Concat([]Key{
		number("strength", "0", "The acceleration times the distance squared; negative repels",
			limits{-1e24, 1e24, "between -1e24 and 1e24"}, func(d *draft) *float64 { return &d.attractor.Strength }),
	}, shapeKeys, copyKeys),

	finish: func(e *edit) error {
		e.attractor.Pos = e.points[0]
		e.part = e.attractor
		return nil
	},
}
