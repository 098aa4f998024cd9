package protocol

import (
	"cmp"
	"errors"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"unicode"
)

// Link is a server's address, a room's code, or both. The code is a link's fragment, which browsers send to nobody.
type Link struct {
	Server string // such as http://192.168.1.20:8080/, always ending in a slash
	Code   string
}

// ErrNotALink refuses text that is neither a link, an address nor a code.
var ErrNotALink = errors.New("it is not a link, an address or a room code")

// ParseLink reads what a player pasted or typed. An address may lack its scheme,
// and a link may stand among other words.
func ParseLink(text string) (Link, error) {
	text = strings.TrimSpace(strings.Map(func(r rune) rune {
		if strings.ContainsRune("，；！？（）", r) {
			return ' ' // these part a link from the sentence around it
		}
		return narrow(r)
	}, text))
	if strings.Count(text, "。") == 3 && unicode.IsDigit(rune(text[0])) {
		text = strings.ReplaceAll(text, "。", ".") // an IP address from a Chinese keyboard
	}
	if code, ok := ParseCode(strings.TrimPrefix(text, "#")); ok {
		return Link{Code: code}, nil
	}
	// The first link to a room is the one meant, or else the first link. Failing those, it is all one address.
	var links []string
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r <= ' ' || r > '~' }) {
		address := "http://" + strings.TrimLeft(word, `:(<"'`)
		if start := strings.Index(strings.ToLower(word), "http"); start >= 0 && strings.Contains(word, "://") {
			address = word[start:]
			links = append(links, address)
		}
		if link, err := parseAddress(address); err == nil && link.Code != "" {
			return link, nil
		}
	}
	return parseAddress(append(links, "http://"+text)[0])
}

func parseAddress(address string) (Link, error) {
	u, err := url.Parse(strings.TrimRight(address, `.,;!?)>"'`))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil ||
		strings.HasSuffix(u.Host, ":") {
		return Link{}, ErrNotALink
	}
	if _, err := strconv.ParseUint(cmp.Or(u.Port(), "0"), 10, 16); err != nil {
		return Link{}, ErrNotALink
	}
	code, ok := ParseCode(u.Fragment)
	if !ok && u.Fragment != "" {
		return Link{}, ErrNotALink
	}
	path := strings.TrimRight(strings.TrimSuffix(u.Path, "index.html"), "/") + "/"
	server := url.URL{Scheme: u.Scheme, Host: strings.ToLower(u.Host), Path: path}
	return Link{Server: server.String(), Code: code}, nil
}

func (l Link) String() string {
	if l.Code == "" {
		return l.Server
	}
	return l.Server + "#" + ShowCode(l.Code)
}

// Socket is the address of the server's WebSocket.
func (l Link) Socket() string { return "ws" + strings.TrimPrefix(l.Server, "http") + Path }

// Host is the server's name and port, to show.
func (l Link) Host() string {
	_, rest, _ := strings.Cut(l.Server, "://")
	return strings.TrimSuffix(rest, "/")
}

// IsLocal reports whether the link would lead a guest to their own machine.
func (l Link) IsLocal() bool {
	u, err := url.Parse(l.Server)
	return err != nil || IsLocal(u.Hostname())
}

// IsLocal reports whether a host name means "this machine" wherever it is used.
func IsLocal(host string) bool {
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.Unmap().IsLoopback() || ip.IsUnspecified()
	}
	return strings.HasSuffix("."+strings.TrimSuffix(strings.ToLower(host), "."), ".localhost")
}
