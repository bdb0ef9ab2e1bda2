package events

// A Candidate is two balls whose fat circles overlap, and which are not yet a pair. Each stride asks of
// every candidate whether it will meet.
//
// Candidates come and go by the thousand, so none is ever looked up or taken out. When a ball searches
// for neighbours its version goes up, which makes its old candidates stale, and it lists new ones.
type Candidate struct{ A, B Party }

// A Party is a ball, at one of its versions.
type Party struct {
	Ball    int32
	Version uint32
}
