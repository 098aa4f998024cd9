package screens

// RoomMode is the mode of the room that the player is in.
func (a *App) RoomMode() string { return a.network.session.Room.Mode }
