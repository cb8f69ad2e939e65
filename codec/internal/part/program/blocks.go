package program

import (
	"bytes"

	"example.com/dxplay/codec/internal/bitstream"
	"example.com/dxplay/codec/internal/bitstream/bc"
	"example.com/dxplay/codec/internal/dxil/outline"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/memo"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// HasHeader reports whether data starts with a program header.
func HasHeader(data []byte) bool {
	return len(data) >= HeaderSize && bytes.HasPrefix(data[MagicOffset:], []byte(Magic))
}

// Module returns what can be read of some bitcode.
func Module(cache *memo.Cache, data []byte) *outline.Module {
	return memo.Get(cache, "module", data, outline.Read)
}

// LabelBitcode names the blocks of a module. It returns nil if there are none.
func LabelBitcode(cache *memo.Cache, data []byte, ledger *wire.Ledger) *schema.Field {
	blocks := memo.Get(cache, "blocks", data, outline.Skim)
	if len(blocks) == 0 || !ledger.Spend(2) {
		return nil
	}
	root := recordLabel("Bitcode", "The blocks of the LLVM bitcode.")
	root.Add(leafLabel("Magic", schema.Bytes(nil), 0, len(bitstream.Magic), "Always 42 43 C0 DE."))
	labelContents(&root, &outline.Block{Blocks: blocks, Body: blocks[0].Bytes.Start}, ledger)
	return &root
}

func recordLabel(key, doc string) schema.Field {
	return schema.Field{Key: key, Doc: doc, Value: schema.Record(nil, nil), Traits: schema.Hidden}
}

func leafLabel(key string, value schema.Value, start, end int, doc string) schema.Field {
	return schema.Field{Key: key, Doc: doc, Value: value, Traits: schema.Hidden, Bytes: loc.Span{Start: start, End: end}}
}

// labelContents names a block's inner blocks, and the runs of records between them.
func labelContents(parent *schema.Field, b *outline.Block, ledger *wire.Ledger) {
	const fieldsPerBlock = 7 // itself, its header, its length, two runs, and lists for both
	var labels []schema.Field
	var inner []*outline.Block // nil for a run
	pos := b.Body
	recordsUpTo := func(end int) {
		if pos < end {
			doc := parent.Doc + " The block has " + problem.Count(b.Records, "record") + ", packed without regard to bytes."
			labels, inner = append(labels, leafLabel("Records", schema.Bytes(nil), pos, end, doc)), append(inner, nil)
		}
	}
	done := 0
	for ; done < len(b.Blocks) && ledger.Spend(fieldsPerBlock); done++ {
		block := &b.Blocks[done]
		recordsUpTo(block.Bytes.Start)
		name, doc := bc.BlockName(block.ID)
		if block.Function != "" {
			doc = "The instructions of " + problem.Quote(outline.PlainName(block.Function)) + "."
		}
		labels, inner, pos = append(labels, recordLabel(name, doc)), append(inner, block), block.Bytes.End
	}
	if done == len(b.Blocks) {
		recordsUpTo(b.Bytes.End)
	}
	for i, f := range addGrouped(parent, labels) {
		if block := inner[i]; block != nil {
			f.Add(leafLabel("Header", schema.Bytes(nil), block.Bytes.Start, block.Body-4, "Opens the block: its ID, and the width of its abbreviation IDs."))
			f.Add(leafLabel("Length", schema.Stored(32), block.Body-4, block.Body, "The size of the block's contents in 4-byte words."))
			labelContents(f, block, ledger)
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
