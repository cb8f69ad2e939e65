// Package assist helps with writing a document: completions, hints at the ends
// of lines, help on a key, and the choices of an enum or a flags word.
package assist
