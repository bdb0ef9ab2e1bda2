package scene

// parser reads one statement at a time into buffers that it uses again.
type parser struct {
	scanner
	start      int // of the statement, in bytes
	pointSpans [][2]span
	arguments  []argument
}

// argument is a key with its value.
type argument struct {
	key *Key
	at  int // in bytes
	value
}

func (p *parser) reset(text string) {
	p.scanner = scanner{text: text}
	if len(text) > MaxText {
		p.err = ErrTooLong
	}
}

// readStatement reads the next statement, or returns nil if there is none.
func (p *parser) readStatement() *Statement {
	found := p.nextStatement()
	if !found {
		return nil
	}
	p.start = p.pos
	word := p.word()
	statement := findStatement(word)
	if statement == nil {
		p.refuseStatement(word)
		return nil
	}
	p.readArguments(statement)
	p.countPoints(statement)
	if statement.twin != nil {
		return p.chooseTwin(statement)
	}
	return statement
}

// chooseTwin returns the twin of a statement if it has the flag for that, or else the plain one.
// The arguments become that one's.
func (p *parser) chooseTwin(both *Statement) *Statement {
	flag, chosen, relation := both.twin.Keys[0].Name, both.plain, " needs "
	if a := p.argument(flag); a != nil && a.on {
		chosen, relation = both.twin, " cannot go with "
	}
	given := p.arguments
	p.arguments = given[:0]
	for _, a := range given {
		if key := chosen.key(a.key.Name); key != nil {
			a.key = key
			p.arguments = append(p.arguments, a)
		} else if a.key.Kind != Flag || a.on {
			p.fail(a.at, "the key "+a.key.Name+" of a "+both.Name+relation+"the key "+flag)
		}
	}
	return chosen
}

// findStatement returns the statement that a word starts, or nil.
func findStatement(word string) *Statement {
	for _, statement := range statements {
		if sameWord(word, statement.Name) {
			return statement
		}
	}
	return nil
}

// key returns the key that a word names, or nil.
func (s *Statement) key(word string) *Key {
	for i := range s.Keys {
		if sameWord(word, s.Keys[i].Name) {
			return &s.Keys[i]
		}
	}
	return nil
}

func (p *parser) refuseStatement(word string) {
	names := make([]string, len(statements))
	for i, statement := range statements {
		names[i] = statement.Name
	}
	p.fail(p.start, "unknown statement "+quote(p.wordOrNext(word))+suggest(word, names))
}

// readChange reads the whole text as a statement without its keyword, whose points are optional.
func (p *parser) readChange(statement *Statement) {
	p.nextStatement()
	p.start = p.pos
	p.readArguments(statement)
	if n := len(p.pointSpans); n > 1 || n == 1 && statement != polygonStatement { // one point moves a polygon
		p.countPoints(statement)
	}
	hasMore := p.nextStatement()
	if hasMore {
		p.fail(p.pos, "only one shape's keys can be set at a time")
	}
}

func (p *parser) readArguments(statement *Statement) {
	p.pointSpans, p.arguments = p.pointSpans[:0], p.arguments[:0]
	for p.err == nil {
		isOver := p.atEnd()
		if isOver {
			return
		}
		at := p.pos
		word := p.word()
		if isBare := startsNumber(word); isBare || sameWord(word, "at") {
			p.readPoint(statement, at, word, isBare)
			continue
		}
		key := p.findKey(statement, at, word)
		if key == nil {
			return
		}
		p.arguments = append(p.arguments, argument{key: key, at: at})
		p.readValue(&p.arguments[len(p.arguments)-1])
		if statement == showStatement {
			p.accept(comma)
		}
	}
}

// readPoint reads the rest of 10,20 or of at=10,20, which is how JavaScript names a point.
func (p *parser) readPoint(statement *Statement, at int, first string, isBare bool) {
	if len(p.pointSpans) == statement.maxPoints {
		p.fail(at, statement.pointRule())
		return
	}
	point := argument{key: &pointKey, at: at}
	if isBare {
		p.readNumbers(&point, at, first)
	} else {
		point.key = &atKey
		p.readValue(&point)
	}
	p.pointSpans = append(p.pointSpans, [2]span{point.x, point.y})
}

var (
	pointKey = Key{Name: "a point", Kind: Pair}
	atKey    = Key{Name: "at", Kind: Pair}
)

func (p *parser) countPoints(statement *Statement) {
	if len(p.pointSpans) < statement.minPoints {
		p.fail(p.start, statement.pointRule())
	}
}

func (s *Statement) pointRule() string {
	rule := " needs two or more points, and at most 500000"
	if s.minPoints == 0 {
		rule = " takes at most 500000 points"
	}
	if s.minPoints == 3 {
		rule = " needs three or more points, and at most 20000"
	}
	if s.maxPoints <= 2 {
		rule = [...]string{" takes no points", " takes one point", " takes two points"}[s.maxPoints]
	}
	return s.Name + rule + ", as in: " + s.example
}

func (p *parser) findKey(statement *Statement, at int, word string) *Key {
	key := statement.key(word)
	if key == nil {
		p.refuseKey(statement, at, word)
	} else if p.argument(key.Name) != nil {
		p.fail(at, key.Name+" is given twice")
	}
	return key
}

func (p *parser) refuseKey(statement *Statement, at int, word string) {
	names := make([]string, len(statement.Keys))
	for i, key := range statement.Keys {
		names[i] = key.Name
	}
	switch last := len(p.arguments) - 1; {
	case word == "":
		p.fail(at, "unexpected "+quote(p.wordOrNext(word)))
	case findStatement(word) != nil:
		p.fail(at, word+" starts a statement: put it on a new line, or after a semicolon")
	case last >= 0 && p.arguments[last].key.Name == "label" && nearest(word, names) == "" && !p.sees(equals):
		p.fail(at, statement.Name+" has no key "+quote(word)+"; a label with a space in it needs quotes")
	default:
		p.fail(at, statement.Name+" has no key "+quote(word)+suggest(word, names))
	}
}

// wordOrNext returns the word or, if there was none, the character that stood in its place.
func (p *parser) wordOrNext(word string) string {
	if word != "" {
		return word
	}
	_, size := classify(p.text[p.pos:])
	return p.text[p.pos : p.pos+size]
}

// argument returns the statement's argument for a key, or nil.
func (p *parser) argument(name string) *argument {
	for i := range p.arguments {
		if p.arguments[i].key.Name == name {
			return &p.arguments[i]
		}
	}
	return nil
}
