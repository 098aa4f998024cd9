package sokoban

import (
	"gamebox/internal/games/sokoban/generator"
	"gamebox/internal/games/sokoban/levels"
	"gamebox/internal/sim"
)

// endlessMaker gives a generated level the form of a file's.
type endlessMaker struct{ *generator.Maker }

func makeLevel(_ string, stage int, difficulty sim.Difficulty, seed uint64) sim.LevelMaker {
	return endlessMaker{generator.New(generator.Endless(stage, difficulty), mix(seed, uint64(stage)))}
}

func (m endlessMaker) Advance(work int) (_ sim.Level, made bool) {
	if !m.Maker.Advance(work) {
		return sim.Level{}, false
	}
	entry := m.Level().Entry()
	read, err := levels.Read(entry.Text())
	if err != nil {
		return sim.Level{Err: err}, true
	}
	return read[0], true
}
