// Package artillery is the rules of Artillery: characters take turns to lob shells over breakable ground.
//
// It knows no screen, sound or device. Bots and views read a State's fields and never write them.
//
// To come, with the rules themselves: NewGame(newBot); State.Step, Result, Score(seat), Accuracy(seat) in percent and
// Guide(into []Point) []Point; maps.BuiltIn() []sim.Level and maps.Parse(text, seed) (*Map, error); bot.New.
package artillery
