package main

import (
	"fmt"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/limit"
)

func TestMembersBeyondThoseRemembered(t *testing.T) {
	empty, root := containerOf(t, "Parts: []"), containerOf(t, rootSignature)
	many := "\x00" + root[:40] + strings.Repeat(empty, mostRemembered+1)
	inDirectory(t, map[string]string{"many": many + root + root, "root": root, "empty": empty})
	index := fmt.Sprint(mostRemembered + 2)
	if got := run(t, nil, "diff", "many", "root", "--index", index+",1"); got.status != 0 {
		t.Errorf("diff: %+v", got)
	}
	want := many + empty + strings.Repeat("\x00", len(root)-len(empty)) + root
	if got := run(t, nil, "replace", "many", "--index", index, "--with", "empty"); got.stdout != want {
		t.Errorf("replace: %s", got.stderr)
	}
	in, err := (&cli{}).load("many")
	must(t, err)
	var sizes []int64
	for m, err := range in.members.from(mostRemembered - 1) {
		must(t, err)
		sizes = append(sizes, m.place.Size())
	}
	if got, want := fmt.Sprint(sizes), fmt.Sprint([]int{len(empty), len(empty), len(root), len(root)}); got != want || len(in.members.first) > mostRemembered {
		t.Errorf("the last sizes are %s, want %s, with %d remembered", got, want, len(in.members.first))
	}
}

func TestNothingIsLeftOutInSilence(t *testing.T) {
	root := containerOf(t, rootSignature)
	inDirectory(t, map[string]string{
		"tail": root + "end", "long": root + strings.Repeat("\x00", codec.MaxContainerSize), "root.yaml": rootSignature, "root": root,
		"word": "DXBC is the word that starts a container's header", "long.h": strings.Repeat(" ", limit.SearchedText) + cArray("a", root),
		"damaged": "\x00" + root[:40] + root, "cut": root[:30] + containerOf(t, "Parts: [ { Name: ODD0, Content: 01020304 } ]"),
	})
	for _, test := range []struct {
		args   string
		status int
		stderr string
	}{
		{"decode tail --index 1", 0, "without the other 3 bytes of tail"},
		{"decode long", 0, "without the other 33554432 bytes of long"},
		{"decode cut", 0, "taking the damaged container that cut starts with"},
		{"check cut", 1, "cut:0x4: warning: Header.Hash is stale"},
		{"check cut", 1, `cut(1):0x24: note: Parts[0].Name is "ODD0"`},
		{"list word", 1, "the rest of a container's header does not follow"},
		{"list long.h", 1, "nor is text, in a file of more than 16 MiB"},
		{"list root.yaml", 1, "describes a container, but holds none"},
		{"list http://127.0.0.1/#v1=AAAA", 1, "a link is no file to search"},
		{"list root --hash=", 2, "--hash is empty"},
		{"replace . --with root", 1, "cannot read .: "},
		{"edit root --set RTS0=damaged", 0, "damaged:0x0: warning: what starts like a container at 0x1 was passed over"},
	} {
		if got := run(t, nil, strings.Fields(test.args)...); got.status != test.status || !strings.Contains(got.stderr, test.stderr) {
			t.Errorf("%s: status %d and %q", test.args, got.status, got.stderr)
		}
	}
}
