package change

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/bitstream"
	"example.com/dxplay/codec/internal/catalog"
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/textform"
	"example.com/dxplay/codec/internal/wire"
)

// rawContent judges data that is to go, as it is, into a part whose format is known.
func rawContent(f *document.File, r Replacement) (partContent, error) {
	row := catalog.Of(r.Name)
	if row.Is(catalog.Bitcode) && bytes.HasPrefix(r.Data, []byte(bitstream.Magic)) {
		return wrapBitcode(f, r), nil
	}
	data := string(r.Data)
	subject := fmt.Sprintf("%s (%s)", r.Name, row.Purpose)
	// Flags can be anything, even another format's magic.
	if kind, _ := textform.Lookalike(data); kind != "" && len(data) != row.Size && (kind != textform.PDB || r.Name != "SPDB") {
		return partContent{}, fmt.Errorf("the file is %s, which cannot be the part %s", kind, subject)
	}
	why := misfit(f, r)
	if why == "" {
		return partContent{data: r.Data}, nil
	}
	switch kind := textform.BinaryKind(data, document.PlainText(data)); {
	case textform.IsListing(document.PlainText(data)):
		why = "it is a listing, which must be assembled into the container instead"
	case isProse(data):
		why = "it is text, and neither YAML nor a container written out"
	case kind != "" && kind != textform.UnknownBinary && !strings.Contains(kind, "bare "+r.Name):
		why += "; it looks like " + kind
	}
	message := fmt.Sprintf("the file cannot be read as the part %s: %s", subject, why)
	return partContent{data: r.Data, misfit: true, diagnostics: []document.Diagnostic{{Level: problem.Warning, Message: message}}}, nil
}

// misfit says why raw data cannot be read as its part, or returns "".
func misfit(f *document.File, r Replacement) string {
	if size := catalog.Of(r.Name).Size; size > 0 && len(r.Data) != size {
		return fmt.Sprintf("it has %s, not %d", problem.Count(len(r.Data), "byte"), size)
	}
	if len(r.Data) == 0 {
		return "it is empty"
	}
	parts := []container.RawPart{{Name: r.Name, Data: r.Data}}
	if dxil := f.AsRead().Find("DXIL"); dxil != nil && r.Name == "PSV0" { // whose first version takes its stage from there
		parts = append(parts, container.RawPart{Name: dxil.Name, Data: dxil.Data})
	}
	data, err := container.Assemble(container.Header{Major: 1}, "", parts)
	if err != nil {
		return err.Error()
	}
	im, err := container.Read(data)
	if err != nil {
		return err.Error()
	}
	p := &im.Parts[0]
	switch body := p.Body.(type) {
	case *rootsig.RootSignature:
		if body.Version < rootsig.Version10 || body.Version > rootsig.Version12 {
			return "it does not start with the version 1, 2 or 3"
		}
	case *program.Program:
		if body.Magic != program.Magic {
			return "it starts with neither a program header nor bitcode"
		}
	}
	if fault := im.ReadOnlyFaults()[p]; p.Fault != nil && !p.Fault.OverBudget || fault != nil {
		return "it is cut short, or its counts and offsets lead outside it"
	}
	return ""
}

// wrapBitcode puts the header of the part that is replaced, or else of another program, before bitcode.
func wrapBitcode(f *document.File, r Replacement) partContent {
	im := f.AsRead()
	for _, name := range slices.Concat([]string{r.Name}, catalog.With(catalog.Bitcode)) {
		p, header := im.Find(name), &program.Program{}
		if p == nil {
			continue
		}
		fault := wire.Read(p.Data, 0, &wire.Ledger{}, header.Layout)
		start := program.MagicOffset + int64(header.BitcodeOffset.Value)
		switch {
		case header.Magic != program.Magic || start < program.HeaderSize || start > int64(len(p.Data)):
		case fault == nil && bytes.Equal(header.Bitcode, r.Data):
			return partContent{data: p.Data}
		default:
			return partContent{data: withBitcode(p.Data[:start], r.Data)}
		}
	}
	header := &program.Program{Major: 6, Magic: program.Magic, DXILMajor: 1}
	if info, ok := container.BodyOf[*psv.Info](im.Container, "PSV0"); ok {
		header.ShaderKind = uint16(info.Stage)
	}
	header.BitcodeOffset.Fill(program.HeaderSize - program.MagicOffset)
	data := make([]byte, program.HeaderSize)
	wire.Write(data, 0, &wire.Ledger{}, header.Layout)
	return partContent{data: withBitcode(data, r.Data), diagnostics: []document.Diagnostic{{Level: problem.Warning, Message: fmt.Sprintf(
		"the container has no program header to keep, so the bitcode got one for a %s shader of model 6.0; correct that if it is wrong",
		strings.ToLower(part.Stages.NameOf(uint64(header.ShaderKind))))}}}
}

// withBitcode returns a program: a header with its two sizes set afresh, and the bitcode padded to whole words.
func withBitcode(header, module []byte) []byte {
	const sizeAt, bitcodeSizeAt = 4, 20
	data := make([]byte, wire.Align4(len(header)+len(module)))
	copy(data[copy(data, header):], module)
	binary.LittleEndian.PutUint32(data[sizeAt:], uint32(len(data)/4))
	binary.LittleEndian.PutUint32(data[bitcodeSizeAt:], uint32(len(module)))
	return data
}
