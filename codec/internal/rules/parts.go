package rules

import (
	"bytes"
	"slices"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/compilerversion"
	"example.com/dxplay/codec/internal/part/debugname"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/part/shaderhash"
	"example.com/dxplay/codec/internal/part/signature"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/wire"
)

var (
	// A program header has DXIL at its byte 8.
	programMagic = warning("program-magic", byReader)
	// A size stored in a program header, ILDN or VERS agrees with the bytes.
	statedSize = warning("stated-size", byFormat)
	// No two parts have the same name, except a library's LIBF functions.
	partRepeated = warning("part-repeated", byValidator)
	// A DXIL shader has SFI0, PSV0 and a signature part for each list of elements in PSV0. Once it has a module, it has
	// ISG1 and OSG1 even if they are empty. A DXIL library has RDAT.
	partMissing = warning("part-missing", byValidator)
	// A DXIL library has no signatures, PSV0 or RTS0, and only a library has RDAT or VERS. Only hull, domain and mesh
	// shaders have PSG1.
	partMisplaced = warning("part-misplaced", byValidator)
	// Beside a module, each part is one that DXC's validator knows. Any other must be added after validation.
	partForeign = note("part-foreign", byValidator)
	// Beside DXIL, SFI0 has 8 bytes and HASH has 20, and no more.
	partOversized = warning("part-oversized", byValidator)
	// After the strings of a library's VERS come zeros up to a multiple of four bytes, and nothing else.
	versionEnd = warning("version-end", byValidator)
	// Beside DXIL, PRIV is the last part. Compilers keep it so, and LLVM after 22 insists; DXC's validator does not mind.
	privNotLast = note("priv-not-last", byLLVM)
	// ILDB and DXIL have the same shader kind.
	debugKind = warning("debug-kind", byLLVM)
	// HASH holds the MD5 of the bitcode, by which tools find a shader's debug data. DXC's validator checks only the part's
	// size.
	hashMismatch = warning("hash-mismatch", byFormat)
	// With IncludesSource, HASH is the MD5 of ILDB's bitcode. Where it is not, the module that was hashed is gone. Xbox
	// compilers, which move the bitcode, hash something else.
	hashUnchecked = note("hash-unchecked", byUs)
)

var (
	shaderOnlyParts  = []string{"ISG1", "OSG1", "PSG1", "PSV0", "RTS0"}
	libraryOnlyParts = []string{"RDAT", "VERS"}
	commonParts      = []string{"SFI0", "HASH", "DXIL", "ILDB", "ILDN", "STAT", "RDEF", "PRIV"}
	validatedParts   = slices.Concat(commonParts, shaderOnlyParts, libraryOnlyParts)
	patchStages      = []part.Stage{part.Hull, part.Domain, part.Mesh}
)

// checkBody applies the rules of one kind of part, which was read to its end.
func (c checker) checkBody(p *container.Part) {
	switch body := p.Body.(type) {
	case *rootsig.RootSignature:
		c.checkRootSignature(body)
	case *psv.Info:
		c.checkPSV(p, body)
	case *signature.Signature:
		c.checkSignature(body)
	case *program.Program:
		if body.Magic != program.Magic {
			c.report(programMagic, &body.Magic, `is %s, but must be "DXIL"`, problem.Quote(body.Magic))
		}
		if words := wire.Align4(len(p.Data)) / 4; body.Size.Value != uint32(words) {
			c.report(statedSize, &body.Size.Value, "is %d, but it counts words and the part has %d", body.Size.Value, words).Suggest(words)
		}
	case *debugname.DebugName:
		if int(body.Length.Value) != len(body.Name) {
			c.report(statedSize, &body.Length.Value, "is %d, but the name has %d bytes", body.Length.Value, len(body.Name)).Suggest(len(body.Name))
		}
	case *compilerversion.Version:
		if size := body.StoredStringsSize(); body.StringsSize.Value != uint32(size) {
			c.report(statedSize, &body.StringsSize.Value, "is %d, but the strings take %d bytes", body.StringsSize.Value, size).Suggest(size)
		} else {
			c.checkVersionEnd(p, size)
		}
	}
}

// checkVersionEnd leaves the VERS of a PDB alone, which no validator sees.
func (c checker) checkVersionEnd(p *container.Part, stringsSize int) {
	const header = 16
	padding := make([]byte, wire.Align4(stringsSize)-stringsSize)
	if c.Find("RDAT") != nil && !bytes.Equal(p.Data[header+stringsSize:], padding) {
		c.report(versionEnd, &p.Name, "is VERS, which must end with its strings and %s of zero padding", problem.Count(len(padding), "byte"))
	}
}

