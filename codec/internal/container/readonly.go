package container

import (
	"example.com/dxplay/codec/internal/label"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/part/rdat"
	"example.com/dxplay/codec/internal/part/rdef"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/part/shex"
	"example.com/dxplay/codec/internal/part/statistics"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// labelReadOnly names the insides of the parts that can only be given as Content.
func (im *Image) labelReadOnly() {
	for i := 0; i < len(im.Parts) && im.ledger.Spend(0); i++ {
		p := &im.Parts[i]
		open := func(key, doc string) *label.Reader {
			root := im.Tree.Lookup(p).AddRecord(key, doc)
			root.Traits = schema.Hidden | schema.Label
			return label.NewReader(p.Data, p.dataOffset(), &im.ledger, root)
		}
		switch p.Name {
		case "RDEF":
			rdef.Read(open("Reflection", "The shader's resources, and the variables in its buffers."))
		case "RDAT":
			im.labelRootSignatures(p, rdat.Label(open("RuntimeData", "What the runtime needs to know of a library."), psv.ResourceKinds))
		case "STAT":
			statistics.Label(open("Statistics", "What fxc counted in the program."))
		case "SHEX", "SHDR":
			shex.Label(open("Bytecode", "A program for shader model 4 or 5."))
		}
	}
}

func (im *Image) labelRootSignatures(p *Part, found []rdat.RootSignature) {
	for _, embedded := range found {
		if !im.ledger.Spend(1) {
			break
		}
		body, start := &rootsig.RootSignature{}, embedded.Bytes.Start
		wire.Read(p.Data[start-p.dataOffset():][:embedded.Bytes.Len()], start, &im.ledger, body.Layout)
		format := formatOf("RTS0")
		im.Tree.Graft(embedded.Subobject, format.Key, body.Describe(), format.Doc).Traits |= schema.Label
	}
	im.attach()
}
