package social

// Counts are this node's live connections, and the accounts that have them.
func (s *Service) Counts() (connections, players int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.windows, len(s.online)
}
