package dxc

import "testing"

func TestTypesAreSpelledAsByDXC(t *testing.T) {
	for name, want := range map[string]string{
		"min16float2x2": "min16float2x2", "min16int2x2": "min16i2x2", "min16uint": "min16ui",
		"unorm float4": "unorm_float4", "snorm min16float": "snorm_min16f",
	} {
		if got := spelled(name); got != want {
			t.Errorf("%s is spelled %s; want %s", name, got, want)
		}
	}
}
