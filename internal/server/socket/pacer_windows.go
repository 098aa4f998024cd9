package socket

import (
	"time"

	"github.com/lesismal/nbio"
)

// pacer has nothing to do here, where the library reads each connection on a goroutine of its own.
type pacer struct{}

func newPacer(time.Duration) *pacer { return new(pacer) }

func (*pacer) start(*nbio.Engine) error { return nil }
func (*pacer) stop()                    {}
func (*pacer) read(time.Time)           {}
func (*pacer) rung()                    {}
