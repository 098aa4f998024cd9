// Command verify plays replays and prints where each ends. The tests build it as wasm.
package main

import (
	"fmt"
	"log"
	"os"

	"gamebox/internal/games"
	"gamebox/internal/replay"
	"gamebox/internal/sim"
)

func main() {
	for _, path := range os.Args[1:] {
		recorded := must(replay.Decode(must(os.ReadFile(path))))
		player := must(replay.Play(must(games.Find(recorded.Setup.Game)), recorded))
		player.Advance(sim.MaxTicks, nil)
		if err := player.Check(); err != nil {
			log.Fatal(path, ": ", err)
		}
		fmt.Println(player.State.Tick(), player.State.Result(), player.State.Hash())
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
