package schema

import (
	"fmt"
	"strings"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/wire"
	"example.com/dxplay/codec/internal/yamlio"
)

const digestSize = 16

type byteRun struct{ target *[]byte }

// Bytes is a run of bytes, written as a list or as hex digits. The model holds
// nil if it is left out. With a nil target, only the file has the bytes.
func Bytes(target *[]byte) Leaf { return &byteRun{target} }

func (b *byteRun) Type() string               { return "bytes" }
func (b *byteRun) isDefault() bool            { return *b.target == nil }
func (b *byteRun) reset()                     { *b.target = nil }
func (b *byteRun) print(p *printer, _ *Field) { p.bytes(*b.target) }

func (b *byteRun) address() any {
	if b.target == nil {
		return nil
	}
	return b.target
}

func (b *byteRun) parse(n *yamlio.Node) (err *yamlio.Fault) {
	*b.target = yamlio.Derive(n, func([]byte) (data []byte) {
		data, err = parseBytes(n)
		return data
	})
	if *b.target == nil && err == nil { // a fault has a place, and so is not remembered
		_, err = parseBytes(n)
	}
	return err
}

func (b *byteRun) Format(data []byte, _ uint8) string {
	if len(data) > digestSize {
		return fmt.Sprintf("% X ... (%d bytes)", data[:digestSize/2], len(data))
	}
	return fmt.Sprintf("% X", data)
}

func (b *byteRun) Overwrite(data []byte, _ uint8, n *yamlio.Node) *yamlio.Fault {
	value, err := parseBytes(n)
	if err == nil && len(value) > len(data) {
		err = yamlio.Faultf(n.Span, "has %d bytes, but the field has only %d", len(value), len(data))
	}
	copy(data, value)
	return err
}

// hexValue maps a character to its value as a hex digit, or to notHex.
var hexValue = func() (table [256]byte) {
	for c := range table {
		table[c] = byte(strings.IndexByte("0123456789abcdef", byte(c)|0x20))
		if c < '0' {
			table[c] = notHex
		}
	}
	return table
}()

const notHex = 0xFF

func parseBytes(n *yamlio.Node) ([]byte, *yamlio.Fault) {
	switch {
	case n.IsNull():
		return []byte{}, nil
	case n.IsScalar():
		return parseHex(n)
	case n.Kind == yamlio.Mapping:
		return nil, yamlio.Faultf(n.Span, "is a mapping, but must be bytes: hex digits, or a list of numbers")
	}
	data := make([]byte, 0, len(n.Raw)/len("0x00, ")+1)
	for item := range n.Items() {
		if len(data) == wire.MaxSize {
			return nil, yamlio.Faultf(item.Span, "has more bytes than the 32 MiB that a container holds")
		}
		// Compiled shaders are written as millions of 0xNN.
		if raw := item.Raw; len(raw) == 4 && raw[:2] == "0x" && hexValue[raw[2]]|hexValue[raw[3]] != notHex {
			data = append(data, hexValue[raw[2]]<<4|hexValue[raw[3]])
			continue
		} else if len(raw) == 3 && raw[:2] == "0x" && hexValue[raw[2]] != notHex || len(raw) == 1 && hexValue[raw[0]] < 10 {
			data = append(data, hexValue[raw[len(raw)-1]])
			continue
		}
		value, err := aByte.valueOf(item)
		if err != nil {
			err.Message = "has an item that " + err.Message
			return nil, err
		}
		data = append(data, byte(value))
	}
	return data, nil
}

var aByte = Stored(8)

// hexBody returns where a scalar's digits may lie, within its raw text.
func hexBody(n *yamlio.Node) (start, end int) {
	switch n.Kind {
	case yamlio.Quoted:
		return 1, len(n.Raw) - 1
	case yamlio.Block:
		header, _, _ := strings.Cut(n.Raw, "\n")
		return len(header), len(n.Raw)
	default:
		return 0, len(n.Raw)
	}
}

// nextInHex passes white space and comments.
func nextInHex(text string, pos int) int {
	for comment := false; pos < len(text); pos++ {
		c := text[pos]
		if comment = c == '#' || comment && c != '\n'; !comment && c != ' ' && c != '\n' && c != '\r' && c != '\t' {
			break
		}
	}
	return pos
}

func parseHex(n *yamlio.Node) ([]byte, *yamlio.Fault) {
	start, end := hexBody(n)
	text := n.Raw[:end]
	data := make([]byte, 0, (end-start)/len("00 ")+1)
	for pos := start; pos < end; pos += 2 {
		for pos < end && text[pos] == ' ' { // this loop is most of the work on each key in a real shader
			pos++
		}
		if pos < end && hexValue[text[pos]] == notHex {
			pos = nextInHex(text, pos)
		}
		if pos == end {
			break
		}
		if pos+1 == end || hexValue[text[pos]]|hexValue[text[pos+1]] == notHex {
			word, _, _ := strings.Cut(text[pos:min(pos+8, end)], " ")
			word = strings.TrimSpace(strings.SplitN(word, "\n", 2)[0])
			return nil, yamlio.Faultf(loc.Span{Start: n.Start + pos, End: n.Start + pos + len(word)},
				"has %q, but bytes are pairs of hex digits (DE AD) or a list ([ 0xDE, 0xAD ])", word)
		}
		data = append(data, hexValue[text[pos]]<<4|hexValue[text[pos+1]])
	}
	return data, nil
}

type digest struct {
	byteRun
	mode  *string
	modes *Enum
}

// Digest is 16 bytes, or a word that says how to get them. The first word is
// the default. For stated bytes, the mode is "".
func Digest(target *[]byte, mode *string, modes *Enum) Leaf {
	return &digest{byteRun{target}, mode, modes}
}

func (d *digest) Type() string { return "digest" }
func (d *digest) reset()       { *d.target, *d.mode = make([]byte, digestSize), d.modes.Names[0].Name }

func (d *digest) parse(n *yamlio.Node) *yamlio.Fault {
	if _, ok := d.modes.ValueOf(n.Text()); ok {
		*d.mode = n.Text()
		return nil
	}
	data, err := parseBytes(n)
	switch {
	case n.Kind == yamlio.Empty, err != nil && n.IsScalar() && len(n.Raw) < 2*digestSize:
		return d.modes.refuse(n, "16 bytes, ")
	case err != nil:
		return err
	case len(data) != digestSize:
		err = yamlio.Faultf(n.Span, "has %s, but a digest has 16; auto computes it", problem.Count(len(data), "byte"))
		err.Suggestion = "auto"
		return err
	}
	*d.target, *d.mode = data, ""
	return nil
}

func (d *digest) print(p *printer, _ *Field) {
	if *d.mode != "" && p.dialect != LLVM {
		p.scalar(*d.mode)
	} else {
		p.bytes(*d.target)
	}
}
