package main

import (
	"image/color"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/ease"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/input"
	"github.com/ccx-go/engine/ccx/locale"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/tilemap"
	"github.com/ccx-go/engine/ccx/ui"
)

type level struct {
	scene.Scene
	world        *physics.World
	ground       *tilemap.TileLayer
	camera       *scene.Camera
	hero         *hero
	score        *ui.Label
	coins, total int
}

func newLevel(d *ccx.Director) *level {
	m := asset.Must(tilemap.Load(d.Assets(), "level.tmx"))
	l := &level{world: physics.NewWorld(geom.V(0, -gravity)), camera: scene.NewCamera()}
	l.ground = asset.Must(m.TileLayer("ground"))
	shapes := asset.Must(physics.TileShapes(l.ground, physics.TileOptions{}))
	for _, s := range shapes {
		s.SetOneWay(s.Name() == "ledge")
	}
	physics.NewBody(physics.Static, shapes...).AttachTo(l.ground)

	l.hero = tilemap.Spawn(m, "hero", (*hero).setUp)[0]
	l.total = len(tilemap.Spawn(m, "coin", l.setUpCoin))
	tilemap.Spawn(m, "lift", setUpLift)
	tilemap.Spawn(m, "bat", l.setUpBat)
	tilemap.Spawn(m, "speaker", l.setUpSpeaker)
	tilemap.Spawn(m, "lantern", l.setUpLantern)
	tilemap.Spawn(m, "goal", func(n *scene.Node, o *tilemap.Object) {
		l.onMeeting(n, asset.Must(physics.ObjectShape(o, n.Position())), l.win)
	})
	tilemap.Spawn(m, "water", func(n *scene.Node, o *tilemap.Object) {
		l.onMeeting(n, asset.Must(physics.ObjectShape(o, n.Position())), l.sendHome)
	})
	tilemap.Spawn(m, "wall", func(n *scene.Node, o *tilemap.Object) {
		physics.NewBody(physics.Static, asset.Must(physics.ObjectShape(o, n.Position()))).AttachTo(n)
	})

	l.camera.SetBounds(m.BoundingBox())
	l.camera.Follow(l.hero, scene.FollowOptions{Lag: 0.15, DeadZone: geom.Size{W: 16, H: 40}, Offset: geom.V(16, 0)})
	l.world.AddChild(m, l.camera)
	l.AddChild(l.world)
	l.addHUD(ccx.ServiceIn[*input.Service](d))
	return l
}

// onMeeting calls met when the hero touches a shape, which moves with its node.
func (l *level) onMeeting(n scene.Noder, area *physics.Shape, met func()) {
	body := physics.NewBody(physics.Kinematic, area)
	body.SetFilter(physics.Filter{Sensor: true})
	body.OnContact(physics.ContactHandler{Began: func(c physics.Contact) bool {
		if c.Other.Body().Node() == l.hero {
			met()
		}
		return true
	}})
	body.AttachTo(n)
}

func (l *level) sendHome() {
	l.hero.Teleport(l.hero.home)
	l.hero.body.SetVelocity(geom.Vec2{})
	l.camera.Shake(3, 0.3)
}

// vanish removes a sprite with its body, and leaves a picture that drifts up or down as it fades.
func vanish(s *scene.Sprite, rise float64) {
	ghost := scene.NewSprite(s.Frame())
	ghost.SetPosition(s.Position())
	ghost.RunAction(action.Sequence(action.Spawn(action.MoveBy(0.3, geom.V(0, rise)), action.FadeOut(0.3)), action.RemoveSelf()))
	s.Parent().AddChild(ghost)
	s.RemoveFromParent()
}

func (l *level) setUpCoin(coin *scene.Sprite, _ *tilemap.Object) {
	l.onMeeting(coin, physics.Circle(geom.Vec2{}, 6), func() {
		l.coins++
		l.score.SetText(locale.Text("coins", locale.Count(l.coins)))
		vanish(coin, 20)
	})
}

func (l *level) setUpLantern(lantern *scene.Sprite, _ *tilemap.Object) {
	lantern.SetColor(color.Gray{Y: 170})
	l.onMeeting(lantern, physics.Circle(geom.Vec2{}, 24), func() {
		lantern.SetColor(color.White)
		l.hero.home = lantern.Position()
	})
}

func setUpLift(lift *scene.Sprite, o *tilemap.Object) {
	shape := asset.Must(physics.ObjectShape(o, lift.Position()))
	shape.SetOneWay(true) // so that it cannot crush the hero
	physics.NewBody(physics.Kinematic, shape).AttachTo(lift)
	up := action.Ease(action.MoveBy(2, geom.V(0, o.Properties().Float("rise"))), ease.SineInOut)
	lift.RunAction(action.RepeatForever(action.Sequence(action.Delay(0.7), up, action.Delay(0.7), action.Reverse(up))))
}

func (l *level) setUpBat(bat *scene.Sprite, _ *tilemap.Object) {
	const reach, stepTime = 150, 0.3
	m, roost := l.ground.Map(), bat.Position()
	bat.RunAction(action.RepeatForever(action.Lazy(func(*scene.Node) scene.Action {
		goal := roost
		if l.hero.Position().Distance(roost) < reach {
			goal = l.hero.Position()
		}
		path, _ := m.FindPath(m.CellAt(bat.Position()), m.CellAt(goal), tilemap.PathOptions{Blocked: l.ground.HasTile})
		if len(path) == 0 {
			return action.Delay(stepTime)
		}
		return action.MoveTo(stepTime, m.CellCenter(path[0]))
	})))
	l.onMeeting(bat, physics.Circle(geom.Vec2{}, 5), func() {
		if l.hero.Position().Y > bat.Position().Y+4 {
			l.hero.body.SetVelocity(geom.V(0, jumpSpeed))
			vanish(bat, -20)
		} else {
			l.sendHome()
		}
	})
}

func (l *level) setUpSpeaker(speaker *scene.Sprite, o *tilemap.Object) {
	key := newCaption("")
	key.SetPosition(geom.V(8, 24))
	speaker.AddChild(key)
	speaker.ScheduleUpdate(0, func(float64) {
		controls := input.From(speaker)
		key.SetText(controls.Name("talk"))
		key.SetVisible(l.hero.Position().Distance(speaker.Position()) < 24)
		if key.Visible() && controls.JustPressed("talk") {
			l.say(o.Properties().String("says"))
		}
	})
}
