package social

// Seen counts what the other nodes have told of.
func (s *Service) Seen() (sightings int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, p := range s.peers {
		sightings += len(p.sightings)
	}
	return sightings
}
