package demo

import (
	"math"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/scene"
)

// flammable is what a fireball harms.
type flammable interface{ burn() }

// fireball skips along the ground until it hits something. It comes from the level's free list, and goes back there.
type fireball struct {
	scene.Sprite
	level  *level
	body   *physics.Body
	flames scene.Action
}

func newFireball(l *level) *fireball {
	f := &fireball{level: l, flames: l.game.loop("fire_fly")}
	f.SetFrame(l.game.frame("fire_fly_0"))
	f.body = physics.NewBody(physics.Dynamic, physics.Circle(geom.Vec2{}, 6))
	f.body.SetFilter(physics.Filter{Category: isFire, Mask: isGround | isEnemy})
	f.body.SetMaterial(physics.Material{Restitution: 0.9})
	f.body.SetGravityScale(0.5)
	f.body.SetRotationEnabled(false)
	f.body.OnContact(physics.ContactHandler{Began: f.hit})
	f.body.AttachTo(f)
	return f
}

func (f *fireball) throw(from geom.Vec2, side float64) {
	f.Teleport(from)
	f.body.SetVelocity(geom.V(360*side, 40))
	f.RunAction(f.flames)
	f.After(0.7, f.goOut)
	f.level.effects.AddChild(f)
	f.level.game.play("throw")
}

func (f *fireball) Update(float64) { f.SetRotation(f.body.Velocity().Angle()) }

func (f *fireball) hit(c physics.Contact) bool {
	if target, ok := c.Other.Body().Node().(flammable); ok && f.Running() {
		target.burn()
		f.goOut()
	} else if math.Abs(c.Normal.X) > 0.7 {
		f.goOut()
	}
	return true
}

func (f *fireball) goOut() {
	if f.Running() { // it may hit two things in one step
		f.level.burst("sparkle", f.Position())
		f.RemoveFromParent()
		f.level.fireballs.Put(f)
	}
}
