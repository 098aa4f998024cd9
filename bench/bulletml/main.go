// Command bulletml compares our BulletML engine with another runner: that they agree, and how fast each is.
//
//	go run ./bench/bulletml -data DIR -peer PROGRAM
//
// DIR holds reference.tsv, the patterns that it lists, and heavy.xml. PROGRAM takes the arguments of
// gamebox pattern stats and prints its JSON.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
)

func main() {
	data := flag.String("data", "../shared/data/bulletml", "the folder of reference.tsv")
	program := flag.String("peer", "../shared/peers/libbulletml/run", "the runner to compare with")
	only := flag.String("only", "", "run one part: reference, settings, random or speed")
	count := flag.Int("random", 300, "how many random patterns to compare")
	seed := flag.Uint64("seed", 1, "of the first random pattern")
	rounds := flag.Int("rounds", 5, "how often to time each pattern; the best counts")
	flag.Parse()

	rows, err := readReference(*data)
	peer := peer(*program)
	parts := []struct {
		name string
		run  func() error
	}{
		{"reference", func() error { return checkReference(rows) }},
		{"settings", func() error { return checkSettings(peer, rows) }},
		{"random", func() error { return checkRandom(peer, *seed, *count) }},
		{"speed", func() error { return compareSpeed(peer, rows, *data, *rounds) }},
	}
	ran := false
	for _, part := range parts {
		if rows != nil && (*only == "" || *only == part.name) {
			err, ran = errors.Join(err, part.run()), true
		}
	}
	if err == nil && !ran {
		err = fmt.Errorf("nothing to run: -only %q, and %d usable rows in reference.tsv", *only, len(rows))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
