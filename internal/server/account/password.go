package account

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"runtime"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/sync/semaphore"
	"golang.org/x/text/secure/precis"

	"gamebox/internal/api"
)

const (
	hashBytes  = 32
	costFormat = "$argon2id$v=19$m=%d,t=%d,p=1$"

	maxHashers = 2
	maxHashing = 20 * time.Second // of waiting for a turn
)

// cost is the work of one hash.
type cost struct{ kibibytes, passes uint32 }

var (
	fullCost  = cost{19 << 10, 2} // OWASP's recommendation
	cheapCost = cost{8, 1}
)

// hasher hashes a few passwords at a time, on at most half of the processors.
type hasher struct {
	cost  cost
	turns *semaphore.Weighted
}

func newHasher(cheap bool) *hasher {
	h := &hasher{fullCost, semaphore.NewWeighted(int64(min(max(runtime.GOMAXPROCS(0)/2, 1), maxHashers)))}
	if cheap {
		h.cost = cheapCost
	}
	return h
}

// hash hashes a new password, if it will do.
func (h *hasher) hash(ctx context.Context, password string) (string, error) {
	password, err := precis.OpaqueString.String(password)
	if length := utf8.RuneCountInString(password); err != nil ||
		length < api.MinPasswordRunes || length > api.MaxPasswordRunes {
		return "", api.ErrBadPassword
	}
	return h.derive(ctx, password, []byte(rand.Text()), h.cost)
}

// matches reports whether a password has a hash. A hash that is not one matches nothing.
func (h *hasher) matches(ctx context.Context, password, hash string) (bool, error) {
	password, _ = precis.OpaqueString.String(password) // what it refuses was never a password
	var (
		c    cost
		rest string
	)
	if n, _ := fmt.Sscanf(hash, costFormat+"%s", &c.kibibytes, &c.passes, &rest); n != 3 {
		return false, nil
	}
	encoded, _, _ := strings.Cut(rest, "$")
	salt, _ := base64.RawStdEncoding.DecodeString(encoded) // a damaged salt gives another hash
	again, err := h.derive(ctx, password, salt, c)
	return err == nil && same(again, hash), err
}

func (h *hasher) derive(ctx context.Context, password string, salt []byte, c cost) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, maxHashing)
	defer cancel()
	if c != cheapCost {
		spare.take()
		defer spare.giveBack()
	}
	if h.turns.Acquire(ctx, 1) != nil {
		return "", api.ErrTooFast
	}
	defer h.turns.Release(1)
	key := argon2.IDKey([]byte(password), salt, c.passes, c.kibibytes, 1, hashBytes)
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf(costFormat+"%s$%s", c.kibibytes, c.passes, encode(salt), encode(key)), nil
}

func same(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }
