package front

import (
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
)

const forwardedFor = "X-Forwarded-For"

// ParseProxy reads an address, or a network such as 10.0.0.0/8.
func ParseProxy(text string) (netip.Prefix, error) {
	if ip, err := netip.ParseAddr(text); err == nil {
		return ip.Unmap().Prefix(ip.Unmap().BitLen())
	}
	network, err := netip.ParsePrefix(text)
	if err != nil || network.Addr().Is4In6() {
		return netip.Prefix{}, fmt.Errorf("%q is not an address or a network, such as 127.0.0.1 or 10.0.0.0/8", text)
	}
	return network.Masked(), nil
}

type proxies []netip.Prefix

// parseHop reads an address as proxies write it, with or without a port.
func parseHop(text string) (netip.Addr, bool) {
	text = strings.TrimSpace(text)
	ip, err := netip.ParseAddr(strings.Trim(text, "[]"))
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		ip = withPort.Addr()
	}
	return ip.Unmap().WithZone(""), ip.IsValid()
}

func (p proxies) include(hop string) bool {
	ip, _ := parseHop(hop)
	return slices.ContainsFunc(p, func(network netip.Prefix) bool { return network.Contains(ip) })
}

// caller follows X-Forwarded-For back from a peer, for as long as a named
// proxy is speaking. Whatever comes before that, the caller may have written.
func (p proxies) caller(peer string, headers []string) string {
	for _, hop := range slices.Backward(strings.Split(strings.Join(headers, ","), ",")) {
		ip, valid := parseHop(hop)
		if !valid || !p.include(peer) {
			break
		}
		peer = netip.AddrPortFrom(ip, 0).String()
	}
	return peer
}

// behindProxies puts the caller's address in RemoteAddr, so that nothing behind it need know of proxies.
func (f *Front) behindProxies(next http.Handler) http.Handler {
	var (
		named = proxies(f.config.Proxies)
		hint  sync.Once
	)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case named.include(r.RemoteAddr):
			r.RemoteAddr = named.caller(r.RemoteAddr, r.Header.Values(forwardedFor))
		case len(named) > 0:
			for name := range r.Header {
				if strings.HasPrefix(name, "X-Forwarded-") {
					delete(r.Header, name)
				}
			}
		case r.Header.Get(forwardedFor) != "":
			if peer, _ := parseHop(r.RemoteAddr); peer.IsLoopback() || peer.IsPrivate() {
				hint.Do(func() {
					f.site.Log.Warn("players behind a proxy share its limits; if it is yours, set --trusted-proxies",
						"proxy", peer)
				})
			}
		}
		next.ServeHTTP(w, r)
	})
}

// underPath also answers under the public address's path, for a proxy that does not take it off.
func (f *Front) underPath(next http.Handler) http.Handler {
	if f.site.PublicURL == nil || f.site.PublicURL.Path == "/" {
		return next
	}
	path := strings.TrimSuffix(f.site.PublicURL.Path, "/")
	stripped := http.StripPrefix(path, next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == path:
			http.Redirect(w, r, f.site.PublicURL.EscapedPath(), http.StatusFound) // links are relative to the slash
		case strings.HasPrefix(r.URL.Path, path+"/"):
			stripped.ServeHTTP(w, r)
		default:
			next.ServeHTTP(w, r)
		}
	})
}
