package contract

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"regexp"
	"strings"
	"testing"

	"example.com/dxplay/web"
)

// goldenID names a snippet in testdata. Neither may ever change: links to it exist.
const goldenID = "2rsi6vwjbmyhkec5"

const (
	cacheForEver = "Cache-Control: public, max-age=31536000, immutable"
	noSniffing   = "X-Content-Type-Options: nosniff"
)

func TestContract(t *testing.T) {
	// The last two leave the server unfit for the others.
	clauses := []struct {
		name string
		test func(*testing.T, server)
	}{
		{"earlier snippets", testEarlierSnippets},
		{"exact text", testExactText},
		{"refusals", testRefusals},
		{"page", testPage},
		{"aborted requests", testAbortedRequests},
		{"one text at once", testOneTextAtOnce},
		{"load", testLoad},
		{"storage failure", testStorageFailure},
		{"too fast", testTooFast},
	}
	for _, kind := range servers {
		t.Run(kind.name, func(t *testing.T) {
			s := kind.start(t)
			for _, clause := range clauses {
				t.Run(clause.name, func(t *testing.T) { clause.test(t, s) })
			}
		})
	}
}

func testEarlierSnippets(t *testing.T, s server) {
	c := newClient(s.url)
	expectRefusal(t, c.get(snippets+"/"+goldenID), 404, "no snippet "+goldenID)
	golden, err := os.ReadFile("testdata/" + goldenID + ".yaml")
	must(t, err)
	const mine = "\ufeff# mine"
	damaged, emptied := c.store(t, mine), c.store(t, "# all gone")
	s.plant(t, map[string]string{goldenID: string(golden), damaged: "# mi", emptied: ""})

	c.expectText(t, goldenID, string(golden))
	again := c.post(string(golden))
	if again.status != http.StatusOK || again.field("id") != goldenID || again.field("url") != s.url+"/s/"+goldenID {
		t.Errorf("storing it again gave %v", again)
	}

	for id, text := range map[string]string{damaged: mine, emptied: "# all gone"} {
		expectRefusal(t, c.get(snippets+"/"+id), 503, "damaged")
		c.store(t, text)
		c.expectText(t, id, text)
	}
}

func testExactText(t *testing.T, s server) {
	c := newClient(s.url)
	for text, media := range map[string]string{
		"\ufeffParts: []\r\n\r\n":                "text/plain",
		"a=%20+b&c":                              "application/x-www-form-urlencoded",
		"before\x00after \U0001F600 \ufffd":      "application/octet-stream",
		"<!doctype html><script>go()</script>":   "text/html",
		"'); DROP TABLE snippets; --":            "application/json",
		"007":                                    "",
		strings.Repeat("\x01\"é\n", 1_500_000/5): "application/yaml",
	} {
		id := c.store(t, text, "Content-Type: "+media, "Origin: "+s.url, "Sec-Fetch-Site: same-origin")
		c.expectText(t, id, text)
		expectHeaders(t, c.do(http.MethodHead, snippets+"/"+id, "", "Accept: text/html"),
			"Content-Type: text/plain; charset=utf-8", noSniffing, cacheForEver)
	}
}

func testRefusals(t *testing.T, s server) {
	c := newClient(s.url)
	tests := []struct {
		name   string
		got    reply
		status int
		reason string
	}{
		{"empty", c.post(""), 400, "empty"},
		{"not UTF-8", c.post("DXBC\xff"), 400, "UTF-8"},
		{"a byte too large", c.post(strings.Repeat("a", 1_500_001)), 413, "1,500,000 bytes"},
		{"from another site", c.post("a", "Sec-Fetch-Site: cross-site"), 400, "another site"},
		{"from another origin", c.post("a", "Origin: https://example.com"), 400, "another site"},
		{"unknown id", c.get(snippets + "/aaaaaaaaaaaaaaaa"), 404, "no snippet"},
		{"no id", c.get(snippets + "/"), 404, "16 characters"},
		{"cut id", c.get(snippets + "/" + goldenID[:15]), 404, "16 characters"},
		{"id in capitals", c.get(snippets + "/" + strings.ToUpper(goldenID)), 404, "16 characters"},
		{"path as id", c.get(snippets + "/aaaaaa%2F..%2Faaaaaa"), 404, "16 characters"},
		{"other address", c.get("/api/other"), 404, "/api/snippets"},
		{"the page's probe", c.get(snippets), 405, "POST"},
		{"removal", c.do(http.MethodDelete, snippets+"/"+goldenID, ""), 405, "GET"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) { expectRefusal(t, test.got, test.status, test.reason) })
	}
}

func testPage(t *testing.T, s server) {
	// The Worker's _headers file repeats web.Site's policy.
	site := httptest.NewRecorder()
	web.Site(os.DirFS("testdata")).ServeHTTP(site, httptest.NewRequest(http.MethodGet, "/", http.NoBody))
	security := []string{noSniffing, "Referrer-Policy: no-referrer", "Content-Security-Policy: " + site.Header().Get("Content-Security-Policy")}

	c := newClient(s.url)
	for dir, name := range map[string]string{"/": "", "/s/": goldenID} {
		page := c.get(dir + name)
		assets := regexp.MustCompile(`assets/main-[\w.]+`).FindAllString(page.body, -1)
		if page.status != http.StatusOK || len(assets) == 0 {
			t.Fatalf("%s%s is %v", dir, name, page)
		}
		expectHeaders(t, page, security...)
		for _, asset := range assets {
			got := c.get(dir + asset)
			want, err := os.ReadFile(built(t, "static/dist/"+asset))
			must(t, err)
			if got.body != string(want) {
				t.Errorf("%s%s is %v", dir, asset, got)
			}
			expectHeaders(t, got, security...)
			expectHeaders(t, c.do(http.MethodGet, dir+asset, "", "Accept-Encoding: br"), "Content-Encoding: br", cacheForEver)
		}
	}
	for _, end := range []string{".", ")", "&embed=1", "?embed=1", "%26embed=1", "%23embed%3D1"} {
		if got := c.get("/s/" + goldenID + end); got.status != http.StatusOK || !strings.Contains(got.body, "assets/main-") {
			t.Errorf("/s/ID%s is %v", end, got)
		}
	}
	for _, end := range []string{"", ").", "&embed=1", "?embed=1"} {
		from := "/s/" + goldenID + "/" + end
		got := c.get(from)
		target, err := url.Parse(s.url + from)
		must(t, err)
		target, err = target.Parse(got.header.Get("Location"))
		must(t, err)
		if got.status != http.StatusFound || target.String() != s.url+"/s/"+goldenID+end {
			t.Errorf("%s leads to %s: %v", from, target, got)
		}
	}
	if got := c.get("/assets/old.js"); got.status != http.StatusNotFound {
		t.Errorf("a missing asset is %v", got)
	}
}
