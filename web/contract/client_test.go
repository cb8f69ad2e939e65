package contract

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

const snippets = "/api/snippets"

var (
	httpClient = &http.Client{
		Timeout:       time.Minute,
		Transport:     &http.Transport{MaxIdleConnsPerHost: 64},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	clientCount atomic.Int32
)

// A client is one visitor. The Worker limits each apart, by the header that
// Cloudflare would set; wrangler dev passes it through.
type client struct{ url, address string }

func newClient(url string) client {
	return client{url, fmt.Sprintf("2001:db8:%x::1", clientCount.Add(1))}
}

// A reply has status 0, and the error as its body, if the exchange failed.
type reply struct {
	status int
	header http.Header
	body   string
}

func (r reply) String() string { return fmt.Sprintf("%d %.200q", r.status, r.body) }

// field returns a string from a JSON body, or "".
func (r reply) field(name string) string {
	var object map[string]string
	_ = json.Unmarshal([]byte(r.body), &object)
	return object[name]
}

// do sends a request, with headers written "Name: value".
func (c client) do(method, path, body string, headers ...string) reply {
	got := c.send(method, path, body, headers)
	// The proxy in wrangler dev says this when its own connection to the Worker fails.
	for tries := 1; tries < 3 && strings.HasPrefix(got.body, "Your worker restarted mid-request"); tries++ {
		got = c.send(method, path, body, headers)
	}
	return got
}

func (c client) send(method, path, body string, headers []string) reply {
	request, err := http.NewRequest(method, c.url+path, strings.NewReader(body))
	if err != nil {
		return reply{body: err.Error()}
	}
	request.Header.Set("CF-Connecting-IP", c.address)
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		request.Header.Set(name, value)
	}
	response, err := httpClient.Do(request)
	if err != nil {
		return reply{body: err.Error()}
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		return reply{body: err.Error()}
	}
	return reply{response.StatusCode, response.Header, string(data)}
}

func (c client) post(text string, headers ...string) reply {
	return c.do(http.MethodPost, snippets, text, headers...)
}

func (c client) get(path string) reply { return c.do(http.MethodGet, path, "") }

// store stores a new text, and returns its id.
func (c client) store(t testing.TB, text string, headers ...string) string {
	t.Helper()
	got := c.post(text, headers...)
	if got.status != http.StatusCreated {
		t.Errorf("storing %.40q gave %v", text, got)
	}
	return got.field("id")
}

func (c client) expectText(t testing.TB, id, want string) {
	t.Helper()
	if got := c.get(snippets + "/" + id); got.status != http.StatusOK || got.body != want {
		t.Errorf("snippet %s is %v, want %.200q", id, got, want)
	}
}

func expectRefusal(t *testing.T, got reply, status int, reason string) {
	t.Helper()
	if got.status != status || !strings.Contains(got.field("error"), reason) {
		t.Errorf("got %v, want %d with %q", got, status, reason)
	}
	expectHeaders(t, got, "Content-Type: application/json", "Cache-Control: no-store")
}

func expectHeaders(t *testing.T, got reply, headers ...string) {
	t.Helper()
	for _, header := range headers {
		name, want, _ := strings.Cut(header, ": ")
		if value := got.header.Get(name); value != want {
			t.Errorf("%s is %q, want %q", name, value, want)
		}
	}
}
