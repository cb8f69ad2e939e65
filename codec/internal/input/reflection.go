package input

import (
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/wire"
)

// isReflection reports whether data starts as the file that DXC's -Fre writes: STAT
// and, for a library, RDAT, with no container's header before them.
func isReflection(data string) bool {
	const magic = container.PartHeaderSize + program.MagicOffset
	return strings.HasPrefix(data, "STAT") && strings.HasPrefix(data[min(magic, len(data)):], program.Magic)
}

// wrapReflection makes a container of such a file's parts.
func wrapReflection(data string) (Input, error) {
	var parts []container.RawPart
	for _, name := range []string{"STAT", "RDAT"} {
		if len(data) < container.PartHeaderSize || data[:4] != name {
			break
		}
		if end := container.PartHeaderSize + wire.Load([]byte(data[4:container.PartHeaderSize])); end <= uint64(len(data)) {
			parts, data = append(parts, container.RawPart{Name: name, Data: []byte(data[container.PartHeaderSize:end])}), data[end:]
		}
	}
	if data != "" {
		return Input{}, binaryError("this is a shader's reflection, as DXC's -Fre writes it, but it does not end where its parts do")
	}
	wrapped, err := container.Assemble(container.Header{Major: 1}, container.DigestAuto, parts)
	if err != nil {
		return Input{}, binaryError(err.Error())
	}
	return Input{Containers: []Found{{Data: wrapped}}}, nil
}
