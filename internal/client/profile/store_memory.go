package profile

import (
	"io/fs"
	"strings"
	"sync"
)

type memoryStore struct {
	mu      sync.Mutex
	records map[string][]byte
}

func newMemoryStore() *memoryStore {
	return &memoryStore{records: map[string][]byte{}}
}

func (m *memoryStore) place() string {
	return "memory"
}

func (m *memoryStore) list(suffix string) ([]string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	var names []string
	for name := range m.records {
		if strings.HasSuffix(name, suffix) {
			names = append(names, name)
		}
	}
	return names, nil
}

func (m *memoryStore) has(name string) bool {
	_, err := m.read(name)
	return err == nil
}

func (m *memoryStore) read(name string) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	data, ok := m.records[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return data, nil
}

func (m *memoryStore) write(name string, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.records[name] = data
	return nil
}

func (m *memoryStore) remove(name string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if _, ok := m.records[name]; !ok {
		return fs.ErrNotExist
	}
	delete(m.records, name)
	return nil
}

func (m *memoryStore) setAside(name string) error {
	return moveAside(m, name)
}
