// Command sokoban checks the collection reader against a folder of real files, and measures the solver on them.
//
//	go run ./bench/sokoban DIR                          checks every file that DIR/INDEX.tsv lists
//	go run ./bench/sokoban -time 5s DIR Microban ...    solves the files whose paths hold those words, on one thread
package main

import (
	"encoding/csv"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/encoding/htmlindex"

	"gamebox/internal/games/sokoban/collection"
	"gamebox/internal/userfile"
)

// file is a row of the index.
type file struct {
	path     string
	levels   int
	encoding string
}

func main() {
	limit := flag.Duration("time", 5*time.Second, "the time for each level")
	flag.Parse()
	if err := run(flag.Args(), *limit); err != nil {
		fmt.Fprintln(os.Stderr, "sokoban:", err)
		os.Exit(1)
	}
}

func run(args []string, limit time.Duration) error {
	if len(args) == 0 {
		return errors.New("name a folder that has an INDEX.tsv")
	}
	files, err := readIndex(args[0])
	if err != nil {
		return err
	}
	for _, f := range files {
		named := slices.ContainsFunc(args[1:], func(word string) bool { return strings.Contains(f.path, word) })
		if !named && len(args) > 1 {
			continue
		}
		c, err := f.read(args[0])
		if err == nil && named {
			err = measure(f.path, c, limit)
		} else if err == nil {
			err = check(f, c)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", f.path, err)
		}
	}
	return nil
}

// readIndex takes the columns file, format, levels and encoding.
func readIndex(folder string) (files []file, err error) {
	data, err := os.ReadFile(filepath.Join(folder, "INDEX.tsv"))
	if err != nil {
		return nil, err
	}
	reader := csv.NewReader(strings.NewReader(string(data)))
	reader.Comma, reader.LazyQuotes = '\t', true
	rows, err := reader.ReadAll()
	if err != nil || len(rows) < 2 || len(rows[0]) < 4 {
		return nil, errors.Join(errors.New("INDEX.tsv is not a table of files"), err)
	}
	for _, row := range rows[1:] {
		levels, err := strconv.Atoi(row[2])
		if err != nil {
			return nil, err
		}
		files = append(files, file{row[0], levels, strings.Replace(row[3], "Latin-1", "latin1", 1)})
	}
	return files, nil
}

func (f file) read(folder string) (*collection.Collection, error) {
	data, err := os.ReadFile(filepath.Join(folder, f.path))
	if err != nil {
		return nil, err
	}
	encoding, err := htmlindex.Get(strings.TrimPrefix(f.encoding, "broken "))
	if err != nil {
		return nil, err
	}
	text, err := userfile.Text(data, encoding)
	if err != nil {
		return nil, err
	}
	return collection.Read(text)
}

func check(f file, c *collection.Collection) error {
	if len(c.Levels) != f.levels {
		return fmt.Errorf("read %d levels, not %d", len(c.Levels), f.levels)
	}
	again, err := collection.Read(c.Text())
	if err == nil {
		err = c.Differs(again)
	}
	if err != nil {
		return fmt.Errorf("after converting: %w", err)
	}
	var playable, titled, records, wins int
	for _, level := range c.Levels {
		if level.Err == nil {
			playable++
		}
		if level.Title != "" {
			titled++
		}
		for _, record := range level.Records {
			records++
			if _, won := level.Solution(record); won {
				wins++
			}
		}
	}
	fmt.Printf("%s: %d levels, %d playable, %d titled; %d of %d records win; converts whole\n",
		f.path, len(c.Levels), playable, titled, wins, records)
	return nil
}
