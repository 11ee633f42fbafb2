package pack

import (
	"reflect"
	"slices"
)

// merge adds a later file for the same language. Its phrases go before those of the same list, since
// the first of some lists is the one that Glossa writes. Any other value that it has replaces the earlier one.
func (f *file) merge(later *file) { mergeValue(reflect.ValueOf(f), reflect.ValueOf(later)) }

func mergeValue(into, later reflect.Value) {
	switch {
	case later.IsZero():
	case into.IsZero():
		into.Set(later)
	case into.Type() == reflect.TypeFor[list]():
		added, _ := reflect.TypeAssert[list](later)
		earlier, _ := reflect.TypeAssert[list](into)
		earlier = slices.DeleteFunc(earlier, func(phrase string) bool { return slices.Contains(added, phrase) })
		into.Set(reflect.ValueOf(slices.Concat(added, earlier)))
	case into.Kind() == reflect.Pointer:
		mergeValue(into.Elem(), later.Elem())
	case into.Kind() == reflect.Struct:
		for i := range into.NumField() {
			mergeValue(into.Field(i), later.Field(i))
		}
	case into.Kind() == reflect.Map:
		for key, value := range later.Seq2() {
			merged := reflect.New(value.Type()).Elem() // a map's own values cannot be set
			if earlier := into.MapIndex(key); earlier.IsValid() {
				merged.Set(earlier)
			}
			mergeValue(merged, value)
			into.SetMapIndex(key, merged)
		}
	default:
		into.Set(later)
	}
}
