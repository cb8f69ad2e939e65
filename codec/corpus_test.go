package codec_test

import (
	"regexp"
	"strings"
	"testing"

	"example.com/dxplay/internal/testenv"
)

var rawModelledPart = regexp.MustCompile(
	`(?m)^  - Name: +(DXIL|ILDB|ILDN|SFI0|HASH|VERS|PSV0|RTS0|[IOP]SG1|[IO]SGN|OSG5|PCSG)\n(    Size:.*\n)?    Content:`)

func TestRealContainersRoundTripWithNamedFields(t *testing.T) {
	for i, file := range testenv.RealContainers(t) {
		if testing.Short() && i%4 != 0 {
			continue
		}
		t.Run(file.Name, func(t *testing.T) {
			t.Parallel()
			checkNamedFields(t, checkContainer(t, file.Data))
		})
	}
}

// checkNamedFields checks that decoding needed neither of its fallbacks.
func checkNamedFields(t *testing.T, decoded string) {
	t.Helper()
	if match := rawModelledPart.FindStringSubmatch(decoded); match != nil {
		t.Errorf("%s was decoded as Content", match[1])
	}
	if strings.Contains(decoded, "\nPatches:") {
		t.Error("the decoded text has Patches")
	}
}
