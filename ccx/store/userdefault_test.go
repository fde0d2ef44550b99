package store_test

import (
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
