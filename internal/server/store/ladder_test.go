package store

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

func TestAWeekBeginsOnMonday(t *testing.T) {
	monday := time.Date(2024, time.January, 1, 0, 0, 0, 0, time.UTC)
	week := WeekOf(monday)
	if WeekOf(monday.Add(-time.Second)) != week-1 || WeekOf(monday.Add(7*24*time.Hour-time.Second)) != week {
		t.Error("it does not")
	}
}

func TestRanksAgreeWithSortingAsBlocksSplitAndEmpty(t *testing.T) { onBoth(t, ranksAgreeWithSorting) }

func ranksAgreeWithSorting(t *testing.T, s site) {
	db, ctx, random := s.open(t), t.Context(), rand.New(rand.NewPCG(1, 2))
	ladder := Ladder{Board: "toy"}
	var want []Score // in order of arrival, and then sorted
	change := func(do func(Tx) error) {
		t.Helper()
		if err := db.Write(ctx, do); err != nil {
			t.Fatal(err)
		}
		slices.SortStableFunc(want, func(a, b Score) int { return cmp.Or(b.Points-a.Points, b.TieBreak-a.TieBreak) })
		for offset := 0; offset < len(want); offset += 23 {
			page, total, err := db.Places(ctx, ladder, offset, 1)
			own, ownErr := db.PlaceOf(ctx, ladder, want[offset].Player)
			if err != nil || ownErr != nil || total != len(want) || page[0] != own || own.Rank != offset+1 {
				t.Fatalf("place %d of %d: the page has %+v of %d, %v; its player has %+v, %v",
					offset+1, len(want), page, total, err, own, ownErr)
			}
		}
	}
	add := func(tx Tx, points int) error {
		name := fmt.Sprint(random.Uint64())
		player, err := tx.AddPlayer(ctx, Player{Name: name}, name, Secrets{})
		s := Score{Player: player, Board: ladder.Board, Points: points, TieBreak: random.IntN(3) - 1}
		s.Created, want = time.Now().UnixMilli(), append(want, s)
		_, addErr := tx.AddScore(ctx, s, "")
		return errors.Join(err, addErr)
	}
	change(func(tx Tx) (err error) {
		for range maxBlockPlaces + 50 {
			err = errors.Join(err, add(tx, random.IntN(20)))
		}
		return err
	})
	change(func(tx Tx) (err error) {
		for _, s := range want[:len(want)*2/3] {
			err = errors.Join(err, tx.DeletePlayer(ctx, s.Player))
		}
		want = want[len(want)*2/3:]
		return errors.Join(err, add(tx, 1000))
	})

	change(func(tx Tx) error { return tx.TidyScores(ctx, time.Now().AddDate(0, 0, 7)) })
	page, total, err := db.Places(ctx, Ladder{ladder.Board, WeekOf(time.Now())}, 0, 1)
	if len(page)+total > 0 || err != nil {
		t.Errorf("a past week still has %d places, %v", total, err)
	}
}
