package front

import (
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/acme"

	"gamebox/internal/server/daemontest"
)

const domain = "play.example.test"

// authority is enough of an ACME server to check one domain over TLS, at an address on loopback, and certify it.
type authority struct {
	*httptest.Server
	key   tls.Certificate
	roots *x509.CertPool

	mu      sync.Mutex
	address string
	proven  bool
	issued  [][]byte
}

func startAuthority(t *testing.T) *authority {
	cert, key, _ := daemontest.Certificate(t, t.TempDir())
	pair, err := tls.LoadX509KeyPair(cert, key)
	check(t, err)
	pair.Leaf.BasicConstraintsValid, pair.Leaf.IsCA, pair.Leaf.Version = true, true, 3
	a := &authority{key: pair, roots: x509.NewCertPool()}
	a.roots.AddCert(pair.Leaf)
	a.Server = httptest.NewServer(a)
	t.Cleanup(a.Close)
	return a
}

func (a *authority) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	a.mu.Lock()
	defer a.mu.Unlock()
	w.Header().Set("Replay-Nonce", rand.Text())
	w.Header().Set("Location", a.URL+"/order")
	switch r.URL.Path {
	case "/account", "/new":
		w.WriteHeader(http.StatusCreated)
	case "/challenge":
		a.proven = a.prove()
	case "/finalize":
		a.issue(r)
	case "/cert":
		_ = pem.Encode(w, &pem.Block{Type: "CERTIFICATE", Bytes: a.issued[len(a.issued)-1]})
		return
	}
	status := "pending"
	if a.proven && r.URL.Path == "/order" {
		status = "ready"
	} else if a.proven {
		status = "valid"
	}
	// One answer has the fields of the directory, an order and an authorization.
	_, _ = fmt.Fprintf(w, `{"newNonce":"%[1]s/nonce", "newAccount":"%[1]s/account", "newOrder":"%[1]s/new",
		"status":%[2]q, "authorizations":["%[1]s/authorization"], "finalize":"%[1]s/finalize",
		"certificate":"%[1]s/cert", "identifier":{"type":"dns", "value":%[3]q},
		"challenges":[{"type":"tls-alpn-01", "url":"%[1]s/challenge", "token":"t"}]}`, a.URL, status, domain)
}

func (a *authority) prove() bool {
	const proofExtension = "1.3.6.1.5.5.7.1.31"
	conn, err := tls.Dial("tcp", a.address,
		&tls.Config{ServerName: domain, NextProtos: []string{acme.ALPNProto}, InsecureSkipVerify: true})
	if err != nil {
		return false
	}
	defer func() { _ = conn.Close() }()
	state := conn.ConnectionState()
	return state.NegotiatedProtocol == acme.ALPNProto &&
		fmt.Sprint(state.PeerCertificates[0].UnhandledCriticalExtensions) == "["+proofExtension+"]"
}

// issue certifies nothing of a request that it cannot read, and the test then fails.
func (a *authority) issue(r *http.Request) {
	var signed struct{ Payload, CSR string }
	_ = json.NewDecoder(r.Body).Decode(&signed)
	payload, _ := base64.RawURLEncoding.DecodeString(signed.Payload)
	_ = json.Unmarshal(payload, &signed)
	der, _ := base64.RawURLEncoding.DecodeString(signed.CSR)
	if request, err := x509.ParseCertificateRequest(der); err == nil && a.proven {
		template := &x509.Certificate{
			DNSNames: request.DNSNames, NotBefore: time.Now(), NotAfter: time.Now().AddDate(0, 3, 0),
		}
		cert, _ := x509.CreateCertificate(rand.Reader, template, a.key.Leaf, request.PublicKey, a.key.PrivateKey)
		a.issued = append(a.issued, cert)
	}
}

func TestADomainGetsItsCertificateOnceAndNoOtherNameGetsOne(t *testing.T) {
	t.Parallel()
	a, data := startAuthority(t), t.TempDir()
	for range 2 {
		f := start(t, Config{Domain: domain, ACME: a.URL, Redirect: "127.0.0.1:0"}, Site{Data: data})
		a.mu.Lock()
		a.address = f.Address().String()
		a.mu.Unlock()
		address := "https://" + f.Address().String() + "/a"
		if got := get(address, &tls.Config{RootCAs: a.roots, ServerName: domain}); got != "/a" {
			t.Fatal(got)
		}
		if got := get(address, &tls.Config{RootCAs: a.roots, ServerName: "other.test"}); !strings.Contains(got, "tls") {
			t.Errorf("another name got %q", got)
		}
		if got, want := f.PublicURL().String(), fmt.Sprintf("https://%s:%d/", domain, f.Address().Port()); got != want {
			t.Errorf("links lead to %s", got)
		}
		f.Close()
	}
	if len(a.issued) != 1 {
		t.Errorf("%d certificates were issued", len(a.issued))
	}
}
