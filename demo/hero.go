package demo

import (
	"cmp"
	"math"

	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/physics"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/tilemap"
)

// How the fox moves, in design units and seconds. A full jump clears three tiles.
const (
	heroWidth, heroHeight = 18.0, 30.0
	runSpeed, jumpSpeed   = 180.0, 535.0
	gravity, fallLimit    = 1400.0, 620.0
	groundGrip, airGrip   = 1800.0, 1300.0
	// jumpCut multiplies gravity while the fox rises with the jump let go.
	jumpCut = 2.6
	// A jump still works coyoteTime after running off an edge, and bufferTime before landing.
	coyoteTime, bufferTime = 0.1, 0.12
	throwInterval          = 0.4
	maxHearts              = 5
)

// hero is the fox, placed by its feet. Its picture is a child, which can be squashed without changing the body.
type hero struct {
	scene.Node
	level      *level
	picture    *scene.Sprite
	gaze       *scene.Node // where the camera looks
	body       *physics.Character
	pose       string
	facing     float64
	hearts     int
	combo      int // enemies stomped since the fox last stood
	checkpoint geom.Vec2

	standing, sinking bool
	// These count down in seconds.
	coyote, buffer, reload, stun, shield float64
}

func (l *level) setUpHero(h *hero, _ *tilemap.Object) {
	l.hero, h.level = h, l
	h.picture, h.gaze = l.game.sprite("hero_idle_0"), scene.NewNode()
	h.facing, h.hearts, h.checkpoint = 1, maxHearts, h.Position()
	standOnFeet(h.picture)
	h.AddChild(h.picture, h.gaze)
	h.SetLocalZ(1)
	h.body = physics.NewCharacter(physics.Box(geom.V(0, heroHeight/2), heroWidth, heroHeight))
	h.body.SetFilter(physics.Filter{Category: isHero})
	h.body.AttachTo(h)
}

func (h *hero) Update(dt float64) {
	for _, timer := range []*float64{&h.coyote, &h.buffer, &h.reload, &h.stun, &h.shield} {
		*timer -= dt
	}
	h.feel()
	in, obeys := h.level.game.controls, h.stun <= 0 && !h.sinking && !h.level.over
	side := 0.0
	if obeys {
		side = float64(cmp.Compare(in.Axis("run"), 0)) // a stick that leans at all runs at full speed
	}
	h.run(side, dt)
	h.jump(obeys && in.JustPressed("jump"), obeys && in.Down("jump"))
	if obeys && in.Down("throw") && h.reload <= 0 {
		h.reload = throwInterval
		h.level.fireballs.Get().throw(h.Position().Add(geom.V(6*h.facing, 18)), h.facing)
	}
	h.strikePose()
}

// feel reacts to what the body touched in the last step.
func (h *hero) feel() {
	if h.body.IsOnFloor() && !h.standing && !h.sinking {
		squash(h.picture, 1.2, 0.8)
		h.level.burst("dust", h.Position())
		h.level.game.play("land")
	}
	h.standing = h.body.IsOnFloor()
	if h.standing {
		h.coyote, h.combo = coyoteTime, 0
	}
	for c := range h.body.Contacts() {
		foe, isFoe := c.Other.Body().Node().(*enemy)
		switch {
		case isFoe:
			h.meet(foe)
		case c.Other.Name() == "thorns":
			h.hurt(-h.facing)
		case c.Other.Name() == "water":
			h.sink()
		}
	}
}

func (h *hero) run(side, dt float64) {
	h.facing = cmp.Or(side, h.facing)
	grip := airGrip
	if h.standing {
		grip = groundGrip
	} else if h.stun > 0 {
		grip = 0
	}
	v := h.body.Velocity()
	h.body.SetVelocity(geom.V(approach(v.X, side*runSpeed, grip*dt), max(v.Y, -fallLimit)))
	h.gaze.SetPositionX(approach(h.gaze.PositionX(), 70*h.facing, 140*dt))
}

func approach(value, goal, step float64) float64 { return min(max(goal, value-step), value+step) }

func (h *hero) jump(pressed, held bool) {
	if pressed {
		h.buffer = bufferTime
	}
	if h.buffer > 0 && h.coyote > 0 {
		h.leap(geom.V(h.body.Velocity().X, jumpSpeed))
		h.level.game.play("jump")
	}
	if h.body.Velocity().Y > 0 && !held && h.stun <= 0 {
		h.body.SetGravityScale(jumpCut)
	} else {
		h.body.SetGravityScale(1)
	}
}

func (h *hero) leap(velocity geom.Vec2) {
	h.standing, h.buffer, h.coyote = false, 0, 0
	h.body.SetVelocity(velocity)
	squash(h.picture, 0.8, 1.2)
}

func (h *hero) meet(foe *enemy) {
	v := h.body.Velocity()
	if foe.spiky || v.Y >= 0 || h.standing || h.PositionY() < foe.middle().Y-8 {
		h.hurt(math.Copysign(1, h.PositionX()-foe.PositionX()))
		return
	}
	h.combo++
	foe.defeat(100 * h.combo)
	h.leap(geom.V(v.X, jumpSpeed))
}

// hurt takes a heart and throws the fox to one side, unless it was hurt a moment ago.
func (h *hero) hurt(side float64) {
	if h.shield > 0 || h.level.over {
		return
	}
	h.stun = 0.3
	h.leap(geom.V(90*side, 280))
	h.level.game.play("hurt")
	h.loseHeart()
}

// sink takes a heart, and then brings the fox back at the last lantern.
func (h *hero) sink() {
	if h.sinking || h.level.over {
		return
	}
	h.level.game.play("splash")
	h.level.burst("puff", h.Position().Add(geom.V(0, 16)))
	h.sinking = true
	if h.loseHeart(); h.hearts == 0 {
		return
	}
	h.After(0.7, func() {
		h.sinking = false
		h.Teleport(h.checkpoint)
		h.leap(geom.V(0, 200))
		h.level.burst("sparkle", h.checkpoint)
	})
}

func (h *hero) loseHeart() {
	const blinkTag = 'B'
	h.shield = 1.6
	h.picture.StopActionsByTag(blinkTag)
	h.picture.RunActionWithTag(action.Blink(h.shield, 12), blinkTag)
	h.level.shake(6)
	if h.setHearts(h.hearts - 1); h.hearts == 0 {
		h.level.lose()
	}
}

func (h *hero) setHearts(hearts int) {
	h.hearts = min(hearts, maxHearts)
	h.level.hud.showHearts(h.hearts)
}

func (h *hero) strikePose() {
	const poseTag = 'P'
	pose, v := "hero_idle", h.body.Velocity()
	switch {
	case h.stun > 0 || h.sinking || h.hearts == 0:
		pose = "hero_hurt"
	case h.reload > throwInterval-0.17:
		pose = "hero_throw"
	case !h.standing && v.Y > 0:
		pose = "hero_jump"
	case !h.standing:
		pose = "hero_fall"
	case math.Abs(v.X) > 10:
		pose = "hero_run"
	}
	h.picture.SetFlip(h.facing < 0, false)
	if pose != h.pose {
		h.pose = pose
		h.picture.StopActionsByTag(poseTag)
		h.picture.RunActionWithTag(h.level.game.loop(pose), poseTag)
	}
}
