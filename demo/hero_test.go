package demo

import (
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
)

// The places in these tests are those of assetgen/levels/meadow.txt, whose tiles are 32 units.
const tile, ground = 32.0, 3 * 32.0

// drop puts the fox somewhere, at rest, and runs a tick.
func (p player) drop(x, y float64) *hero {
	h := p.level().hero
	h.Teleport(geom.V(x, y))
	h.body.SetVelocity(geom.Vec2{})
	p.Step(2)
	return h
}

// jumpHeight holds the jump for some ticks, and returns how far the fox rose within a second.
func (p player) jumpHeight(held int) (height float64) {
	h := p.level().hero
	from := h.Position().Y
	for i := range 60 {
		p.hold(ebiten.KeySpace, i < held)
		p.Step(1)
		height = max(height, h.Position().Y-from)
	}
	return height
}

func TestHeldJumpClearsThreeTilesAndATapJustOne(t *testing.T) {
	p, _ := startLevel(t)
	if held, tapped := p.jumpHeight(50), p.jumpHeight(1); held < 3*tile || held > 3.5*tile || tapped < tile || tapped > 1.5*tile {
		t.Errorf("a held jump rises %.0f, and a tapped one %.0f", held, tapped)
	}
}

func TestJumpForgivesBeingALittleLateOrEarly(t *testing.T) {
	for ticks, want := range map[int]bool{4: true, 9: false} {
		p, _ := startLevel(t)
		h := p.drop(44*tile, ground)
		p.hold(ebiten.KeyRight, true)
		p.Within(2, func() bool { return h.Position().X > 45*tile+heroWidth/2 })
		p.hold(ebiten.KeyRight, false)
		p.Step(ticks)
		p.KeyDown(ebiten.KeySpace)
		if jumped := p.heard("jump"); jumped != want {
			t.Errorf("%d ticks after the edge: jumped is %v", ticks, jumped)
		}
	}
	// A fall of 112 units takes 24 ticks.
	for ticks, want := range map[int]bool{4: true, 12: false} {
		p, _ := startLevel(t)
		p.drop(5*tile, ground+112)
		p.Step(22 - ticks)
		p.KeyDown(ebiten.KeySpace)
		if p.Advance(0.5); p.heard("jump") != want {
			t.Errorf("%d ticks before landing: jumped is %v", ticks, !want)
		}
	}
}

func TestPlankLetsTheFoxUpAndAlwaysCatchesIt(t *testing.T) {
	p, _ := startLevel(t)
	const plankX, plankY = 31 * tile, 6 * tile
	h := p.drop(plankX, plankY-2*tile)
	h.body.SetVelocity(geom.V(0, 2*jumpSpeed*0.8))
	p.Advance(1.5)
	for height := 1.0; height < 200; height += 7 {
		if !h.standing || math.Abs(h.Position().Y-plankY) > 0.5 {
			t.Fatalf("before the drop from %v, the fox is at %v", height, h.Position())
		}
		p.drop(plankX+height/8, plankY+height)
		p.Advance(0.7)
	}
}

func TestWhatLandingOnAnEnemyDoes(t *testing.T) {
	for kind, wantHearts := range map[string]int{"slime": 5, "bat": 5, "beetle": 4} {
		p, _ := startLevel(t)
		foe := ccxtest.Find[*enemy](p.Game, kind)
		h := p.drop(foe.middle().X, foe.middle().Y+24)
		p.Within(1, func() bool { return h.body.Velocity().Y > 0 })
		if p.Advance(0.7); h.hearts != wantHearts || foe.Running() != (kind == "beetle") {
			t.Errorf("%s: %d hearts, and it lives: %v", kind, h.hearts, foe.Running())
		}
	}
}

func TestWaterCostsAHeartAndReturnsTheFoxToTheLastLantern(t *testing.T) {
	p, _ := startLevel(t)
	lantern := p.Find("checkpoint").AsNode().Position()
	p.drop(lantern.X, lantern.Y)
	h := p.drop(46*tile, ground)
	if p.Advance(2.5); h.hearts != 4 || h.Position().Distance(lantern) > 1 {
		t.Errorf("%d hearts at %v, want 4 at %v", h.hearts, h.Position(), lantern)
	}
}

func TestFoxPushesACrateAndStandsOnAStack(t *testing.T) {
	p, _ := startLevel(t)
	h := p.drop(54.5*tile, ground+150)
	if p.Advance(2); !h.standing || math.Abs(h.PositionY()-(ground+60)) > 0.5 {
		t.Errorf("on two crates of 30, the fox is at %v", h.Position())
	}
	p.drop(143*tile, ground) // the last crate is at 144.5 tiles, and a wall at 150
	p.KeyDown(ebiten.KeyRight)
	if p.Advance(2); math.Abs(h.PositionX()-(150*tile-30-heroWidth/2)) > 0.5 {
		t.Errorf("with a crate between it and the wall, the fox is at %v", h.Position())
	}
}

func TestFireBurnsCratesToCoinsAndIsPooled(t *testing.T) {
	p, l := startLevel(t)
	count := func() (crates, coins int) {
		return len(ccxtest.FindAll[*crate](p.Game, "")), len(ccxtest.FindAll[scene.Noder](p.Game, "coin"))
	}
	p.drop(50*tile, ground)
	crates, coins := count()
	p.Press(ebiten.KeyX)
	p.Advance(0.5)
	if cratesLeft, coinsNow := count(); cratesLeft != crates-1 || coinsNow != coins+3 {
		t.Errorf("%d crates and %d coins became %d and %d", crates, coins, cratesLeft, coinsNow)
	}
	p.KeyDown(ebiten.KeyX)
	p.Advance(10)
	p.KeyUp(ebiten.KeyX)
	if p.Advance(1); l.fireballs.Len() != 2 {
		t.Errorf("25 throws made %d fireballs, though only 2 fly at once", l.fireballs.Len())
	}
}
