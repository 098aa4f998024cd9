package server

import (
	"io"
	"log"
	"log/slog"
	"regexp"
)

// A URL's user is a secret too if it is NATS's, where it may be a token.
var urlSecret = regexp.MustCompile(`(://)[^\s"/]*:[^\s"]*@|((?:nats|tls)://)[^\s"/]*@`)

// WithoutPasswords takes them out of any URL in some text.
func WithoutPasswords(text string) string { return urlSecret.ReplaceAllString(text, "$1$2***@") }

// discreet is the last guard against a library's error that quotes a URL.
type discreet struct{ io.Writer }

func (d discreet) Write(line []byte) (int, error) {
	_, err := io.WriteString(d.Writer, WithoutPasswords(string(line)))
	return len(line), err
}

// logger takes what happens while the server runs.
func (c Config) logger() *slog.Logger {
	options := &slog.HandlerOptions{Level: c.LogLevel}
	if c.LogJSON {
		return slog.New(slog.NewJSONHandler(discreet{c.Log}, options))
	}
	return slog.New(slog.NewTextHandler(discreet{c.Log}, options))
}

// terminal takes sentences for whoever has just started the server.
func (c Config) terminal() *log.Logger {
	if c.LogJSON {
		return slog.NewLogLogger(c.logger().Handler(), max(slog.LevelInfo, c.LogLevel))
	}
	return log.New(discreet{c.Log}, "", 0)
}
