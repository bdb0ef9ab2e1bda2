package store

// ID is the handle of a [Part] in a world. The zero ID names nothing, and the ID of a removed
// part never names another.
type ID struct{ Slot, Generation uint32 }

// Index is a small number that no other part in the world has at the same time, for keeping
// your own data about parts in a slice. A removed part's index is used again.
func (id ID) Index() int { return int(id.Slot) }
