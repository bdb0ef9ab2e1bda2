package scene

import (
	"strings"
	"unicode/utf8"
)

// lower folds an ASCII letter. Keywords are ASCII, and Unicode's tables are a large download.
func lower(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}

// sameWord reports whether word is the lower-case name in any letter case.
func sameWord(word, name string) bool {
	if len(word) != len(name) {
		return false
	}
	for i := range len(word) {
		if lower(word[i]) != name[i] {
			return false
		}
	}
	return true
}

// suggest ends a message about an unknown word with the nearest name, or else with all of them.
func suggest(word string, names []string) string {
	if name := nearest(word, names); name != "" {
		return "; did you mean " + name + "?"
	}
	return "; use one of " + strings.Join(names, ", ")
}

// nearest returns the name that word is a slip or a short form of, if there is one.
func nearest(word string, names []string) (best string) {
	if word == "" || len(word) > MaxWord {
		return ""
	}
	least := len(word)/3 + 2
	for _, name := range names {
		d := distance(word, name)
		if len(word) < len(name) && sameWord(word, name[:len(word)]) {
			d = 1
		}
		if d < least && d < len(name) {
			best, least = name, d
		}
	}
	return best
}

// distance is the number of letters to add, drop or change to turn word into name.
func distance(word, name string) int {
	row := make([]int, len(name)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(word) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(name) {
			if lower(word[i]) != name[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(name)]
}

// quote puts the start of some text in quotes, for a message.
func quote(text string) string {
	end := 40
	if len(text) <= end {
		return `"` + text + `"`
	}
	for end > 0 && !utf8.RuneStart(text[end]) {
		end--
	}
	return `"` + text[:end] + `..."`
}
