package main

import (
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/input"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/tilemap"
)

const (
	gravity, walkSpeed, jumpSpeed = 800, 100, 275
	grace                         = 0.1 // seconds by which a jump may be too early or too late
)

type hero struct {
	scene.Sprite
	body        *physics.Character
	home        geom.Vec2
	pose        string
	canJump     float64 // seconds left
	wantsToJump float64
}

func (h *hero) setUp(*tilemap.Object) {
	h.home = h.Position()
	h.body = physics.NewCharacter(physics.Box(geom.V(0, -1), 8, 14))
	h.body.AttachTo(h)
}

func (h *hero) Update(dt float64) {
	controls, velocity := input.From(h), h.body.Velocity()
	walk := controls.Axis("walk")
	velocity.X += (walk*walkSpeed - velocity.X) * 15 * dt

	h.canJump -= dt
	h.wantsToJump -= dt
	if h.body.IsOnFloor() {
		h.canJump = grace
	}
	if controls.JustPressed("jump") {
		h.wantsToJump = grace
	}
	if h.canJump > 0 && h.wantsToJump > 0 {
		velocity.Y, h.canJump, h.wantsToJump = jumpSpeed, 0, 0
	}
	if !controls.Down("jump") {
		velocity.Y = min(velocity.Y, jumpSpeed/2) // letting go cuts a jump short
	}
	if controls.JustPressed("down") {
		h.body.DropThrough()
	}
	h.body.SetVelocity(velocity)

	if walk != 0 {
		h.SetFlip(walk < 0, false)
	}
	switch {
	case velocity.Y > 0:
		h.play("jump")
	case !h.body.IsOnFloor():
		h.play("fall")
	case walk != 0:
		h.play("run")
	default:
		h.play("idle")
	}
}

func (h *hero) play(pose string) {
	if pose != h.pose {
		h.pose = pose
		sheet := asset.Must(h.Stage().Assets().Sheet("hero.json"))
		h.StopAllActions()
		h.RunAction(action.RepeatForever(action.Animate(asset.Must(sheet.Animation(pose)))))
	}
}
