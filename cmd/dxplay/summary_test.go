package main

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"hash/fnv"
	"reflect"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

func TestSummaryJSON(t *testing.T) {
	data := containerOf(t, `Parts:
  - Name: SHEX
    Assembly: |
      cs_5_1
      dcl_resource_structured T0[3:*], 16, space=2
      dcl_uav_raw U0[1:4], space=0
      dcl_thread_group 1, 1, 1
      ret
`)
	sum := fnv.New64()
	sum.Write([]byte(data))
	for _, tail := range []string{"", "not the container"} {
		printed := run(t, strings.NewReader(data+tail), "summary", "--json")
		var got, want map[string]any
		if err := json.Unmarshal([]byte(printed.stdout), &got); err != nil {
			t.Fatal(err, printed)
		}
		delete(got["hashes"].(map[string]any), "3dmigoto") // which the standard library cannot confirm
		if err := json.Unmarshal(fmt.Appendf(nil, `{"profile": "cs_5_1", "hashes": {"header": "%x", "vkd3d": "%016x", "crc32": "%08x"},
			"resources": [
				{"name": "", "class": "SRV", "type": "StructuredBuffer", "space": 2, "register": 3, "count": 0},
				{"name": "", "class": "UAV", "type": "RWByteAddressBuffer", "space": 0, "register": 1, "count": 4}],
			"buffers": []}`, data[4:20], sum.Sum64(), crc32.ChecksumIEEE([]byte(data))), &want); err != nil {
			t.Fatal(err)
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("with the tail %q, got\n%v\nwant\n%v", tail, got, want)
		}
	}
}

func TestSummaryAlignsAcrossRowsWithNoName(t *testing.T) {
	var out strings.Builder
	members := []codec.Variable{{Name: "tint", Type: "float4"}, {Type: "uint"}, {Name: "on", Type: "uint, bit 0"}}
	if err := writeSummary(&out, codec.Summary{Buffers: []codec.Buffer{{Members: members}}}); err != nil {
		t.Fatal(err)
	}
	const want = "float4       tint\n  offset 0  size 0  uint\n  offset 0  size 0  uint, bit 0  on\n"
	if !strings.Contains(out.String(), want) {
		t.Errorf("got\n%s", &out)
	}
}
