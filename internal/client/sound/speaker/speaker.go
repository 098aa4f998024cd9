// Package speaker plays a mixer on the machine's sound device. It is the only package that imports oto, and must
// not know what is being played.
package speaker

import (
	"io"
	"runtime"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	"gamebox/internal/client/sound"
)

// buffering is the sound kept ahead of the ear. Less answers sooner; more survives a longer stall.
type buffering struct {
	device      time.Duration // 0 is oto's choice
	queueFrames int           // in oto's player, which must cover the most that the device takes at once
}

var (
	usualBuffering = buffering{device: 30 * time.Millisecond, queueFrames: 1024}

	bufferingBySystem = map[string]buffering{
		// The browser is fed from the game's thread, 2048 frames at a time, when half as many are left. The next
		// size down would crackle on any frame longer than 11 ms.
		"js": {queueFrames: 2048},
		// oto's source says that Macs need its default: four buffers of 1536 frames.
		"darwin": {queueFrames: 2 * 1536},
	}
)

// sipFrames divides every queue above.
const sipFrames = 256

// Open starts playing the mixer and returns at once, with a function that stops it. With no sound device it does
// nothing, quietly. oto allows one device in a process, so only the first call is heard.
func Open(m *sound.Mixer) (stop func()) {
	stopped := make(chan struct{})
	go play(m, stopped)
	return sync.OnceFunc(func() { close(stopped) })
}

func play(m *sound.Mixer, stopped <-chan struct{}) {
	buffers, special := bufferingBySystem[runtime.GOOS]
	if !special {
		buffers = usualBuffering
	}
	quietenDriver()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      sound.SampleRate,
		ChannelCount:    sound.Channels,
		Format:          oto.FormatFloat32LE,
		BufferSize:      buffers.device,
		ApplicationName: "Gamebox",
	})
	if err != nil {
		return
	}
	release, ok := attend(device, ready, stopped)
	if !ok {
		return
	}
	defer release()

	player := device.NewPlayer(sips{m})
	player.SetBufferSize(buffers.queueFrames * sound.FrameBytes)
	player.Play()
	<-stopped
	player.PauseAndStopReading()
}

// sips keeps reads short. oto asks for a whole queue whenever its queue is not full, which would double the delay.
type sips struct {
	source io.Reader
}

func (s sips) Read(p []byte) (int, error) {
	return s.source.Read(p[:min(len(p), sipFrames*sound.FrameBytes)])
}
