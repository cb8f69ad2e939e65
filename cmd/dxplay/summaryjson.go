package main

import (
	"io"

	"example.com/dxplay/codec"
)

type summaryJSON struct {
	Profile   string            `json:"profile"`
	Hashes    map[string]string `json:"hashes"`
	Resources []resourceJSON    `json:"resources"`
	Buffers   []bufferJSON      `json:"buffers"`
}

type resourceJSON struct {
	Name     string `json:"name"`
	Class    string `json:"class"`
	Type     string `json:"type"`
	Space    uint32 `json:"space"`
	Register uint32 `json:"register"`
	Count    uint32 `json:"count"`
}

type bufferJSON struct {
	Name    string       `json:"name"`
	Size    int64        `json:"size"`
	Members []memberJSON `json:"members"`
}

type memberJSON struct {
	Name    string       `json:"name"`
	Type    string       `json:"type"`
	Offset  int64        `json:"offset"`
	Size    int64        `json:"size"`
	Members []memberJSON `json:"members"`
}

func writeSummaryJSON(w io.Writer, file *codec.File) error {
	s := file.Summary()
	out := summaryJSON{file.Profile(), hashesJSON(s.Hashes), []resourceJSON{}, []bufferJSON{}}
	for _, r := range s.Resources {
		out.Resources = append(out.Resources, resourceJSON{r.Name, r.Class, r.Type, r.Space, r.Register, r.Count})
	}
	for _, b := range s.Buffers {
		out.Buffers = append(out.Buffers, bufferJSON{b.Name, b.Size, membersJSON(b.Members)})
	}
	return writeJSON(w, out)
}

func hashesJSON(hashes []codec.Fact) map[string]string {
	byName := map[string]string{}
	for _, hash := range hashes {
		byName[hash.Name] = hash.Value
	}
	return byName
}

func membersJSON(members []codec.Variable) []memberJSON {
	list := make([]memberJSON, len(members))
	for i, m := range members {
		list[i] = memberJSON{m.Name, m.Type, m.Offset, m.Size, membersJSON(m.Members)}
	}
	return list
}
