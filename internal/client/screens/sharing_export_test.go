package screens

import (
	"gamebox/internal/client/shelf"
	"gamebox/internal/sim"
)

// SetupInPlay is that of the match on the screen.
func (a *App) SetupInPlay() sim.Setup { return a.match.feed.replay().Setup }

// Shelved is My Levels.
func (a *App) Shelved() *shelf.Shelf { return a.shelf }

// Told is what the notice on top says.
func (a *App) Told() []string { return a.top().(*notice).paragraphs }

// PublishItem does what Publish on the menu of an item of My Levels does.
func (a *App) PublishItem(item shelf.Item) {
	cab, _ := a.cabinetOf(item.Game)
	levels, _ := a.shelf.Levels(cab.Game, item)
	a.publishLevel(myLevel{Item: item, cab: cab, levels: levels})
}
