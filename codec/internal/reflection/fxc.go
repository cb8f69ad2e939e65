package reflection

import (
	"cmp"
	"math"
	"strings"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/rdef"
	"example.com/dxplay/codec/internal/shader"
)

// The values of D3D_SHADER_VARIABLE_CLASS that have a layout.
const (
	classRowMajor    = 2
	classColumnMajor = 3
	classStruct      = 5
)

// The values of D3D_SHADER_INPUT_TYPE whose resources have texels.
const (
	inputTexture = 2
	inputRWTyped = 4
)

// The values of D3D_SRV_DIMENSION that have samples.
const (
	dimension2DMS      = 6
	dimension2DMSArray = 7
)

var (
	// By D3D_CBUFFER_TYPE. The third holds pointers to interfaces, which are no data.
	fxcBufferKinds = [...]BufferKind{CBuffer, TBuffer, "", Structured}
	// By D3D_RESOURCE_RETURN_TYPE.
	fxcTexels = [...]string{1: "unorm float", "snorm float", "int", "uint", "float", 7: "double"}
	// By D3D_SHADER_VARIABLE_TYPE.
	fxcScalars = [...]string{1: "bool", "int", "float", 19: "uint", 39: "double",
		52: "min8float", "min10float", "min16float", "min12int", "min16int", "min16uint"}
)

// wordOf returns nothing for a number that is not in the table.
func wordOf[T ~string](table []T, n uint32) T {
	if n >= uint32(len(table)) {
		return ""
	}
	return table[n]
}

// addRDEF adds the layouts, and completes the types of the resources.
func (r *Shader) addRDEF(s shader.Shader) {
	said, _ := s.Says(s.Find("RDEF"))
	stored := said.(rdef.Reflection)
	r.Source = "RDEF"
	var room budget
	arguments := map[string]string{} // of the types, by the names of their resources
	for _, b := range stored.Buffers {
		kind := wordOf(fxcBufferKinds[:], b.Type)
		if kind == "" {
			continue
		}
		members := fxcMembers(b.Variables, kind, 0, 0, &room)
		b.Name = strings.TrimPrefix(b.Name, "$$") // which fxc puts before a TextureBuffer<T>
		buffer := Buffer{Name: b.Name, Kind: kind, Size: b.Size, Members: members}
		if r.Buffers = append(r.Buffers, buffer); kind != Structured {
			arguments[b.Name] = buffer.viewed()
		} else if len(members) == 1 {
			arguments[b.Name] = members[0].Type
			array := b.Name
			for strings.HasSuffix(array, "[0]") {
				array = strings.TrimSuffix(array, "[0]")
			}
			arguments[array] = members[0].Type
		}
	}
	for _, record := range stored.Records {
		if record.Type == inputTexture || record.Type == inputRWTyped {
			arguments[record.Name] = fxcTexel(record)
		}
	}
	for i := range r.Resources {
		switch resource := &r.Resources[i]; {
		case resource.Name == "" || resource.Class == part.Sampler:
		case resource.Type == string(CBuffer) || resource.Type == string(TBuffer):
			resource.Type = typeOfBuffer(BufferKind(resource.Type), arguments[resource.Name])
		default:
			resource.Type = generic(resource.Type, arguments[resource.Name])
		}
	}
	if !stored.Complete {
		r.Missing = append(r.Missing, "RDEF is empty or damaged, so names and members may be missing.")
	}
	if room.exceeded {
		r.Missing = append(r.Missing, TooMany)
	}
}

func fxcTexel(r rdef.Record) string {
	scalar, components := wordOf(fxcTexels[:], r.ReturnType), uint32(r.Components())
	if scalar == "" {
		return ""
	}
	if scalar == "double" { // which counts as two
		components /= 2
	}
	if (r.Dimension == dimension2DMS || r.Dimension == dimension2DMSArray) && int32(r.Samples) > 0 {
		return vectorOf(scalar, components) + ", " + decimal(r.Samples)
	}
	return vectorOf(scalar, components)
}

func fxcMembers(variables []rdef.Variable, kind BufferKind, base uint32, depth int, room *budget) (members []Member) {
	for _, v := range variables {
		if !room.allows(depth) {
			break
		}
		t := v.Type
		m := Member{Name: v.Name, Offset: base + v.Start, Elements: uint32(t.Elements)}
		switch {
		case v.Start == math.MaxUint32: // a texture or a sampler, which takes no room
			continue
		case t.Class <= classColumnMajor && len(t.Members) == 0:
			m.Scalar, m.ScalarSize = cmp.Or(wordOf(fxcScalars[:], uint32(t.Base)), "unknown"), 4
			if m.Scalar == "double" {
				m.ScalarSize = 8
			}
			m.Rows, m.Columns = uint32(t.Rows), uint32(t.Columns)
			m.Matrix, m.RowMajor = t.Class >= classRowMajor, t.Class == classRowMajor
		case t.Class == classStruct || len(t.Members) > 0:
			m.Type, m.Members = cmp.Or(t.Name, "struct"), fxcMembers(t.Members, kind, m.Offset, depth+1, room)
		default:
			continue
		}
		m.finish(kind)
		m.Size = cmp.Or(v.Size, m.Size)
		members = append(members, m)
	}
	return members
}
