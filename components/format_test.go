package components

import "testing"

func TestCount(t *testing.T) {
	for n, want := range map[int]string{0: "0 bytes", 1: "1 byte", 999: "999 bytes", 2188: "2,188 bytes", 1 << 25: "33,554,432 bytes"} {
		if got := count(n, "byte"); got != want {
			t.Errorf("count(%d) = %q, want %q", n, got, want)
		}
	}
}
