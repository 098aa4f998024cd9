package bus

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	natsserver "github.com/nats-io/nats-server/v2/server"
)

const (
	// Every stream is in files, and has a limit of its own within these.
	maxMemoryBytes, maxStoreBytes = 1 << 20, 4 << 30

	// What is acknowledged outlives the process at once, and a power cut after this long.
	syncInterval = 10 * time.Second

	mendInterval = 5 * time.Second
)

// embedded is a NATS server in this process.
type embedded struct {
	server  *natsserver.Server
	folder  string
	release func()

	writeFailure atomic.Pointer[string]
}

func embed(folder string, log *slog.Logger) (e *embedded, err error) {
	e = new(embedded)
	if err := e.hold(folder); err != nil {
		if folder != "" {
			log.Warn("rooms will last only until the server stops", "folder", folder, "error", err)
		}
		if e.folder, err = os.MkdirTemp("", "gamebox-bus-"); err != nil {
			return nil, err
		}
		e.release = func() { _ = os.RemoveAll(e.folder) }
	}
	e.server, err = natsserver.NewServer(&natsserver.Options{
		DontListen: true, NoSigs: true, SyncInterval: syncInterval,
	})
	if err != nil {
		e.release()
		return nil, err
	}
	e.server.SetLogger(e, false, false)
	if e.server.Start(); !e.server.ReadyForConnections(embeddedTimeout) {
		e.stop()
		return nil, errors.New("it is not ready")
	}
	if err := e.openStreams(); err != nil {
		log.Warn("rooms cannot be saved just now", "folder", e.folder, "error", err)
	}
	return e, nil
}

// hold takes a folder for this process alone: two servers would ruin each other's streams.
func (e *embedded) hold(folder string) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(folder, "lock"))
	if held, err := lock.TryLock(); err != nil {
		return err
	} else if !held {
		return errors.New("another server is using it")
	}
	e.folder, e.release = folder, func() { _ = lock.Unlock() }
	return nil
}

func (e *embedded) openStreams() error {
	return e.server.EnableJetStream(&natsserver.JetStreamConfig{
		StoreDir: e.folder, MaxMemory: maxMemoryBytes, MaxStore: maxStoreBytes, SyncInterval: syncInterval,
	})
}

func (e *embedded) stop() {
	e.server.Shutdown()
	e.server.WaitForShutdown()
	e.release()
}

// watch mends the streams until the bus stops, and logs only when they first fail.
func (e *embedded) watch(stopped <-chan struct{}, log *slog.Logger) {
	for ticks, failing := time.Tick(mendInterval), false; ; {
		select {
		case <-stopped:
			return
		case <-ticks:
		}
		trouble := e.mend()
		if trouble != "" && !failing {
			log.Warn("the rooms' streams have failed, and will be opened again", "folder", e.folder, "error", trouble)
		}
		failing = trouble != ""
	}
}

// mend opens the streams afresh if they have failed, and says why. After one failed write, as on a full disk,
// JetStream neither takes nor answers another, even once there is room again.
func (e *embedded) mend() (trouble string) {
	if failure := e.writeFailure.Swap(nil); failure != nil {
		trouble = *failure
	} else if !e.server.JetStreamEnabled() {
		trouble = "JetStream is off"
	}
	if trouble != "" {
		_, _ = e.server.ShutdownJetStream(), e.openStreams() // if not, the next look finds them failed
	}
	return trouble
}

// Errorf is for the server's log, which alone tells of a failed write.
func (e *embedded) Errorf(format string, values ...any) {
	if strings.Contains(format, "critical write error") {
		e.writeFailure.Store(new(fmt.Sprintf(format, values...)))
	}
}

func (*embedded) Fatalf(string, ...any)  {}
func (*embedded) Warnf(string, ...any)   {}
func (*embedded) Noticef(string, ...any) {}
func (*embedded) Debugf(string, ...any)  {}
func (*embedded) Tracef(string, ...any)  {}
