package components

import (
	"strings"
	"testing"
)

func TestTheBarLeadsToTheCodeThatRuns(t *testing.T) {
	const text = `Parts:
  - Name: STAT
    Program:
      Assembly: |
        declare void @main()
  - Name: DXIL
    Program:
      Assembly: |
        %unused = type { i32 }

        define void @main() {
        entry:
          ; nothing to do
          ret void
        }
`
	p := newPage(t)
	p.edit(text)
	p.expect("programs", "Go to the program in DXILShow as hexReflection in STAT")
	for part, want := range map[string]string{"0": "Name: STAT", "1": "ret void"} {
		at := onlyEffect(t, p.send(Event{Action: actionGoToProgram, Value: part}), effectRevealText).Ranges[0]
		if got := text[at.Start:at.End]; !strings.HasPrefix(got, want) {
			t.Errorf("part %s led to %q, want %q", part, got, want)
		}
	}
}
