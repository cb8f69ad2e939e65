package explain

import (
	"strconv"

	"example.com/dxplay/codec/internal/sm4"
)

const components = "x|y|z|w"

// The ways to give an index.
const (
	index32 = iota
	index64
	indexRelative
	index32PlusRelative
	index64PlusRelative
)

// operand cuts an operand, with its indices and values. The names of its fields
// start with a prefix if it is itself an index of another operand.
func (c *cutter) operand(prefix string) {
	count := c.choice(2, prefix+"Components", "none|one|four|many", "How many components the operand has.")
	if count == 2 {
		c.selection(prefix)
	}
	c.unusedTo(12)
	kind, doc := sm4.Kind(c.peek(8)), "The kind of register."
	if kind.String() != "" {
		doc = sm4.Registers[kind].Doc
	}
	c.named(8, prefix+"Type", kind.String(), doc)
	forms := make([]uint32, c.number(2, prefix+"Indices", "How many indices follow: r0 has one, and cb0[3] has two."))
	for i := range forms {
		forms[i] = c.choice(3, prefix+"Form of index "+strconv.Itoa(i+1),
			"number|64-bit number|register|number + register|64-bit number + register", "What the index is made of.")
	}
	c.unusedTo(31)
	for more := c.flag(prefix+"Extended", "Whether a word of modifiers follows."); more && c.more(); {
		more = c.modifiers(prefix)
	}
	c.immediates(prefix, kind, count == 1)
	for i, form := range forms {
		c.index(prefix+"Index "+strconv.Itoa(i+1), form)
	}
}

func (c *cutter) selection(prefix string) {
	switch c.choice(2, prefix+"Selection", "mask|swizzle|one component", "How the next bits choose among x, y, z and w.") {
	case 0:
		c.mask(prefix+"Mask", "The components that are written or declared. The lowest bit is x.")
	case 1:
		for i := range uint32(4) {
			c.choice(2, prefix+"Swizzle "+nth(components, i), components, "The component that is read for "+nth(components, i)+".")
		}
	case 2:
		c.choice(2, prefix+"Component", components, "The one component that is read.")
	}
}

func (c *cutter) mask(name, doc string) {
	letters := ""
	for i := range uint32(4) {
		if c.peek(4)>>i&1 != 0 {
			letters += nth(components, i)
		}
	}
	if letters == "" {
		letters = "none"
	}
	c.named(4, name, letters, doc)
}

// modifiers cuts an extended operand token, and reports whether another follows.
func (c *cutter) modifiers(prefix string) bool {
	if c.choice(6, prefix+"Extension", "empty|modifiers", "What this word holds.") == 1 {
		c.choice(8, prefix+"Modifier", "none|negate|absolute|absolute, then negate", "What is done to the value as it is read.")
		c.listed(3, prefix+"Precision", sm4.Precisions, "The least precision that the GPU may use.")
		c.flag(prefix+"Non-uniform", "Whether the index of the resource may differ between threads.")
	}
	c.unusedTo(31)
	return c.flag(prefix+"Extended", "Whether another such word follows.")
}

func (c *cutter) index(name string, form uint32) {
	const doc = "The number of a register, or of an element in it."
	switch form {
	case index32, index32PlusRelative:
		c.number(32, name, doc)
	case index64, index64PlusRelative:
		c.number(32, name+", high word", doc)
		c.number(32, name+", low word", doc)
	}
	if form >= indexRelative && form <= index64PlusRelative && c.more() {
		c.operand(name + ": ")
	}
}

func (c *cutter) immediates(prefix string, kind sm4.Kind, single bool) {
	names, cut := []string{" x", " y", " z", " w"}, c.value
	if kind == sm4.Immediate64 {
		names, cut = []string{" xy", " zw"}, c.double
	}
	if single {
		names = []string{""}
	}
	if kind.Immediate() {
		for _, name := range names {
			cut(prefix + "Value" + name)
		}
	}
}
