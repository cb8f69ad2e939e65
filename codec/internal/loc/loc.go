// Package loc gives locations in a text and in a container.
package loc

// A Span is a half-open range of bytes, in a text or in a container, or of bits where that is said.
type Span struct{ Start, End int }

// Len returns the number of bytes in the span.
func (s Span) Len() int { return s.End - s.Start }

// Contains reports whether the byte at offset is in the span.
func (s Span) Contains(offset int) bool { return s.Start <= offset && offset < s.End }

// Shift returns the span moved by a number of bytes.
func (s Span) Shift(by int) Span { return Span{s.Start + by, s.End + by} }

// Bytes returns the bytes that a span of bits touches.
func (s Span) Bytes() Span { return Span{s.Start / 8, (s.End + 7) / 8} }
