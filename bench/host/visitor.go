package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"gamebox/internal/api"
	"gamebox/internal/client/online"
	"gamebox/internal/games"
	"gamebox/internal/protocol"
)

const (
	password = "correct horse"
	patience = time.Minute
	maxTries = 10
)

// visitor is one device. Each has a loopback address of its own, so the limits on an address stay as they are.
type visitor struct {
	server      string
	name, token string // of an account, if it is logged in

	client *http.Client
	latest atomic.Pointer[net.TCPConn]
}

var visitors atomic.Uint32

func (n node) visitor() *visitor {
	number := visitors.Add(1)
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 1+byte(number>>16), byte(number>>8), byte(number))}}
	v := &visitor{server: n.URL}
	v.client = &http.Client{Timeout: patience, Transport: &http.Transport{
		DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			conn, err := dialer.DialContext(ctx, network, address)
			if err == nil {
				v.latest.Store(conn.(*net.TCPConn))
			}
			return conn, err
		},
	}}
	return v
}

// drop resets the latest connection, with no farewell.
func (v *visitor) drop() {
	if conn := v.latest.Load(); conn != nil {
		_, _ = conn.SetLinger(0), conn.Close()
	}
}

func (v *visitor) send(method, path string, body []byte, answer io.Writer) (status int, err error) {
	request, err := http.NewRequest(method, v.server+path, bytes.NewReader(body))
	if err != nil {
		return 0, err
	}
	if v.token != "" {
		request.Header.Set("Authorization", "Bearer "+v.token)
	}
	if answer == io.Discard {
		request.Header.Set("Accept-Encoding", "br, gzip")
	}
	response, err := v.client.Do(request)
	if err != nil {
		return 0, err
	}
	defer func() { _ = response.Body.Close() }()
	_, err = io.Copy(answer, response.Body)
	return response.StatusCode, err
}

// browse fetches pages and files.
func (v *visitor) browse(paths ...string) error {
	for _, path := range paths {
		if status, err := v.send(api.Get, path, nil, io.Discard); err != nil {
			return err
		} else if status != http.StatusOK {
			return fmt.Errorf("/%s has status %d", path, status)
		}
	}
	return nil
}

// putOff counts the calls that were told to try later, and did.
var putOff atomic.Int64

func do[Q, A any](v *visitor, c api.Call[Q, A], request Q) (answer A, err error) {
	var reply bytes.Buffer
	path, body := c.Encode(request)
	status, err := v.send(c.Method, path, body, &reply)
	for tries := 1; status == http.StatusTooManyRequests && tries < maxTries; tries++ {
		putOff.Add(1)
		time.Sleep(time.Second)
		reply.Reset()
		status, err = v.send(c.Method, path, body, &reply)
	}
	if err != nil {
		return answer, err
	}
	if refusal := api.Decode(status, reply.Bytes(), &answer); refusal != nil {
		return answer, fmt.Errorf("%v: %w", c, refusal)
	}
	return answer, nil
}

// try is do, for a call whose answer is of no use.
func try[Q, A any](v *visitor, c api.Call[Q, A], request Q) error {
	_, err := do(v, c, request)
	return err
}

// arrive registers or logs in.
func (v *visitor) arrive(how api.Call[api.Credentials, api.Session], name string) error {
	session, err := do(v, how, api.Credentials{Name: name, Password: password})
	v.name, v.token = name, session.Token
	return err
}

func (v *visitor) connect() *online.Session {
	return online.Connect(online.Config{
		Server: v.server, Games: games.Playable, Dial: v.dial, Tab: rand.Text(), Token: v.token,
	})
}

func (v *visitor) listen() *online.Live { return online.Listen(v.server, v.token, v.dial) }

// dial and its socket block, which on loopback is brief.
func (v *visitor) dial(url string, listener online.Listener) online.Socket {
	options := &websocket.DialOptions{HTTPClient: v.client}
	conn, _, err := websocket.Dial(context.Background(), url, options) //nolint:bodyclose // The library closes it.
	if err != nil {
		listener.Closed(err)
		return socket{}
	}
	conn.SetReadLimit(protocol.MaxServerFrame)
	go func() {
		for {
			_, frame, err := conn.Read(context.Background())
			if err != nil {
				listener.Closed(err)
				return
			}
			listener.Receive(frame)
		}
	}()
	return socket{conn}
}

type socket struct{ conn *websocket.Conn } // or nil, if it never opened

func (s socket) Send(frame []byte) {
	if s.conn != nil {
		_ = s.conn.Write(context.Background(), websocket.MessageBinary, frame) // the reader finds any failure
	}
}

func (s socket) Close() {
	if s.conn != nil {
		_ = s.conn.CloseNow()
	}
}
