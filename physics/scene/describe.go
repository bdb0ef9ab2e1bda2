package scene

import "github.com/ballpit/ballpit/physics"

// Description is a part, or the world, as the statement that would make it as it is now.
type Description struct {
	Statement *Statement
	Points    []physics.Vec
	Values    []string // of Statement.Keys, as scene text without quotes; empty if a key has none
}

// Describe returns the state of the part with an id, or of "world".
func (s *Scene) Describe(name string) (Description, error) {
	d := &draft{laws: s.laws, view: s.View, shape: shape{statement: worldStatement}}
	if name != worldID {
		id, err := s.Find(name)
		if err != nil {
			return Description{}, err
		}
		d.shape = s.shape(id, s.Name)
	}
	values := make([]string, len(d.statement.Keys))
	for i := range values {
		key := &d.statement.Keys[i]
		if key.get != nil {
			values[i] = key.get(d)
		}
		if values[i] == "" && key.get != nil {
			values[i] = key.Default
		}
		if text, ok := (&scanner{text: values[i]}).quoted(); ok {
			values[i] = text
		}
	}
	return Description{d.statement, d.points, values}, nil
}
