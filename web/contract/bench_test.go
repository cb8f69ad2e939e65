package contract

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// BenchmarkRead reads a snippet of 10 KB over one loopback connection.
func BenchmarkRead(b *testing.B) {
	text := strings.Repeat("# comment\n", 1000)
	for _, kind := range servers {
		b.Run(kind.name, func(b *testing.B) {
			c := newClient(kind.start(b).url)
			id := c.store(b, text)
			var times []time.Duration
			for b.Loop() {
				start := time.Now()
				c.expectText(b, id, text)
				times = append(times, time.Since(start))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
		})
	}
}

func TestWorkerFitsTheFreePlan(t *testing.T) {
	output := run(t, wrangler(t, "deploy", "--dry-run"))
	match := regexp.MustCompile(`gzip: ([\d.]+) KiB`).FindSubmatch(output)
	if match == nil {
		t.Fatalf("no size in:\n%s", output)
	}
	kibibytes, err := strconv.ParseFloat(string(match[1]), 64)
	must(t, err)
	t.Logf("the Worker is %.0f KiB gzipped", kibibytes)
	if kibibytes*1024 > 3_000_000 {
		t.Error("that is over 3 MB")
	}
}
