package asset_test

import (
	"testing"
	"testing/fstest"

	"github.com/ccx-go/engine/ccx/asset"
)

func TestARequiredFileIsFoundBySearchPathAndReloadsWhatRequiresIt(t *testing.T) {
	part := asset.Kind[string]{Name: "part", Read: func(f *asset.File) (string, error) { return string(f.Data()), nil }}
	whole := asset.Kind[bool]{Name: "whole", Read: func(f *asset.File) (bool, error) {
		return f.Require(part.Request("wheel.txt")) == nil, nil
	}}
	files := fstest.MapFS{"cars/car.txt": {}}
	lib := asset.New(files)
	lib.SetSearchPaths("parts")
	if asset.Must(whole.Load(lib, "cars/car.txt")) {
		t.Error("a missing file gave no error")
	}
	files["parts/wheel.txt"] = &fstest.MapFile{}
	if err := lib.Reload("parts/wheel.txt"); err != nil || !asset.Must(whole.Load(lib, "cars/car.txt")) {
		t.Errorf("the file that has appeared was not taken up; error: %v", err)
	}
}
