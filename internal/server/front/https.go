package front

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
	"golang.org/x/time/rate"
)

const (
	rereadEvery   = time.Second
	complainEvery = time.Minute
	httpsPort     = 443
)

// secure makes the settings for TLS, and the answer to plain HTTP. It offers no HTTP/2, which carries no WebSocket.
func (f *Front) secure() (*tls.Config, http.Handler, error) {
	config, redirect := &tls.Config{NextProtos: []string{"http/1.1"}}, http.HandlerFunc(f.redirect)
	if f.config.Domain == "" {
		files := &certFiles{cert: f.config.Cert, key: f.config.Key, log: f.site.Log}
		config.GetCertificate = files.get
		return config, redirect, files.read()
	}
	if f.site.Data == "" {
		return nil, nil, errors.New("an automatic certificate needs a data folder to be kept in")
	}
	manager := &autocert.Manager{
		Prompt: autocert.AcceptTOS, HostPolicy: autocert.HostWhitelist(f.config.Domain), Email: f.config.Email,
		Cache:  autocert.DirCache(filepath.Join(f.site.Data, "certificates")),
		Client: &acme.Client{DirectoryURL: cmp.Or(f.config.ACME, autocert.DefaultACMEDirectory)},
	}
	complaints := rate.Sometimes{Interval: complainEvery}
	config.NextProtos = append(config.NextProtos, acme.ALPNProto)
	config.GetCertificate = func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
		cert, err := manager.GetCertificate(hello)
		if err != nil && strings.EqualFold(hello.ServerName, f.config.Domain) {
			complaints.Do(func() { f.site.Log.Error("cannot get a certificate", "error", err) })
		}
		return cert, err
	}
	if f.config.Redirect == "" {
		return config, nil, nil
	}
	return config, manager.HTTPHandler(redirect), nil // which also lets the authority check over plain HTTP
}

func (f *Front) redirect(w http.ResponseWriter, r *http.Request) {
	to := url.URL{Scheme: "https", Path: r.URL.Path, RawPath: r.URL.RawPath, RawQuery: r.URL.RawQuery}
	if f.site.PublicURL != nil {
		to.Host = f.site.PublicURL.Host
	} else {
		to.Host = hostAt((&url.URL{Host: r.Host}).Hostname(), f.Address().Port())
	}
	http.Redirect(w, r, to.String(), http.StatusPermanentRedirect)
}

func hostAt(name string, port uint16) string {
	return strings.TrimSuffix(net.JoinHostPort(name, strconv.Itoa(int(port))), ":"+strconv.Itoa(httpsPort))
}

// PublicURL is the one that was given, or else that of the domain, or else nil.
func (f *Front) PublicURL() *url.URL {
	if f.site.PublicURL != nil || f.config.Domain == "" {
		return f.site.PublicURL
	}
	return &url.URL{Scheme: "https", Host: hostAt(f.config.Domain, f.Address().Port()), Path: "/"}
}

// certFiles is a certificate that may be renewed at any moment.
type certFiles struct {
	cert, key string
	log       *slog.Logger

	mu      sync.Mutex
	current *tls.Certificate
	seen    string // what the files last held
	readAt  time.Time
}

func (c *certFiles) get(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Since(c.readAt) >= rereadEvery {
		if err := c.read(); err != nil {
			c.log.Error("the earlier certificate stays in use", "error", err)
		}
	}
	return c.current, nil
}

// read reports a fault only once, until the files change.
func (c *certFiles) read() error {
	cert, certErr := os.ReadFile(c.cert)
	key, keyErr := os.ReadFile(c.key)
	c.readAt = time.Now()
	if c.current != nil && c.seen == string(cert)+string(key) {
		return nil
	}
	c.seen = string(cert) + string(key)
	if err := cmp.Or(certErr, keyErr); err != nil {
		return fmt.Errorf("cannot read the certificate: %w", err)
	}
	const mark = "\uFEFF" // which Notepad puts first
	pair, err := tls.X509KeyPair(
		[]byte(strings.TrimPrefix(string(cert), mark)), []byte(strings.TrimPrefix(string(key), mark)))
	if err != nil {
		return fmt.Errorf("%s and %s are not a certificate and its key, in PEM: %w", c.cert, c.key, err)
	}
	if c.current != nil {
		c.log.Info("a new certificate is in use", "expires", pair.Leaf.NotAfter)
	}
	c.current = &pair
	return nil
}

// strangersAtDebug keeps failed handshakes out of the usual log, which anyone could fill with them.
type strangersAtDebug struct{ slog.Handler }

func (h strangersAtDebug) Handle(ctx context.Context, record slog.Record) error {
	if strings.HasPrefix(record.Message, "http: TLS handshake error") {
		if record.Level = slog.LevelDebug; !h.Enabled(ctx, record.Level) {
			return nil
		}
	}
	return h.Handler.Handle(ctx, record)
}
