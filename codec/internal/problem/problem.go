// Package problem collects what is wrong with a document or a container.
package problem

import (
	"fmt"

	"example.com/dxplay/codec/internal/loc"
)

// Level says how much a problem matters.
type Level int

// The levels, from the mildest.
const (
	Note Level = iota
	Warning
	Error
)

// A Slip is a kind of mistake in typing that a message has already named.
type Slip int

// The slips. Most problems are none of them.
const (
	Misspelling Slip = iota + 1 // the suggestion is the word that was probably meant
	Lookalike                   // a character is not the one that it looks like
)

// A Problem is one finding. Its subject locates it in both text and bytes.
type Problem struct {
	Level Level
	Rule  string

	// Subject is the address of the value at fault, or nil. With a subject,
	// Message continues a sentence that starts with the subject's path.
	Subject any
	Message string

	Text       loc.Span // overrides the subject's place in the text
	Bytes      loc.Span // overrides the subject's place in the container
	Bit        int      // where it starts within the first of Bytes, in a program that is packed bit by bit
	Removable  bool     // taking out the key at Text, or else the subject, mends it
	Suggestion string   // replaces the text to mend it, where that is obvious
	Rederive   []string // deriving these parts from the module mends it
	Restate    string   // giving the module these shader flags mends it, along with Rederive
	Slip       Slip

	Leads   bool // the others follow from it, so it is told first
	Omitted int  // how many more of its kind came after it, and were not kept
}

// Limit is the most problems of one kind that a List keeps. Each rule is a kind
// of its own, so that a flood of one fault hides no other.
const Limit = 500

type kind struct {
	level Level
	rule  string
}

type tally struct {
	count int
	last  *Problem // of those that were kept
}

// A List gathers problems. The zero value is empty and ready.
type List struct {
	Items   []*Problem
	tallies map[kind]tally
}

// Addf records a problem and returns it, for the caller to add details.
func (l *List) Addf(level Level, subject any, format string, args ...any) *Problem {
	return l.Breakf("", level, subject, format, args...)
}

// Breakf is Addf for a problem that breaks a named rule.
func (l *List) Breakf(rule string, level Level, subject any, format string, args ...any) *Problem {
	if l.tallies == nil {
		l.tallies = map[kind]tally{}
	}
	p, t := &Problem{Level: level, Rule: rule, Subject: subject}, l.tallies[kind{level, rule}]
	if t.count++; t.count <= Limit {
		p.Message = fmt.Sprintf(format, args...)
		l.Items, t.last = append(l.Items, p), p
	} else {
		t.last.Omitted++
	}
	l.tallies[kind{level, rule}] = t
	return p
}

// Errorf records a problem that keeps any bytes from being produced.
func (l *List) Errorf(subject any, format string, args ...any) *Problem {
	return l.Addf(Error, subject, format, args...)
}

// Warnf records input that has no effect, or that a reader would object to.
func (l *List) Warnf(subject any, format string, args ...any) *Problem {
	return l.Addf(Warning, subject, format, args...)
}

// Notef records something normal that is worth knowing.
func (l *List) Notef(subject any, format string, args ...any) *Problem {
	return l.Addf(Note, subject, format, args...)
}

// Errors returns how many errors were recorded, kept or not.
func (l *List) Errors() int { return l.tallies[kind{level: Error}].count }

// Warnings returns how many warnings were recorded, kept or not.
func (l *List) Warnings() (count int) {
	for kind, t := range l.tallies {
		if kind.level == Warning {
			count += t.count
		}
	}
	return count
}

// Suggest sets the text that would mend the problem.
func (p *Problem) Suggest(value any) { p.Suggestion = fmt.Sprint(value) }

// Respell suggests the word that a misspelt one stands for.
func (p *Problem) Respell(word string) { p.Suggestion, p.Slip = word, Misspelling }

// Quote shows a user's text in a message: escaped, and cut if it is long.
func Quote(text string) string {
	const longest = 60
	if len(text) > longest {
		return fmt.Sprintf("%.*q...", longest, text)
	}
	return fmt.Sprintf("%q", text)
}

// Count spells a number of things, as in "1 byte" and "2 bytes".
func Count[T ~int | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64](n T, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}
