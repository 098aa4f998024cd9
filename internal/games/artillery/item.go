package artillery

// Item is something to spend stamina on. Its number is its key.
type Item uint8

// The items.
const (
	Boost  Item = iota // more damage
	Double             // a second shell
	Triple             // a three-way shot
	Heal               // at once, and only a few times a match
	Carry              // a harmless shot that carries its owner to where it lands; it replaces the first three
	ItemKinds
)

// ItemKeys name the items' tables in a rules file.
var ItemKeys = [ItemKinds]string{"boost", "double", "triple", "heal", "carry"}

// Items is a set of items.
type Items uint8

// Has reports whether an item is in the set.
func (i Items) Has(item Item) bool { return i>>item&1 != 0 }

// With is the set and one more.
func (i Items) With(item Item) Items { return i | 1<<item }

// displaced is the items in use that cannot be combined with another.
func (s *State) displaced(by Item) Items {
	switch by {
	case Heal:
		return 0
	case Carry:
		return s.Items & Items(0).With(Boost).With(Double).With(Triple)
	default:
		return s.Items & Items(0).With(Carry)
	}
}

// Cost is the stamina that a set of items takes.
func (r *Rules) Cost(items Items) (stamina int) {
	for item := range ItemKinds {
		if items.Has(item) {
			stamina += r.Items[item].Stamina
		}
	}
	return stamina
}

// CanUse reports whether the fighter whose turn it is could now add an item to those in use.
func (s *State) CanUse(item Item) bool {
	f := s.Active()
	if s.Phase != Aiming || item >= ItemKinds || s.Items.Has(item) {
		return false
	}
	if item == Heal && (f.Heals == 0 || f.Health == f.MaxHealth) {
		return false
	}
	return int(f.Stamina)+s.Rules.Cost(s.displaced(item)) >= s.Rules.Items[item].Stamina
}

func (s *State) useItem(item Item) {
	f, seat := s.Active(), int(s.Turn)
	f.ActiveTick = s.tick
	switch {
	case item != Heal && s.Items.Has(item):
		s.putBack(Items(0).With(item))
		s.emitAt(ItemPutBack, seat, int(item))
	case !s.CanUse(item):
		s.emitAt(ItemRefused, seat, int(item))
	default:
		s.putBack(s.displaced(item))
		s.Items = s.Items.With(item)
		f.Stamina -= int16(s.Rules.Items[item].Stamina)
		s.emitAt(ItemUsed, seat, int(item))
		if item == Heal {
			gain := min(int16(s.Rules.Heal.Health), f.MaxHealth-f.Health)
			f.Health += gain
			f.Heals--
			s.emitAt(Healed, seat, int(gain))
		}
	}
}

func (s *State) putBack(items Items) {
	s.Items &^= items
	s.Active().Stamina += int16(s.Rules.Cost(items))
}
