package main

import (
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

const anyHost = "*"

// hostName returns a Host without its port, in one spelling.
func hostName(host string) string {
	return strings.TrimSuffix(strings.ToLower((&url.URL{Host: host}).Hostname()), ".")
}

func checkHostNames(names []string) error {
	for _, name := range names {
		if name != anyHost && (hostName(name) == "" || strings.ContainsAny(name, "/* ")) {
			return fmt.Errorf("--allow-host takes a name such as laptop.local, or * for all, not %q", name)
		}
	}
	return nil
}

// onlyHosts refuses requests made under other names than those allowed. Any site
// can point its own name at this machine, and browsers would then let its pages
// use the server. No site can do that with an IP address or with localhost.
func onlyHosts(allowed []string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := hostName(r.Host)
		_, err := netip.ParseAddr(name)
		if err == nil || name == "" || strings.HasSuffix("."+name, ".localhost") ||
			slices.ContainsFunc(allowed, func(host string) bool { return host == anyHost || hostName(host) == name }) {
			next.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Cache-Control", "no-store")
		http.Error(w, fmt.Sprintf("This dxplay server does not answer to the name %q. Use its IP address, "+
			"or, if the name is yours, start it with: dxplay serve --allow-host %[1]q", name), http.StatusForbidden)
	})
}
