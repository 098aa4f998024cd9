package bulletml

import (
	"errors"
	"fmt"
	"math/bits"
	"strings"
)

// MaxExpressionBytes bounds an expression, apart from its spaces, and with it the work of one command.
const MaxExpressionBytes = 4096

// formula reads the text of an expression.
type formula struct {
	rest  string
	depth int
	err   error
}

// Operators by rising precedence.
var operators = [...]map[byte]operator{{'+': add, '-': subtract}, {'*': multiply, '/': divide, '%': remainder}}

func parseExpression(text string) (expression, error) {
	f := formula{rest: strings.Join(strings.Fields(text), " ")}
	if f.rest == "" {
		return expression{}, errors.New("it is empty")
	} else if len(f.rest)-strings.Count(f.rest, " ") > MaxExpressionBytes {
		return expression{}, fmt.Errorf("it is over the limit of %d characters", MaxExpressionBytes)
	}
	e := f.chain(0)
	if f.rest != "" {
		f.want("an operator")
	}
	return e, f.err
}

func (f *formula) fail(err error) {
	if f.err == nil {
		f.err, f.rest = err, ""
	}
}

func (f *formula) want(what string) {
	if f.rest == "" {
		f.fail(fmt.Errorf("%s is missing at the end", what))
	} else {
		f.fail(fmt.Errorf("%s is wanted at %.20q", what, f.rest))
	}
}

func (f *formula) skip(n int) { f.rest = strings.TrimPrefix(f.rest[n:], " ") }

func (f *formula) take(word string) bool {
	found := len(f.rest) >= len(word) && strings.EqualFold(f.rest[:len(word)], word)
	if found {
		f.skip(len(word))
	}
	return found
}

// chain reads operands that are joined by the operators of one precedence.
func (f *formula) chain(precedence int) expression {
	if precedence == len(operators) {
		return f.operand()
	}
	e := f.chain(precedence + 1)
	for f.rest != "" {
		o, ok := operators[precedence][f.rest[0]]
		if !ok {
			break
		}
		f.skip(1)
		e = e.then(o, f.chain(precedence+1))
	}
	return e
}

func (f *formula) operand() (e expression) {
	if f.depth++; f.depth > MaxNesting {
		f.fail(fmt.Errorf("it is nested past the limit of %d", MaxNesting))
	}
	switch {
	case f.take("-"):
		e = e.then(subtract, f.operand())
	case f.take("+"):
		e = f.operand()
	case f.take("("):
		if e = f.chain(0); !f.take(")") {
			f.want("a closing bracket")
		}
	case f.take("$rank"):
		e.steps = []step{{source: fromRank}}
	case f.take("$rand"):
		e.steps = []step{{source: fromRand}}
	case len(f.rest) > 1 && f.rest[0] == '$' && f.rest[1] >= '1' && f.rest[1] <= '9':
		e.steps = []step{{source: fromParam, param: f.rest[1] - '1'}}
		f.skip(2)
	default:
		e.first = f.number()
	}
	f.depth--
	return e
}

func (f *formula) number() Fixed {
	length := len(f.rest) - len(strings.TrimLeft(f.rest, "0123456789."))
	number, ok := ParseFixed(f.rest[:length])
	if !ok {
		f.want("a number, $1 to $9, $rank or $rand")
		return 0
	}
	f.skip(length)
	return number
}

// ParseFixed reads an unsigned decimal such as 0.25 to the nearest Fixed, or to the largest if it is out of range.
func ParseFixed(text string) (number Fixed, ok bool) {
	whole, fraction, _ := strings.Cut(text, ".")
	if whole+fraction == "" || strings.Trim(whole+fraction, "0123456789") != "" {
		return 0, false
	}
	for _, digit := range whole {
		number = number.Mul(10 * One).plus(Int(int(digit - '0')))
	}
	part := uint64(0) // out of 2^64
	for i := len(fraction) - 1; i >= 0; i-- {
		part, _ = bits.Div64(uint64(fraction[i]-'0'), part, 10)
	}
	return number.plus(Fixed(part>>(FractionBits-1)+1) >> 1), true
}
