package export

import (
	"slices"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/catalog"
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/decode"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
)

const documentEnd = "...\n"

// A litInput is the YAML half of a lit test, cut up by part. It knows what
// LLVM 22's tools refuse, and steers around that.
type litInput struct {
	image  *container.Image
	header string
	parts  []string

	// The run of yaml2obj that feeds obj2yaml may set macros, so that the plain
	// run still builds the file that obj2yaml cannot read.
	defines string   // as options, each with a space after it
	macros  []string // each as written, and then its value
}

// newLitInput keeps of yaml what yaml2obj can build, and adds the rest to losses.
func newLitInput(image *container.Image, yaml string, losses *problem.List) *litInput {
	var text strings.Builder
	for line := range strings.Lines(strings.TrimSuffix(yaml, documentEnd)) {
		// yaml2obj has one layout for a root signature, and refuses or ignores any other.
		key, _, _ := strings.Cut(strings.TrimLeft(line, " "), ":")
		if key != "RootParametersOffset" && key != "StaticSamplersOffset" && key != "RangesOffset" {
			text.WriteString(inertLine(line))
		}
	}
	const partStart = "\n  - Name:"
	pieces := strings.Split(strings.ReplaceAll(text.String(), partStart, "\n\x00"+partStart[1:]), "\x00")
	in := &litInput{image: image, header: pieces[0], parts: pieces[1:]}
	for _, i := range partsWith(losses, (*schema.Field).IsEnum) {
		losses.Warnf(&image.Parts[i], "has a value that yaml2obj has no name for, so all its fields are lost")
		in.parts[i] = bare(in.parts[i])
	}
	in.mendSizes(losses)
	return in
}

// mendSizes changes the sizes that yaml2obj would refuse, or build a corrupt file from.
func (in *litInput) mendSizes(losses *problem.List) {
	parts := in.image.Parts
	end := container.HeaderSize
	for i := range parts {
		p := &parts[i]
		if p.Size.Value != uint32(len(p.Data)) {
			losses.Warnf(p, "has a false Size, which yaml2obj cannot write")
		}
		if i+1 == len(parts) && p.Row().Is(catalog.InLLVM) && in.parts[i] == bare(in.parts[i]) && len(p.Data) > 0 {
			losses.Warnf(p, "is last and has no keys, so yaml2obj leaves its bytes out")
		}
		// After a part with keys, yaml2obj makes a gap too short, so the part takes the gap in.
		if end = p.Bytes().End; p.Body != nil && i+1 < len(parts) {
			end = parts[i+1].Offset
		}
		in.parts[i] = setValue(in.parts[i], "Size", strconv.Itoa(end-p.DataOffset()))
	}
	if in.image.Header.FileSize.Value < uint32(end) {
		losses.Warnf(nil, "the header's FileSize is too small, which yaml2obj cannot write")
		in.header = setValue(in.header, "FileSize", strconv.Itoa(end))
	}
}

// build returns the bytes that yaml2obj gives with the macros set, or nil if they would be corrupt.
func (in *litInput) build() []byte {
	var text strings.Builder
	text.WriteString(in.header)
	for _, part := range in.parts {
		if strings.HasPrefix(valueOf(part, "Name"), "[[") {
			part = bare(part) // yaml2obj ignores keys under another name
		}
		text.WriteString(part)
	}
	if file := document.Encode(strings.NewReplacer(in.macros...).Replace(text.String()), document.Options{}).File; file != nil {
		return file.Bytes()
	}
	return nil
}

// readBack returns what obj2yaml prints for the built bytes, after setting the
// macros that it needs to read them. It adds to limits what that leaves unchecked.
func (in *litInput) readBack(built []byte, limits *problem.List) string {
	var losses problem.List
	image, fields, err := decode.LLVM(built, &losses)
	if err == nil && len(image.Parts) == len(in.parts) && in.sidestep(image, &losses, limits) {
		losses = problem.List{}
		image, fields, err = decode.LLVM(in.build(), &losses)
	}
	if err != nil || len(image.Parts) != len(in.parts) {
		limits.Warnf(nil, "no field is checked, since yaml2obj does not build a sound container from this text")
		return ""
	}
	for _, i := range partsWith(&losses, (*schema.Field).IsFloat) {
		limits.Warnf(&in.image.Parts[i], "has floats that obj2yaml rounds, so only six digits of each are checked")
	}
	return fields
}

