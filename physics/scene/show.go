package scene

// Show is a set of overlays, readouts and panels.
type Show uint32

// The names that a show statement takes.
const (
	ShowVelocity Show = 1 << iota
	ShowMomentum
	ShowCollision
	ShowTrails
	ShowCentre
	ShowGrid

	ShowTime
	ShowSpeed
	ShowCount
	ShowCollisions
	ShowEnergy
	ShowCost

	ShowHistogram
	ShowBars
	ShowLedger
	ShowTimeline
	ShowImpulse
	ShowSave
)

// Has reports whether s holds any of the given names.
func (s Show) Has(names Show) bool { return s&names != 0 }

// Lab is what a scene asks to have shown beside its [Show] flags.
type Lab struct {
	Plots  uint32 // bit i stands for Plots[i]
	Trail  string // the ids of the balls that leave a long trail, with commas between
	slider *declaredSlider
}

// Plots are the quantities that can be plotted against time. The caller must not change it.
var Plots = []string{"x", "y", "vx", "vy", "speed", "momentum", "kinetic", "potential", "energy", "collisions", "count", "angle", "spin"}

var showStatement = &Statement{
	Name: "show", Help: "Switches on overlays, readouts and panels.", example: "show velocity speed",
	Keys: append(overlays(
		"velocity", "An arrow for each ball's velocity",
		"momentum", "An arrow for each ball's momentum, and a readout of their sum",
		"collision", "A flash and the contact normal at each collision",
		"trails", "The recent paths of up to 64 balls",
		"centre", "A mark at the centre of mass",
		"grid", "A grid with a scale",
		"time", "A readout of the time",
		"speed", "A readout of the speeds of balls",
		"count", "A readout of the number of balls",
		"collisions", "A readout of the number of collisions",
		"energy", "A readout of the kinetic and the whole energy",
		"cost", "A readout of the milliseconds that a step takes",
		"histogram", "A histogram of speeds, with Maxwell's curve",
		"bars", "A bar chart of the sensors' counts",
		"ledger", "A table of where the energy is, came from and went",
		"timeline", "A slider and a button for going back in time",
		"impulse", "A button that runs to the next collision and works it out",
		"save", "Buttons that save the measurements as CSV and the picture as PNG"),

		Key{Name: "trail", Kind: Text, Help: "The ids of balls that leave a long trail",
			field: func(d *draft) *string { return &d.view.Trail }},
		Key{Name: "plot", Kind: Choices, Choices: Plots, Help: "Quantities to plot against time",
			set: func(d *draft, v *value) { d.view.Plots = v.choices },
			get: func(d *draft) string { return formatSet(Plots, d.view.Plots) }},
	),
}

// overlays makes a key from each name and its help, in the order of the Show constants.
func overlays(namesAndHelp ...string) (keys []Key) {
	for i := 0; i < len(namesAndHelp); i += 2 {
		bit := Show(1) << len(keys)
		keys = append(keys, Key{Name: namesAndHelp[i], Kind: Flag, Default: "off", Help: namesAndHelp[i+1],
			set: func(d *draft, v *value) {
				d.view.Show &^= bit
				if v.on {
					d.view.Show |= bit
				}
			},
			get: func(d *draft) string { return pick(d.view.Show.Has(bit), "on", "off") },
		})
	}
	return keys
}
