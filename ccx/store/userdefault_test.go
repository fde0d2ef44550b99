package store_test

import (
	"strings"
	"testing"

	"github.com/ccx-go/engine/ccx/store"
)

func TestImportUserDefault(t *testing.T) {
	saves := start(t, t.TempDir()).saves
	must(t, store.Set(saves, "best", 5000), saves.ImportUserDefault(read("testdata", "UserDefault.xml")))
	expect(t, saves, "best", 5000)
	expect(t, saves, "volume", float32(0.75))
	expect(t, saves, "lives", 3)
	expect(t, saves, "music_on", true)
	expect(t, saves, "player", "Åsa & Bo")
	expect(t, saves, "code", "007")
	expect(t, saves, "code", 7)
	expect(t, saves, "blob", []byte{0, 1, 255})
}

func TestAUserDefaultEditedByHandGivesTheSameValues(t *testing.T) {
	saves := start(t, t.TempDir()).saves
	must(t, saves.ImportUserDefault([]byte("<userDefaultRoot><on>TRUE</on><best>\r\n  1200\r\n</best></userDefaultRoot>")))
	expect(t, saves, "on", true)
	expect(t, saves, "best", 1200)
}

func TestOddEntriesOfAUserDefaultAreNamedOnceAndLoseNothing(t *testing.T) {
	dir := t.TempDir()
	g := start(t, dir)
	file := []byte("<userDefaultRoot><name>\xd5\xc5</name><high score>5</high score><bag>a\x00b</bag><id>9223372036854775809</id></userDefaultRoot>")
	if err := g.saves.ImportUserDefault(file); err == nil || !strings.Contains(err.Error(), `line 1: "name"`) {
		t.Errorf("the error is %v", err)
	}
	must(t, g.Director.Close())
	saves := start(t, dir).saves
	expect(t, saves, "high score", 5)
	expect(t, saves, "bag", "a\x00b")
	expect(t, saves, "id", uint64(9223372036854775809))
	expect(t, saves, "name", []byte{0xd5, 0xc5})
	expect(t, saves, "name", "")
	must(t, saves.ImportUserDefault(file))
}
