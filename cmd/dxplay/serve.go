package main

import (
	"context"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"sync"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"example.com/dxplay/static"
	"example.com/dxplay/web"
)

func (c *cli) serveCommand() *cobra.Command {
	var (
		addr, data string
		rate       uint
		hosts      []string
	)
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the playground for your browser",
		Long: `Serve runs the playground until it is interrupted, and prints its address. Files
that you open there stay in the browser unless you make a short link, which
stores the text in the data directory. That is dxplay/snippets in your
configuration directory, unless --data names another.

It answers to IP addresses, localhost and the host in --addr. To reach it by
another name, or through a proxy, give that name with --allow-host.`,
		Example: `  dxplay serve
  dxplay serve --addr 127.0.0.1:9000 --data ./snippets
  dxplay serve --addr 0.0.0.0:8080 --allow-host laptop.local`,
		Args: cobra.NoArgs,
		PreRunE: func(*cobra.Command, []string) error {
			if _, _, err := net.SplitHostPort(addr); err != nil {
				return fmt.Errorf("--addr takes HOST:PORT, such as 127.0.0.1:9000, not %q", addr)
			}
			return checkHostNames(hosts)
		},
		Run: c.action(func(ctx context.Context, _ []string) error {
			dir, err := dataDir(data)
			if err != nil {
				return err
			}
			return c.serve(ctx, addr, static.Site(), web.API(dir, web.PerMinute(rate)), hosts...)
		}),
	}
	cmd.Flags().StringVar(&addr, "addr", "127.0.0.1:8080", "listen on `HOST:PORT`; port 0 picks a free one")
	cmd.Flags().StringVar(&data, "data", "", "keep the snippets of short links in `DIR`")
	cmd.Flags().UintVar(&rate, "rate", 5000, "let one address store `N` snippets a minute")
	cmd.Flags().StringSliceVar(&hosts, "allow-host", nil, "also answer to the host `NAME`, or to all with *; may be repeated")
	return cmd
}

// dataDir returns the directory that was chosen, or else the user's own.
func dataDir(chosen string) (web.Dir, error) {
	if chosen != "" {
		return web.Dir(chosen), nil
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("%w; name a directory for snippets with --data", err)
	}
	return web.Dir(filepath.Join(config, "dxplay", "snippets")), nil
}

func (c *cli) serve(ctx context.Context, addr string, site fs.FS, api http.Handler, hosts ...string) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()

	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr, where port 0 picks a free one", err)
	}
	// The address stands alone on standard output, for scripts to read.
	fmt.Fprintln(c.stdout, browserURL(listener.Addr()))
	if err := web.CheckSite(site); err != nil {
		fmt.Fprintf(c.stderr, "dxplay: warning: %s\n", err)
	} else {
		fmt.Fprintln(c.stderr, "dxplay: open that address in a browser; Ctrl+C stops the playground")
	}

	mux := http.NewServeMux()
	mux.Handle("/", web.Site(site))
	// Closing a server does not wait for its handlers, and a store that is cut short leaves a file behind.
	var storing sync.RWMutex
	defer storing.Lock()
	mux.HandleFunc("/api/", func(w http.ResponseWriter, r *http.Request) {
		storing.RLock()
		defer storing.RUnlock()
		api.ServeHTTP(w, r)
	})
	server := &http.Server{
		Handler:           onlyHosts(append(hosts, addr), mux),
		ReadTimeout:       time.Minute,
		WriteTimeout:      5 * time.Minute,
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       2 * time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}

	// Browsers hold spare connections open, so wait only briefly for requests.
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}

// browserURL returns where a browser on this machine finds a listener.
func browserURL(addr net.Addr) string {
	if tcp, ok := addr.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d/", tcp.Port)
	}
	return "http://" + addr.String() + "/"
}
