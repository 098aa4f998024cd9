package screens

// RunText is what the result screen says of a solo run's rank.
func (a *App) RunText() string {
	if r, open := findScreen[*results](a); open && r.run != nil {
		return r.run.text
	}
	return ""
}
