package collection

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"gamebox/internal/locale"
)

// xmlNotes gives the key under which an element's text is kept.
var xmlNotes = map[string]string{"Title": "Title", "Description": "Description", "Email": "Email", "Url": "Homepage"}

// slcReader follows the elements of an .slc file.
type slcReader struct {
	Collection
	text  strings.Builder // since the last tag
	level About
	rows  []string
	line  int // where the level began
}

func isXML(text string) bool {
	return strings.HasPrefix(text, "<?xml") || strings.HasPrefix(text, "<") && strings.Contains(text, "<SokobanLevels")
}

func readXML(text string) (*Collection, error) {
	decoder := xml.NewDecoder(strings.NewReader(text))
	// The text is already decoded, whatever it declares. Files typed by hand have bare ampersands.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	decoder.Strict, decoder.Entity = false, xml.HTMLEntity
	var r slcReader
	for {
		token, err := decoder.Token()
		line, _ := decoder.InputPos()
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			err = errors.New(syntax.Msg)
		}
		if errors.Is(err, io.EOF) {
			return &r.Collection, nil
		} else if err != nil {
			return nil, locale.Errorf("line %d: the XML is broken: %w", "第 %d 行：XML 有误：%w", line, err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			r.open(token, line)
		case xml.CharData:
			r.text.Write(token)
		case xml.EndElement:
			if err := r.close(token.Name.Local); err != nil {
				return nil, err
			}
		}
	}
}

func (r *slcReader) open(element xml.StartElement, line int) {
	r.text.Reset()
	about := &r.About
	if element.Name.Local == "Level" {
		r.level, r.rows, r.line, about = About{}, nil, line, &r.level
	}
	for _, attribute := range element.Attr {
		value := strings.Join(strings.Fields(plainSpacing.Replace(attribute.Value)), " ")
		switch name := attribute.Name.Local; {
		case name == "Id":
			r.level.Title = value
		case name == "Copyright" && value != "":
			// The format has no other place for an author.
			about.Author, about.Notes = value, append(about.Notes, "Copyright: "+value)
		}
	}
}

func (r *slcReader) close(name string) error {
	text := plainSpacing.Replace(r.text.String())
	r.text.Reset()
	switch key := xmlNotes[name]; {
	case name == "L":
		r.rows = append(r.rows, strings.TrimRight(strings.ReplaceAll(text, "\n", ""), " \t"))
	case name == "Level":
		if err := r.add(r.rows, r.line); err != nil {
			return err
		}
		r.Levels[len(r.Levels)-1].About = r.level
	case name == "Title" && r.Title == "":
		r.Title = strings.Join(strings.Fields(text), " ")
	case key != "" && strings.TrimSpace(text) != "":
		for note := range strings.Lines(key + ": " + strings.TrimSpace(text)) {
			if note = strings.TrimSpace(note); note != "" {
				r.Notes = append(r.Notes, note)
			}
		}
	}
	return nil
}
