package barfile

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"nightcap/assets"
	"nightcap/assets/model"
	"nightcap/game/bar"
	"nightcap/game/world"
)

// block is a GLB of a box half a metre wide, with its triangles repeated so many times.
func block(t testing.TB, height float32, times int) string {
	t.Helper()
	var corners [][3]float32
	for i := range 8 {
		corners = append(corners, [3]float32{float32(i&1)/2 - 0.25, float32(i>>1&1) * height, float32(i>>2)/2 - 0.25})
	}
	faces := []uint16{0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5, 2, 6, 3, 3, 6, 7, 0, 1, 4, 1, 5, 4}
	doc := gltf.NewDocument()
	doc.Meshes = []*gltf.Mesh{{Primitives: []*gltf.Primitive{{
		Indices:    new(modeler.WriteIndices(doc, slices.Repeat(faces, times))),
		Attributes: gltf.PrimitiveAttributes{gltf.POSITION: modeler.WritePosition(doc, corners)},
	}}}}
	doc.Nodes, doc.Scenes[0].Nodes = []*gltf.Node{{Mesh: new(0)}}, []int{0}
	var glb bytes.Buffer
	must(t, gltf.NewEncoder(&glb).Encode(doc))
	return glb.String()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func put(t testing.TB, dir, name, content string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(content), 0o644))
	return path
}

// written is a bar file with block.glb beside it.
func written(t testing.TB, text string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "my bär")
	put(t, dir, "block.glb", block(t, 0.5, 1))
	return put(t, dir, "bar.toml", text)
}

func open(t testing.TB, name string, store *model.Store) *Bar {
	t.Helper()
	b, err := Open(name, store)
	must(t, err)
	return b
}

func opened(t testing.TB, text string) *bar.File {
	t.Helper()
	return open(t, written(t, text), model.NewStore("")).File
}

func refused(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Fatalf("got %v, want %q", err, want)
	}
}

const (
	room  = "size = [12, 10]\n"
	perch = room + `place = [{ id = "perch-1", kind = "perch", at = [3, 3] }]
[furniture.perch]
model = "block.glb"
seats = [{ name = "seat", kind = "chair", at = [0, 0.5, 0], approach = [0.8, 0] }]
`
)

func TestEveryBuiltInBarPasses(t *testing.T) {
	if assets.Bars()[0] != assets.Lounge || open(t, "", nil).Slot != assets.Lounge {
		t.Error("the lounge does not come first")
	}
	for _, name := range assets.Bars() {
		var out strings.Builder
		if err := Check(strings.ToUpper(name), &out); err != nil {
			t.Errorf("%v\n%s", err, &out)
		} else if b := open(t, name, nil); b.Slot != name || b.Changed() || b.Changed() {
			t.Errorf("%s has the slot %q, or changes", name, b.Slot)
		}
	}
}

func TestEveryKindInTheCataloguePasses(t *testing.T) {
	stock, err := assets.Catalogue()
	must(t, err)
	text := room
	for kind := range stock.Furniture {
		text += fmt.Sprintf("[furniture.my-%s]\nlike = %q\n", kind, kind)
	}
	f := opened(t, text)
	for kind := range stock.Furniture {
		if !reflect.DeepEqual(f.Furniture["my-"+kind], f.Furniture[kind]) {
			t.Errorf("what is like %s differs from it", kind)
		}
	}
}

func TestAModelGivesItsSolidsUnlessTheKindStatesItsOwn(t *testing.T) {
	store := model.NewStore("")
	f := open(t, written(t, perch+`[furniture.ghost]
model = "block.glb"
solids = []
[furniture.post]
model = './block.glb'
solids = [{ size = [1, 2, 3] }]`), store).File
	m, err := store.Open(f.Furniture["perch"].Model)
	must(t, err)
	if len(m.Solids) == 0 || !slices.Equal(f.Furniture["perch"].Solids, m.Solids) {
		t.Errorf("the perch has %v", f.Furniture["perch"].Solids)
	}
	if ghost, post := f.Furniture["ghost"], f.Furniture["post"]; len(ghost.Solids) != 0 || post.Solids[0].Size[2] != 3 || post.Model != ghost.Model {
		t.Errorf("got %+v and %+v", ghost, post)
	}
}

