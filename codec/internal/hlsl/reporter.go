package hlsl

import "example.com/dxplay/codec/internal/problem"

// A reporter keeps only the first error, since later ones follow from it.
type reporter struct{ problems *problem.List }

// quiet returns a reporter whose problems reach no one.
func quiet() reporter { return reporter{&problem.List{}} }

func (r reporter) failed() bool { return r.problems.Errors() > 0 }

func (r reporter) failf(at token, format string, args ...any) {
	if r.failed() {
		return
	}
	if cause := misprint(at); cause != "" {
		format, args = "%s", []any{cause}
	}
	r.problems.Errorf(nil, format, args...).Text = at.Span
}

func (r reporter) warnf(at token, format string, args ...any) {
	r.problems.Warnf(nil, format, args...).Text = at.Span
}
