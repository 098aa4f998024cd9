package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"gamebox/internal/bulletml/stats"
)

// row is one usable line of reference.tsv.
type row struct {
	path              string
	fired60, fired300 int
	at120             stats.Report
}

func readReference(folder string) (rows []row, err error) {
	table, err := os.ReadFile(filepath.Join(folder, "reference.tsv"))
	if err != nil {
		return nil, fmt.Errorf("%w; name its folder with -data", err)
	}
	for line := range strings.Lines(string(table)) {
		name, figures, ok := strings.Cut(line, "\tok\t")
		if !ok {
			continue
		}
		r := row{path: filepath.Join(folder, name), at120: stats.Report{Centroid: new([2]float64), RMS: new(0.0)}}
		at := &r.at120
		n, err := fmt.Sscan(figures,
			&r.fired60, &at.Fired, &r.fired300, &at.Live, &at.Centroid[0], &at.Centroid[1], at.RMS)
		if err != nil && (n < 4 || at.Live > 0) {
			return nil, fmt.Errorf("reference.tsv, at %s: %w", name, err)
		}
		rows = append(rows, r)
	}
	return rows, nil
}

func checkReference(rows []row) error {
	var t tally
	for _, r := range rows {
		var got [3]stats.Report
		for i, ticks := range []int{60, 120, 300} {
			var err error
			if got[i], err = ours(usual(r.path, ticks)); err != nil {
				return err
			}
		}
		if !t.count(got[0].Fired == r.fired60 && agree(got[1], r.at120) && got[2].Fired == r.fired300) {
			fmt.Printf("%s\n  ours   %d; %s; %d\n  wanted %d; %s; %d\n", r.path,
				got[0].Fired, describe(got[1]), got[2].Fired, r.fired60, describe(r.at120), r.fired300)
		}
	}
	return t.report("reference.tsv")
}
