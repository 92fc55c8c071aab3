package main

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"nightcap/cmd/internal/console"
)

const bare = `name = "Bare"
size = [12, 10]
place = [{ id = "old-stool", kind = "stool", at = [2, 2], heading_deg = 270 }]
`

func barFile(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "my bar.toml")
	write(t, path, text)
	return path
}

// building leaves out the sign that every bar is given.
func (g game) building() console.Building {
	b := *g.Try("pieces").Building
	b.Pieces = slices.DeleteFunc(b.Pieces, func(p console.Piece) bool { return p.ID == "open-sign" })
	return b
}

func (g game) piece(id string) (p console.Piece) {
	pieces := g.building().Pieces
	if i := slices.IndexFunc(pieces, func(p console.Piece) bool { return p.ID == id }); i >= 0 {
		return pieces[i]
	}
	return p
}

// sees waits until a game's furniture is another's, models and all.
func (g game) sees(other game) {
	g.t.Helper()
	want := other.building()
	g.Until("the furniture was the same", func(console.Report) bool { return reflect.DeepEqual(g.building(), want) })
}

func TestBuildingIsUndoneSavedAndExported(t *testing.T) {
	path := barFile(t, bare)
	g := headless(t, t.TempDir(), "play", path)
	first := g.building()
	steps := []string{
		"place table 6 4", "place table-lamp 6.1 4 0 0.78", "place couch 10 5 180", "recolour couch-1 #336699", "move table-1 5 4",
		"turn old-stool 180", "place bell 3 6", "place door 8 2", "wire bell-1 rung door-1 toggle", "remove old-stool",
	}
	g.Do(steps...)
	near(t, "the lamp went with its table", g.piece("table-lamp-1").Pos[0], 5.1, 0.001)
	built := g.building()
	g.Do(slices.Repeat([]string{"undo"}, len(steps))...)
	g.refuses("undo", "nothing-to-undo")
	equal(t, "as it was", reflect.DeepEqual(g.building(), first), true)
	g.Do(slices.Repeat([]string{"redo"}, len(steps))...)
	g.quit()

	g = headless(t, g.data, "play", path)
	equal(t, "after a load", reflect.DeepEqual(g.building(), built), true)
	g.refuses("export "+path, "failed")
	equal(t, "the hand-written file", read(t, path), bare)
	headless(t, t.TempDir(), "play", g.Try("export %s", t.TempDir()).File).sees(g)
	g.Do("remove door-1")
	equal(t, "wires", len(g.building().Wires), 0)
}

func TestASpotIsRefusedWithItsReason(t *testing.T) {
	g := headless(t, t.TempDir(), "play", barFile(t, bare+`bartender = [{ id = "jo", name = "Jo", at = [9, 2] }]`))
	for command, why := range map[string]string{
		"place table 30 4": "outside", "place table 2 2": "overlap", "place table 0.1 5": "overlap", "place table 6 9": "blocks-door",
		"place barrel 2 2.9": "blocks-seat", "place stool 0.5 6": "blocks-seat", "place stool 2.5 2 270": "cramped",
		"place stool 8 6 0 2": "aloft", "place barrel 9 2": "blocks-staff", "place unicorn 5 5": "unknown", "move nothing 5 5": "unknown",
		"tag old-stool a/b": "bad-piece", "wire old-stool sat-on nothing open": "bad-wire", "wire old-stool rung old-stool open": "bad-wire",
	} {
		g.refuses(command, why)
	}
	g.Do("place bookcase 3.4 0.9", "place bookcase 3.4 2.4", "place bookcase 0.9 3.6 90")
	g.refuses("place bookcase 2.4 3.6 90", "blocks-seat")
}

func TestAPieceInUseLetsGoOfItsPeople(t *testing.T) {
	t.Parallel()
	host := headless(t, t.TempDir(), "host", barFile(t, bare))
	ada := host.friend("Ada")
	ada.Sit("old-stool/seat")
	host.Do("recolour old-stool #112233")
	host.Until("Ada sat on", func(s console.Report) bool { return s.Person("p2").Seat != nil })
	host.Do("move old-stool 6 3")
	ada.Until("she stood", func(s console.Report) bool { return s.Person("p2").Seat == nil })
	ada.Do("goto 9 5")
	host.Do("place table 9 5")
	ada.Until("she was moved aside", func(s console.Report) bool { return apart(s.Person("p2").Pos, console.Point{9, 0, 5}) > 0.5 })
	ada.Sit("old-stool/seat")
	seated(t, ada.Me(), ada.State().Seat("old-stool/seat"))
}

func TestFriendsBuildOnlyWhenTheOwnerAllowsAndIsThere(t *testing.T) {
	s, path := newStreet(t), barFile(t, bare)
	host := s.start(t.TempDir(), "host", path).findable()
	ada := s.join(host, "Ada")
	ada.refuses("place table 6 4", "not-builder")
	ada.refuses("builders anyone", "not-owner")
	host.Do("builders anyone")
	ada.Until("she could build", func(console.Report) bool { return ada.Try("place table 6 4").OK })
	host.sees(ada)
	host.Do("move table-1 7 4")
	ada.sees(host)
	ada.refuses("undo", "changed")
	host.ready(2)
	host.quit()
	ada.hostedBy("p2", 1)
	ada.findable().refuses("remove table-1", "owner-away")
	back := s.start(host.data, "host", path)
	back.hostedBy("p1", 2)
	equal(t, "the table", back.piece("table-1").Pos, console.Point{7, 0, 4})
}

