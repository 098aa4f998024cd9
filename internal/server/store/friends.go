package store

import "context"

// Friend is a player on another's list.
type Friend struct {
	Player
	Unread int // messages from them
}

// Friends lists a player's, by name.
func (q Queries) Friends(ctx context.Context, id PlayerID) ([]Friend, error) {
	return all(ctx, q, func(f *Friend) []any { return []any{&f.ID, &f.Name, &f.Avatar, &f.Unread} },
		`SELECT p.id, p.name, p.avatar, f.unread FROM friendships f JOIN players p ON p.id = f.friend_id
		WHERE f.player_id = $1 ORDER BY p.name_key`, id)
}

// FriendIDs lists a player's friends, in no order.
func (q Queries) FriendIDs(ctx context.Context, id PlayerID) ([]PlayerID, error) {
	return all(ctx, q, column[PlayerID], "SELECT friend_id FROM friendships WHERE player_id = $1", id)
}

// RequestsTo lists who waits for a player's answer, but for the banned and those whom the player blocks.
func (q Queries) RequestsTo(ctx context.Context, id PlayerID) ([]Player, error) {
	return all(ctx, q, playerFields, "SELECT "+playerColumns+` FROM friend_requests r
		JOIN players p ON p.id = r.sender_id WHERE r.recipient_id = $1 AND NOT p.banned
		AND NOT EXISTS (SELECT 1 FROM blocks WHERE player_id = $1 AND blocked_id = p.id) ORDER BY p.name_key`, id)
}

// RequestsFrom lists whose answer a player waits for.
func (q Queries) RequestsFrom(ctx context.Context, id PlayerID) ([]Player, error) {
	return all(ctx, q, playerFields, "SELECT "+playerColumns+` FROM friend_requests r
		JOIN players p ON p.id = r.recipient_id WHERE r.sender_id = $1 ORDER BY p.name_key`, id)
}

// BlockedBy lists whom a player blocks.
func (q Queries) BlockedBy(ctx context.Context, id PlayerID) ([]Player, error) {
	return all(ctx, q, playerFields, "SELECT "+playerColumns+` FROM blocks b
		JOIN players p ON p.id = b.blocked_id WHERE b.player_id = $1 ORDER BY p.name_key`, id)
}

// Pair is two players. Where one acts on the other, that one is first.
type Pair [2]PlayerID

// Reversed is the pair as the other player sees it.
func (p Pair) Reversed() Pair { return Pair{p[1], p[0]} }

// Blocks lists every block.
func (q Queries) Blocks(ctx context.Context) ([]Pair, error) {
	return all(ctx, q, func(p *Pair) []any { return []any{&p[0], &p[1]} }, "SELECT player_id, blocked_id FROM blocks")
}

// ApartFrom lists those whom a player blocks or is blocked by.
func (q Queries) ApartFrom(ctx context.Context, id PlayerID) ([]PlayerID, error) {
	return all(ctx, q, column[PlayerID], `SELECT blocked_id FROM blocks WHERE player_id = $1
		UNION SELECT player_id FROM blocks WHERE blocked_id = $1`, id)
}

// Ties are how the first of a pair stands to the second.
type Ties struct{ Friends, Asks, IsAsked, Blocks, IsBlocked bool }

// Ties finds a pair's.
func (q Queries) Ties(ctx context.Context, p Pair) (Ties, error) {
	return one(ctx, q, func(t *Ties) []any { return []any{&t.Friends, &t.Asks, &t.IsAsked, &t.Blocks, &t.IsBlocked} },
		`SELECT EXISTS (SELECT 1 FROM friendships WHERE player_id = $1 AND friend_id = $2),
		EXISTS (SELECT 1 FROM friend_requests WHERE sender_id = $1 AND recipient_id = $2),
		EXISTS (SELECT 1 FROM friend_requests WHERE sender_id = $2 AND recipient_id = $1),
		EXISTS (SELECT 1 FROM blocks WHERE player_id = $1 AND blocked_id = $2),
		EXISTS (SELECT 1 FROM blocks WHERE player_id = $2 AND blocked_id = $1)`, p[0], p[1])
}

// AddFriendship makes two players friends, both ways.
func (tx Tx) AddFriendship(ctx context.Context, p Pair) error {
	return tx.exec(ctx, "INSERT INTO friendships (player_id, friend_id) VALUES ($1, $2), ($2, $1)", p[0], p[1])
}

// EndFriendship ends it both ways, and takes their messages with it.
func (tx Tx) EndFriendship(ctx context.Context, p Pair) error {
	return tx.exec(ctx, `DELETE FROM friendships
		WHERE player_id = $1 AND friend_id = $2 OR player_id = $2 AND friend_id = $1`, p[0], p[1])
}

// AddRequest has the first ask the second.
func (tx Tx) AddRequest(ctx context.Context, p Pair) error {
	return tx.exec(ctx, "INSERT INTO friend_requests (sender_id, recipient_id) VALUES ($1, $2)", p[0], p[1])
}

// DropRequest forgets any request from the first to the second.
func (tx Tx) DropRequest(ctx context.Context, p Pair) error {
	return tx.exec(ctx, "DELETE FROM friend_requests WHERE sender_id = $1 AND recipient_id = $2", p[0], p[1])
}

// AddBlock has the first block the second.
func (tx Tx) AddBlock(ctx context.Context, p Pair) error {
	return tx.exec(ctx, "INSERT INTO blocks (player_id, blocked_id) VALUES ($1, $2)", p[0], p[1])
}

// DropBlock undoes AddBlock.
func (tx Tx) DropBlock(ctx context.Context, p Pair) error {
	return tx.exec(ctx, "DELETE FROM blocks WHERE player_id = $1 AND blocked_id = $2", p[0], p[1])
}
