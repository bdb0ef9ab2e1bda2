package store

// ID names a part of a world. Generation tells apart those that have had the same slot.
type ID struct{ Slot, Generation uint32 }

// Index is a small number that no other part in the world has at the same time.
func (id ID) Index() int { return int(id.Slot) }