func (c checker) checkRepeats() {
	first := map[string]int{}
	for i := range c.Parts {
		p := &c.Parts[i]
		if earlier, seen := first[p.Name]; !seen {
			first[p.Name] = i
		} else if p.Name != "LIBF" {
			c.report(partRepeated, &p.Name, "is %s, like Parts[%d]; a container has one part of a name", problem.Quote(p.Name), earlier)
		}
	}
}

func (c checker) checkProgram(dxil *program.Program) {
	isLibrary := dxil.ShaderKind == uint16(part.Library)
	what, needed, misplaced := "shader", []string{"SFI0", "PSV0"}, libraryOnlyParts
	if isLibrary {
		what, needed, misplaced = "library", []string{"RDAT"}, shaderOnlyParts
	}
	for _, name := range needed {
		if c.Find(name) == nil {
			c.report(partMissing, c.Find("DXIL"), "is a DXIL %s, so the container needs the part %s too", what, name)
		}
	}
	for i := range c.Parts {
		switch p := &c.Parts[i]; {
		case slices.Contains(misplaced, p.Name):
			c.report(partMisplaced, &p.Name, "is %s, which a DXIL %s may not have; remove it", p.Name, what)
		case p.Name == "PSG1" && !slices.Contains(patchStages, part.Stage(dxil.ShaderKind)):
			c.report(partMisplaced, &p.Name, "is PSG1, which only hull, domain and mesh shaders may have; remove it")
		case !slices.Contains(validatedParts, p.Name) && !isPlaceholder(dxil):
			c.report(partForeign, &p.Name, "is %s, which DXC's validator refuses; it can only be added after validation", problem.Quote(p.Name))
		}
	}
	if !isLibrary {
		c.checkSignatureParts(dxil)
	}
	c.checkExactSize("SFI0", 8)
	c.checkExactSize("HASH", 20)
	if p := c.Find("PRIV"); p != nil && p != &c.Parts[len(c.Parts)-1] {
		c.report(privNotLast, &p.Name, "is PRIV, which LLVM after 22 takes only as the last part")
	}
	if debug, ok := container.BodyOf[*program.Program](c.Container, "ILDB"); ok && debug.ShaderKind != dxil.ShaderKind {
		c.report(debugKind, &debug.ShaderKind, "is %s, but DXIL's is %s", nameIn(part.Stages, debug.ShaderKind), nameIn(part.Stages, dxil.ShaderKind)).
			Suggest(dxil.ShaderKind)
	}
	c.checkHash(dxil)
	c.checkCopies(dxil)
	c.checkBitcode(dxil)
}

// checkExactSize leaves a part that is too short to part-unreadable.
func (c checker) checkExactSize(name string, size int) {
	if p := c.Find(name); p != nil && len(p.Data) > size {
		c.report(partOversized, &p.Size.Value, "is %d, but %s must have exactly %d bytes", p.Size.Value, name, size).Suggest(size)
	}
}

func (c checker) checkSignatureParts(dxil *program.Program) {
	info, hasInfo := container.BodyOf[*psv.Info](c.Container, "PSV0")
	for side, name := range signatureNames {
		switch {
		case c.Find(name) != nil:
		case hasInfo && len(info.Signatures[side].Elements) > 0:
			elements := len(info.Signatures[side].Elements)
			c.report(partMissing, c.Find("PSV0"), "has %s for %s, so the container needs that part too", problem.Count(elements, "element"), name)
		case side != psv.PatchOrPrim && !isPlaceholder(dxil):
			c.report(partMissing, c.Find("DXIL"), "is a DXIL shader, so the container needs an %s part too, even an empty one", name)
		}
	}
}

func (c checker) checkHash(dxil *program.Program) {
	hash, ok := container.BodyOf[*shaderhash.Hash](c.Container, "HASH")
	if !ok {
		return
	}
	switch want, _ := hash.Expected(); {
	case bytes.Equal(want, hash.Digest):
	case dxil.BitcodeOffset.Value != program.HeaderSize-program.MagicOffset:
		c.report(hashUnchecked, &hash.Digest, "was not checked: the bitcode is not at its usual offset, and Xbox compilers, which move it, hash something else")
	case hash.Flags&shaderhash.IncludesSource != 0:
		c.report(hashUnchecked, &hash.Digest, "was not checked: it covers the source, and no module here gives it")
	default:
		c.report(hashMismatch, &hash.Digest, "does not match the bitcode, whose MD5 is %x; auto keeps it up to date", want).Suggest("auto")
	}
}
