package container

import "slices"

// debugParts are those that can hold a shader's source or its author's paths.
var debugParts = []string{"ILDB", "ILDN", "SRCI", "PDBI", "SPDB", "SDBG", "PRIV"}

// HoldsDebugData reports whether a part, or a container inside it, can give source or paths away.
func (p *Part) HoldsDebugData() bool {
	if p.Name == "LIBF" {
		if entries := TableLength(p.Data); entries <= MaxParts {
			table := make([]uint32, entries)
			for i := range table {
				table[i] = wordAt(p.Data, HeaderSize+4*i)
			}
			return slices.ContainsFunc(findParts(p.Data, table), func(inner Part) bool {
				return slices.Contains(debugParts, string(p.Data[inner.Offset:][:nameSize]))
			})
		}
	}
	return slices.Contains(debugParts, p.Name)
}
