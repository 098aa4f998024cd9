package screens

import (
	"gamebox/internal/client/editor"
	"gamebox/internal/workshop"
)

// Editor is the open one.
func (a *App) Editor() *editor.Editor {
	s, _ := findScreen[*editing](a)
	return s.Editor
}

// Square is the middle of one of the open editor's, in device pixels.
func (a *App) Square(p workshop.Point) (x, y float32) {
	r := a.Editor().Locate(p)
	return r.MidX() * a.UI.Scale, r.MidY() * a.UI.Scale
}

// Campaign is the level that the match is on, and the one that winning it leads to, if any.
func (a *App) Campaign() (first, second string) {
	l := a.match.feed.(*local)
	levels := l.replay().Setup.Levels
	if len(levels) > 1 {
		return levels[0], levels[1]
	} else if l.leadsOn(a) {
		second = l.choices.levels[l.progress.stage].Text
	}
	return levels[0], second
}
