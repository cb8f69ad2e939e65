package document

import (
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/yamlio"
)

// rederive returns the fix that leaves parts with only their names, and has the program fill them in.
func (d *Document) rederive(names []string) *Fix {
	edits := d.derivation(names)
	if edits == nil {
		return nil
	}
	return &Fix{Title: "Derive " + strings.Join(names, ", ") + " from the program", Edits: d.Unexpand(edits...)}
}

func (d *Document) derivation(names []string) []yamlio.Edit {
	p, ok := container.BodyOf[*program.Program](d.Image.Container, "DXIL")
	if !ok {
		return nil
	}
	flag, ok := d.SetKey(d.Image.Tree.Lookup(&p.Derive), "true")
	if !ok {
		return nil
	}
	edits := []yamlio.Edit{flag}
	for _, name := range names {
		held := d.Image.Find(name)
		if held == nil { // a patch gave it that name
			return nil
		}
		item := d.Image.Tree.Lookup(held)
		edits = append(edits, yamlio.ReplaceItem(d.Expansion.Text, item.Parent.Node, item.Node, "{ Name: "+name+" }", "Name: "+name))
	}
	return edits
}
