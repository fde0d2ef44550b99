package demo

import (
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/ccx/tilemap"
)

var gemFrames = []string{"gem_pink", "gem_teal", "gem_violet", "gem_orange", "gem_green"}

// onReach gives a node a body that calls f the first time that the fox touches shape.
func (l *level) onReach(n scene.Noder, shape *physics.Shape, f func()) *physics.Body {
	shape.SetFilter(physics.Filter{Category: isTrigger, Mask: isHero, Sensor: true})
	body := physics.NewBody(physics.Static, shape)
	var attached schedule.Handle
	body.OnContact(physics.ContactHandler{Began: func(c physics.Contact) bool {
		if c.Shape == shape && !l.over {
			attached.Cancel()
			f()
		}
		return true
	}})
	attached = body.AttachTo(n)
	return body
}

// pickUp makes a sprite something to collect.
func (l *level) pickUp(s *scene.Sprite, collect func()) *physics.Body {
	return l.onReach(s, physics.Circle(geom.Vec2{}, 12), func() {
		l.burst("sparkle", s.Position())
		collect()
		s.RemoveFromParent()
	})
}

func (l *level) setUpCoin(coin *scene.Sprite) *physics.Body {
	coin.SetFrame(l.game.frame("coin_spin_0"))
	coin.RunAction(l.game.loop("coin_spin"))
	return l.pickUp(coin, func() {
		// Coins taken in quick succession climb a scale.
		if l.streak++; l.seconds-l.lastCoin > 0.8 {
			l.streak = 0
		}
		l.lastCoin = l.seconds
		l.game.playAtPitch("coin", []float64{1, 9.0 / 8, 5.0 / 4, 3.0 / 2}[min(l.streak, 3)])
		l.award(10, coin.Position(), gold)
	})
}

func (l *level) setUpGem(gem *scene.Sprite, _ *tilemap.Object) {
	frame := gemFrames[l.hud.gems.NumChildren()%len(gemFrames)]
	light := l.hud.addGem(frame)
	gem.SetFrame(l.game.frame(frame))
	gem.RunAction(toAndFro(action.MoveBy(0.8, geom.V(0, 5))))
	l.pickUp(gem, func() {
		light()
		l.game.play("gem")
		l.award(250, gem.Position(), teal)
	})
}

func (l *level) setUpHeart(heart *scene.Sprite, _ *tilemap.Object) {
	heart.SetFrame(l.game.frame("heart"))
	heart.RunAction(toAndFro(action.ScaleBy(0.4, 1.2)))
	l.pickUp(heart, func() {
		l.hero.setHearts(l.hero.hearts + 1)
		l.game.play("heart")
		l.award(50, heart.Position(), cream)
	})
}

// lightSetup is for a lantern or a beacon, which the fox lights by passing it, at any height.
func (l *level) lightSetup(name string, lit func(at geom.Vec2)) func(*scene.Sprite, *tilemap.Object) {
	return func(light *scene.Sprite, _ *tilemap.Object) {
		light.SetFrame(l.game.frame(name + "_off"))
		standOnFeet(light)
		l.onReach(light, physics.Box(geom.V(0, 200), 24, 400), func() {
			light.RunAction(l.game.loop(name + "_lit"))
			squash(light, 1.25, 0.85)
			l.burst("sparkle", light.Position().Add(geom.V(0, 44)))
			lit(light.Position())
		})
	}
}

func (l *level) reachCheckpoint(at geom.Vec2) {
	l.hero.checkpoint = at
	l.game.play("checkpoint")
	l.award(50, at.Add(geom.V(0, 60)), cream)
}

// crate can be pushed and stood on, and burns to leave coins.
type crate struct {
	scene.Sprite
	level *level
}

func (l *level) setUpCrate(c *crate, _ *tilemap.Object) {
	c.level = l
	c.SetFrame(l.game.frame("crate"))
	physics.NewBody(physics.Dynamic, physics.Box(geom.Vec2{}, 30, 30)).AttachTo(c)
}

func (c *crate) burn() {
	l := c.level
	for range 3 {
		coin := scene.NewSprite(nil)
		body := l.setUpCoin(coin)
		rim := physics.Circle(geom.Vec2{}, 8)
		rim.SetFilter(physics.Filter{Category: isTrigger, Mask: isGround})
		rim.SetMaterial(physics.Material{Restitution: 0.6, Friction: 0.5})
		body.AddShape(rim)
		body.SetKind(physics.Dynamic)
		body.SetRotationEnabled(false)
		body.SetVelocity(geom.V(0, 320).Add(l.scatter(110)))
		coin.SetName("coin")
		coin.SetPosition(c.Position())
		l.actors.AddChild(coin)
	}
	l.burst("puff", c.Position())
	l.shake(3)
	l.game.play("crate")
	c.RemoveFromParent()
}
