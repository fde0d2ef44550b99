package demo

import (
	"fmt"
	"image/color"

	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/ease"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/tilemap"
)

var levelFiles = []string{"meadow.tmx", "ridge.tmx", "grove.tmx"}

// The categories of shapes, for physics.Filter.
const (
	isGround = 1 << iota // and crates
	isHero
	isFire
	isEnemy
	isTrigger
)

// progress is what a player carries from one level to the next.
type progress struct{ level, score int }

// level is the scene in which the game is played.
type level struct {
	scene.Scene
	progress
	game *game
	land *landscape
	// actors is behind the terrain, so that water hides what sinks, and effects is in front of it.
	actors, effects   *tilemap.Layer
	hero              *hero
	hud               *hud
	fireballs         pool.FreeList[fireball]
	seconds, lastCoin float64
	streak            int // of coins
	over              bool
}

func newLevel(g *game, p progress) *level {
	l := &level{progress: p, game: g, land: newLandscape(g, levelFiles[p.level]), hud: newHUD(g, p.score)}
	l.actors, l.effects = asset.Must(l.land.tiles.Layer("objects")), asset.Must(l.land.tiles.Layer("terrain"))
	l.fireballs.New = func() *fireball { return newFireball(l) }
	l.SetName("level")
	l.buildTerrain()
	l.spawn(l.land.tiles)
	l.land.camera.Follow(l.hero.gaze, scene.FollowOptions{Lag: 0.16, DeadZone: geom.Size{H: 90}})

	world := physics.NewWorld(geom.V(0, -gravity))
	world.AddChild(l.land)
	l.AddChild(world, newTouchControls(g), newLegend(g), l.hud)
	l.hud.addPauseButton(l.pause)
	l.hud.announce(l.land.tiles.Properties().String("title"))
	g.onPressOrBack(l, "pause", l.pause)
	scene.Observe(l, func(event.Background) { l.pause() })
	return l
}

// buildTerrain makes the tiles' collision shapes solid. They are named in the tileset.
func (l *level) buildTerrain() {
	terrain := asset.Must(l.land.tiles.TileLayer("terrain"))
	width := l.land.tiles.ContentSize().W
	// Walls stand at both ends, and a bed under the water catches what sinks.
	body := physics.NewBody(physics.Static,
		physics.Box(geom.V(-50, 0), 100, 4000), physics.Box(geom.V(width+50, 0), 100, 4000), physics.Box(geom.V(width/2, -100), width, 100))
	for _, shape := range asset.Must(physics.TileShapes(terrain, physics.TileOptions{})) {
		if name := shape.Name(); name == "thorns" || name == "water" {
			shape.SetFilter(physics.Filter{Category: isTrigger, Sensor: true})
		}
		shape.SetOneWay(shape.Name() == "oneway")
		body.AddShape(shape)
	}
	body.AttachTo(terrain)
}

// spawn makes the map's objects into nodes, by their classes.
func (l *level) spawn(m *tilemap.Map) {
	tilemap.Spawn(m, "start", l.setUpHero)
	for _, class := range []string{"slime", "beetle", "bat"} {
		tilemap.Spawn(m, class, l.setUpEnemy)
	}
	tilemap.Spawn(m, "coin", func(coin *scene.Sprite, _ *tilemap.Object) { l.setUpCoin(coin) })
	tilemap.Spawn(m, "gem", l.setUpGem)
	tilemap.Spawn(m, "heart", l.setUpHeart)
	tilemap.Spawn(m, "crate", l.setUpCrate)
	tilemap.Spawn(m, "checkpoint", l.lightSetup("lantern", l.reachCheckpoint))
	tilemap.Spawn(m, "goal", l.lightSetup("beacon", l.win))
}

func (l *level) OnEnter() { l.game.playMusic(l.land.tiles.Properties().String("music")) }

func (l *level) Update(dt float64) { l.seconds += dt }

// burst shows particles at a place in the level.
func (l *level) burst(name string, at geom.Vec2) { l.effects.AddChild(l.game.particles(name, at)) }

func (l *level) shake(strength float64) {
	if l.game.settings.Shake {
		l.land.camera.Shake(strength, 0.25)
		l.game.device.Vibrate(strength / 100)
	}
}

// award adds to the score, and shows the points where they were won.
func (l *level) award(points int, at geom.Vec2, c color.Color) {
	l.score += points
	l.hud.showScore(l.score)
	label := l.game.label(fmt.Sprint(points), 13, c)
	label.SetPosition(at)
	label.RunAction(action.Sequence(action.Ease(action.MoveBy(0.5, geom.V(0, 28)), ease.CubicOut), action.FadeOut(0.2), action.RemoveSelf()))
	l.effects.AddChild(label)
}

// win celebrates at the beacon, and goes on to the next level or to the ending.
func (l *level) win(beacon geom.Vec2) {
	const parSeconds = 120
	l.over = true
	bonus := 100*l.hero.hearts + 10*max(0, parSeconds-int(l.seconds))
	l.award(bonus, beacon.Add(geom.V(0, 110)), gold)
	l.hud.announce(fmt.Sprintf("Beacon lit!\nBonus %d", bonus))
	l.game.play("goal")
	l.Every(0.4, func() { l.burst("fireworks", beacon.Add(geom.V(0, 130)).Add(l.scatter(90))) })
	l.After(3, func() {
		if next := (progress{l.level + 1, l.score}); next.level < len(levelFiles) {
			l.game.ReplaceSceneWith(newLoading(l.game, next), fade)
		} else {
			l.game.ReplaceSceneWith(newEnding(l.game, l.progress, true), fade)
		}
	})
}

func (l *level) lose() {
	l.over = true
	l.game.speaker.Music().FadeOut(0.3)
	l.game.play("gameover")
	l.After(1.5, func() { l.game.ReplaceSceneWith(newEnding(l.game, l.progress, false), fade) })
}

// scatter returns a random offset of up to that length.
func (l *level) scatter(reach float64) geom.Vec2 {
	random := l.Stage().Rand()
	return geom.V(reach*random.Float64(), 0).Rotate(360 * random.Float64())
}