func TestTextAsPeopleTypeItReadsTheSame(t *testing.T) {
	path := written(t, "\uFEFF"+strings.ReplaceAll(`SIZE = [12.0, 1_0]
[[Place]]
ID = "perch-1"
Kind = " PERCH "
At = [3, 3]
[Furniture.perch]
Model = 'Mes modèles\Chaise é.GLB'
[[furniture.perch.Seats]]
name = "seat"
kind = "Chair"
at = [0, 0.5, 0]
approach = [0.8, 0]
`, "\n", "\r\n"))
	put(t, filepath.Dir(path), "Mes modèles/Chaise é.GLB", block(t, 0.5, 1))
	if !reflect.DeepEqual(open(t, path, model.NewStore("")).File, opened(t, perch)) {
		t.Error("it differs from the clean file")
	}
}

func TestBreakRules(t *testing.T) {
	f := opened(t, room+"sturdy = true\n[furniture.chair]\nlike = \"chair\"\nbreaks = true")
	if chair := f.Furniture["chair"]; !chair.Breaks || len(chair.Seats) != 1 || opened(t, room).Furniture["chair"].Breaks {
		t.Errorf("got %+v, or the catalogue has changed", chair)
	}
	if !world.Open(f, 1).Houses.At("lounge").Sturdy {
		t.Error("breakage is on")
	}
}

func TestALinkCannotLeaveTheFolder(t *testing.T) {
	path := written(t, strings.Replace(perch, "block", "link", 1))
	must(t, os.Symlink(put(t, t.TempDir(), "far.glb", block(t, 0.5, 1)), filepath.Join(filepath.Dir(path), "link.glb")))
	_, err := Open(path, model.NewStore(""))
	refused(t, err, `bar.toml:4: furniture "perch": the model "link.glb" cannot be opened`)
}

func TestModelsPastTheLimitAreRefusedUnread(t *testing.T) {
	path, store := written(t, perch+"[furniture.whale]\nmodel = \"whale.glb\""), model.NewStore("")
	must(t, os.Truncate(put(t, filepath.Dir(path), "whale.glb", ""), MaxModelBytes))
	_, err := Open(path, store)
	if refused(t, err, "come to more than 256 MB"); store.Revision() != 0 {
		t.Error("a model was decoded")
	}
}

func TestTooManyTrianglesAreRefused(t *testing.T) {
	path := written(t, many(1000, "heavy")+"[furniture.heavy]\nmodel = \"heavy.glb\"")
	put(t, filepath.Dir(path), "heavy.glb", block(t, 0.5, 1000))
	_, err := Open(path, model.NewStore(""))
	refused(t, err, `bar.toml:836: with "piece-833" the pieces come to more than 10000000 triangles`)
}

func TestOpenGivesTheFirstProblemAndCountsTheRest(t *testing.T) {
	_, err := Open(written(t, room+"naem = 1\nfoo = 2\nbaz = 3"), nil)
	refused(t, err, `bar.toml:2: unknown key "naem"; did you mean "name"? (nightcap check lists 2 more)`)
	_, err = Open("nowhere.toml", nil)
	refused(t, err, `there is no bar named "nowhere.toml"`)
	_, err = Open(t.TempDir(), nil)
	refused(t, err, "is not a file")
}

