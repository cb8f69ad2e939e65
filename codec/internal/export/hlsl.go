package export

import (
	"errors"
	"strings"
	"unicode"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/hlsl"
	"example.com/dxplay/codec/internal/library"
	"example.com/dxplay/codec/internal/part/rdat"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/problem"
)

// HLSL returns the container's root signature as bare HLSL text, with a warning
// for each thing that HLSL cannot express. Those of a library are declared as subobjects.
func HLSL(f *document.File) (text string, diagnostics []document.Diagnostic) {
	im := f.AsRead()
	signature, ok := container.BodyOf[*rootsig.RootSignature](im.Container, "RTS0")
	switch {
	case im.Find("RTS0") == nil && im.Find("RDAT") != nil:
		return libraryHLSL(im)
	case im.Find("RTS0") == nil:
		return "", document.Refusal(errors.New("the container has no root signature, which is an RTS0 part"))
	case !ok:
		return "", document.Refusal(errors.New("the root signature cannot be read to its end; its problems say why"))
	}
	var losses problem.List
	text = hlsl.Print(signature, &losses)
	return text, document.DiagnoseBytes(im, &losses)
}

// libraryHLSL declares each root signature of a library on a line of its own.
func libraryHLSL(im *container.Image) (string, []document.Diagnostic) {
	l, whole := library.Read(im)
	if !whole {
		return "", document.Refusal(errors.New("the library's RDAT part cannot be read to its end; its problems say why"))
	}
	var text strings.Builder
	var losses problem.List
	for _, s := range l.Subobjects {
		if s.Root == nil {
			continue
		}
		name := strings.Map(identifierRune, s.Name)
		if name != s.Name {
			losses.Warnf(l.Part, "has the subobject %s, whose name HLSL cannot spell", problem.Quote(s.Name)).Bytes = s.Bytes
		}
		if s.Kind == rdat.LocalRoot { // the declaration implies the flag
			s.Root.Flags &^= library.LocalFlag
		}
		var found problem.List
		bare := strings.ReplaceAll(strings.TrimSpace(hlsl.Print(s.Root, &found)), "\n", " ")
		l.Retell(s, &found, &losses)
		text.WriteString(s.Kind.String() + " " + name + ` = { "` + bare + "\" };\n")
	}
	if text.Len() == 0 {
		return "", document.Refusal(errors.New("the library has no root signature among its subobjects"))
	}
	return text.String(), document.DiagnoseBytes(im, &losses)
}

func identifierRune(r rune) rune {
	if unicode.IsLetter(r) || unicode.IsDigit(r) {
		return r
	}
	return '_'
}
