package schema

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"strconv"

	"example.com/dxplay/codec/internal/wire"
	"example.com/dxplay/codec/internal/yamlio"
)

// A Number is an integer, or anything stored as one: an enum, a boolean, a float.
type Number struct {
	target   any   // a pointer to an unsigned integer; nil if only the bytes have it
	stated   *bool // nil unless it is computed when left out
	enum     *Enum
	fallback uint64
	width    uint8
	notation notation
	optional bool
}

// Uint is an unsigned integer.
func Uint[T wire.Unsigned](target *T) *Number {
	return &Number{target: target, width: uint8(8 * wire.SizeOf[T]())}
}

// Stored is an integer of a width in bits that no model holds.
func Stored(width uint8) *Number { return &Number{width: width} }

// Computed is an integer that is worked out when it is left out.
func Computed[T wire.Unsigned](auto *wire.Auto[T]) *Number {
	n := Uint(&auto.Value)
	n.stated = &auto.Stated
	return n
}

// Optional is an integer that has no value when it is left out.
func Optional[T wire.Unsigned](auto *wire.Auto[T]) *Number {
	n := Computed(auto)
	n.optional = true
	return n
}

// Bool is a bit that is written true or false.
func Bool(target *uint8) *Number { return Uint(target).Bits(1).in(boolean) }

// Float is an f32, held as its bits so that every NaN survives.
func Float(target *uint32) *Number { return Uint(target).in(float) }

// Or sets the value that is taken when the key is left out.
func (n *Number) Or(fallback uint64) *Number { n.fallback = fallback; return n }

// Bits narrows the number to a bit field.
func (n *Number) Bits(width uint8) *Number { n.width = width; return n }

// Hex prints the number in hexadecimal.
func (n *Number) Hex() *Number { return n.in(hexadecimal) }

// Signed prints all ones as -1, and takes negative numbers.
func (n *Number) Signed() *Number { return n.in(signed) }

// Sentinel is Signed where obj2yaml prints all ones as 4294967295.
func (n *Number) Sentinel() *Number { return n.in(sentinel) }

// Unbounded takes -1 for all ones, but prints it as the bound that it is.
func (n *Number) Unbounded() *Number { return n.in(bound) }

// Named takes the names of an enum as well as numbers, and prints names.
func (n *Number) Named(enum *Enum) *Number { n.enum = enum; return n.in(named) }

// Numbered is Named where LLVM knows only numbers, so numbers are printed.
func (n *Number) Numbered(enum *Enum) *Number { n.enum = enum; return n }

func (n *Number) in(notation notation) *Number { n.notation = notation; return n }

// NameOf returns the name that a Named number has for a value, or "".
func (n *Number) NameOf(value int) string { return n.enum.NameOf(uint64(value)) }

// Type implements Value.
func (n *Number) Type() string {
	switch {
	case n.notation == float:
		return "f32"
	case n.notation == boolean:
		return "flag"
	case n.width < 8:
		return fmt.Sprintf("%d bits", n.width)
	default:
		return fmt.Sprintf("u%d", n.width)
	}
}

func (n *Number) address() any { return n.target }
func (n *Number) max() uint64  { return math.MaxUint64 >> (64 - n.width) }

func (n *Number) get() uint64 {
	switch target := n.target.(type) {
	case *uint8:
		return uint64(*target)
	case *uint16:
		return uint64(*target)
	case *uint32:
		return uint64(*target)
	case *uint64:
		return *target
	}
	return 0
}

func (n *Number) set(value uint64) {
	switch target := n.target.(type) {
	case *uint8:
		*target = uint8(value)
	case *uint16:
		*target = uint16(value)
	case *uint32:
		*target = uint32(value)
	case *uint64:
		*target = value
	}
}

func (n *Number) isDefault() bool {
	if n.stated != nil {
		return !*n.stated
	}
	return n.get() == n.fallback
}

func (n *Number) reset() { n.set(n.fallback) }

func (n *Number) parse(node *yamlio.Node) *yamlio.Fault {
	value, err := n.valueOf(node)
	if err != nil {
		return err
	}
	if n.set(value); n.stated != nil {
		*n.stated = true
	}
	return nil
}

func (n *Number) valueOf(node *yamlio.Node) (uint64, *yamlio.Fault) {
	text := node.Text()
	if n.enum != nil {
		if value, ok := n.enum.ValueOf(text); ok {
			return value, nil
		}
	}
	value, err := n.notation.parse(text, n.max())
	switch {
	case err == nil:
		return value, nil
	case errors.Is(err, strconv.ErrRange) && n.notation == float:
		return 0, yamlio.Faultf(node.Span, "is %s, which is too large for an f32; inf is infinity", node.Describe())
	case errors.Is(err, strconv.ErrRange):
		return 0, yamlio.Faultf(node.Span, "is %.40s, but its %d bits hold 0 to %d", text, n.width, n.max())
	case n.enum != nil:
		return 0, n.enum.refuse(node, "a number, ")
	default:
		fault := yamlio.Faultf(node.Span, "is %s, but must be %s", node.Describe(), n.notation.expectation())
		if n.notation == boolean {
			fault.Suggestion = cmp.Or(map[string]string{"0": "false", "1": "true"}[text], Closest(text, []string{"true", "false"}))
		}
		return 0, fault
	}
}

func (n *Number) print(p *printer, f *Field) {
	text, exact := n.spell(n.get(), p.dialect)
	switch {
	case exact:
	case p.asInput && n.notation == float:
		text, _ = n.spell(n.get(), Lossless)
	case p.asInput && n.notation == signed:
		text = strconv.Itoa(int(int32(n.get())))
	default:
		lossless, _ := n.spell(n.get(), Lossless)
		p.losef(f, "is %s, which LLVM's text cannot give back", lossless)
	}
	p.scalar(text)
}

// spell writes a value as YAML, and reports whether the dialect reads it back.
func (n *Number) spell(value uint64, dialect Dialect) (text string, exact bool) {
	if n.notation != named {
		return n.notation.spell(value, n.max(), dialect)
	}
	if name := n.enum.NameOf(value); name != "" {
		return name, true
	}
	return strconv.FormatUint(value, 10), dialect != LLVM
}

// Extract returns the integer in a field's bytes.
func Extract(data []byte, mask uint8) uint64 {
	if mask != 0 {
		return uint64(data[0] & mask >> bits.TrailingZeros8(mask))
	}
	return wire.Load(data)
}

// Format implements Leaf.
func (n *Number) Format(data []byte, mask uint8) string {
	value := Extract(data, mask)
	text, _ := n.notation.spell(value, n.max(), Lossless)
	if n.enum != nil && n.enum.NameOf(value) != "" {
		return text + " (" + n.enum.NameOf(value) + ")"
	}
	return text
}

// Overwrite implements Leaf.
func (n *Number) Overwrite(data []byte, mask uint8, node *yamlio.Node) *yamlio.Fault {
	value, err := n.valueOf(node)
	if err != nil {
		return err
	}
	if mask != 0 {
		value = uint64(data[0]&^mask) | value<<bits.TrailingZeros8(mask)
	}
	wire.Store(data, value)
	return nil
}
