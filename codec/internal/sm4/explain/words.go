package explain

import (
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/sm4"
)

// opOf returns the op that a word such as "sample_l_indexable" starts with, and the suffixes after it.
func opOf(word string) (op *sm4.Op, suffixes string) {
	// No name is near this long, and the bound keeps a huge word cheap.
	for end := min(len(word), 100); end > 0; end = strings.LastIndexByte(word[:end], '_') {
		if op = sm4.Lookup(word[:end]); op != nil {
			return op, word[end:]
		}
	}
	return nil, ""
}

func describeVersion(v sm4.Version) string {
	kind := "library"
	if v.Stage() != sm4.Library {
		kind = nth("pixel|vertex|geometry|hull|domain|compute", uint32(v.Stage())) + " shader"
	}
	return "A " + kind + " for Shader Model " + v.Model().String() + "."
}

// kindOf returns the kind of register that a mention names.
func kindOf(m mention) (sm4.Kind, bool) {
	for kind, r := range sm4.Registers {
		hasIndex := m.number != "" || m.whole != m.name
		if r.Indexed == hasIndex && len(r.Name) == len(m.file) && strings.EqualFold(r.Name, m.file) {
			return sm4.Kind(kind), !sm4.Kind(kind).Immediate()
		}
	}
	return 0, false
}

// slots groups an op's parameters by the commas between them.
func slots(op *sm4.Op) (all [][]*sm4.Param) {
	joined := false
	for i := range op.Params {
		param := &op.Params[i]
		if joined || param.Type == sm4.Size {
			all[len(all)-1] = append(all[len(all)-1], param)
		} else {
			all = append(all, []*sm4.Param{param})
		}
		joined = param.Type == sm4.ReturnType || param.Role == sm4.InOpcode || op.Name == "dcl_indexrange"
		joined = joined && i == 0
	}
	return all
}

// slot returns the parameters that come after some commas.
func slot(op *sm4.Op, commas int) []*sm4.Param {
	all := slots(op)
	if op.Name == "printf" || op.Name == "errorf" {
		commas = 0 // any number of values follow the text
	}
	if commas < len(all) {
		return all[commas]
	}
	return nil
}

// signature lists what is written after an op's name, as in "dest, a, b".
func signature(op *sm4.Op, v sm4.Version) string {
	var b strings.Builder
	for _, params := range slots(op) {
		if b.Len() > 0 && params[0].In(v) {
			b.WriteByte(',')
		}
		for _, param := range params {
			switch {
			case param.Type == sm4.Size: // before 5.1, a buffer's is its operand's last index
				b.WriteString("[" + param.Name + "]")
			case !param.In(v):
			case param.Type == sm4.ReturnType:
				b.WriteString(" (type,type,type,type)")
			case param.Type == sm4.Space:
				b.WriteString(" space=N")
			default:
				b.WriteString(" " + param.Name)
			}
		}
	}
	return strings.TrimSpace(b.String())
}

// A vocabulary is the keywords that can stand in one place.
type vocabulary struct {
	name  string
	words []string // with "" for a value that has no name; some have several words
	doc   string   // for those that meanings lacks
}

const (
	returnTypeDoc  = "How a component of the resource is read."
	systemValueDoc = "What the register means to the system."
)

