package codec_test

import "testing"

func TestSummaryLeadsToAResourcesRecord(t *testing.T) {
	file := mustEncode(t, shader("Compute", "Resources: [ { Type: SRVRaw }, { Type: CBV, LowerBound: 3, UpperBound: 3 } ]")).File
	span := file.Summary().Resources[1].Bytes
	if got := string(file.Bytes()[span.Start:span.End]); len(got) < 16 || got[:16] != words(2, 0, 3, 3) {
		t.Errorf("%v holds % x, which is not the record of b3", span, got)
	}
}
