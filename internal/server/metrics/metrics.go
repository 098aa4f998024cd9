// Package metrics tells Prometheus how a node is doing. Figures are read when they are
// asked for, so keeping them costs a match nothing. It knows no feature: each is handed in.
package metrics

import (
	"bufio"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

const namespace = "gamebox"

// Metrics is one node's.
type Metrics struct {
	registry *prometheus.Registry
	requests *prometheus.CounterVec
	seconds  *prometheus.HistogramVec
}

// New starts with the process's own figures, and those of HTTP.
func New() *Metrics {
	m := &Metrics{
		registry: prometheus.NewRegistry(),
		requests: prometheus.NewCounterVec(prometheus.CounterOpts{
			Namespace: namespace, Name: "requests_total", Help: "Calls and pages answered.",
		}, []string{"route", "status"}),
		seconds: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Namespace: namespace, Name: "request_seconds", Help: "The time taken to answer.",
			Buckets: prometheus.ExponentialBuckets(0.001, 4, 8),
		}, []string{"route"}),
	}
	m.registry.MustRegister(m.requests, m.seconds,
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return m
}

// Tell gives one number. If its name ends in _total, it only ever grows.
type Tell func(name, help string, value int)

// Add has read called for each scrape.
func (m *Metrics) Add(read func(Tell)) { m.registry.MustRegister(figures(read)) }

type figures func(Tell)

func (figures) Describe(chan<- *prometheus.Desc) {}

func (read figures) Collect(out chan<- prometheus.Metric) {
	read(func(name, help string, value int) {
		kind := prometheus.GaugeValue
		if strings.HasSuffix(name, "_total") {
			kind = prometheus.CounterValue
		}
		described := prometheus.NewDesc(namespace+"_"+name, help, nil, nil)
		out <- prometheus.MustNewConstMetric(described, kind, float64(value))
	})
}

// Handler answers a scrape.
func (m *Metrics) Handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{DisableCompression: true})
}

// Count counts a mux's requests by its own patterns, so that no caller can make up a label.
func (m *Metrics) Count(mux *http.ServeMux) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, route := mux.Handler(r)
		start, answer := time.Now(), &answer{ResponseWriter: w, status: http.StatusOK}
		mux.ServeHTTP(answer, r)
		m.requests.WithLabelValues(route, strconv.Itoa(answer.status)).Inc()
		m.seconds.WithLabelValues(route).Observe(time.Since(start).Seconds())
	})
}

type answer struct {
	http.ResponseWriter
	status int
}

func (a *answer) WriteHeader(status int) {
	a.status = status
	a.ResponseWriter.WriteHeader(status)
}

func (a *answer) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	a.status = http.StatusSwitchingProtocols
	return http.NewResponseController(a.ResponseWriter).Hijack()
}

func (a *answer) Unwrap() http.ResponseWriter { return a.ResponseWriter }
