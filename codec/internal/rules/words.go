package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/signature"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// nameIn spells a value by its name, or else as a number.
func nameIn[T wire.Unsigned](enum *schema.Enum, value T) string {
	if name := enum.NameOf(uint64(value)); name != "" {
		return name
	}
	return strconv.FormatUint(uint64(value), 10)
}

func flagNames(names []schema.Name, value uint32) string {
	var words []string
	for _, name := range names {
		if uint64(value)&name.Value != 0 {
			words, value = append(words, name.Name), value&^uint32(name.Value)
		}
	}
	if value != 0 {
		words = append(words, fmt.Sprintf("the bits 0x%X", value))
	}
	return strings.Join(words, " and ")
}

func hasFlag(names []schema.Name, value uint64, flag string) bool {
	return slices.ContainsFunc(names, func(name schema.Name) bool { return name.Name == flag && value&name.Value != 0 })
}

func describePlace(register uint32, mask uint8) string {
	if register == signature.NoRegister {
		return part.Components(mask) + " of no register"
	}
	return fmt.Sprintf("%s of register %d", part.Components(mask), register)
}

// pathInPart names a second field in a message whose subject already says which part is meant.
func (c checker) pathInPart(address any) string {
	path := c.Tree.Lookup(address).Path()
	if !strings.HasPrefix(path, "Parts[") { // a subobject's root signature has a tree of its own
		return path
	}
	return strings.SplitN(path, ".", 3)[2]
}
