package window

import "gamebox/internal/client/ui"

// fieldParts is a field's text and its selection, in a form that can be compared.
type fieldParts struct{ before, selected, after string }

func partsOf(field *ui.Field) (p fieldParts) {
	p.before, p.selected, p.after = field.Parts()
	return p
}
