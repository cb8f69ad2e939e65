package source

import (
	"bytes"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/memo"
	"example.com/dxplay/codec/internal/msf"
	"example.com/dxplay/codec/internal/scan"
)

// findDebug returns a part of the container, or else of the PDB inside it.
func findDebug(im *container.Image, name string) *container.Part {
	if p := im.Find(name); p != nil {
		return p
	}
	if pdb := privatePDB(im); pdb != nil {
		return pdb.Find(name)
	}
	return nil
}

func isPDB(p *container.Part) bool { return bytes.HasPrefix(p.Data, []byte(msf.Magic)) }

// privatePDB returns the container of the PDB that DXC puts in PRIV for -Qpdb_in_private, or nil.
func privatePDB(im *container.Image) *container.Image {
	p := im.Find("PRIV")
	if p == nil || !isPDB(p) {
		return nil
	}
	return memo.Get(im.Cache, "PDB in PRIV", p.Data, func(data []byte) (pdb *container.Image) {
		r := bytes.NewReader(data)
		for found, err := range scan.Containers(r, r.Size()) {
			if err == nil {
				if held, err := found.Read(r); err == nil {
					pdb, _ = container.Read(held)
				}
			}
			break
		}
		return pdb
	})
}
