package container

import (
	"bytes"
	"strings"

	"example.com/dxplay/codec/internal/bitcode"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// Program returns the DXIL part's body, even if it is damaged. Its Bitcode is
// then as much as the part has.
func (c *Container) Program() (dxil *program.Program, ok bool) {
	if p := c.Find("DXIL"); p != nil {
		dxil, ok = p.Body.(*program.Program)
	}
	return dxil, ok
}

// InBitcode moves a span of a program's bitcode to its place in the file.
func (im *Image) InBitcode(p *program.Program, span loc.Span) loc.Span {
	origin := im.Tree.Lookup(&p.Bitcode).Bytes.Start
	return loc.Span{Start: origin + span.Start, End: origin + span.End}
}

// labelBitcode names the blocks of each module. The labels stand beside the run
// of bytes that they describe, which is what the text has.
func (im *Image) labelBitcode() {
	for i := range im.Parts {
		p := &im.Parts[i]
		format, field := formatOf("DXIL"), im.Tree.Lookup(p)
		if p.Name == "STAT" && len(p.Data) >= program.HeaderSize && bytes.HasPrefix(p.Data[program.MagicOffset:], []byte(program.Magic)) {
			body := format.New(p.context(im.Container))
			wire.Read(p.Data, p.dataOffset(), &im.ledger, body.Layout)
			im.Tree.Graft(field, format.Key, body.Describe(), "The module without its function bodies, kept for reflection.")
			im.attach()
		}
		if run := childOf(childOf(field, format.Key), "DXIL"); run != nil {
			im.labelModule(run)
		}
	}
}

func childOf(f *schema.Field, key string) *schema.Field {
	if f != nil {
		for _, child := range f.Children {
			if child.Key == key {
				return child
			}
		}
	}
	return nil
}

func (im *Image) labelModule(run *schema.Field) {
	data := im.Data[min(run.Bytes.Start, len(im.Data)):min(run.Bytes.End, len(im.Data))]
	blocks := bitcode.Read(data).Blocks
	if len(blocks) == 0 || !im.ledger.Spend(2) {
		return
	}
	l := blockLabeller{&im.ledger, run.Bytes.Start}
	root := run.Parent.Add(recordLabel("Bitcode", "The blocks of the LLVM bitcode."))
	root.Add(l.leaf("Magic", schema.Bytes(nil), 0, len(bitcode.Magic), "Always 42 43 C0 DE."))
	l.contents(root, &bitcode.Block{Blocks: blocks, Body: blocks[0].Bytes.Start})
}

// A blockLabeller names the blocks of bitcode that starts at origin in its file.
type blockLabeller struct {
	ledger *wire.Ledger
	origin int
}

func recordLabel(key, doc string) schema.Field {
	return schema.Field{Key: key, Doc: doc, Value: schema.Record(nil, nil), Traits: schema.Hidden}
}

func (l blockLabeller) leaf(key string, value schema.Value, start, end int, doc string) schema.Field {
	return schema.Field{Key: key, Doc: doc, Value: value, Traits: schema.Hidden, Bytes: loc.Span{Start: l.origin + start, End: l.origin + end}}
}

// contents labels a block's inner blocks, and the runs of records between them.
func (l blockLabeller) contents(parent *schema.Field, b *bitcode.Block) {
	const fieldsPerBlock = 7 // itself, its header, its length, two runs, and lists for both
	var labels []schema.Field
	var inner []*bitcode.Block // nil for a run
	pos := b.Body
	recordsUpTo := func(end int) {
		if pos < end {
			doc := parent.Doc + " The block has " + problem.Count(b.Records, "record") + ", packed without regard to bytes."
			labels, inner = append(labels, l.leaf("Records", schema.Bytes(nil), pos, end, doc)), append(inner, nil)
		}
	}
	done := 0
	for ; done < len(b.Blocks) && l.ledger.Spend(fieldsPerBlock); done++ {
		block := &b.Blocks[done]
		recordsUpTo(block.Bytes.Start)
		name, doc := block.Kind()
		if block.Function != "" {
			doc = "The instructions of " + problem.Quote(plainName(block.Function)) + "."
		}
		labels, inner, pos = append(labels, recordLabel(name, doc)), append(inner, block), block.Bytes.End
	}
	if done == len(b.Blocks) {
		recordsUpTo(b.Bytes.End)
	}
	for i, f := range addGrouped(parent, labels) {
		if block := inner[i]; block != nil {
			f.Add(l.leaf("Header", schema.Bytes(nil), block.Bytes.Start, block.Body-4, "Opens the block: its ID, and the width of its abbreviation IDs."))
			f.Add(l.leaf("Length", schema.Stored(32), block.Body-4, block.Body, "The size of the block's contents in 4-byte words."))
			l.contents(f, block)
		}
	}
}

// addGrouped adds fields to a record. Those that share a key become a list.
func addGrouped(parent *schema.Field, labels []schema.Field) []*schema.Field {
	uses := map[string]int{}
	for _, label := range labels {
		uses[label.Key]++
	}
	added := make([]*schema.Field, len(labels))
	for i, label := range labels {
		holder := parent
		if uses[label.Key] > 1 {
			if holder = childOf(parent, label.Key); holder == nil {
				holder = parent.AddList(label.Key, "The block has several of these, in this order.")
			}
			label.Key, label.Index = "", len(holder.Children)
		}
		added[i] = holder.Add(label)
	}
	return added
}

// plainName takes the HLSL name out of a mangled one, such as "\x01?main@@YAXXZ".
func plainName(name string) string {
	if rest, mangled := strings.CutPrefix(name, "\x01?"); mangled {
		name, _, _ = strings.Cut(rest, "@")
	}
	return name
}
