package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
)

// These files are not features' queries: they run them, or speak to one database alone.
var machinery = []string{"store.go", "sqlite.go", "postgres.go", "migrate.go", "copy.go", "backup.go"}

// Which argument is the SQL, of each function that runs some.
var sqlArgument = map[string]int{"one": 3, "all": 3, "each": 2, "exec": 1, "Exec": 1}

// statement is a place in the source that runs SQL. Its text is empty if that is put together as it runs.
type statement struct {
	lines []string // each as file:line
	text  string
}

func statements(t *testing.T) (found []statement) {
	var files []*ast.File
	names, _ := filepath.Glob("*.go")
	source, info := token.NewFileSet(), types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
	isTest := func(name string) bool { return strings.HasSuffix(name, "_test.go") }
	for _, name := range slices.DeleteFunc(names, isTest) {
		file, err := parser.ParseFile(source, name, nil, 0)
		check(t, err)
		files = append(files, file)
	}
	// With no imports most of it is in error, but constants are still worked out.
	_, _ = (&types.Config{Error: func(error) {}}).Check("store", source, files, &info)
	for _, file := range files {
		for node := range ast.Preorder(file) {
			call, is := node.(*ast.CallExpr)
			start := source.Position(node.Pos())
			if !is || slices.Contains(machinery, start.Filename) {
				continue
			}
			name := types.ExprString(call.Fun)
			if at, runs := sqlArgument[name[strings.LastIndex(name, ".")+1:]]; runs {
				var s statement
				for line := start.Line; line <= source.Position(call.End()).Line; line++ {
					s.lines = append(s.lines, fmt.Sprint(start.Filename, ":", line))
				}
				if value := info.Types[call.Args[at]].Value; value != nil {
					s.text = constant.StringVal(value)
				}
				found = append(found, s)
			}
		}
	}
	return found
}

// witness notes the lines from which SQL is run.
type witness struct {
	Queries
	reached map[string]bool
}

func (w witness) note() {
	for depth := 2; ; depth++ {
		_, file, line, more := runtime.Caller(depth)
		if !more {
			return
		}
		w.reached[fmt.Sprint(filepath.Base(file), ":", line)] = true
	}
}

func (w witness) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	w.note()
	return w.sql.ExecContext(ctx, query, args...)
}

func (w witness) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	w.note()
	return w.sql.QueryContext(ctx, query, args...)
}

// sample is a value of any type, made of the nth row's samples. For 0 it is the zero value.
func sample(kind reflect.Type, n int) reflect.Value {
	value := reflect.New(kind).Elem()
	switch {
	case n == 0:
	case kind == reflect.TypeFor[time.Time]():
		return reflect.ValueOf(time.UnixMilli(int64(n)))
	case value.CanInt(), value.CanUint(), value.CanFloat():
		return reflect.ValueOf(n).Convert(kind)
	case kind.Kind() == reflect.String:
		value.SetString(samples(n)["TEXT"].(string))
	case kind.Kind() == reflect.Bool:
		value.SetBool(samples(n)["BOOLEAN"].(bool))
	case kind.Kind() == reflect.Slice:
		return reflect.Append(value, sample(kind.Elem(), n))
	case kind.Kind() == reflect.Array:
		for i := range value.Len() {
			value.Index(i).Set(sample(kind.Elem(), n))
		}
	case kind.Kind() == reflect.Struct:
		for _, field := range value.Fields() {
			if field.CanSet() {
				field.Set(sample(field.Type(), n))
			}
		}
	}
	return value
}

// try calls a method with samples, in a transaction that it undoes.
func try(t *testing.T, db *DB, method reflect.Method, n int, reached map[string]bool) (results string, err error) {
	_ = db.Write(t.Context(), func(tx Tx) error {
		tx = Tx{Queries{witness{tx.Queries, reached}, db}}
		args := []reflect.Value{reflect.ValueOf(tx), reflect.ValueOf(t.Context())}
		for i := len(args); i < method.Type.NumIn(); i++ {
			args = append(args, sample(method.Type.In(i), n))
		}
		call := method.Func.Call
		if method.Type.IsVariadic() {
			call = method.Func.CallSlice
		}
		defer func() {
			if fault := recover(); fault != nil {
				err = fmt.Errorf("the samples do not suit it: %v", fault)
			}
		}()
		for _, result := range call(args) {
			if failure, is := reflect.TypeAssert[error](result); is {
				err = unlessNotFound(failure)
			}
			results += fmt.Sprintf("%+v ", result)
		}
		return errors.New("undo it")
	})
	return results, err
}

// Queries are found in the source and by reflection, so a new one is tested without a word here.
func TestPostgreSQLRunsEveryQueryAsSQLiteDoes(t *testing.T) {
	const rows = 2
	s, _ := filled(t, rows)
	sqlite, postgres, reached := s.open(t), onPostgres(t).open(t), map[string]bool{}
	_, err := postgres.Restore(t.Context(), sqlite, false)
	check(t, err)
	for method := range reflect.TypeFor[Tx]().Methods() {
		_, reads := reflect.TypeFor[Queries]().MethodByName(method.Name)
		for n := 0; n <= rows+1 && method.Name != "Exec"; n++ {
			want, wantErr := try(t, sqlite, method, n, map[string]bool{})
			got, err := try(t, postgres, method, n, reached)
			// Only SQLite takes a negative limit or offset, which no real argument gives.
			if wantErr == nil && !strings.HasPrefix(postgresCode(err), "2201") && (err != nil || reads && got != want) {
				t.Errorf("%s with sample %d: PostgreSQL gave %s%v, and SQLite %s", method.Name, n, got, err, want)
			}
		}
	}
	found, ran := statements(t), 0
	for _, s := range found {
		switch {
		case slices.ContainsFunc(s.lines, func(line string) bool { return reached[line] }):
			ran++
		case s.text == "":
			t.Errorf("%s: no sample reaches this statement; make its SQL a constant", s.lines[0])
		default:
			check(t, postgres.Write(t.Context(), func(tx Tx) error { return runWithNulls(t.Context(), tx, s) }))
		}
	}
	if t.Logf("samples reached %d of %d statements", ran, len(found)); ran < len(found)/2+1 {
		t.Error("that is too few")
	}
}

// runWithNulls has PostgreSQL type, plan and run a statement that no sample reached. A constraint may refuse it.
func runWithNulls(ctx context.Context, tx Tx, s statement) error {
	var nulls []any
	for strings.Contains(s.text, fmt.Sprint("$", len(nulls)+1)) {
		nulls = append(nulls, nil)
	}
	_ = tx.exec(ctx, "SAVEPOINT trial")
	if err := tx.exec(ctx, s.text, nulls...); err != nil && !strings.HasPrefix(postgresCode(err), "23") {
		return fmt.Errorf("%s: %w", s.lines[0], err)
	}
	return tx.exec(ctx, "ROLLBACK TO trial")
}
