package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"example.com/dxplay/codec"
)

const (
	fieldRowSize = 8  // bytes beside a field's name
	runRowSize   = 16 // bytes in a row of a long run, which has text beside it instead
	maxFieldSize = 32 // anything longer is a run
	labelWidth   = 34
	ruleWidth    = 80
)

// A dump prints a file's fields in byte order, indented under their records.
type dump struct {
	w       *bufio.Writer
	file    *codec.File
	parts   map[codec.Field]codec.Part
	digits  int           // in an offset
	section codec.Field   // the header, part or gap being printed
	records []codec.Field // open within the section, outermost first
	last    codec.Span    // of the field before
	shown   int           // the end of the bytes printed so far
}

func writeDump(w io.Writer, name string, file *codec.File) error {
	size := len(file.Bytes())
	d := dump{
		w:      bufio.NewWriter(w),
		file:   file,
		parts:  make(map[codec.Field]codec.Part),
		digits: max(4, len(fmt.Sprintf("%x", size))),
	}
	for _, part := range file.Parts() {
		d.parts[part.Field] = part
	}

	facts := []string{byteCount(size)}
	if profile := file.Profile(); profile != "" {
		facts = append(facts, profile)
	}
	fmt.Fprintf(d.w, "%s: %s, digest %s\n", printable(name), strings.Join(facts, ", "), file.Digest())

	for _, field := range file.Fields() {
		d.enter(field)
		d.printField(field)
	}
	return d.w.Flush()
}

// enter prints the headings above a field, except those that are already open.
func (d *dump) enter(field codec.Field) {
	section, records := field, d.recordsAround(field)
	if len(records) > 0 {
		section, records = records[0], records[1:]
	}
	if section != d.section {
		d.printSection(section)
		d.section, d.records = section, nil
	}
	// Unused bytes belong to the part, but need not interrupt the record they lie in.
	if len(records) == 0 && len(d.records) > 0 && field.Bytes().End < d.records[0].Bytes().End {
		records = d.records[:1]
	}
	for depth, record := range records {
		if depth >= len(d.records) || d.records[depth] != record {
			d.printRow(0, nil, indent(depth)+record.Name())
		}
	}
	d.records = records
}

// recordsAround returns a field's ancestors, outermost first. It leaves out
// lists, since each item bears its list's name.
func (d *dump) recordsAround(field codec.Field) []codec.Field {
	var records []codec.Field
	for parent, ok := field.Parent(); ok && parent != d.file.Root(); parent, ok = parent.Parent() {
		if !strings.HasPrefix(field.Name(), parent.Name()+"[") {
			records = append(records, parent)
		}
		field = parent
	}
	slices.Reverse(records)
	return records
}

func (d *dump) printSection(section codec.Field) {
	title := section.Name()
	if part, ok := d.parts[section]; ok {
		name := strings.Trim(strconv.QuoteToASCII(part.Name), `"`)
		title = fmt.Sprintf("%s  %s, %s", title, name, byteCount(part.Bytes.End-part.Bytes.Start))
	}
	fmt.Fprintf(d.w, "\n-- %s %s\n", title, strings.Repeat("-", max(2, ruleWidth-len(title)-4)))
}

func (d *dump) printField(field codec.Field) {
	span := field.Bytes()
	data := d.file.Bytes()[span.Start:span.End]
	value := field.Value()
	if field.Type() == "bytes" {
		value = byteCount(len(data))
	}
	label := fmt.Sprintf("%-*s  %s", labelWidth, indent(len(d.records))+field.Name(), value)
	switch {
	case span == d.last || len(data) == 0: // Bit fields share their bytes.
		d.printRow(0, nil, label)
	case len(data) <= maxFieldSize || field.Type() == "instruction" && span.Start >= d.shown:
		offset := span.Start
		for row := range slices.Chunk(data, fieldRowSize) {
			d.printRow(offset, row, label)
			offset, label = offset+len(row), ""
		}
	default:
		d.printRow(0, nil, label)
		// Overlapping parts could repeat a run thousands of times.
		d.printRun(min(max(span.Start, d.shown), span.End), span.End)
	}
	d.last, d.shown = span, max(d.shown, span.End)
}

func (d *dump) printRow(offset int, row []byte, text string) {
	var hex string
	if len(row) > 0 {
		hex = fmt.Sprintf("%0*x  % x", d.digits, offset, row)
	}
	line := fmt.Sprintf("%-*s  %s", d.digits+1+3*fieldRowSize, hex, text)
	fmt.Fprintln(d.w, strings.TrimRight(line, " "))
}

// printRun prints bytes as hexdump -C does, with one * for rows that repeat.
func (d *dump) printRun(start, end int) {
	var previous []byte
	starred := false
	for offset := start; offset < end; offset += runRowSize {
		row := d.file.Bytes()[offset:min(offset+runRowSize, end)]
		repeats := bytes.Equal(row, previous) && offset+runRowSize < end
		if !repeats {
			fmt.Fprintf(d.w, "%0*x  % -*x  |%s|\n", d.digits, offset, 3*runRowSize-1, row, asText(row))
		} else if !starred {
			fmt.Fprintln(d.w, "*")
		}
		previous, starred = row, repeats
	}
}

func asText(row []byte) []byte {
	text := bytes.Clone(row)
	for i, b := range text {
		if b < ' ' || b > '~' {
			text[i] = '.'
		}
	}
	return text
}

func indent(depth int) string { return strings.Repeat("  ", depth) }

func byteCount(n int) string {
	if n == 1 {
		return "1 byte"
	}
	return strconv.Itoa(n) + " bytes"
}
