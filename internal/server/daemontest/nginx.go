package daemontest

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"os"
	"strings"
	"testing"

	"gamebox/deploy"
)

// What nginx.conf has around a site's file.
const nginxMain = `pid pid;
error_log log;
events { worker_connections 1000; }
http {
	access_log off;
	client_body_temp_path temp; proxy_temp_path temp;
	fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
	include site.conf;
}`

// Site is what a host would change in deploy/nginx.conf.
type Site struct {
	Nodes     []string // each host:port
	Path      string   // such as /games/; by default /
	Cert, Key string   // files; with none it speaks plain HTTP
}

// Nginx is a running nginx.
type Nginx struct {
	URL string // of the site, ending in a slash

	*home
	program, address string
	t                testing.TB
}

// StartNginx serves deploy/nginx.conf until the test ends. The nodes see it call from 127.0.0.1.
func StartNginx(t testing.TB, site Site) *Nginx {
	t.Helper()
	n := &Nginx{address: loopback(FreePort()), t: t, program: Need(t, "nginx", "/usr/sbin")}
	var err error
	if n.home, err = newHome(n.program, `"$0" -p "$1" -c main.conf -e log -s stop`); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(n.remove)
	if err := n.configure(site); err != nil {
		t.Fatal(err)
	}
	n.Start()
	return n
}

func (n *Nginx) configure(site Site) (err error) {
	path := cmp.Or(site.Path, "/")
	changes := map[string]string{
		"server 127.0.0.1:8080 ": "server " + strings.Join(site.Nodes, " max_fails=0; server ") + " ",
		"listen 80;":             "listen " + loopback(FreePort()) + ";",
		"location / {":           "location " + path + " {",
		"X-Forwarded-Prefix /;":  "X-Forwarded-Prefix " + path + ";",
	}
	scheme, listen := "https", n.address+" ssl"
	if site.Cert == "" {
		scheme, listen, changes["ssl_certificate"] = "http", n.address, "#"
	} else {
		changes["/etc/letsencrypt/live/play.example.org/"] = ""
		err = errors.Join(n.copy(site.Cert, "fullchain.pem"), n.copy(site.Key, "privkey.pem"))
	}
	n.URL, changes["listen 443 ssl;"] = scheme+"://"+n.address+path, "listen "+listen+";"
	text := deploy.Nginx
	for old, changed := range changes {
		if !strings.Contains(text, old) {
			return fmt.Errorf("deploy/nginx.conf no longer says %q", old)
		}
		text = strings.ReplaceAll(text, old, changed)
	}
	return errors.Join(err, n.write("main.conf", []byte(nginxMain)), n.write("site.conf", []byte(text)))
}

func (n *Nginx) copy(path, name string) error {
	data, err := os.ReadFile(path)
	return errors.Join(err, n.write(name, data))
}

func (n *Nginx) control(args ...string) {
	n.t.Helper()
	args = append(args, "-p", n.folder, "-c", "main.conf", "-e", "log")
	if err := n.run(n.program, args...); err != nil {
		n.t.Fatal(err)
	}
}

// Start starts it again at the same address.
func (n *Nginx) Start() {
	n.control()
	Await(n.t, "nginx to start", func() bool {
		pid, _ := os.ReadFile(n.path("pid")) // without which it cannot be stopped
		return len(pid) > 0
	})
}

// Stop closes its port and every connection.
func (n *Nginx) Stop() {
	n.control("-s", "stop")
	Await(n.t, "nginx to stop", func() bool {
		if _, err := os.Stat(n.path("pid")); err == nil {
			return false
		}
		listener, err := net.Listen("tcp", n.address)
		return err == nil && listener.Close() == nil
	})
}
