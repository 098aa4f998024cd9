package cli

import (
	"cmp"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"gamebox/internal/protocol"
	"gamebox/internal/server"
	"gamebox/internal/server/front"
	"gamebox/internal/server/room"
)

// config checks the settings, and turns them into the server's.
func (c *serveCommand) config() (server.Config, error) {
	if c.Domain != "" && c.Listen == "" {
		c.Listen, c.ListenHTTP = httpsListen, cmp.Or(c.ListenHTTP, httpListen)
	}
	perAddress := or(c.MaxPerAddress, 0)
	config := server.Config{
		Listen: cmp.Or(c.Listen, defaultListen), Data: c.Data, DB: c.DB, NATS: c.NATS, Metrics: c.Metrics,
		Limits: room.Limits{
			Rooms: or(c.MaxRooms, 0), Connections: or(c.MaxConnections, 0),
			RoomsPerAddress: perAddress, ConnectionsPerAddress: perAddress,
		},
		Front: front.Config{
			Connections: or(c.MaxHTTP, 0), Cert: c.TLSCert, Key: c.TLSKey, Redirect: c.ListenHTTP,
			Domain: strings.ToLower(c.Domain), Email: c.ACMEEmail, ACME: c.ACMEURL,
		},
	}
	return config, cmp.Or(
		c.checkAddress("listen", c.Listen), c.checkAddress("listen-http", c.ListenHTTP),
		c.checkAddress("metrics", c.Metrics),
		c.checkLimit("max-per-address", c.MaxPerAddress), c.checkLimit("max-rooms", c.MaxRooms),
		c.checkLimit("max-connections", c.MaxConnections), c.checkLimit("max-http", c.MaxHTTP),
		c.checkHTTPS(config.Front), c.readPublicURL(&config), c.readProxies(&config), c.readLogging(&config))
}

func (c *serveCommand) checkAddress(flag, address string) error {
	_, port, _ := net.SplitHostPort(address)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil && address != "" {
		return c.wrong(flag, "%q is not a host and a port, such as %s", address, defaultListen)
	}
	return nil
}

func (c *serveCommand) checkLimit(flag string, most *int) error {
	const highest = 1_000_000
	switch {
	case most == nil:
	case *most < 1:
		return c.wrong(flag, "is %d; it must be 1 or more", *most)
	case *most > highest:
		return c.wrong(flag, "is %d; it can be at most %d", *most, highest)
	}
	return nil
}

var domainName = regexp.MustCompile(`^[a-z0-9-]+(\.[a-z0-9-]+)+$`)

func (c *serveCommand) checkHTTPS(config front.Config) error {
	_, notNumeric := netip.ParseAddr(config.Domain)
	switch {
	case c.Domain != "" && (!domainName.MatchString(config.Domain) || notNumeric == nil):
		return c.wrong("domain", "%q is not a name alone, in ASCII, such as play.example.org", c.Domain)
	case c.Domain != "" && c.TLSCert != "":
		return c.wrong("domain", "gets a certificate of its own; leave out either it or tls-cert")
	case c.TLSCert != "" && c.TLSKey == "":
		return c.wrong("tls-cert", "needs tls-key too")
	case c.TLSKey != "" && c.TLSCert == "":
		return c.wrong("tls-key", "needs tls-cert too")
	case c.ListenHTTP != "" && !config.Secure():
		return c.wrong("listen-http", "redirects to HTTPS, which needs domain or tls-cert")
	case c.ACMEURL != "" && c.Domain == "":
		return c.wrong("acme-url", "needs domain too")
	case c.ACMEEmail != "" && c.Domain == "":
		return c.wrong("acme-email", "needs domain too")
	}
	return nil
}

func (c *serveCommand) readPublicURL(config *server.Config) error {
	if c.PublicURL == "" {
		return nil
	}
	link, err := protocol.ParseLink(c.PublicURL)
	if err != nil || link.Server == "" || link.Code != "" || link.IsLocal() {
		return c.wrong("public-url", "%q is not an address that guests can reach, such as https://play.example.org/",
			c.PublicURL)
	}
	config.PublicURL, _ = url.Parse(link.Server) // ParseLink has made it
	return nil
}

func (c *serveCommand) readProxies(config *server.Config) error {
	for text := range strings.FieldsSeq(strings.ReplaceAll(c.TrustedProxies, ",", " ")) {
		proxy, err := front.ParseProxy(text)
		if err != nil {
			return c.wrong("trusted-proxies", "%v", err)
		}
		config.Front.Proxies = append(config.Front.Proxies, proxy)
	}
	return nil
}

func (c *serveCommand) readLogging(config *server.Config) error {
	config.LogJSON = strings.EqualFold(c.LogFormat, "json")
	if !config.LogJSON && !strings.EqualFold(cmp.Or(c.LogFormat, "text"), "text") {
		return c.wrong("log-format", "is %q; it must be text or json", c.LogFormat)
	}
	if config.LogLevel.UnmarshalText([]byte(cmp.Or(c.LogLevel, "info"))) != nil {
		return c.wrong("log-level", "is %q; it must be debug, info, warn or error", c.LogLevel)
	}
	return nil
}
