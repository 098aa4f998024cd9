package sim

import (
	"fmt"
	"slices"
	"strings"

	"gamebox/internal/locale"
)

// Variant is one form of a mode, with levels and rule values of its own.
//
// Each counts as a mode, with an id such as "1990.c", so whatever is kept by mode is kept by variant: progress,
// scores, leaderboards, a room's settings. The Main one has the plain id, and is the one that Game.Modes lists.
type Variant struct {
	Mode  string      // the plain id
	Name  string      // in lower case; players see it in capitals
	Main  bool        // the mode opens on it
	Table string      // of the rules file, to lay over the mode's; may be empty
	Line  locale.Text // what sets it apart
}

const variantMark = "."

// ID is the variant's id as a mode.
func (v Variant) ID() string {
	if v.Main {
		return v.Mode
	}
	return v.Mode + variantMark + v.Name
}

// Label is what players call it.
func (v Variant) Label() string { return strings.ToUpper(v.Name) }

// PlainMode is a mode's id without any variant.
func PlainMode(id string) string {
	plain, _, _ := strings.Cut(id, variantMark)
	return plain
}

// VariantsOf lists the variants of a mode, given the id of any of them. Most modes have none.
func (g *Game) VariantsOf(mode string) (variants []Variant) {
	for _, v := range g.Variants {
		if v.Mode == PlainMode(mode) {
			variants = append(variants, v)
		}
	}
	return variants
}

// VariantOf is the variant that a mode's id stands for, if any.
func (g *Game) VariantOf(mode string) (variant Variant, found bool) {
	plain, name, _ := strings.Cut(mode, variantMark)
	i := slices.IndexFunc(g.Variants, func(v Variant) bool {
		return v.Mode == plain && (v.Name == name || v.Main && plain == mode)
	})
	if i < 0 {
		return Variant{}, false
	}
	return g.Variants[i], true
}

// WithVariant finds a variant of a mode by its name.
func (g *Game) WithVariant(mode Mode, name string) (Mode, error) {
	plain := PlainMode(mode.ID)
	if variant, found := g.VariantOf(plain + variantMark + name); found {
		mode.ID = variant.ID()
		return mode, nil
	}
	var labels []string
	for _, v := range g.VariantsOf(plain) {
		labels = append(labels, v.Label())
	}
	if labels == nil {
		return Mode{}, fmt.Errorf("%s %s has no variants", g.ID, plain)
	}
	return Mode{}, fmt.Errorf("%s %s has no variant %.40q; it has %s", g.ID, plain, name, strings.Join(labels, ", "))
}

// EveryMode lists the modes, with each of a mode's variants in its place.
func (g *Game) EveryMode() (modes []Mode) {
	for _, mode := range g.Modes {
		variants := g.VariantsOf(mode.ID)
		if variants == nil {
			modes = append(modes, mode)
		}
		for _, v := range variants {
			mode.ID = v.ID()
			modes = append(modes, mode)
		}
	}
	return modes
}
