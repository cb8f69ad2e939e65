package program

import (
	"bytes"

	"example.com/dxplay/codec/internal/bitcode"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// HasHeader reports whether data starts with a program header.
func HasHeader(data []byte) bool {
	return len(data) >= HeaderSize && bytes.HasPrefix(data[MagicOffset:], []byte(Magic))
}

// LabelBitcode names the blocks of a program's module. The labels stand beside
// the run of bytes that they describe, which is what the text has.
func LabelBitcode(program *schema.Field, file []byte, ledger *wire.Ledger) {
	run := program.Child("DXIL")
	if run == nil {
		return
	}
	blocks := bitcode.Read(file[min(run.Bytes.Start, len(file)):min(run.Bytes.End, len(file))]).Blocks
	if len(blocks) == 0 || !ledger.Spend(2) {
		return
	}
	l := blockLabeller{ledger, run.Bytes.Start}
	root := program.Add(recordLabel("Bitcode", "The blocks of the LLVM bitcode."))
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
			doc = "The instructions of " + problem.Quote(bitcode.PlainName(block.Function)) + "."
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
			if holder = parent.Child(label.Key); holder == nil {
				holder = parent.AddList(label.Key, "The block has several of these, in this order.")
			}
			label.Key, label.Index = "", len(holder.Children)
		}
		added[i] = holder.Add(label)
	}
	return added
}
