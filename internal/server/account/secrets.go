package account

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"gamebox/internal/server/store"
)

// A code has 100 random bits, in letters and the digits 2 to 7.
const codeGroups, groupLetters = 5, 4

// digest is how a random secret is stored. It is too long to guess, so it needs no slow hash.
func digest(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

// newCode makes a secret that a person can copy by hand.
func newCode() string {
	letters, groups := rand.Text(), make([]string, codeGroups)
	for i := range groups {
		groups[i] = letters[i*groupLetters:][:groupLetters]
	}
	return strings.Join(groups, "-")
}

var lookalikes = strings.NewReplacer("0", "O", "1", "I", "8", "B")

// codeDigest forgives case, width, spacing, and digits written for the letters that they look like.
func codeDigest(code string) string {
	return digest(lookalikes.Replace(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, width.Fold.String(code))))
}

// deviceKey shows that its holder once knew the present password. It opens nothing, and tells nothing of it.
func deviceKey(secrets store.Secrets) string {
	mac := hmac.New(sha256.New, []byte(secrets.Password))
	mac.Write([]byte("device"))
	return hex.EncodeToString(mac.Sum(nil))
}
