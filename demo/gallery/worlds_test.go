package gallery

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
)

func TestTheWalkerReachesEveryGemOnEveryGridWithDryFeet(t *testing.T) {
	g := open(t, "Paths")
	for range 3 {
		fox := ccxtest.Find[*walker](g, "")
		m := fox.ground.Map()
		for id := 1; id <= 3; id++ {
			gem := m.ObjectByID(id).Node().AsNode()
			g.Within(30, func() bool {
				if cell := m.CellAt(fox.Position()); fox.ground.TileAt(cell).Class() == "water" {
					t.Fatalf("%v: the fox is in the water at %v", m.Orientation(), cell)
				}
				return fox.Position().Distance(gem.Position()) < 1
			})
		}
		g.Press(ebiten.KeyEnter)
	}
}

func TestOnlyTheBatMovesInThePausedWorld(t *testing.T) {
	g := open(t, "Pausing")
	g.Advance(0.3)
	g.Press(ebiten.KeyEnter)
	before := map[*scene.Sprite]geom.Vec2{}
	for _, s := range ccxtest.FindAll[*scene.Sprite](g, "") {
		before[s] = s.Position()
	}
	g.Advance(0.5)
	for s, at := range before {
		if moved := s.Position() != at; moved != s.IgnoreTreePause() {
			t.Errorf("the sprite at %v moved: %v", at, moved)
		}
	}
}

func TestTheCharacterWalksOverTheHillAndRidesTheLift(t *testing.T) {
	g := open(t, "Character")
	fox := ccxtest.Find[*runner](g, "")
	g.KeyDown(ebiten.KeyRight)
	g.Within(4, func() bool { return fox.Position().X > 530 })
	g.KeyUp(ebiten.KeyRight)
	g.Advance(1.9) // until the lift is down again
	g.KeyDown(ebiten.KeyRight)
	g.Within(6, func() bool { return fox.Position().Y > 240 })
}

func TestTheBridgeBearsOneCrateAndBreaksUnderMany(t *testing.T) {
	g := open(t, "Joints")
	g.Advance(3)
	expectText(t, g, "The bridge holds")
	crates := 1
	for ; crates < 20 && g.HasText("The bridge holds"); crates++ {
		g.Press(ebiten.KeySpace)
		g.Advance(1)
	}
	expectText(t, g, "The bridge broke")
	if crates < 3 {
		t.Errorf("it broke under %d crates", crates)
	}
}
