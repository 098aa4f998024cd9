package levelcode

import (
	"strings"
	"unicode"
)

const (
	// Text is searched for this many things that look like a code, so that none makes for long work.
	maxCandidates = 8

	// With fewer letters than this after it, the mark is taken for a word.
	fewestLetters = 8
)

// Mail and web pages write these for a space or a line's end. A link's fragment has them escaped.
var breaks = strings.NewReplacer(
	"%20", " ", "%0A", " ", "%0a", " ", "%0D", " ", "%0d", " ", "%09", " ", "%3E", " ", "%23", "#", "%3D", "=",
	`\n`, " ", `\r`, " ", "<br>", " ", "<br/>", " ", "<br />", " ", "<wbr>", " ", "&nbsp;", " ", "&gt;", " ")

// isFiller reports what wrapping or quoting may put inside a code.
func isFiller(r rune) bool {
	return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune("->|=\\\"'`*_", r)
}

// narrow undoes the wide letters of a Chinese keyboard.
func narrow(r rune) rune {
	if '！' <= r && r <= '～' {
		return r - '！' + '!'
	}
	return r
}

// candidates are the ends of a text that begin like a code.
func candidates(text string) (rests []string) {
	text = breaks.Replace(strings.Map(narrow, text))
	var head []byte
	for at := 0; at < len(text) && len(rests) < maxCandidates; at++ {
		if !strings.EqualFold(text[at:at+1], mark[:1]) || at > 0 && isLetter(rune(text[at-1])) {
			continue
		}
		rest := text[at:]
		head = take(head[:0], rest, len(mark)+1+fewestLetters)
		if len(head) > len(mark)+fewestLetters && strings.EqualFold(string(head[:len(mark)]), mark) &&
			unicode.IsDigit(rune(head[len(mark)])) {
			rests = append(rests, rest)
		}
	}
	// A level's link is known for one however little of its code is left.
	if _, rest, found := strings.Cut(text, linkKey); found && len(rests) == 0 {
		return []string{rest}
	}
	return rests
}

// take adds a text's first letters to a list, until that is of some length or something other than filler comes.
func take(letters []byte, text string, length int) []byte {
	for _, r := range text {
		if len(letters) == length || !isLetter(r) && !isFiller(r) {
			break
		}
		if isLetter(r) {
			letters = append(letters, byte(r))
		}
	}
	return letters
}

// gather returns the letters after the head of the code with which a text begins.
func gather(text string) ([]byte, error) {
	head := take(nil, text, headLetters)
	if len(head) < headLetters {
		return nil, ErrCutOff
	}
	count, _ := number(head[headLetters-countLetters:]) // three letters cannot overflow
	length := headLetters + int(count)
	switch its, itsVersion := string(head[:len(mark)]), head[len(mark)]; {
	case !strings.EqualFold(its, mark) || itsVersion < version || itsVersion > '9':
		return nil, ErrDamaged
	case its != mark:
		return nil, ErrRecased
	case itsVersion > version:
		return nil, ErrNewer
	case length > MaxLetters:
		return nil, ErrTooLarge
	}
	letters := take(nil, text, length)
	if len(letters) < length {
		return nil, ErrCutOff
	}
	return letters[headLetters:], nil
}
