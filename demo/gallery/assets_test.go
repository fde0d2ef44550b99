package gallery

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/scene"
)

func TestTheLoadingPageFinishesAndStartsAgain(t *testing.T) {
	g := open(t, "Loading")
	shows := func(prefix string) bool {
		return slices.ContainsFunc(ccxtest.FindAll[*scene.Label](g, ""), func(l *scene.Label) bool { return strings.HasPrefix(l.Text(), prefix) })
	}
	g.Until(func() bool { return shows("24 of 24 files") })
	g.Step(2)
	loaded, _ := g.Director().Assets().Memory()
	g.KeyDown(ebiten.KeySpace)
	const languages = 3 // their service holds them
	if left, _ := g.Director().Assets().Memory(); len(loaded) < 24+languages || len(left) != languages {
		t.Errorf("%d assets were loaded, and %v are left after purging", len(loaded), left)
	}
}
