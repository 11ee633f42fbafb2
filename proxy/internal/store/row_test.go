package store

import (
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"glossa/internal/detect"
	"glossa/proxy/internal/record"
)

// draw fills in every field, so that one added to a record and not to a row fails the test.
func draw(t *rapid.T, value reflect.Value) {
	switch target := value.Addr().Interface().(type) {
	case *time.Time:
		*target = time.UnixMicro(rapid.Int64Range(1, 1<<45).Draw(t, "time")).UTC()
		return
	case *time.Duration:
		*target = time.Duration(rapid.Int64Range(0, 1<<45).Draw(t, "duration")) * time.Microsecond
		return
	case *detect.Language:
		*target = rapid.SampledFrom(append(detect.Languages(), detect.Unknown)).Draw(t, "language")
		return
	}
	switch value.Kind() {
	case reflect.Struct:
		for _, field := range value.Fields() {
			draw(t, field)
		}
	case reflect.Slice:
		for i := range rapid.IntRange(0, 3).Draw(t, "length") {
			value.Set(reflect.Append(value, reflect.Zero(value.Type().Elem())))
			draw(t, value.Index(i))
		}
	case reflect.String:
		value.SetString(rapid.StringMatching(`[^\x00]*`).Draw(t, "text"))
	case reflect.Bool:
		value.SetBool(rapid.Bool().Draw(t, "flag"))
	case reflect.Uint64:
		value.SetUint(rapid.Uint64().Draw(t, "hash"))
	default:
		value.SetInt(rapid.Int64().Draw(t, "number"))
	}
}

func TestEveryFieldOfARecordIsKept(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var rows []byte
		var e encoder
		records := make([]record.Record, rapid.IntRange(1, 4).Draw(t, "records"))
		for i := range records {
			draw(t, reflect.ValueOf(&records[i]).Elem())
			records[i].ID = "\"id\n" + idOf(i)
			rows = appendRow(rows, e.encode(&records[i]))
		}
		for _, want := range records {
			got, err := findRows(rows, want.ID)
			if err != nil || len(got) != 1 || !reflect.DeepEqual(*got[0], want) || !json.Valid(rows) {
				t.Fatalf("%v; a new field needs a place in row.go and encode.go\n got %+v\nwant %+v", err, got, want)
			}
		}
	})
}

func TestRecordsCanBeQueriedBySQL(t *testing.T) {
	onEach(t, func(t *testing.T, p place) {
		s, e := running(t, p.Location)
		s.add(e, 0, 1500)
		odd := newRecord(nil, 1501, 0)
		odd.Model, odd.Stream = "a\x00'\xff", true
		s.Add(odd)
		_, err := s.AddFeedback(t.Context(), Feedback{idOf(10), "stars", 4})
		must(t, err)
		s.flush()
		for query, want := range map[string]int{
			"glossa_records": 1501,
			"glossa_records WHERE experiment = 'exp1' AND verdict = 'off_target'":                           150,
			"glossa_records WHERE NOT stream AND duration_ms = 500 AND completion_tokens = 0":               1,
			"glossa_records WHERE stream AND model = 'a\uFFFD''\uFFFD' AND started > '2020-01-01'":          1,
			"glossa_records JOIN glossa_feedback ON record = id WHERE attempts -> 0 ->> 'upstream' = 'gpu'": 1,
		} {
			if got := s.rows(query); got != want {
				t.Errorf("%s has %d rows, want %d", query, got, want)
			}
		}
	})
}

func TestAFloodOfRefusalsIsMostlyLeftOut(t *testing.T) {
	b := buffer{limit: 1 << 20}
	for n := range 10 * batchRecords {
		b.add(&record.Record{ID: idOf(n), Status: 401, Failure: "unauthorized"})
	}
	if got := b.count(); got != (Counts{Buffered: batchRefusals}) {
		t.Errorf("got %+v", got)
	}
}

func TestTheDocsNameEveryColumnAndTheirQueryRuns(t *testing.T) {
	page, err := os.ReadFile("../../../docs/rollout.md")
	must(t, err)
	_, query, _ := strings.Cut(string(page), "```sql")
	query, _, _ = strings.Cut(query, "```")
	for field := range reflect.TypeFor[row]().Fields() {
		if name := field.Tag.Get("json"); !strings.Contains(string(page), "`"+name+"`") {
			t.Errorf("the column %s is not in the docs", name)
		}
	}
	onEach(t, func(t *testing.T, p place) {
		s, e := running(t, p.Location)
		s.add(e, 0, 20)
		s.flush()
		if groups := s.rows("(" + query + ") AS example"); groups != 2 {
			t.Errorf("got %d rows", groups)
		}
	})
}