// sidestep sets macros that rename each part that obj2yaml would fail on, and
// align PSV0. It reports whether any were needed.
func (in *litInput) sidestep(built *container.Image, losses, limits *problem.List) bool {
	unnamed := partsWith(losses, (*schema.Field).IsEnum)
	program := slices.IndexFunc(built.Parts, func(p container.Part) bool { return p.Name == "DXIL" })
	obstacle := func(i int) string {
		p, text := &built.Parts[i], in.parts[i]
		switch {
		case !p.Row().Is(catalog.InLLVM):
		case p.Fault != nil, slices.Contains(unnamed, i), text == bare(text):
			return "has no fields that obj2yaml gives back"
		case !p.Row().Is(catalog.Signature) && slices.ContainsFunc(built.Parts[:i], func(q container.Part) bool { return q.Name == p.Name }):
			return "is a second " + p.Name + ", which obj2yaml refuses"
		case p.Name == "PSV0" && (program < 0 || in.parts[program] == bare(in.parts[program])):
			return "is a PSV0 without a program, which obj2yaml refuses"
		case p.Name == "RTS0" && valueOf(text, "Version") == "3" && strings.Contains(text, " Descriptor:\n"):
			return "has a root descriptor of version 1.2, which obj2yaml refuses"
		}
		return ""
	}
	for i := range built.Parts {
		p := &built.Parts[i]
		if why := obstacle(i); why != "" {
			limits.Warnf(&in.image.Parts[i], "%s, so it is renamed for obj2yaml and only its size is checked", why)
			in.parts[i] = setValue(in.parts[i], "Name", in.define("PART"+strconv.Itoa(i), p.Name, "skip"))
		} else if shift := -p.Offset & 3; p.Name == "PSV0" && shift != 0 && valueOf(in.parts[i], "Version") != "0" {
			limits.Warnf(&in.image.Parts[i], "is a PSV0 at an unaligned offset, which obj2yaml misreads, so the parts are moved by %s for it",
				problem.Count(shift, "byte"))
			in.move(shift)
		}
	}
	return in.defines != ""
}

// move sets macros that put a gap before the first part.
func (in *litInput) move(shift int) {
	var offsets, moved []string
	for i := range in.image.Parts {
		at := in.image.Parts[i].Offset
		offsets, moved = append(offsets, strconv.Itoa(at)), append(moved, strconv.Itoa(at+shift))
	}
	size := valueOf(in.header, "FileSize")
	n, _ := strconv.Atoi(size)
	start, _, _ := strings.Cut(setValue(in.header, "FileSize", in.define("FILESIZE", size, strconv.Itoa(n+shift))), "PartOffsets:")
	in.header = start + "PartOffsets:     [ " + in.define("OFFSETS", strings.Join(offsets, ", "), strings.Join(moved, ",")) + " ]\nParts:\n"
}

// define returns a macro that is plain by default, and value for obj2yaml.
func (in *litInput) define(name, plain, value string) string {
	macro := "[[" + name + "=" + plain + "]]"
	in.defines += "-D" + name + "=" + value + " "
	in.macros = append(in.macros, macro, value)
	return macro
}

// partsWith returns the index of each part in which a field of some kind has a loss.
func partsWith(losses *problem.List, kind func(*schema.Field) bool) (parts []int) {
	for _, loss := range losses.Items {
		if f, ok := loss.Subject.(*schema.Field); ok && kind(f) && !f.Is(schema.Extension) {
			index, _, _ := strings.Cut(strings.TrimPrefix(f.Path(), "Parts["), "]")
			if i, err := strconv.Atoi(index); err == nil {
				parts = append(parts, i)
			}
		}
	}
	return slices.Compact(parts)
}

// bare cuts a part's text down to its Name and Size.
func bare(part string) string {
	lines := strings.SplitAfterN(part, "\n", 3)
	return lines[0] + lines[1]
}

// valueOf returns what follows the first use of a key, on its line.
func valueOf(text, key string) string {
	_, rest, _ := strings.Cut(text, " "+key+": ")
	value, _, _ := strings.Cut(rest, "\n")
	return strings.TrimLeft(value, " ")
}

// setValue replaces what valueOf returns.
func setValue(text, key, value string) string {
	before, rest, _ := strings.Cut(text, " "+key+": ")
	return before + " " + key + ": " + strings.Replace(rest, valueOf(text, key), value, 1)
}