func TestEachChangeIsToldOnceWhenItHasSettled(t *testing.T) {
	path, store := written(t, perch), model.NewStore("")
	b, clock := open(t, path, store), time.Now()
	save := func(name, content string) {
		clock = clock.Add(time.Second)
		must(t, os.Chtimes(put(t, filepath.Dir(path), name, content), clock, clock))
	}
	looks := func(after string, want ...bool) {
		t.Helper()
		for i, want := range want {
			if b.Changed() != want {
				t.Fatalf("after %s, look %d is not %v", after, i+1, want)
			}
		}
	}
	looks("opening", false, false, false)
	save("bar.toml", "")
	looks("half a save", false)
	save("bar.toml", perch)
	looks("a save", false, true, false, false)
	save("block.glb", block(t, 0.51, 1))
	looks("a new model", false, true, false, false)
	save("bar.toml", strings.Replace(perch, "block", "later", 1))
	looks("naming a missing model", false, true)
	_, err := Open(path, store)
	refused(t, err, "is missing")
	looks("the failed reading", false, false, false)
	save("later.glb", block(t, 0.5, 1))
	looks("its arrival", false, true, false, false)
}

func TestTheTutorialsBarLoads(t *testing.T) {
	doc, err := os.ReadFile("../../../docs/bar-files.md")
	must(t, err)
	blocks := regexp.MustCompile("(?s)```toml\r?\n(.*?)```").FindAllStringSubmatch(string(doc), -1)
	load := func(text string) *bar.File {
		path := written(t, text)
		put(t, filepath.Dir(path), "my-chair.glb", block(t, 0.5, 1))
		return open(t, path, model.NewStore("")).File
	}
	const steps = 4
	soFar, whole := "", load(blocks[steps][1])
	for _, step := range blocks[:steps] {
		soFar += step[1]
		load(soFar)
	}
	if !reflect.DeepEqual(load(soFar), whole) || !whole.Furniture["my-chair"].Model.IsHashed() || len(whole.Wires) != 1 {
		t.Error("the steps do not add up to the whole file, with its chair and its wire")
	}
	if len(load(soFar+blocks[steps+1][1]).Shift.Places) != 3 {
		t.Error("the shift section is not read")
	}
}

func TestABrokenModelIsToldOnItsLine(t *testing.T) {
	path := written(t, perch)
	put(t, filepath.Dir(path), "block.glb", block(t, 0.5, 1)[:200])
	_, err := Open(path, model.NewStore(""))
	refused(t, err, `bar.toml:4: furniture "perch": "block.glb" cannot be used: `)
}

// snug is the sample bar, or "" where the samples are not at hand.
func snug() string {
	if dir := os.Getenv("NIGHTCAP_SAMPLES"); dir != "" {
		return filepath.Join(dir, "snug", "snug.toml")
	}
	return ""
}

// many is a bar with that many pieces, of these kinds in turn, one to a line from line 3.
func many(pieces int, kinds ...string) string {
	side := 1
	for side*side < pieces {
		side++
	}
	var text strings.Builder
	fmt.Fprintf(&text, "size = [%d, %d]\nplace = [\n", 2*side+4, 2*side+4)
	for i := range pieces {
		fmt.Fprintf(&text, "{ id = \"piece-%d\", kind = %q, at = [%d, %d] },\n", i, kinds[i%len(kinds)], 2+i%side*2, 2+i/side*2)
	}
	return text.String() + "]\n"
}

func BenchmarkOpen(b *testing.B) {
	paths := map[string]string{"lounge": assets.Lounge}
	if snug() != "" {
		paths["snug"] = snug()
	}
	for _, pieces := range []int{500, 5000} {
		text := many(pieces, "chair", "table", "stool", "palm", "lamp", "button", "door", "barrel", "rug", "teleport-pad")
		for i := 5; i < pieces; i += 10 {
			text += fmt.Sprintf("[[wire]]\nfrom = \"piece-%d\"\non = \"clicked\"\nto = \"piece-%d\"\ndo = \"open\"\n", i, i+1)
		}
		paths[fmt.Sprint(pieces, "-pieces")] = written(b, text)
	}
	for name, path := range paths {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				open(b, path, model.NewStore(""))
			}
		})
	}
}