func TestSavingTheFileReloadsTheBar(t *testing.T) {
	t.Parallel()
	path := barFile(t, bare)
	host := headless(t, t.TempDir(), "host", path)
	ada := host.friend("Ada")
	ada.Sit("old-stool/seat")
	host.Do("place table 6 4", "place barrel 9 4")

	write(t, path, bare+"sise = 3\n")
	equal(t, "the error", strings.Contains(host.Await("notice").Text, "my bar.toml:4"), true)
	equal(t, "pieces", len(host.building().Pieces), 3)

	write(t, path, strings.Replace(bare, "}]", `}, { id = "new", kind = "table", at = [9, 4] }]`, 1)+`bartender = [{ id = "jo", name = "Jo", at = [9, 2] }]`)
	ada.Await("reloaded")
	r := ada.State()
	seated(t, r.Person("p2"), r.Seat("old-stool/seat"))
	equal(t, "staff", len(r.Staff), 1)
	equal(t, "what still fits", ada.piece("table-1").ID+ada.piece("barrel-1").ID+ada.piece("new").ID, "table-1new")

	ada.Events = nil
	write(t, path, "size = [10, 5]\n")
	ada.Await("reloaded")
	equal(t, "her seat", ada.Me().Seat, nil)
	equal(t, "staff", len(ada.State().Staff), 0)
	equal(t, "the barrel is back", ada.piece("barrel-1").ID, "barrel-1")
}

func TestAnImportedChairReachesEveryGuestAndOutlivesItsFile(t *testing.T) {
	t.Parallel()
	file, path := filepath.Join(t.TempDir(), "Große Kiste.glb"), barFile(t, bare)
	write(t, file, string(crate(t, 300<<10)))
	host := headless(t, t.TempDir(), "host", path)
	ada := host.friend("Ada")
	ada.refuses("import "+file, "not-owner")
	host.refuses("import "+path, "bad-model")
	equal(t, "kind", host.Try("import %s", file).Kind, "große-kiste")
	host.Do("seat große-kiste 0 0.5 0 90", "place große-kiste 6 4")
	ada.sees(host)
	ada.Sit("große-kiste-1/seat-1")
	seated(t, ada.Me(), ada.State().Seat("große-kiste-1/seat-1"))
	if err := os.Remove(file); err != nil {
		t.Fatal(err)
	}
	exported := host.Try("export %s", t.TempDir()).File
	host.ready(2)
	host.quit()

	ada.hostedBy("p2", 1)
	bo := ada.friend("Bo")
	bo.Await("fetching")
	bo.sees(ada)
	bo.quit()
	bo = headless(t, bo.data, "join", ada.Await("hosting").Direct)
	equal(t, "fetched again", slices.ContainsFunc(bo.Events, func(e console.Event) bool { return e.Event == "fetching" }), false)
	headless(t, host.data, "play", path).sees(bo)
	headless(t, t.TempDir(), "play", exported).sees(bo)
}

// crate is a glTF box half a metre high, padded to more than some bytes.
func crate(t *testing.T, size int) []byte {
	var corners [][3]float32
	for i := range 8 {
		corners = append(corners, [3]float32{float32(i&1)/2 - 0.25, float32(i>>1&1) / 2, float32(i>>2)/2 - 0.25})
	}
	corners = append(corners, make([][3]float32, size/12)...)
	faces := []uint16{0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5}
	doc := gltf.NewDocument()
	doc.Meshes = []*gltf.Mesh{{Primitives: []*gltf.Primitive{{
		Indices: new(modeler.WriteIndices(doc, faces)), Attributes: gltf.PrimitiveAttributes{gltf.POSITION: modeler.WritePosition(doc, corners)},
	}}}}
	doc.Nodes, doc.Scenes[0].Nodes = []*gltf.Node{{Mesh: new(0)}}, []int{0}
	var glb bytes.Buffer
	if err := gltf.NewEncoder(&glb).Encode(doc); err != nil {
		t.Fatal(err)
	}
	return glb.Bytes()
}

func TestTheSnugsSeatsHoldAndAGuestSeesTheSameRoom(t *testing.T) {
	samples := os.Getenv("NIGHTCAP_SAMPLES")
	if samples == "" {
		t.Skip("NIGHTCAP_SAMPLES is not set")
	}
	t.Parallel()
	host := headless(t, t.TempDir(), "host", filepath.Join(samples, "snug", "snug.toml"))
	ada := host.friend("Ada")
	equal(t, "the same room", reflect.DeepEqual(ada.building(), host.building()), true)
	seats := ada.State().Seats
	equal(t, "seats", len(seats), 3)
	for _, s := range seats {
		ada.Sit(s.ID)
		seated(t, ada.Me(), s)
		ada.Do("press f", "wait 0.8")
	}
}
