package bar

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Write gives the text that Read turns back into f. It leaves out what the catalogue and the defaults supply.
func Write(f, stock *File) []byte {
	var text, tables strings.Builder
	for key, v := range fields(reflect.ValueOf(f.trimmed(stock))) {
		switch {
		case v.IsZero():
		case v.Kind() == reflect.Map:
			for name, table := range fields(v) {
				tables.WriteString(section(key+"."+name, table))
			}
		case v.Type() == reflect.TypeFor[Shift]():
			tables.WriteString(section(key, v))
		case v.Kind() == reflect.Slice:
			text.WriteString("\n" + entry(key, v))
		default:
			text.WriteString(entry(key, v))
		}
	}
	return []byte(text.String() + tables.String())
}

// section is a table under its own header.
func section(header string, table reflect.Value) string {
	var text strings.Builder
	fmt.Fprintf(&text, "\n[%s]\n", header)
	for key, v := range fields(table) {
		if !v.IsZero() {
			text.WriteString(entry(key, v))
		}
	}
	return text.String()
}

// trimmed undoes complete.
func (f *File) trimmed(stock *File) File {
	short, usual := *f, File{Size: f.Size}
	usual.complete(stock)
	if slices.Equal(f.Rooms, usual.Rooms) && startsWith(f.Walls, usual.Walls) && startsWith(f.Lights, usual.Lights) {
		short.Rooms = nil
		short.Walls, short.Lights = append([]Wall(nil), f.Walls[len(usual.Walls):]...), append([]Light(nil), f.Lights[len(usual.Lights):]...)
		if last := len(f.Places) - 1; last >= 0 {
			signless := *f
			signless.Places = slices.Clone(f.Places[:last])
			if signless.hangSign(); reflect.DeepEqual(signless.Places, f.Places) {
				short.Places = append([]Place(nil), f.Places[:last]...)
			}
		}
	}
	if f.Entrance == short.usualEntrance() {
		short.Entrance = Stance{}
	}
	short.Furniture, short.Voices = unlike(f.Furniture, usual.Furniture), unlike(f.Voices, usual.Voices)
	for kind, def := range short.Furniture {
		if def.Model == Model(kind) {
			def.Model = ""
		}
		if def.Scale == 1 {
			def.Scale = 0
		}
		short.Furniture[kind] = def
	}
	if reflect.DeepEqual(f.Menu, f.usualMenu(stock)) {
		short.Menu = nil
	}
	return short
}

func startsWith[T any](list, start []T) bool {
	return len(list) >= len(start) && reflect.DeepEqual(list[:len(start)], start)
}

func unlike[K comparable, V any](own, usual map[K]V) map[K]V {
	own = maps.Clone(own)
	maps.DeleteFunc(own, func(key K, v V) bool { return reflect.DeepEqual(v, usual[key]) })
	return own
}

// fields goes through a struct in its own order, or a map in that of its keys, with each key as a file spells it.
func fields(table reflect.Value) func(func(string, reflect.Value) bool) {
	return func(yield func(string, reflect.Value) bool) {
		if table.Kind() == reflect.Struct {
			for _, field := range keyed(table.Type()) {
				if !yield(field.Tag.Get("toml"), table.FieldByIndex(field.Index)) {
					return
				}
			}
			return
		}
		keys := table.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
		for _, key := range keys {
			name := key.String()
			if !bareKey.MatchString(name) {
				name = quoted(name)
			}
			if !yield(name, table.MapIndex(key)) {
				return
			}
		}
	}
}

var bareKey = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)

// keyed lists the fields of a struct that a file can state.
func keyed(t reflect.Type) []reflect.StructField {
	return slices.DeleteFunc(reflect.VisibleFields(t), func(f reflect.StructField) bool { return f.Tag.Get("toml") == "" })
}

// entry is a key and its value. A list of tables, or a long one, gets a line for each item.
func entry(key string, v reflect.Value) string {
	const wide = 100
	line := key + " = " + inline(v) + "\n"
	if v.Kind() != reflect.Slice || len(line) <= wide && (v.Len() < 2 || v.Type().Elem().Kind() != reflect.Struct) {
		return line
	}
	return key + " = [\n  " + strings.Join(items(v), ",\n  ") + ",\n]\n"
}

func items(list reflect.Value) []string {
	texts := make([]string, list.Len())
	for i := range texts {
		texts[i] = inline(list.Index(i))
	}
	return texts
}

func inline(v reflect.Value) string {
	if c, ok := reflect.TypeAssert[Color](v); ok {
		return fmt.Sprintf(`"#%02X%02X%02X"`, c.R, c.G, c.B)
	}
	switch v.Kind() {
	case reflect.String:
		return quoted(v.String())
	case reflect.Float32:
		return strconv.FormatFloat(v.Float(), 'f', -1, 32)
	case reflect.Slice, reflect.Array:
		return "[" + strings.Join(items(v), ", ") + "]"
	case reflect.Struct:
		var parts []string
		for key, v := range fields(v) {
			if !v.IsZero() || v.Kind() == reflect.Array && key == "at" {
				parts = append(parts, key+" = "+inline(v))
			}
		}
		return "{ " + strings.Join(parts, ", ") + " }"
	}
	return fmt.Sprint(v)
}

// quoted is a TOML string that stays on one line, whatever it holds.
func quoted(text string) string {
	var b strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			b.WriteString(`\` + string(r))
		case !unicode.IsPrint(r):
			fmt.Fprintf(&b, `\U%08X`, r)
		default:
			b.WriteRune(r)
		}
	}
	return `"` + b.String() + `"`
}
