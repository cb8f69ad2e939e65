package export

import (
	"errors"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/hlsl"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/problem"
)

// HLSL returns the container's root signature as bare HLSL text, with a warning
// for each thing that HLSL cannot express.
func HLSL(f *document.File) (text string, diagnostics []document.Diagnostic) {
	im := f.AsRead()
	signature, ok := container.BodyOf[*rootsig.RootSignature](im.Container, "RTS0")
	switch {
	case im.Find("RTS0") == nil:
		return "", document.Refusal(errors.New("the container has no root signature, which is an RTS0 part"))
	case !ok:
		return "", document.Refusal(errors.New("the root signature cannot be read to its end; its problems say why"))
	}
	var losses problem.List
	text = hlsl.Print(signature, &losses)
	return text, document.DiagnoseBytes(im, &losses)
}
