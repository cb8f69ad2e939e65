// Package document joins a YAML text to the bytes that it gives. It encodes and
// decodes, finds each field in both, places problems in the text, and works out
// the edits that set a byte or mend a problem.
package document
