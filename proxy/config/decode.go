package config

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/go-viper/mapstructure/v2"
)

// A Size is a number of bytes, written like 32MiB or 1GB.
type Size int

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Size) UnmarshalText(text []byte) error {
	size, err := humanize.ParseBytes(string(text))
	if err != nil || size > math.MaxInt {
		return fmt.Errorf("%q is not a size; write it like 32MiB", text)
	}
	*s = Size(size)
	return nil
}

func (s Size) String() string { return humanize.IBytes(uint64(s)) }

// decode copies values into target's fields, and refuses a key that has none.
func decode(values, target any) error {
	var metadata mapstructure.Metadata
	decoder, err := mapstructure.NewDecoder(&mapstructure.DecoderConfig{
		Result: target, TagName: "koanf", Metadata: &metadata,
		WeaklyTypedInput: true, // variables are all strings
		MatchName:        func(key, field string) bool { return key == strings.ToLower(field) },
		DecodeHook: mapstructure.ComposeDecodeHookFunc(parseDuration,
			mapstructure.StringToWeakSliceHookFunc(","), mapstructure.TextUnmarshallerHookFunc()),
	})
	if err == nil {
		err = decoder.Decode(values)
	}
	var field *mapstructure.DecodeError
	if errors.As(err, &field) && field.Name() != "" {
		return fmt.Errorf("%s: %w", strings.ToLower(field.Name()), field.Unwrap())
	}
	if err == nil && len(metadata.Unused) > 0 {
		return fmt.Errorf("%s: unknown key; keys are in lower case, and docs/configuration.md lists them",
			strings.ToLower(slices.Min(metadata.Unused)))
	}
	return err
}

// parseDuration demands a unit, since a bare number would be read as nanoseconds.
func parseDuration(_, to reflect.Type, value any) (any, error) {
	if to != reflect.TypeFor[time.Duration]() {
		return value, nil
	}
	duration, err := time.ParseDuration(fmt.Sprint(value))
	if err != nil {
		return nil, fmt.Errorf("%q is not a duration; write it like 30s or 500ms", fmt.Sprint(value))
	}
	return duration, nil
}
