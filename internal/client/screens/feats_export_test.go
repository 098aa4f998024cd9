package screens

// Bests are those of one of the levels on the game's menu.
func (a *App) Bests(stage int) []int {
	menu, _ := findScreen[*gameMenu](a)
	return menu.bests(a, &menu.allLevels()[stage-1])
}
