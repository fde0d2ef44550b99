package main

import (
	"math"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/tilemap"
	"github.com/ccx-go/engine/ccx/ui"
)

// Places are in cells of 16 pixels from the bottom left of the map.
const cell = 16

// player looks at the game, and changes it only by pressing keys.
type player struct {
	*ccxtest.Game
	level   *level
	t       *testing.T
	jumpKey ebiten.Key
}

func start(t *testing.T, dataDir string) *player {
	app := newApp()
	app.DataDir = dataDir
	g := ccxtest.Start(t, app)
	g.Advance(0.2)
	return &player{g, ccxtest.Find[*level](g, ""), t, ebiten.KeySpace}
}

func (p *player) place() geom.Vec2 {
	return p.level.hero.Position().Sub(geom.V(0, cell/2)).Mul(1.0 / cell)
}

func (p *player) standsAt(height float64) bool {
	return p.level.hero.body.IsOnFloor() && math.Abs(p.place().Y-height) < 0.05
}

func (p *player) expect(ok bool, what string) {
	p.t.Helper()
	if !ok {
		p.t.Fatalf("not so: %s; the hero is at %v", what, p.place())
	}
}

// walkTo holds an arrow key until the hero has passed x.
func (p *player) walkTo(x float64) {
	p.t.Helper()
	key, way := ebiten.KeyArrowRight, 1.0
	if x < p.place().X {
		key, way = ebiten.KeyArrowLeft, -1
	}
	p.KeyDown(key)
	p.Within(5, func() bool { return (p.place().X-x)*way >= 0 })
	p.KeyUp(key)
}

func (p *player) jumpTo(x, height float64) {
	p.t.Helper()
	p.KeyDown(p.jumpKey)
	p.walkTo(x)
	p.Within(1, func() bool { return p.standsAt(height) })
	p.KeyUp(p.jumpKey)
}

func (p *player) pressEach(keys ...ebiten.Key) {
	for _, key := range keys {
		p.Press(key)
		p.Step(1)
	}
}

func (p *player) spawned(class string) *scene.Node {
	for _, o := range p.level.ground.Map().ObjectLayers()[0].Objects() {
		if o.Class() == class {
			return o.Node().AsNode()
		}
	}
	p.t.Fatalf("the map has no %s", class)
	return nil
}

func (p *player) cellOf(n *scene.Node) *tilemap.Tile {
	return p.level.ground.TileAt(p.level.ground.Map().CellAt(n.Position()))
}

func TestTheGameCanBeWonAndKeepsItsSettings(t *testing.T) {
	dataDir := t.TempDir()
	p := start(t, dataDir)
	p.crossTheHill()
	p.talkToTheOwl()
	p.rebindJump()
	p.crossTheWater()
	p.rideTheLift()
	p.dropIntoTheCave()
	p.beatTheBat()
	p.reachTheFlag()
	p.Close()

	p = start(t, dataDir)
	p.FindText("0 Münzen")
	p.Press(ebiten.KeySpace)
	p.expect(p.standsAt(3), "after a restart, Space does not jump")
	p.Press(ebiten.KeyJ)
	p.expect(!p.standsAt(3), "after a restart, J jumps")

	p.Press(ebiten.KeyEscape)
	p.Tap(p.FindText("Tasten zurücksetzen"))
	p.Step(1)
	p.FindText("Leertaste")
}

func (p *player) crossTheHill() {
	p.KeyDown(ebiten.KeyArrowRight)
	highest, sawSingular := 0.0, false
	p.Within(4, func() bool {
		p.expect(p.level.hero.body.IsOnFloor(), "the hero keeps to the slopes")
		highest, sawSingular = max(highest, p.place().Y), sawSingular || p.HasText("1 coin")
		return p.place().X > 16.5
	})
	p.KeyUp(ebiten.KeyArrowRight)
	p.expect(math.Abs(highest-5) < 0.05 && p.standsAt(3), "the hero went over the hill")
	p.expect(sawSingular && p.HasText("3 coins"), "the coins were counted")
}

