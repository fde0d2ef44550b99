package asset_test

import (
	"fmt"
	"image"
	"os"
	"strings"
	"testing"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/internal/tests/testenv"
)

const sampleKey = "aaaaaaaabbbbbbbbccccccccdddddddd"

func TestAProtectedSheetLoadsOnlyWithItsKey(t *testing.T) {
	lib := asset.New(os.DirFS(testenv.Shared(t, "legacy", "encrypted")))
	defer lib.Close()
	_, err := lib.Sheet("encryptedAtlas.plist")
	wantError(t, err, "encryptedAtlas.pvr.ccz: the image has content protection; give its key")

	if err := lib.AddProtectionKey("aaaaaaaabbbbbbbbccccccccddddddde"); err != nil {
		t.Fatal(err)
	}
	_, err = lib.Sheet("encryptedAtlas.plist")
	wantError(t, err, "the key is wrong")
	if strings.Contains(fmt.Sprint(err), "aaaa") {
		t.Errorf("the key shows in %q", err)
	}

	if err := lib.AddProtectionKey(strings.ToUpper(sampleKey) + "\n"); err != nil {
		t.Fatal(err)
	}
	sheet, err := lib.Sheet("encryptedAtlas.plist")
	if err != nil {
		t.Fatal(err)
	}
	if size := sheet.Frames("")[0].Spec().SourceSize; image.Pt(int(size.W), int(size.H)) != image.Pt(200, 297) {
		t.Errorf("the frame is %v", size)
	}
}

func TestAMalformedKeyIsRefusedWithoutBeingQuoted(t *testing.T) {
	for _, key := range []string{"", sampleKey[2:], sampleKey + "ee", "z" + sampleKey[1:]} {
		err := asset.New(nil).AddProtectionKey(key)
		wantError(t, err, "32 hexadecimal digits")
		if strings.Contains(fmt.Sprint(err), "bbbb") {
			t.Errorf("the key shows in %q", err)
		}
	}
}
