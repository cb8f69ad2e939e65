package contract

import (
	"flag"
	"fmt"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

var fullLoad = flag.Bool("full-load", false, "give the Worker as many snippets as the local server")

func testLoad(t *testing.T, s server) {
	const clients, each = 50, 40
	step := 1
	if s.slow && !*fullLoad {
		step = 5
	}
	var group sync.WaitGroup
	for i := range clients {
		group.Go(func() {
			c := newClient(s.url)
			for j := 0; j < each && !t.Failed(); j += step {
				text := strings.Repeat(fmt.Sprintf("# client %d, snippet %d\n", i, j), 1+10*j)
				c.expectText(t, c.store(t, text), text)
			}
		})
	}
	group.Wait()
}

func testOneTextAtOnce(t *testing.T, s server) {
	replies := make([]reply, 20)
	var group sync.WaitGroup
	for i := range replies {
		group.Go(func() { replies[i] = newClient(s.url).post("# everyone's") })
	}
	group.Wait()
	count := map[int]int{}
	for _, got := range replies {
		count[got.status]++
	}
	if count[http.StatusCreated] != 1 || count[http.StatusOK] != len(replies)-1 {
		t.Errorf("got %v, want one 201 and the rest 200", replies)
	}
}

// testAbortedRequests hangs up far more often than the Worker has instances:
// in mid-body, and at various moments after a whole request.
func testAbortedRequests(t *testing.T, s server) {
	host := strings.TrimPrefix(s.url, "http://")
	for i := range 40 {
		c, text, missing := newClient(s.url), fmt.Sprint("# abandoned ", i), i%2
		conn, err := net.Dial("tcp", host)
		must(t, err)
		fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: %s\r\nCF-Connecting-IP: %s\r\nContent-Length: %d\r\n\r\n%s",
			snippets, host, c.address, len(text)+missing, text)
		time.Sleep(time.Duration(i) * time.Millisecond / 4)
		must(t, conn.Close())

		if missing == 0 {
			text += ", and another" // The whole one may or may not have been stored.
		}
		c.expectText(t, c.store(t, text), text)
	}
}

func testStorageFailure(t *testing.T, s server) {
	c := newClient(s.url)
	id := c.store(t, "# before the failure")
	s.breakStorage(t)
	expectRefusal(t, c.get(snippets+"/"+id), 503, "storage")
	expectRefusal(t, c.post("# after the failure"), 503, "storage")
}

func testTooFast(t *testing.T, s server) {
	c := newClient(s.url)
	got := c.post("")
	// More than twice the larger limit, since a new minute may begin on the way.
	for i := 0; got.status == http.StatusBadRequest && i < 11_000; i++ {
		got = c.post("")
	}
	expectRefusal(t, got, 429, "in a minute")
	expectHeaders(t, got, "Retry-After: 60")
	expectRefusal(t, c.get(snippets+"/reads-are-not-limited"), 404, "16 characters")
}

func TestKilledInMidWrite(t *testing.T) {
	dir := t.TempDir()
	padding := strings.Repeat("#", 200_000)
	var acknowledged sync.Map // id to text
	for round := range 8 {
		cmd := serveCommand(t, dir)
		c := newClient(launch(t, cmd))
		var group sync.WaitGroup
		for writer := range 8 {
			group.Go(func() {
				for n := 0; ; n++ {
					text := fmt.Sprintln(round, writer, n, padding)
					got := c.post(text)
					if got.status != http.StatusCreated {
						return
					}
					acknowledged.Store(got.field("id"), text)
					if n == 3 {
						_ = cmd.Process.Kill() // The other writers are part of the way through.
					}
				}
			})
		}
		group.Wait()
	}

	c := newClient(launch(t, serveCommand(t, dir)))
	for id, text := range acknowledged.Range {
		c.expectText(t, id.(string), text.(string))
	}
	files, err := filepath.Glob(filepath.Join(dir, "*.yaml"))
	must(t, err)
	if len(files) < 8*4 {
		t.Fatalf("only %d snippets were stored", len(files))
	}
	for _, file := range files {
		got := c.get(snippets + "/" + strings.TrimSuffix(filepath.Base(file), ".yaml"))
		if !strings.HasSuffix(got.body, padding+"\n") {
			t.Errorf("%s is torn: %v", file, got)
		}
	}
}
