package scene

import "github.com/ballpit/ballpit/physics"

// Description is a part, or the world, as the statement that would make it as it is now.
type Description struct {
	Statement *Statement
	Points    []physics.Vec
	Values    []string // of Statement.Keys, as scene text without quotes; empty if a key has none
	Derived   []string // of the keys that have no value above but follow from those, such as speed
}

// Describe returns the state of the part with an id, or of "world".
func (s *Scene) Describe(name string) (Description, error) {
	d := s.readBack(name)
	if d.statement == nil {
		return Description{}, errNoShape(name)
	}
	values, derived := make([]string, len(d.statement.Keys)), make([]string, len(d.statement.Keys))
	for i := range values {
		key := &d.statement.Keys[i]
		if key.get == nil {
			continue
		}
		values[i] = key.get(d)
		if values[i] == "" {
			values[i] = key.Default
		}
		if text, ok := (&scanner{text: values[i]}).quoted(); ok {
			values[i] = text
		}
		if values[i] == "" && key.derive != nil {
			derived[i] = key.derive(d)
		}
	}
	return Description{d.statement, d.points, values, derived}, nil
}

// readBack returns the world or a part as it is now. Its statement is nil if nothing has the id.
func (s *Scene) readBack(id string) *draft {
	d := &draft{laws: s.laws, view: s.View}
	if id == worldID {
		d.statement = worldStatement
	} else if handle, ok := s.ID(id); ok {
		d.shape = s.shape(handle, s.Name)
	}
	return d
}
