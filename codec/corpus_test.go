package codec_test

import (
	"strings"
	"testing"

	"example.com/dxplay/internal/testenv"
)

func TestRealContainersRoundTripWithNamedFields(t *testing.T) {
	for _, file := range testenv.Sample(testenv.RealContainers(t)) {
		t.Run(file.Name, func(t *testing.T) {
			t.Parallel()
			checkNamedFields(t, checkContainer(t, file.Data))
		})
	}
}

// checkNamedFields checks that decoding needed neither of its fallbacks.
func checkNamedFields(t *testing.T, decoded string) {
	t.Helper()
	for _, name := range fallbacks(decoded) {
		t.Errorf("%s was decoded as Content", name)
	}
	if strings.Contains(decoded, "\nPatches:") {
		t.Error("the decoded text has Patches")
	}
}
