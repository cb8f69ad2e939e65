package container

import (
	"slices"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// A Patch is one of Field with Value, Offset with Bytes, or Truncate.
type Patch struct {
	Field    string
	Value    schema.Literal
	Offset   wire.Auto[uint64]
	Bytes    []byte
	Truncate wire.Auto[uint64]
}

func (p *Patch) describe(v *schema.Visitor) {
	v.Field("Field", schema.String(&p.Field), "The path of a field to overwrite, as explain shows it.", schema.Extension)
	v.Field("Value", &p.Value, "What to store in that field.", schema.Extension)
	v.Field("Offset", schema.Optional(&p.Offset).Hex(), "Where in the file to put Bytes. Past the end, the file is extended.", schema.Extension)
	v.Field("Bytes", schema.Bytes(&p.Bytes), "What to put at that offset.", schema.Extension)
	v.Field("Truncate", schema.Optional(&p.Truncate), "The length to cut the file to.", schema.Extension)
}

func (p *Patch) check(problems *problem.List) {
	given := [...]bool{p.Field != "", p.Value.Node != nil, p.Offset.Stated, p.Bytes != nil, p.Truncate.Stated}
	switch given {
	case [...]bool{true, true, false, false, false}, [...]bool{false, false, false, false, true}:
	case [...]bool{false, false, true, true, false}:
		if p.Offset.Value > MaxSize || int(p.Offset.Value)+len(p.Bytes) > MaxSize {
			problems.Errorf(&p.Offset.Value, "is %d, so the patch ends past the limit of 32 MiB on a container", p.Offset.Value)
		}
	default:
		if problems.Errors() == 0 { // else a refused value may be the cause
			problems.Errorf(p, "must have Field and Value, or Offset and Bytes, or Truncate alone")
		}
	}
}

// patch applies the patches. Each writes only what no later one cuts off, so
// that cutting and extending in turns costs nothing.
func (im *Image) patch(problems *problem.List) {
	patches := im.Patches
	if len(patches) == 0 {
		return
	}
	targets := im.patchTargets(problems)
	survives := make([]int, len(patches)+1) // the length kept by all patches from this one on
	survives[len(patches)] = MaxSize
	for i, p := range slices.Backward(patches) {
		if survives[i] = survives[i+1]; p.Truncate.Stated {
			survives[i] = int(min(uint64(survives[i]), p.Truncate.Value))
		}
	}
	data := make([]byte, im.patchedLength(targets, problems))
	copy(data, im.Data[:min(len(im.Data), survives[0])])
	im.patched = map[*schema.Field]*schema.Field{}
	for i := range patches {
		p, kept := &patches[i], data[:min(len(data), survives[i])]
		switch target := targets[i]; {
		case target != nil:
			im.patchField(p, target, kept, problems)
		case p.Offset.Stated:
			start := min(int(p.Offset.Value), len(kept))
			written := loc.Span{Start: start, End: start + copy(kept[start:], p.Bytes)}
			im.Tree.Lookup(&p.Bytes).Bytes = written
			im.warnIfDigestWins(p, written, problems)
		}
	}
	im.Data = data
}

// patchTargets finds the field that each patch names, if it names one.
func (im *Image) patchTargets(problems *problem.List) []*schema.Field {
	targets := make([]*schema.Field, len(im.Patches))
	var byPath map[string]*schema.Field
	for i := range im.Patches {
		p := &im.Patches[i]
		if p.Field == "" {
			continue
		}
		if byPath == nil {
			byPath = im.leavesByPath()
		}
		if targets[i] = byPath[p.Field]; targets[i] != nil || problems.Errors() > problem.Limit {
			continue
		}
		if guess := im.Tree.ClosestPath(p.Field); guess != "" {
			problems.Errorf(&p.Field, "is %s, which is no field with bytes; did you mean %s?", problem.Quote(p.Field), guess).
				Respell(`"` + guess + `"`)
		} else {
			problems.Errorf(&p.Field, "is %s, which is no field with bytes; explain lists their paths", problem.Quote(p.Field))
		}
	}
	return targets
}

func (im *Image) leavesByPath() map[string]*schema.Field {
	im.labelContent()
	byPath := map[string]*schema.Field{}
	for f := range im.Tree.Root.All() {
		if f.Bytes.Len() > 0 {
			byPath[f.Path()] = f
		}
	}
	return byPath
}

func (im *Image) patchedLength(targets []*schema.Field, problems *problem.List) int {
	length := len(im.Data)
	for i := range im.Patches {
		switch p := &im.Patches[i]; {
		case p.Offset.Stated:
			length = max(length, int(p.Offset.Value)+len(p.Bytes))
		case p.Truncate.Value > uint64(length):
			problems.Warnf(&p.Truncate.Value, "is %d and has no effect: the file has only %d bytes", p.Truncate.Value, length)
		case p.Truncate.Stated:
			length = int(p.Truncate.Value)
		case targets[i] != nil && targets[i].Bytes.Start >= length:
			problems.Warnf(p, "has no effect: an earlier patch cut that field off")
		}
	}
	return length
}

func (im *Image) patchField(p *Patch, target *schema.Field, kept []byte, problems *problem.List) {
	span := target.Bytes
	start, end := min(span.Start, len(kept)), min(span.End, len(kept))
	field := kept[start:end]
	if len(field) < span.Len() { // it is cut off, but the value is still checked
		field = slices.Concat(field, make([]byte, min(span.Len()-len(field), 1<<16)))
		defer copy(kept[start:end], field)
	}
	if err := target.Value.(schema.Leaf).Overwrite(field, target.Mask, p.Value.Node); err != nil {
		found := problems.Errorf(&p.Value, "%s", err.Message)
		found.Text, found.Suggestion, found.Slip = err.Span, err.Suggestion, err.Slip
	}
	im.patched[target] = im.Tree.Lookup(&p.Value)
	im.warnIfDigestWins(p, span, problems)
}

// IsComputedDigest reports whether a field is the header's digest, and is written after the patches.
func (im *Image) IsComputedDigest(f *schema.Field) bool {
	return isComputed(im.Header.HashMode) && f == im.Tree.Lookup(&im.Header.Hash)
}

func (im *Image) warnIfDigestWins(p *Patch, span loc.Span, problems *problem.List) {
	if isComputed(im.Header.HashMode) && span.Len() > 0 && span.Start < digestEnd && span.End > digestStart {
		problems.Warnf(p, "has no effect on the digest, which is computed afterwards; state Header.Hash instead")
	}
}
