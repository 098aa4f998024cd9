package screens

// OutageNote is what the room's screen says of the server's troubles.
func (a *App) OutageNote() string { return a.outageNote(a.network.session) }
