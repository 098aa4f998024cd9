package store

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
)

// One INSERT takes rows until it has this many values, or bytes.
const batchValues, batchBytes = 200, 1 << 20

// table is one of the schema's, as SQLite describes it. One side of every copy is SQLite, so no list of tables is kept.
type table struct {
	name           string
	columns, types []string
}

func quoted(name string) string { return `"` + name + `"` }

func (q Queries) sqliteTables(ctx context.Context) (tables []table, err error) {
	err = q.each(ctx, func(rows *sql.Rows) error {
		var name, column, declared string
		err := rows.Scan(&name, &column, &declared)
		if len(tables) == 0 || tables[len(tables)-1].name != name {
			tables = append(tables, table{name: name})
		}
		t := &tables[len(tables)-1]
		t.columns, t.types = append(t.columns, quoted(column)), append(t.types, declared)
		return err
	}, `SELECT t.name, c.name, c.type FROM sqlite_schema t, pragma_table_info(t.name) c
		WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' AND t.name <> $1 ORDER BY t.rowid, c.cid`, versionTable)
	return tables, err
}

// snapshot runs queries that all see one moment, and hold up no writer.
func (db *DB) snapshot(ctx context.Context, read func(Queries) error) error {
	moment, err := db.reader.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return db.explain(ctx, err)
	}
	defer func() { _ = moment.Rollback() }()
	return read(Queries{moment, db})
}

// replaceAll makes some tables the same as another database's, and counts their rows.
func (tx Tx) replaceAll(ctx context.Context, from Queries, tables []table) (rows int, err error) {
	names := make([]string, len(tables))
	for i, t := range tables {
		names[i] = t.name
	}
	afterwards, err := tx.db.loosen(ctx, tx, names)
	if err != nil {
		return 0, err
	}
	// No id is used twice: neither one whose row was deleted, nor one that this database gave out since the copy.
	lastIDs := map[string]int64{}
	for _, q := range [...]Queries{from, tx.Queries} {
		if err := q.raiseLastIDs(ctx, lastIDs); err != nil {
			return 0, err
		}
	}
	for _, name := range slices.Backward(names) {
		if err := tx.exec(ctx, "DELETE FROM "+quoted(name)); err != nil {
			return 0, err
		}
	}
	for _, t := range tables {
		copied, err := tx.copyRows(ctx, from, t)
		if last := lastIDs[t.name]; err == nil && last > 0 {
			err = tx.db.setLastID(ctx, tx, t.name, last)
		}
		if rows += copied; err != nil {
			return 0, fmt.Errorf("copying %s: %w", t.name, err)
		}
	}
	for i := 0; err == nil && i < len(afterwards); i++ {
		err = tx.exec(ctx, afterwards[i])
	}
	return rows, err
}

func (q Queries) raiseLastIDs(ctx context.Context, byTable map[string]int64) error {
	return q.each(ctx, func(rows *sql.Rows) error {
		var (
			name string
			last int64
		)
		err := rows.Scan(&name, &last)
		byTable[name] = max(byTable[name], last)
		return err
	}, q.db.lastIDs)
}

func (tx Tx) copyRows(ctx context.Context, from Queries, t table) (count int, err error) {
	var (
		columns = strings.Join(t.columns, ", ")
		values  []any
		bytes   int
	)
	flush := func() error {
		if len(values) == 0 {
			return nil
		}
		insert := "INSERT INTO " + quoted(t.name) + " (" + columns + ") VALUES "
		err := tx.exec(ctx, insert+placeholders(len(values), len(t.columns)), values...)
		values, bytes = nil, 0
		return err
	}
	err = from.each(ctx, func(rows *sql.Rows) error {
		row, size, err := t.scan(rows)
		count, values, bytes = count+1, append(values, row...), bytes+size
		if err != nil || len(values) < batchValues && bytes < batchBytes {
			return err
		}
		return flush()
	}, "SELECT "+columns+" FROM "+quoted(t.name))
	if err != nil {
		return 0, err
	}
	return count, flush()
}

// scan reads a row as values that either database takes, and measures its files.
func (t table) scan(rows *sql.Rows) (row []any, bytes int, err error) {
	row, into := make([]any, len(t.columns)), make([]any, len(t.columns))
	for i := range row {
		into[i] = &row[i]
	}
	err = rows.Scan(into...)
	for i := range row {
		switch value := row[i].(type) {
		case int64:
			if t.types[i] == "BOOLEAN" {
				row[i] = value != 0
			}
		case []byte:
			if bytes += len(value); value == nil {
				row[i] = []byte{} // which is not NULL
			}
		}
	}
	return row, bytes, err
}

// placeholders is ($1,$2),($3,$4) for four values in rows of two.
func placeholders(values, width int) string {
	var text strings.Builder
	for i := range values {
		if i%width == 0 {
			text.WriteString("),(")
		} else {
			text.WriteString(",")
		}
		fmt.Fprintf(&text, "$%d", i+1)
	}
	return strings.TrimPrefix(text.String(), "),") + ")"
}
