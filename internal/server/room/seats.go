package room

import (
	"slices"

	"gamebox/internal/protocol"
)

func (r *room) seatCount(m *member) int {
	count := 0
	for _, seat := range r.seats {
		if seat.Member == m.ID {
			count++
		}
	}
	return count
}

func (r *room) spectators() int {
	count := 0
	for _, m := range r.members {
		if r.seatCount(m) == 0 {
			count++
		}
	}
	return count
}

// matchSeatsOf lists a member's seats in the match under way.
func (r *room) matchSeatsOf(m *member) (seats []int) {
	for i, seat := range r.seats {
		if r.playing() && seat.Member == m.ID {
			seats = append(seats, i)
		}
	}
	return seats
}

// seatMembers gives those who are waiting their seats, in order of arrival. A bot gives up its seat to a person.
func (r *room) seatMembers() {
	for _, m := range r.members {
		for !r.playing() && !m.Away && r.seatCount(m) < m.wants {
			free := slices.IndexFunc(r.seats, protocol.Seat.Empty)
			if free < 0 {
				free = slices.IndexFunc(r.seats, isBot)
			}
			if free < 0 {
				return
			}
			r.seats[free], m.Ready = protocol.Seat{Member: m.ID}, false
		}
	}
}

func isBot(seat protocol.Seat) bool { return seat.Bot }

// unseat empties a member's seats, which in a match forfeits them.
func (r *room) unseat(m *member) {
	for i, seat := range r.seats {
		if seat.Member == m.ID {
			if r.seats[i] = (protocol.Seat{}); r.playing() {
				r.referee.Forfeit(i)
			}
		}
	}
}

func (r *room) sit(m *member, wants int) error {
	m.wants = wants
	r.change()
	for r.playing() && r.seatCount(m) < wants {
		seat := slices.IndexFunc(r.seats, isBot)
		if seat < 0 {
			return refuse(protocol.NoSeat)
		}
		r.seats[seat] = protocol.Seat{Member: m.ID}
		r.giveSeat(seat, m)
	}
	r.freeUnwantedSeats()
	if r.seatMembers(); r.seatCount(m) < wants {
		return refuse(protocol.NoSeat)
	}
	return nil
}

func (r *room) freeUnwantedSeats() {
	for _, m := range r.members {
		for i, seat := range slices.Backward(r.seats) {
			if !r.playing() && seat.Member == m.ID && r.seatCount(m) > m.wants {
				r.seats[i] = protocol.Seat{}
			}
		}
	}
}

// keepHostWithin sees that the host does not lose their seat by choosing a game with only count of them.
func (r *room) keepHostWithin(count int) {
	r.seats = slices.DeleteFunc(r.seats, protocol.Seat.Empty)
	if at := slices.Index(r.seats, protocol.Seat{Member: r.host.ID}); at >= count {
		r.seats[at], r.seats[count-1] = r.seats[count-1], r.seats[at]
	}
}

// packSeats moves the taken seats to the front, makes count in all, and returns how many are taken.
func (r *room) packSeats(count int) int {
	r.seats = slices.DeleteFunc(r.seats, protocol.Seat.Empty)
	r.seats = r.seats[:min(len(r.seats), count)]
	taken := len(r.seats)
	r.seats = append(r.seats, make([]protocol.Seat, count-taken)...)
	return taken
}
