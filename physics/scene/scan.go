package scene

import (
	"strings"
	"unicode/utf8"
)

// scanner cuts text into words without copying it. It takes the spaces, line ends and quotes
// that word processors and blog editors put in for the plain ones.
type scanner struct {
	text string
	pos  int    // in bytes
	err  *Error // the first mistake
}

// class is the part that a character plays.
type class uint8

const (
	letter class = iota // anything that can be part of a word
	space
	newline // or the end of the text
	semicolon
	equals
	comma
	forbidden // a control character, or a byte that is not UTF-8
)

// classes gives the class of each ASCII character. It has every other byte as forbidden, which
// classify must confirm. Asking it first saves a call, and calls are dear in wasm.
var classes = func() (c [256]class) {
	for i := range c {
		if i < ' ' || i >= 0x7f {
			c[i] = forbidden
		}
	}
	c[' '], c['\t'], c['\n'], c['\r'], c['\f'], c['\v'] = space, space, newline, newline, newline, newline
	c[';'], c['='], c[','] = semicolon, equals, comma
	return c
}()

const byteOrderMark = '\ufeff'

// classify returns the class and the length in bytes of the first character of text.
func classify(text string) (class, int) {
	if text == "" {
		return newline, 0
	}
	if text[0] < utf8.RuneSelf {
		return classes[text[0]], 1
	}
	switch r, size := utf8.DecodeRuneInString(text); {
	case r == utf8.RuneError && size == 1:
		return forbidden, size
	case r == '\u0085', r == '\u2028', r == '\u2029':
		return newline, size
	case r == '\u00a0', '\u2000' <= r && r <= '\u200b', r == '\u202f', r == '\u205f', r == '\u2060',
		r == '\u3000', r == byteOrderMark:
		return space, size
	default:
		return letter, size
	}
}

// skipSpace moves to the next character that is not a space, and returns its class.
func (s *scanner) skipSpace() class {
	for s.pos < len(s.text) {
		c, size := classes[s.text[s.pos]], 1
		if c == forbidden {
			c, size = classify(s.text[s.pos:])
		}
		if c != space {
			return c
		}
		s.pos += size
	}
	return newline
}

// accept moves past the next character, and the spaces before it, if it has the given class.
func (s *scanner) accept(c class) bool {
	start := s.pos
	next := s.skipSpace()
	if next == c {
		s.pos++
		return true
	}
	s.pos = start
	return false
}

// sees reports whether the next character after any spaces has the given class.
func (s *scanner) sees(c class) bool {
	ahead := *s
	return ahead.accept(c)
}

// atEnd moves past spaces and a comment, and reports whether the statement is over.
func (s *scanner) atEnd() bool {
	c := s.skipSpace()
	if c == letter && s.text[s.pos] == '#' {
		for c, size := letter, 0; c != newline; c, size = classify(s.text[s.pos:]) {
			s.pos += size
		}
		return true
	}
	return c == newline || c == semicolon
}

// nextStatement moves to the first word of a statement, and reports whether there is one.
func (s *scanner) nextStatement() bool {
	for s.err == nil && s.pos < len(s.text) {
		isOver := s.atEnd()
		if !isOver {
			return true
		}
		_, size := classify(s.text[s.pos:])
		s.pos += size
	}
	return false
}

// word reads up to a space, a comma, an equals sign or the end of the statement.
func (s *scanner) word() string {
	text, end := s.text, s.pos
	for {
		for end < len(text) && classes[text[end]] == letter { // where a large scene spends its time
			end++
		}
		c, size := newline, 0
		if end < len(text) && classes[text[end]] == forbidden {
			c, size = classify(text[end:])
			if c == forbidden {
				s.fail(end, notText)
			}
		}
		if c != letter {
			word := text[s.pos:end]
			s.pos = end
			return word
		}
		end += size
	}
}

const notText = "this is a control character, or the text is not saved as UTF-8"

const (
	doubleQuotes = `"“”„«»″`
	singleQuotes = `'‘’‚′`
	escapable    = `\` + doubleQuotes + singleQuotes
)

// closers returns the quotes that can close the one that text starts with, and that one's length.
func closers(text string) (quotes string, size int) {
	if text == "" || text[0] > '\'' && text[0] < utf8.RuneSelf {
		return "", 0
	}
	r, size := utf8.DecodeRuneInString(text)
	for _, quotes := range [...]string{doubleQuotes, singleQuotes} {
		if strings.ContainsRune(quotes, r) {
			return quotes, size
		}
	}
	return "", 0
}

// quoted reads text in quotes, if that comes next. A quote closes it only at the end of a word,
// so an apostrophe needs no care; a backslash makes the next quote or backslash plain text.
func (s *scanner) quoted() (text string, ok bool) { return s.quotedLines(false) }

// quotedLines is like quoted. If the text may wrap, a line end in it counts as a space.
func (s *scanner) quotedLines(mayWrap bool) (text string, ok bool) {
	quotes, size := closers(s.text[s.pos:])
	if quotes == "" {
		return "", false
	}
	open := s.pos
	s.pos += size
	var copied []byte // the text before rest; most has no escape or odd space, and needs no copy
	for escaped, rest := false, s.pos; ; {
		c, size := classify(s.text[s.pos:])
		if c == newline && mayWrap && s.wraps() {
			c = space
		}
		if c == newline || c == forbidden {
			s.fail(open, pick(c == newline, "this quote is not closed"+pick(mayWrap, "", " on its line"), notText))
			return "", true
		}
		before, char := s.text[rest:s.pos], s.text[s.pos:s.pos+size]
		s.pos += size
		next, nextSize := classify(s.text[s.pos:])
		switch {
		case escaped:
			escaped = false
		case char == `\` && next == letter && strings.Contains(escapable, s.text[s.pos:s.pos+nextSize]):
			escaped, copied, rest = true, append(copied, before...), s.pos
		case next != letter && next != comma && next != equals && strings.Contains(quotes, char):
			return string(copied) + before, true
		case c == space && char != " ":
			copied, rest = append(append(copied, before...), ' '), s.pos
		}
	}
}

// wraps reports, at a line end, whether the next line goes on with this one. One that starts a
// statement does not, so that a quote that was left open takes no more than its own data.
func (s *scanner) wraps() bool {
	_, size := classify(s.text[s.pos:])
	next := scanner{text: s.text[s.pos+size:]}
	next.skipSpace()
	word := next.word()
	return size > 0 && findStatement(word) == nil
}

// fail records a mistake at a byte offset, unless there was an earlier one.
func (s *scanner) fail(at int, message string) {
	if s.err == nil {
		s.err = s.errorAt(at, message)
	}
}

// errorAt counts lines and columns only now, so that good text does not pay for it.
func (s *scanner) errorAt(at int, message string) *Error {
	err := &Error{Line: 1, Column: 1, Message: message}
	for i := 0; i < at; {
		c, size := classify(s.text[i:])
		switch {
		case strings.HasPrefix(s.text[i:], "\r\n"), i == 0 && strings.HasPrefix(s.text, string(byteOrderMark)):
		case c == newline:
			err.Line, err.Column = err.Line+1, 1
		default:
			err.Column++
		}
		i += size
	}
	return err
}
