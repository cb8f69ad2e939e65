package align

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// differences counts what is not paired with its equal, and checks that each item comes once, in order.
func differences(t testing.TB, a, b [][]uint64) (count int) {
	t.Helper()
	var next point
	for i, j := range Pairs(a, b) {
		if i >= 0 && i != next.i || j >= 0 && j != next.j || i < 0 && j < 0 {
			t.Fatalf("got %d and %d, where %v is next", i, j, next)
		}
		next = point{max(next.i, i+1), max(next.j, j+1)}
		if i < 0 || j < 0 || !slices.Equal(a[i], b[j]) {
			count++
		}
	}
	if next != (point{len(a), len(b)}) {
		t.Fatalf("ended at %v of %d and %d", next, len(a), len(b))
	}
	return count
}

func randomItems(r *rand.Rand, count int, kinds uint64) (items [][]uint64) {
	for range count {
		items = append(items, []uint64{r.Uint64N(kinds)})
	}
	return items
}

func TestAnEditIsOneDifference(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, test := range []struct {
		items, edits, block int
		kinds               uint64
	}{
		{0, 0, 3, 2}, {50, 3, 0, 4}, {20_000, 2, 0, 1}, {20_000, 300, 0, 1}, {20_000, 300, 0, 3},
		{20_000, 1000, 0, 20}, {20_000, 20, 3000, 20}, {3000, 0, 5000, 1000},
	} {
		a := randomItems(r, test.items, test.kinds)
		b := slices.Insert(slices.Clone(a), len(a)/2, randomItems(r, test.block, test.kinds)...)
		for range test.edits {
			at, fresh := r.IntN(len(b)), []uint64{r.Uint64()}
			switch r.IntN(3) {
			case 0:
				b[at] = fresh
			case 1:
				b = slices.Insert(b, at, fresh)
			default:
				b = slices.Delete(b, at, at+1)
			}
		}
		if got := max(differences(t, a, b), differences(t, b, a)); got > test.edits+test.block {
			t.Errorf("%+v gives %d differences", test, got)
		}
	}
}

func TestUnrelatedListsArePairedWhole(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for _, kinds := range []uint64{2, 50, 1 << 40} {
		differences(t, randomItems(r, 5000, kinds), randomItems(r, 3000, kinds))
	}
}
