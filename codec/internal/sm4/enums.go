package sm4

import (
	"strconv"
	"strings"
)

const (
	hexDigits  = "0123456789abcdef"
	components = "xyzw"
)

// Names of values, as listings spell them. A value with no name has "".
var (
	Dimensions = names("unknown buffer texture1d texture2d texture2dms texture3d texturecube texture1darray " +
		"texture2darray texture2dmsarray texturecubearray raw_buffer structured_buffer")
	ReturnTypes  = names("- unorm snorm sint uint float mixed double <continued> <unused>")
	Precisions   = names("def32 min16f min2_8f - min16i min16u")
	DataClasses  = names("comment debuginfo opaque constants message clipplanes")
	SystemValues = names("undefined position clip_distance cull_distance rendertarget_array_index viewport_array_index " +
		"vertex_id primitive_id instance_id is_front_face sampleIndex " +
		"finalQuadUeq0EdgeTessFactor finalQuadVeq0EdgeTessFactor finalQuadUeq1EdgeTessFactor finalQuadVeq1EdgeTessFactor " +
		"finalQuadUInsideTessFactor finalQuadVInsideTessFactor " +
		"finalTriUeq0EdgeTessFactor finalTriVeq0EdgeTessFactor finalTriWeq0EdgeTessFactor finalTriInsideTessFactor " +
		"finalLineDetailTessFactor finalLineDensityTessFactor barycentrics shading_rate cull_primitive")
)

// names splits a list in which "-" is a gap and "+" a space.
func names(list string) []string {
	all := strings.Fields(list)
	for i, name := range all {
		all[i] = strings.ReplaceAll(strings.TrimPrefix(name, "-"), "+", " ")
	}
	return all
}

func nameIn(names []string, value uint32) string {
	if value < uint32(len(names)) {
		return names[value]
	}
	return ""
}

// A Control is a field of an opcode token, within bits 11 to 23.
type Control struct {
	Name         string
	Shift, Width int
	Names        []string // by value, or by bit for Flags; nil for a number or a mask
	Doc          string
}

// Of returns the control's value in an opcode token.
func (c *Control) Of(token uint32) uint32 { return token >> c.Shift & c.most() }

func (c *Control) most() uint32 { return 1<<c.Width - 1 }

// The controls that are known by more than their row.
var (
	Saturate  = &Control{"saturate", 13, 1, names("- sat"), "Clamps the result to the range 0 to 1."}
	Precise   = &Control{"precise", 19, 4, nil, "The components that a driver may not compute in another way."}
	Dimension = &Control{"dimension", 11, 5, Dimensions, "The shape of the resource."}
	Samples   = &Control{"samples", 16, 7, nil, "The samples in each texel, or 0 if that is left open."}
	Flags     = &Control{"flags", 11, 13, names("refactoringAllowed enableDoublePrecisionFloatOps forceEarlyDepthStencil " +
		"enableRawAndStructuredBuffers skipOptimization enableMinimumPrecision enable11_1DoubleExtensions " +
		"enable11_1ShaderExtensions allResourcesBound"), "What the whole program allows or needs."}

	test          = &Control{"test", 18, 1, names("z nz"), "Whether the condition holds if all its bits are 0 (z), or if any is 1 (nz)."}
	sizeFormat    = &Control{"sizeFormat", 11, 2, names("- rcpfloat uint"), "Gives sizes as floats, as their reciprocals or as integers."}
	countFormat   = &Control{"countFormat", 11, 1, names("- uint"), "Gives the count as a float or as an integer."}
	interpolation = &Control{"interpolation", 11, 4, names("undefined constant linear linear+centroid linear+noperspective " +
		"linear+noperspective+centroid linear+sample linear+noperspective+sample"), "How the value varies across a primitive."}
)

var controls = []*Control{
	Saturate, Precise, Dimension, Samples, Flags, test, sizeFormat, countFormat, interpolation,
	{"access", 11, 1, names("immediateIndexed dynamicIndexed"), "Whether a register is ever used as an index into the buffer."},
	{"mode", 11, 4, names("mode_default mode_comparison mode_mono"), "Whether the sampler filters or compares."},
	{"topology", 11, 7, names("undefined pointlist linelist linestrip trianglelist trianglestrip - - - - " +
		"linelistadj linestripadj trianglelistadj trianglestripadj"), "What the emitted vertices form."},
	{"primitive", 11, 6, primitives(), "What each run of the shader is given."},
	{"points", 11, 6, nil, "The control points in a patch."},
	{"domain", 11, 2, names("domain_undefined domain_isoline domain_tri domain_quad"), "The shape that is tessellated."},
	{"partitioning", 11, 3, names("partitioning_undefined partitioning_integer partitioning_pow2 " +
		"partitioning_fractional_odd partitioning_fractional_even"), "How the tessellator divides an edge."},
	{"output", 11, 3, names("output_undefined output_point output_line output_triangle_cw output_triangle_ccw"), "What the tessellator makes."},
	{"coherent", 16, 1, names("- glc"), "Makes writes visible to all thread groups."},
	{"ordered", 17, 1, names("- rov"), "Orders accesses as the primitives were ordered."},
	{"counter", 23, 1, names("- opc"), "The buffer has a counter that keeps its order."},
	{"indexed", 11, 1, names("- dynamicindexed"), "Whether a register is ever used as an index into the array."},
	{"globalFence", 14, 1, names("- uglobal"), "Finishes UAV accesses, as the whole device sees them."},
	{"groupFence", 13, 1, names("- ugroup"), "Finishes UAV accesses, as the thread group sees them."},
	{"sharedFence", 12, 1, names("- g"), "Finishes accesses to shared memory."},
	{"threads", 11, 1, names("- t"), "Waits for all threads of the group."},
}

func primitives() []string {
	all := names("undefined point line triangle - - lineadj triangleadj")
	for points := uint32(1); points <= 32; points++ {
		all = append(all, "patch"+decimal(points))
	}
	return all
}

func decimal(n uint32) string { return strconv.FormatUint(uint64(n), 10) }
