package parallel_test

import (
	"runtime"
	"slices"
	"sync/atomic"
	"testing"

	"example.com/dxplay/internal/parallel"
)

func TestMapKeepsOrder(t *testing.T) {
	second := make(chan struct{})
	got := slices.Collect(parallel.Map(slices.Values([]int{1, 2, 3, 4, 5}), func(n int) int {
		switch n {
		case 1:
			<-second
		case 2:
			close(second)
		}
		return n * n
	}))
	if want := []int{1, 4, 9, 16, 25}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestMapStopsWithItsCaller(t *testing.T) {
	var taken, finished atomic.Int64
	endless := func(yield func(int64) bool) {
		for yield(taken.Add(1)) {
			runtime.Gosched()
		}
	}
	for range parallel.Map(endless, func(int64) int64 { return finished.Add(1) }) {
		break
	}
	if taken.Load() != finished.Load() || taken.Load() > int64(2*runtime.GOMAXPROCS(0)) {
		t.Errorf("took %d items and finished %d", taken.Load(), finished.Load())
	}
}

func TestMapDoesNotWaitForLaterItems(t *testing.T) {
	seen := make(chan int, 1)
	slow := func(yield func(int) bool) {
		for n := 1; n < 3 && yield(n); {
			n = <-seen + 1
		}
	}
	var got []int
	for n := range parallel.Map(slow, func(n int) int { return n }) {
		got = append(got, n)
		seen <- n
	}
	if !slices.Equal(got, []int{1, 2}) {
		t.Errorf("got %v", got)
	}
}
