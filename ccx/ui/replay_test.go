package ui_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

func TestRecordingIsTheSameWhateverThePassword(t *testing.T) {
	var name, password, city *ui.TextField
	app := appOf(func() *scene.Scene {
		name, city = ui.NewTextField(ui.TextFieldOptions{}), ui.NewTextField(ui.TextFieldOptions{})
		password = ui.NewTextField(ui.TextFieldOptions{Password: true})
		s := scene.New()
		s.AddChild(ui.NewMenu(name, password, city))
		return s
	})
	file := filepath.Join(t.TempDir(), "play")
	// record types the secret with its keys, in a fixed time, and lifts the last key only after leaving the field.
	record := func(secret string, keys ...ebiten.Key) []byte {
		s := &screen{Game: ccxtest.Record(t, app, file), t: t}
		s.Type("Ann")
		s.Press(ebiten.KeyTab)
		for i := range 10 {
			if i < len(keys) {
				s.Director().Inject(event.Input{Kind: event.InputKeyDown, Key: keys[i]})
			}
			if i < len(keys)-1 {
				s.Director().Inject(event.Input{Kind: event.InputKeyUp, Key: keys[i]})
			}
			s.Step(1)
		}
		s.ime(event.InputTextComposing, secret, 0, len(secret))
		s.Type(secret)
		s.Press(ebiten.KeyTab)
		s.KeyUp(keys[len(keys)-1])
		s.Type("Oslo")
		s.Press(shift, ebiten.KeyTab)
		s.Press(shift, ebiten.KeyTab)
		s.Type("a")
		equal(t, "the texts", name.Text()+" "+password.Text()+" "+city.Text(), "Anna "+secret+" Oslo")
		s.Close()
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	short := record("x", ebiten.KeyX)
	long := record("Hunter 2", shift, ebiten.KeyH, ebiten.KeyU, ebiten.KeySpace, ebiten.KeyBackspace, left, ebiten.KeyDigit2)
	if !bytes.Equal(short, long) {
		t.Errorf("the recordings differ, so they tell something of the password:\n%x\n%x", short, long)
	}
	ccxtest.Replay(t, app, file)
	equal(t, "the replayed texts", name.Text()+"|"+password.Text()+"|"+city.Text(), "Anna||Oslo")
}

func TestWhatFollowsTheTabInOneTickIsNotRecorded(t *testing.T) {
	var name *ui.TextField
	app := appOf(func() *scene.Scene {
		name = ui.NewTextField(ui.TextFieldOptions{})
		s := scene.New()
		s.AddChild(ui.NewMenu(name, ui.NewTextField(ui.TextFieldOptions{Password: true})))
		return s
	})
	file := filepath.Join(t.TempDir(), "play")
	record := func(secret string, key ebiten.Key) []byte {
		g := ccxtest.Record(t, app, file)
		g.Director().Inject(event.Input{Kind: event.InputText, Text: "Ann"}, event.Input{Kind: event.InputKeyDown, Key: ebiten.KeyTab},
			event.Input{Kind: event.InputKeyDown, Key: key}, event.Input{Kind: event.InputText, Text: secret})
		g.Step(1)
		g.KeyUp(key)
		g.Close()
		data, _ := os.ReadFile(file)
		return data
	}
	if !bytes.Equal(record("s", ebiten.KeyS), record("7", ebiten.KeyDigit7)) {
		t.Error("the recordings differ, so they tell something of the password")
	}
	ccxtest.Replay(t, app, file)
	equal(t, "the replayed name", name.Text(), "Ann")
}
