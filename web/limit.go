package web

import (
	"context"
	"net/http"
	"net/netip"
	"sync"
	"time"
)

// A Limiter counts one write by a client, and reports whether it may go ahead.
type Limiter func(ctx context.Context, client string) (bool, error)

// PerMinute allows each client n writes, and starts all counts afresh each minute.
func PerMinute(n uint) Limiter {
	var (
		mu     sync.Mutex
		since  time.Time
		writes map[string]uint
	)
	return func(_ context.Context, client string) (bool, error) {
		mu.Lock()
		defer mu.Unlock()
		if time.Since(since) >= time.Minute {
			since, writes = time.Now(), map[string]uint{}
		}
		writes[client]++
		return writes[client] <= n, nil
	}
}

// clientOf names who sent r: an IPv4 address, or an IPv6 network, since one
// household can use any address in its /64.
func clientOf(r *http.Request) string {
	from, err := netip.ParseAddrPort(r.RemoteAddr)
	if err != nil {
		return r.RemoteAddr
	}
	addr := from.Addr().Unmap()
	if addr.Is4() {
		return addr.String()
	}
	return netip.PrefixFrom(addr, 64).Masked().String()
}
