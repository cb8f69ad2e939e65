package input

import (
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/msf"
	"example.com/dxplay/codec/internal/scan"
	"example.com/dxplay/codec/internal/source"
)

// embedded returns the containers inside a binary file, or else the refusal.
func embedded(data, refusal string) (in Input, _ error) {
	r, passed := strings.NewReader(data), 0
	for found, err := range scan.Containers(r, r.Size()) {
		var container []byte
		if err == nil {
			container, err = found.Read(r)
		}
		if err == nil {
			in.Containers = append(in.Containers, Found{Data: container})
		} else if passed++; passed == 1 {
			in.PassedOver = err.Error()
		}
	}
	if passed > 1 {
		in.PassedOver += "; more was passed over after it"
	}
	switch {
	case in.Containers != nil:
		return in, nil
	case WrapPDB(data) != nil:
		refusal = "this is a PDB from fxc, which holds a shader's sources but not its container"
	case passed > 0:
		refusal += "; " + in.PassedOver
	}
	return Input{}, binaryError(refusal)
}

// WrapPDB returns a container whose SPDB part is the data, if that is a PDB with sources, and else nil.
func WrapPDB(data string) []byte {
	if !strings.HasPrefix(data, msf.Magic) || len(data) > container.MaxSize {
		return nil
	}
	wrapped := document.Part{Name: "SPDB", Data: []byte(data)}.Container()
	if file, err := document.Read(wrapped); err != nil || source.Of(file.AsRead()).Files == nil {
		return nil
	}
	return wrapped
}
