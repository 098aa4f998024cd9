package main

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"

	"gamebox/internal/bulletml/stats"
)

const timedTicks = 300

func compareSpeed(p peer, rows []row, folder string, rounds int) error {
	var published []string
	for _, r := range rows {
		published = append(published, r.path)
	}
	if err := race(p, "published patterns", published, rounds); err != nil {
		return err
	}
	return race(p, "heavy.xml", []string{filepath.Join(folder, "heavy.xml")}, rounds)
}

// race times the two runners in turn on each file. Each run starts from nothing, and the best of each counts.
func race(p peer, name string, paths []string, rounds int) error {
	var total [2]float64
	var bulletTicks int64
	var ratios []float64
	for _, path := range paths {
		best := [2]float64{math.Inf(1), math.Inf(1)}
		var report stats.Report
		for range max(1, rounds) {
			for i, run := range []func(trial) (stats.Report, error){ours, p.run} {
				var err error
				if report, err = run(usual(path, timedTicks)); err != nil {
					return err
				}
				best[i] = min(best[i], report.Seconds)
			}
		}
		total[0], total[1], bulletTicks = total[0]+best[0], total[1]+best[1], bulletTicks+report.BulletTicks
		ratios = append(ratios, best[1]/best[0])
	}
	slices.Sort(ratios)
	each := 1e9 / float64(bulletTicks)
	fmt.Printf("%s: ours %.2f ns a bullet a tick, the peer %.2f: %.1f times its speed", name,
		total[0]*each, total[1]*each, total[1]/total[0])
	if len(ratios) > 1 {
		fmt.Printf(" (by file: least %.1f, median %.1f)", ratios[0], ratios[len(ratios)/2])
	}
	fmt.Println()
	return nil
}
