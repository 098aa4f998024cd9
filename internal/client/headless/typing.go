package headless

// Type enters text in the open field, as a keyboard or an input method would.
func (b *Box) Type(text string) {
	b.t.Helper()
	field := b.Field()
	if field == nil {
		b.t.Fatalf("%q has no field to type in", b.Title)
	}
	field.Insert(text)
	b.Wait(1)
}
