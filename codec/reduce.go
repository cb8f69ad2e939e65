package codec

import (
	"context"

	"example.com/dxplay/codec/internal/reduce"
)

// Reduce returns the smallest container that it can find for which test reports
// true. It takes out parts, items of lists, pieces of programs, and bytes of parts
// that are damaged or have no known format. The diagnostics say what it could
// not take apart, and what it did about damage.
//
// The test gets data first, and then candidates that are hashed and have no new damage,
// one at a time and never the same bytes twice. It must not change them.
//
// If the test returns an error or ctx ends, Reduce returns that error with the
// smallest container so far. That is nil, with an error, unless data passed.
func Reduce(ctx context.Context, data []byte, test func(candidate []byte) (bool, error)) ([]byte, []Diagnostic, error) {
	smallest, diagnostics, err := reduce.Container(ctx, data, test)
	return smallest, toDiagnostics(diagnostics), err
}
