package web_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/dxplay/web"
)

func TestPerMinute(t *testing.T) {
	api := web.API(web.Dir(t.TempDir()), web.PerMinute(1))
	synctest.Test(t, func(t *testing.T) {
		for i, step := range []struct {
			after   time.Duration
			from    string
			limited bool
		}{
			{0, "192.0.2.1:1000", false},
			{0, "192.0.2.1:2000", true},
			{0, "[::ffff:192.0.2.1]:1000", true},
			{0, "192.0.2.2:1000", false},
			{0, "[2001:db8:0:1::1]:1000", false},
			{0, "[2001:db8:0:1::2]:1000", true},
			{0, "[2001:db8:0:2::1]:1000", false},
			{59 * time.Second, "192.0.2.1:1000", true},
			{time.Second, "192.0.2.1:1000", false},
		} {
			time.Sleep(step.after)
			request := httptest.NewRequest(http.MethodPost, "/api/snippets", strings.NewReader("Parts: []"))
			request.RemoteAddr = step.from
			got := httptest.NewRecorder()
			api.ServeHTTP(got, request)
			if (got.Code == http.StatusTooManyRequests) != step.limited {
				t.Errorf("step %d, %+v: got %d", i, step, got.Code)
			}
		}
	})
}
