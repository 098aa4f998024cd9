package daemontest

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestNginxStopsAndStartsAgain(t *testing.T) {
	node := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, r.URL.Path)
	}))
	defer node.Close()
	nginx := StartNginx(t, Site{Nodes: []string{node.Listener.Addr().String()}, Path: "/games/"})
	expect := func(want string) {
		t.Helper()
		var got []byte
		if response, err := http.Get(nginx.URL + "healthz"); err == nil {
			got, _ = io.ReadAll(response.Body)
			_ = response.Body.Close()
		}
		if string(got) != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	expect("/healthz")
	nginx.Stop()
	expect("")
	nginx.Start()
	expect("/healthz")
}
