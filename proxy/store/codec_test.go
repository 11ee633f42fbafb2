package store

import (
	"reflect"
	"testing"
	"time"

	"pgregory.net/rapid"

	"glossa/internal/detect"
	"glossa/proxy/record"
)

// draw fills in every field, so that one added to a record and not to the codec fails the test.
func draw(t *rapid.T, value reflect.Value) {
	switch target := value.Addr().Interface().(type) {
	case *time.Time:
		*target = time.UnixMicro(rapid.Int64Range(0, 1<<52).Draw(t, "time")).UTC()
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
		value.SetString(rapid.OneOf(rapid.SampledFrom([]string{"", "a", "\xff\x00"}), rapid.String()).Draw(t, "text"))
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
		b, want := newBatch(0), make([]record.Record, rapid.IntRange(1, 4).Draw(t, "records"))
		for i := range want {
			draw(t, reflect.ValueOf(&want[i]).Elem())
			b.records.pack(&want[i])
		}
		var got []record.Record
		if err := unpack(b.records.data, func(r *record.Record) { got = append(got, *r) }); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%v; add any new field at the end of codec.record\n got %+v\nwant %+v", err, got, want)
		}
	})
}

func TestADamagedBatchYieldsNoMoreThanItsBytes(t *testing.T) {
	b := newBatch(0)
	b.add(newRecord(newExperiment(t, "exp1", 1), 1, 1))
	whole := b.records.data
	rapid.Check(t, func(t *rapid.T) {
		if err := unpack(whole[:rapid.IntRange(1, len(whole)-1).Draw(t, "cut")], func(*record.Record) {}); err == nil {
			t.Fatal("a cut batch was read")
		}
		damaged := append([]byte(nil), whole...)
		damaged[rapid.IntRange(0, len(whole)-1).Draw(t, "place")] = rapid.Byte().Draw(t, "byte")
		_ = unpack(damaged, func(r *record.Record) {
			if len(r.Reasons)+len(r.Attempts) > len(whole) {
				t.Fatalf("got %+v", r)
			}
		})
	})
}
