package room

import "gamebox/internal/protocol"

// chatLine is a line with the account that it is from or about, or 0.
type chatLine struct {
	protocol.Chat
	Account int64
}

func (m *member) line(news protocol.News) chatLine {
	return chatLine{protocol.Chat{News: news, Nick: m.Nick, Registered: m.Registered}, m.player.Account}
}

// hears is false of what is said across a block. News of the room still gets through.
func (m *member) hears(line chatLine) bool {
	return line.News != protocol.Said || !m.player.Blocks[line.Account]
}

func (r *room) announce(news protocol.News, m *member) { r.post(m.line(news)) }

func (r *room) say(m *member, say *protocol.Say) error {
	switch {
	case m.player.Muted:
		return refuse(protocol.Muted)
	case !m.chat.Allow():
		return refuse(protocol.SlowDown)
	}
	line := m.line(protocol.Said)
	if line.Phrase = say.Phrase; line.Phrase == 0 {
		if line.Text = protocol.Clean(say.Text, protocol.MaxChatRunes); line.Text == "" {
			return nil
		}
	}
	r.post(line)
	return nil
}

func (r *room) post(line chatLine) {
	frame := protocol.Append(nil, &line.Chat)
	for _, m := range r.members {
		if m.out != nil && m.hears(line) {
			m.out.PostEncoded(frame)
		}
	}
	r.flush()
	if len(r.history) == chatHistory {
		r.history = append(r.history[:0], r.history[1:]...)
	}
	line.Old, r.keeping.touched = true, true
	r.history = append(r.history, line)
}
