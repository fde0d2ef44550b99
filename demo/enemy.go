package demo

import (
	"math"

	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/ccx/tilemap"
	"github.com/ccx-go/engine/demo/assets"
)

// A breed is a kind of enemy.
type breed struct {
	animation    string
	speed        float64
	health       int // the fireballs that it takes
	spiky, flies bool
}

var breeds = map[string]breed{
	"slime":  {animation: "slime_walk", speed: 40, health: 1},
	"beetle": {animation: "beetle_walk", speed: 48, health: 2, spiky: true},
	"bat":    {animation: "bat_fly", speed: 55, health: 1, flies: true},
}

// enemy patrols between the limits that its object has in the map.
type enemy struct {
	scene.Node
	breed
	level   *level
	picture *scene.Sprite
	center  geom.Vec2
	solid   schedule.Handle
}

func (l *level) setUpEnemy(e *enemy, o *tilemap.Object) {
	e.breed, e.level = breeds[o.Class()], l
	e.picture = l.game.sprite(e.animation + "_0")
	e.picture.RunAction(l.game.loop(e.animation))
	e.AddChild(e.picture)
	if e.flies {
		e.RunAction(toAndFro(action.MoveBy(0.7, geom.V(0, 12))))
	} else {
		standOnFeet(e.picture)
		e.center = geom.V(0, 10)
	}

	walk := func(distance float64) scene.Action {
		turn := action.Targeted(e.picture, action.FlipX(distance < 0))
		return action.Sequence(turn, action.MoveBy(math.Abs(distance)/e.speed, geom.V(distance, 0)))
	}
	left, right := o.Properties().Float("left")/assets.PixelsPerUnit, o.Properties().Float("right")/assets.PixelsPerUnit
	e.RunAction(action.RepeatForever(action.Sequence(walk(-left), walk(left+right), walk(-right))))

	body := physics.NewBody(physics.Kinematic, physics.Box(e.center, 22, 20))
	body.SetFilter(physics.Filter{Category: isEnemy, Mask: isHero | isFire, Sensor: true})
	e.solid = body.AttachTo(e)
}

func (e *enemy) middle() geom.Vec2 { return e.Position().Add(e.center) }

func (e *enemy) burn() {
	if e.health--; e.health == 0 {
		e.defeat(50)
		return
	}
	squash(e.picture, 1.4, 0.6)
	e.level.game.playAtPitch("crate", 1.5)
}

// defeat knocks the enemy off the screen.
func (e *enemy) defeat(points int) {
	e.solid.Cancel()
	e.StopAllActions()
	e.RunAction(action.Sequence(
		action.Spawn(action.JumpBy(0.6, geom.V(30*e.level.hero.facing, -60), 60, 1), action.RotateBy(0.6, 200), action.FadeOut(0.6)),
		action.RemoveSelf(),
	))
	e.level.burst("puff", e.middle())
	e.level.award(points, e.middle(), cream)
	e.level.shake(2)
	e.level.game.play("stomp")
}
