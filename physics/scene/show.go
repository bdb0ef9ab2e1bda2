package scene

// Show is a set of overlays and readouts.
type Show uint32

// The names that a show statement takes.
const (
	ShowVelocity Show = 1 << iota
	ShowSpeed
	ShowCollision
	ShowCount
	ShowCost
)

// Has reports whether s holds any of the given names.
func (s Show) Has(names Show) bool { return s&names != 0 }

var showStatement = &Statement{
	Name: "show", Help: "Switches on overlays and readouts.", example: "show velocity speed",
	Keys: []Key{
		overlay("velocity", ShowVelocity, "An arrow for each ball's velocity"),
		overlay("speed", ShowSpeed, "A readout of the speeds of balls"),
		overlay("collision", ShowCollision, "A flash and the contact normal at each collision"),
		overlay("count", ShowCount, "A readout of the number of balls"),
		overlay("cost", ShowCost, "A readout of the milliseconds that a step takes"),
	},
}

func overlay(name string, bit Show, help string) Key {
	return Key{Name: name, Kind: Flag, Default: "off", Help: help,
		set: func(d *draft, v *value) {
			if d.view.Show &^= bit; v.on {
				d.view.Show |= bit
			}
		},
		get: func(d *draft) string { return pick(d.view.Show.Has(bit), "on", "off") },
	}
}
