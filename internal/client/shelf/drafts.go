package shelf

import (
	"cmp"
	"encoding/json"

	"gamebox/internal/locale"
	"gamebox/internal/sim"
	"gamebox/internal/workshop"
)

// Draft opens an item that is one level. Asking again costs little, and gives the same draft.
func (s *Shelf) Draft(game *sim.Game, kit *workshop.Kit, item Item) (*workshop.Draft, error) {
	known := s.read[item.ID]
	if known == nil || !known.item.Changed.Equal(item.Changed) {
		return s.readDraft(game, kit, item)
	}
	if known.draft == nil && known.draftErr == nil {
		known.draft, known.draftErr = s.readDraft(game, kit, item)
	}
	return known.draft, known.draftErr
}

func (s *Shelf) readDraft(game *sim.Game, kit *workshop.Kit, item Item) (*workshop.Draft, error) {
	if item.Draft != "" {
		d := workshop.NewDraft(0, 0)
		if json.Unmarshal([]byte(item.Draft), d) != nil || len(d.Cells) == 0 || len(d.Cells) != d.Size.X*d.Size.Y {
			return nil, locale.Errorf("the kept drawing is damaged", "保存的草稿已损坏")
		}
		return d, nil
	}
	if d, err := kit.Read(item.Text); err == nil {
		return d, nil
	}
	// It may be in another program's format.
	levels, err := s.Levels(game, item)
	if err != nil {
		return nil, err
	}
	return kit.Read(levels[0].Text)
}

// Revise is Put for an item that was got earlier. If another window has changed it since, that window's work
// stays, and this is kept beside it, under a new id.
func (s *Shelf) Revise(item Item) (Item, error) {
	if now, found := s.stored(item.ID); found && !now.Changed.Equal(item.Changed) {
		item.ID = ""
	}
	return s.Put(item)
}

// Save revises an item, or a new one, to hold a draft. A winning run outlasts a change of words.
func (s *Shelf) Save(game *sim.Game, kit *workshop.Kit, item Item, d *workshop.Draft) (Item, error) {
	before := item
	item.Game, item.Text, item.Draft = game.ID, kit.Write(d), ""
	item.Name = cmp.Or(d.Title[locale.English], d.Title[locale.Chinese], item.Name)
	if back, err := kit.Read(item.Text); err != nil || !back.Equal(d) {
		data, err := json.Marshal(d)
		if err != nil {
			return before, err
		}
		item.Draft = string(data)
	}
	won := s.Win(game, before)
	if won != nil {
		if old, err := s.Draft(game, kit, before); err != nil || !old.PlaysAs(d) {
			won = nil
		}
	}
	item, err := s.Revise(item)
	if err != nil {
		return before, err
	}
	if levels, unplayable := s.Levels(game, item); won != nil && unplayable == nil {
		won.Setup.Levels = []string{levels[0].Text}
		err = s.KeepWin(item.ID, won)
	}
	return item, err
}

// Duplicate keeps a copy of an item under another name, with its winning run. A pack's copy shares its parts.
func (s *Shelf) Duplicate(item Item) (Item, error) {
	won := s.profile.Data(winPrefix + item.ID)
	item.ID, item.Name = "", s.FreeName(item.Game, item.Name)
	item, err := s.Put(item)
	if err == nil && len(won) > 0 {
		err = s.write(winPrefix+item.ID, won)
	}
	return item, err
}
