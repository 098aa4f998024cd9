// Package sound mixes music and effects into one stream of samples. It knows sounds by name only, and must not
// know any game, nor the device: package speaker connects the two.
package sound

import (
	"embed"
	"encoding/binary"
	"fmt"
	"io/fs"
	"math"
	"path"
	"strings"
	"sync"

	"gamebox/internal/chip"
)

// The stream that Read gives: left then right, each a little-endian float32.
const (
	SampleRate = chip.SampleRate
	Channels   = 2
	FrameBytes = Channels * 4
)

// MaxVolume is the loudest setting, and the one a new Mixer has.
const MaxVolume = 10

const (
	musicFadeBlocks = chip.BlocksPerSecond / 4
	humFadeBlocks   = chip.BlocksPerSecond / 12
	quickFadeBlocks = 4 // just slow enough not to click
)

//go:embed scores/*.chip
var shellScores embed.FS

// Mixer holds the loaded sounds and what is playing. It is safe for concurrent use. Time passes only in Read; with
// nothing reading, every call still works and nothing piles up.
type Mixer struct {
	mu     sync.Mutex
	sounds map[string]*clip

	music, hum deck
	effects    []*clip // those that are playing
	paused     bool

	musicGain, effectsGain float32

	limiter limiter
	encoded [chip.BlockFrames * FrameBytes]byte
	unread  []byte // the end of encoded
}

// New returns a mixer that holds the shell's sounds, under the prefix "shell".
func New() *Mixer {
	m := &Mixer{
		sounds:      map[string]*clip{},
		music:       deck{fadeBlocks: musicFadeBlocks},
		hum:         deck{fadeBlocks: humFadeBlocks},
		musicGain:   1,
		effectsGain: 1,
		limiter:     limiter{heldGain: 1, gain: 1},
	}
	if err := m.loadFolder("shell", shellScores, "scores"); err != nil {
		panic(err) // They are part of the program, so only a broken build gets here.
	}
	return m
}

// Load parses every *.chip at the root of scores; shot.chip becomes prefix+"/shot". It renders nothing.
func (m *Mixer) Load(prefix string, scores fs.FS) error {
	return m.loadFolder(prefix, scores, ".")
}

func (m *Mixer) loadFolder(prefix string, scores fs.FS, folder string) error {
	files, err := fs.ReadDir(scores, folder)
	if err != nil {
		return fmt.Errorf("listing the sounds of %s: %w", prefix, err)
	}
	for _, file := range files {
		name, isScore := strings.CutSuffix(file.Name(), ".chip")
		if !isScore || file.IsDir() {
			continue
		}
		text, err := fs.ReadFile(scores, path.Join(folder, file.Name()))
		if err != nil {
			return fmt.Errorf("reading the sounds of %s: %w", prefix, err)
		}
		score, err := chip.Parse(string(text))
		if err != nil {
			return fmt.Errorf("%s/%s: %w", prefix, file.Name(), err)
		}
		m.mu.Lock()
		m.sounds[prefix+"/"+name] = &clip{score: score}
		m.mu.Unlock()
	}
	return nil
}

// Has reports whether a sound is loaded. Any other name plays as silence.
func (m *Mixer) Has(name string) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.sounds[name] != nil
}

// Play starts an effect or a jingle. One that is already playing starts over, so it never piles up on itself.
func (m *Mixer) Play(name string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	c := m.sounds[name]
	if c == nil {
		return
	}
	if !c.playing {
		m.effects = append(m.effects, c)
	}
	c.start()
}

// Hush ends every effect and jingle that is playing.
func (m *Mixer) Hush() {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, c := range m.effects {
		c.hushed = true
	}
}

// Music loops a tune in place of the last. The same name again changes nothing; "" stops with a short fade.
func (m *Mixer) Music(name string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.music.change(m.sounds[name])
}

// Hum loops one effect, such as an engine. The same name again changes nothing; "" stops it.
func (m *Mixer) Hum(name string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.hum.change(m.sounds[name])
}

// Pause holds the music and the hum where they are, even ones chosen later. Effects still play.
func (m *Mixer) Pause(paused bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.paused = paused
}

// SetVolumes takes two settings from 0 to MaxVolume. The hum counts as an effect.
func (m *Mixer) SetVolumes(music, effects int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.musicGain = volumeGain(music)
	m.effectsGain = volumeGain(effects)
}

// volumeGain is curved so that the steps sound about even.
func volumeGain(volume int) float32 {
	share := float64(min(max(volume, 0), MaxVolume)) / MaxVolume
	return float32(math.Pow(share, 1.5))
}

// Read fills p with the next samples, none of them beyond full scale. It never fails and never ends.
func (m *Mixer) Read(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for rest := p; len(rest) > 0; {
		if len(m.unread) == 0 {
			m.mixBlock()
		}
		n := copy(rest, m.unread)
		rest = rest[n:]
		m.unread = m.unread[n:]
	}
	return len(p), nil
}

func (m *Mixer) mixBlock() {
	var mix chip.Block
	m.music.addTo(&mix, m.musicGain, m.paused)
	m.hum.addTo(&mix, m.effectsGain, m.paused)
	playing := m.effects[:0]
	for _, c := range m.effects {
		c.addTo(&mix, m.effectsGain)
		if c.playing {
			playing = append(playing, c)
		}
	}
	m.effects = playing

	m.limiter.limit(&mix)
	for i := range mix {
		both := uint64(math.Float32bits(mix[i].Left)) | uint64(math.Float32bits(mix[i].Right))<<32
		binary.LittleEndian.PutUint64(m.encoded[i*FrameBytes:], both)
	}
	m.unread = m.encoded[:]
}

// addFading adds a block to the mix while its gain moves evenly between two values.
func addFading(mix, block *chip.Block, from, to float32) {
	ramp := (to - from) / chip.BlockFrames
	for i := range mix {
		from += ramp
		mix[i].Left += block[i].Left * from
		mix[i].Right += block[i].Right * from
	}
}
