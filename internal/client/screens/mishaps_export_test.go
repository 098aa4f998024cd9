package screens

import "gamebox/internal/api"

// AskWhoIAm stands for any call in the background. Its result turns true if the server refuses the login.
func (a *App) AskWhoIAm() (refused *bool) {
	refused = new(bool)
	call(a, api.Me, api.None{}, func(_ api.Account, failure *api.Error) { *refused = failure.Is(api.ErrSignedOut) })
	return refused
}
