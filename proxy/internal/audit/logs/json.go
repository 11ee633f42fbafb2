package logs

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"glossa/internal/wire"
)

// A value is JSON with no space around it. The nil value is one that is absent.
type value []byte

func (v value) startsWith(b byte) bool { return len(v) > 0 && v[0] == b }
func (v value) isObject() bool         { return v.startsWith('{') }
func (v value) isArray() bool          { return v.startsWith('[') }
func (v value) isString() bool         { return v.startsWith('"') }

// empty reports whether the value says nothing. Databases put {} and "" for what they did not store.
func (v value) empty() bool {
	if v.isObject() || v.isArray() {
		return len(v) < 2 || len(bytes.TrimSpace(v[1:len(v)-1])) == 0
	}
	return len(v) == 0 || string(v) == "null" || string(v) == `""` || string(v) == "false"
}

// text returns a string's text, or "".
func (v value) text() string { return wire.Unquote(v) }

// number returns a whole number that may be in a string, or 0.
func (v value) number() int {
	number, _ := strconv.Atoi(strings.Trim(string(v), `"`))
	return number
}

// members returns those of an object, or an array's elements without keys.
func (v value) members() (object, error) {
	members := make(object, 0, 8)
	err := wire.Members(v, func(key string, value []byte) { members = append(members, member{key, value}) })
	return members, err
}

// object returns the members, or nil if the value is no sound object.
func (v value) object() object {
	if !v.isObject() {
		return nil
	}
	members, err := v.members()
	if err != nil {
		return nil
	}
	return members
}

// array returns the elements, or nil if the value is no sound array.
func (v value) array() (elements []value) {
	if !v.isArray() {
		return nil
	}
	err := wire.Members(v, func(_ string, element []byte) { elements = append(elements, element) })
	if err != nil {
		return nil
	}
	return elements
}

// decoded returns the JSON that a string holds: {"a":1} for "{\"a\":1}". Databases and tables store it so.
// It returns any other value as it is.
func (v value) decoded() value {
	const mostEncodings = 3 // by a database's column, then by its export, then by a table's cell
	for i := 0; i < mostEncodings && v.isString(); i++ {
		inner := value(strings.TrimSpace(v.text()))
		looksLikeJSON := inner.isObject() || inner.isArray() || inner.isString() || string(inner) == "null"
		if !looksLikeJSON || wire.Members(inner, func(string, []byte) {}) != nil {
			break
		}
		v = inner
	}
	return v
}

func quoted(text string) value { return wire.Quote(text) }

func arrayOf(elements ...value) value {
	array := value("[")
	for i, element := range elements {
		if i > 0 {
			array = append(array, ',')
		}
		array = append(array, element...)
	}
	return append(array, ']')
}

func messageOf(role string, content value) value {
	return object{{"role", quoted(role)}, {"content", content}}.json()
}

// An object is a JSON object's members. Keys are found in any letter case.
type object []member

type member struct {
	key   string
	value value
}

func (m member) is(key string) bool { return len(m.key) == len(key) && strings.EqualFold(m.key, key) }

// get returns the value of the first of the keys that is not empty, or nil.
func (o object) get(keys ...string) value {
	for _, key := range keys {
		for _, m := range o {
			if m.is(key) && !m.value.empty() {
				return m.value
			}
		}
	}
	return nil
}

// has reports whether any of the keys is there, even with an empty value.
func (o object) has(keys ...string) bool {
	return slices.ContainsFunc(o, func(m member) bool { return slices.ContainsFunc(keys, m.is) })
}

// only returns the members with these keys that are not empty.
func (o object) only(keys ...string) (kept object) {
	for _, key := range keys {
		if found := o.get(key); found != nil {
			kept = append(kept, member{key, found})
		}
	}
	return kept
}

// with returns a copy in which the key has the value, or is absent if that is nil.
func (o object) with(key string, v value) object {
	changed := slices.DeleteFunc(slices.Clone(o), func(m member) bool { return m.is(key) })
	if v == nil {
		return changed
	}
	return append(changed, member{key, v})
}

func (o object) json() value {
	size := len("{}")
	for _, m := range o {
		size += len(m.key) + len(m.value) + len(`"":,`)
	}
	text := append(make(value, 0, size), '{')
	for i, m := range o {
		if i > 0 {
			text = append(text, ',')
		}
		text = append(append(append(text, quoted(m.key)...), ':'), m.value...)
	}
	return append(text, '}')
}