// vocabularies returns the keywords that can be written at a place in an op's line.
func vocabularies(op *sm4.Op, at place) (all []vocabulary) {
	returnTypes := vocabulary{"return type", sm4.ReturnTypes, returnTypeDoc}
	switch {
	case at.open == "(" && at.inHead && !op.Declaration && !strings.HasSuffix(at.before, "aoffimmi"):
		dimensions := vocabulary{"dimension", append(slices.Clip(sm4.Dimensions), "stride"), sm4.Dimension.Doc}
		if at.before == "" { // after offsets or [precise], it could be either
			return []vocabulary{returnTypes, dimensions}
		}
		return []vocabulary{dimensions}
	case at.open == "{" && len(op.Params) > 0 && slices.ContainsFunc(op.Params, func(p sm4.Param) bool { return p.IsOperand() }):
		return []vocabulary{{"qualifier", append(slices.Clip(sm4.Precisions), "nonuniform", "as"), ""}}
	case at.open == "[" && at.before == "" && !op.Declaration:
		return []vocabulary{{"qualifier", []string{"precise"}, sm4.Precise.Doc}}
	case at.inHead:
		return nil
	}
	for _, param := range slot(op, at.operand) {
		switch {
		case at.open == "(" && param.Type == sm4.ReturnType:
			all = append(all, returnTypes)
		case at.open != "":
		case param.Type == sm4.SystemValue:
			all = append(all, vocabulary{"system value", sm4.SystemValues, systemValueDoc})
		case param.Type == sm4.Space:
			all = append(all, vocabulary{"register space", []string{"space"}, ""})
		case param.Role == sm4.InOpcode:
			all = append(all, vocabulary{param.Name, param.Control.Names, param.Control.Doc})
		}
	}
	return all
}

// meaning explains a keyword, if there is more to say than what holds for all of its vocabulary.
func meaning(word, otherwise string) string {
	if _, rest, ok := strings.Cut(meanings, "\n"+word+" "); ok {
		doc, _, _ := strings.Cut(rest, "\n")
		return doc
	}
	return otherwise
}

const meanings = `
indexable Repeats the resource's shape and types from its declaration.
aoffimmi Adds a fixed number of texels, from -8 to 7, to each coordinate.
stride The bytes in each structure of a structured buffer.
space The register space, which keeps registers of the same number apart.
nonuniform The index of the resource may differ between threads.
as Converts from one precision to another.
def32 The full 32 bits.
min16f A float of at least 16 bits.
min2_8f A fixed-point number with at least 2 bits before the point and 8 after.
min16i A signed integer of at least 16 bits.
min16u An unsigned integer of at least 16 bits.
unorm An unsigned integer that is read as a float from 0 to 1.
snorm A signed integer that is read as a float from -1 to 1.
mixed Bits of no particular type, as in a raw or structured buffer.
constant Not interpolated: the whole primitive has one vertex's value.
linear Interpolated between the vertices.
centroid Interpolated at a point that the primitive covers.
noperspective Interpolated in screen space, with no correction for perspective.
sample Interpolated at each sample, so the shader runs for each.
immediateIndexed The buffer is indexed only by numbers.
dynamicIndexed The buffer may be indexed by registers.
mode_default The sampler filters texels.
mode_comparison The sampler compares texels with a reference, as for shadows.
refactoringAllowed A driver may reorder arithmetic that is not marked precise.
enableDoublePrecisionFloatOps The program uses doubles.
forceEarlyDepthStencil The depth and stencil tests come before the shader runs.
enableRawAndStructuredBuffers A Shader Model 4 program uses raw or structured buffers.
skipOptimization Asks the driver not to optimize the program.
enableMinimumPrecision The program uses values that may have fewer than 32 bits.
enable11_1DoubleExtensions The program uses the instructions for doubles that Direct3D 11.1 added.
enable11_1ShaderExtensions The program uses msad.
allResourcesBound The application binds every resource that the program declares.
position SV_Position: where the vertex or pixel is.
clip_distance SV_ClipDistance: the primitive is cut off where this is negative.
cull_distance SV_CullDistance: the primitive is dropped if this is negative at every vertex.
rendertarget_array_index SV_RenderTargetArrayIndex: the slice that is drawn to.
viewport_array_index SV_ViewportArrayIndex: the viewport that is drawn to.
vertex_id SV_VertexID: the number of the vertex.
primitive_id SV_PrimitiveID: the number of the primitive.
instance_id SV_InstanceID: the number of the instance.
is_front_face SV_IsFrontFace: whether the triangle faces the viewer.
sampleIndex SV_SampleIndex: the sample that the shader runs for.
`