func (p *player) talkToTheOwl() {
	p.Press(ebiten.KeyArrowUp)
	speech, lift := ccxtest.Find[*ui.PagedText](p.Game, ""), p.spawned("lift")
	heroAt, liftAt := p.place(), lift.Position()
	p.expect(speech.Typing() && strings.HasPrefix(speech.Text(), "Hoo! You have 3 coins."), "the owl speaks English")
	p.KeyDown(ebiten.KeyArrowLeft)
	p.Within(3, func() bool { return !speech.Typing() })
	p.KeyUp(ebiten.KeyArrowLeft)

	p.pressEach(ebiten.KeyEscape, ebiten.KeyEnter, ebiten.KeyEscape) // the menu's first button is the language
	p.expect(strings.HasPrefix(speech.Text(), "Huhu! Du hast 3 Münzen."), "the open speech turns German")
	p.FindText("3 Münzen")
	p.pressEach(ebiten.KeyArrowUp, ebiten.KeySpace)
	p.expect(speech.Page() == 1 && !speech.Typing(), "one press turns the page, and the next shows all of it")
	p.expect(p.place() == heroAt && lift.Position() == liftAt, "the world stood still")
	p.pressEach(ebiten.KeySpace)
	p.expect(!speech.Running() && p.standsAt(3), "the last press closes the speech, and does not jump")
}

func (p *player) rebindJump() {
	p.pressEach(ebiten.KeyEscape, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyEnter)
	p.FindText("Drücke eine Taste")
	p.pressEach(ebiten.KeyJ)
	p.FindText("J")
	p.Tap(p.FindText("Weiter"))
	p.jumpKey = ebiten.KeyJ
}

func (p *player) crossTheWater() {
	p.walkTo(22.5)
	p.Within(1, func() bool { return p.place().X < 3 }) // the water sends the hero back
	p.walkTo(12)
	p.walkTo(21.5)
	p.jumpTo(25, 3)
}

func (p *player) rideTheLift() {
	lift := p.spawned("lift")
	p.walkTo(28)
	p.Within(6, func() bool { return lift.Position().Y > 5*cell })
	p.Within(6, func() bool { return lift.Position().Y < 3*cell-3 })
	p.walkTo(29.6)
	p.Within(4, func() bool {
		p.expect(p.level.hero.body.IsOnFloor(), "the hero stays on the lift")
		return p.standsAt(9)
	})
}

func (p *player) dropIntoTheCave() {
	p.walkTo(39.6)
	p.Advance(0.5)
	p.expect(p.standsAt(9), "the ledge holds the hero")
	p.Press(ebiten.KeyArrowDown)
	p.Within(1, func() bool { return p.standsAt(3) })
}

func (p *player) beatTheBat() {
	bat := p.spawned("bat")
	p.walkTo(42)
	p.Within(6, func() bool {
		p.expect(p.cellOf(bat) == nil, "the bat flies around the rock")
		return p.place().X < 40 // it has caught the hero, who is back at the lantern
	})
	p.expect(bat.Position().X < 45*cell, "the bat came from behind the rock")

	p.Advance(4)
	p.walkTo(42)
	p.Within(6, func() bool { return bat.Position().Distance(p.level.hero.Position()) < 2*cell })
	p.KeyDown(p.jumpKey)
	p.Within(1, func() bool { return !bat.Running() })
	p.KeyUp(p.jumpKey)
}

func (p *player) reachTheFlag() {
	p.walkTo(48)
	p.jumpTo(50, 5)
	p.walkTo(59)
	p.Advance(0.3)
	p.jumpTo(59.8, 5) // up through the ledge
	p.jumpTo(63, 7)
	p.walkTo(68)
	p.KeyDown(ebiten.KeyArrowRight)
	p.KeyDown(p.jumpKey) // over the flag
	p.Within(1, func() bool { return p.HasText("Geschafft!") })
	p.pressEach(ebiten.KeyEnter)
	p.FindText("0 Münzen")
}

func TestAGamepadPlaysAndIsNamed(t *testing.T) {
	p := start(t, t.TempDir())
	pad := p.ConnectGamepad()
	pad.MoveAxis(ebiten.StandardGamepadAxisLeftStickHorizontal, 1)
	p.Within(1, func() bool { return p.HasText("X") })
	pad.Press(ebiten.StandardGamepadButtonRightLeft)
	p.FindText("Start: menu")
	speech := ccxtest.Find[*ui.PagedText](p.Game, "")
	p.expect(strings.HasPrefix(speech.Text(), "Jump with A."), "the sign names the gamepad's button")
}
