package api

// The limits of friends and chat.
const (
	MaxFriends  = 200
	MaxRequests = 100 // waiting, each way
	MaxBlocks   = 500

	MaxMessageRunes = 200
	MaxUnread       = 100 // from one friend
	KeptMessages    = 50  // of a conversation, besides the unread
	LobbyHistory    = 100
	ListedPresent   = 50
)

// Person is somebody as others see them. A guest's name is a nickname, and must be shown as one.
type Person struct {
	Name   string `json:"name"`
	Avatar int    `json:"avatar"`
	Guest  bool   `json:"guest,omitempty"`
}

// Doing is what a player is playing. It never holds a room's code.
type Doing struct {
	Game    string `json:"game,omitempty"`
	InRoom  bool   `json:"inRoom,omitempty"`
	Playing bool   `json:"playing,omitempty"` // a match is under way

	// Listing enters the room if it is public, and is otherwise 0. Free says that it has a seat to take.
	Listing int  `json:"listing,omitempty"`
	Free    bool `json:"free,omitempty"`
}

// Status is what friends see of a player.
type Status struct {
	Name   string `json:"name"`
	Online bool   `json:"online"`
	Doing  Doing  `json:"doing,omitzero"`
}

// Friend is an entry of the friend list.
type Friend struct {
	Status
	Avatar int `json:"avatar"`
	Unread int `json:"unread"`
}

// Circle is everyone that a player has dealings with, each list in the order of names.
type Circle struct {
	Friends  []Friend `json:"friends"`
	Incoming []Person `json:"incoming"`
	Outgoing []Person `json:"outgoing"`
	Blocked  []Person `json:"blocked"`
}

// Requested answers a friend request.
type Requested struct {
	Name    string `json:"name"`
	Friends bool   `json:"friends"` // they had asked too
}

// Line is something said, in the lobby or to a friend. Later lines have greater IDs.
type Line struct {
	ID   int64  `json:"id"`
	From Person `json:"from"`
	To   string `json:"to,omitempty"`
	Text string `json:"text"`
	At   int64  `json:"at"` // Unix seconds
}

// Lines are oldest first.
type Lines struct {
	Lines []Line `json:"lines"`
}

// Saying is a line for the lobby.
type Saying struct {
	Text string `json:"text"`
	Nick string `json:"nick,omitempty"` // a guest's
}

// Message is a line for a friend.
type Message struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Reading says how far a friend's messages have been read.
type Reading struct {
	Name    string `json:"name"`
	Through int64  `json:"through"` // a Line's ID
}

// Present is who has the lobby chat open: the first ListedPresent of Count, accounts before guests.
type Present struct {
	People []Person `json:"people"`
	Count  int      `json:"count"`
}

// The calls.
var (
	Friends  = Declare[None, Circle](Route{Method: Get, Path: "api/friends"})
	Befriend = Declare[Named, Requested](Route{Method: Post, Path: "api/friends/request"})
	Accept   = Declare[Named, None](Route{Method: Post, Path: "api/friends/accept"})
	Decline  = Declare[Named, None](Route{Method: Post, Path: "api/friends/decline"})
	Withdraw = Declare[Named, None](Route{Method: Post, Path: "api/friends/cancel"})
	Unfriend = Declare[Named, None](Route{Method: Post, Path: "api/friends/remove"})
	Block    = Declare[Named, None](Route{Method: Post, Path: "api/friends/block"})
	Unblock  = Declare[Named, None](Route{Method: Post, Path: "api/friends/unblock"})

	Lobby      = Declare[None, Lines](Route{Method: Get, Path: "api/lobby", Who: Anyone})
	SayInLobby = Declare[Saying, Line](Route{Method: Post, Path: "api/lobby", Who: Anyone})

	Messages    = Declare[Named, Lines](Route{Method: Get, Path: "api/messages"})
	SendMessage = Declare[Message, Line](Route{Method: Post, Path: "api/messages"})
	MarkRead    = Declare[Reading, None](Route{Method: Post, Path: "api/messages/read"})
)

// The notices.
const (
	CircleChanged Notice[None]   = "circle"    // fetch Friends again
	Asked         Notice[Person] = "requested" // they ask to be friends
	Accepted      Notice[Person] = "accepted"
	FriendStatus  Notice[Status] = "status"
	Messaged      Notice[Line]   = "message" // to both friends

	LobbyLine    Notice[Line]    = "lobby-line"
	LobbyPresent Notice[Present] = "lobby-present"
	LobbyChanged Notice[None]    = "lobby" // fetch Lobby: it has been opened, or some of its lines are gone
)

// The refusals. None of them tells a player that they are blocked.
var (
	ErrYourself       = Refusal(400, "yourself", "That is your own name.", "这是你自己的名字。")
	ErrAlreadyFriends = Refusal(409, "already-friends", "You are friends already.", "你们已经是好友了。")
	ErrYouBlocked     = Refusal(409, "you-blocked",
		"You have blocked that player. Unblock them first.", "你已屏蔽该玩家，请先解除屏蔽。")
	ErrNoRequest    = Refusal(404, "no-request", "That request is no longer waiting.", "该好友请求已失效。")
	ErrNotFriends   = Refusal(403, "not-friends", "That player is not your friend.", "对方不是你的好友。")
	ErrFriendsFull  = Refusal(409, "friends-full", "You have 200 friends. Remove one first.", "你的好友已满 200 人，请先删除一位。")
	ErrTheirsFull   = Refusal(409, "their-list-full", "Their list is full. Try again later.", "对方的列表已满，请稍后再试。")
	ErrRequestsFull = Refusal(409, "requests-full",
		"100 of your requests are waiting. Cancel one first.", "你已有 100 个请求在等待，请先撤回一个。")
	ErrBlocksFull = Refusal(409, "blocks-full",
		"You have blocked 500 players. Unblock one first.", "你已屏蔽 500 位玩家，请先解除一位。")
	ErrUnreadFull = Refusal(409, "unread-full",
		"They have 100 unread messages from you. Wait until they read them.", "对方还有你的 100 条消息未读，请等对方读完。")
	ErrBadMessage = Refusal(400, "bad-message", "A message has 1 to 200 characters.", "消息须为 1 至 200 个字符。")
	ErrBadNick    = Refusal(400, "bad-nick",
		"A guest speaks under a nickname, of letters and digits in any script.", "游客发言需要昵称，昵称由文字或数字组成。")
	ErrNickTaken = Refusal(409, "nick-taken",
		"A player has that name. Log in, or choose another nickname.", "该名字属于已注册玩家。请登录，或换一个昵称。")
	ErrGuestsSilent = Refusal(403, "guest-chat-closed",
		"Guests may only read here. Log in to speak.", "游客只能旁观，请登录后发言。")
	ErrChatTooFast = Refusal(429, "chat-too-fast", "You are writing too fast. Wait a moment.", "发言太快了，请稍等片刻。")
)
