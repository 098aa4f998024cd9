package stages

import (
	"io/fs"
	"strings"
	"sync"
	"sync/atomic"

	"gamebox/internal/bulletml"
)

// maxCachedBytes is how much BulletML is remembered: many times what is built in.
const maxCachedBytes = 1 << 20

// patternCache remembers patterns by their text, since compiling them is nearly all the work of starting a match.
// When it is full it starts afresh.
type patternCache struct {
	mu       sync.Mutex
	patterns map[string]*bulletml.Pattern
	bytes    int
}

var compiled patternCache

func (c *patternCache) get(xml string) (*bulletml.Pattern, error) {
	// A file ends in a line break, and its copy in a stage does not.
	key := strings.TrimSuffix(xml, "\n")
	c.mu.Lock()
	pattern := c.patterns[key]
	c.mu.Unlock()
	if pattern != nil {
		return pattern, nil
	}
	pattern, err := bulletml.Compile(xml)
	if err != nil || len(key) > maxCachedBytes {
		return pattern, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.bytes += len(key); c.patterns == nil || c.bytes > maxCachedBytes {
		c.patterns, c.bytes = map[string]*bulletml.Pattern{}, len(key)
	}
	c.patterns[strings.Clone(key)] = pattern
	return pattern, nil
}

var (
	patternFiles = sync.OnceValue(func() []string {
		names, _ := fs.Glob(files, "patterns/*.xml") // only a malformed pattern fails
		return names
	})
	warmed atomic.Int64 // how many of them WarmUp has begun
)

// WarmUp compiles one more of the built-in patterns, and reports whether none was left.
func WarmUp() (done bool) {
	names, next := patternFiles(), int(warmed.Add(1))-1
	if next >= len(names) {
		return true
	}
	xml, _ := files.ReadFile(names[next]) // it is in the binary
	_, _ = compiled.get(string(xml))      // a fault is reported with the stage that has it
	return false
}
