package input

import (
	"math"
	"slices"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/pool"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
)

const (
	// Without a frame, a control's width is this share of the screen's shorter side.
	buttonShare, stickShare = 0.2, 0.36
	// knobShare is the width of a stick's plain knob, as a share of the stick's.
	knobShare = 0.45

	restingOpacity, pressedOpacity = 0.25, 0.5
)

// push is a finger's hold on an action. It is also the notification, for OnDown, that one has begun.
type push struct {
	action *action
	level  level
	taken  bool
}

// screenControl is what a Button and a Stick share.
type screenControl struct {
	scene.Node
	player  int
	service *Service // while running
	pushes  []*push
}

func (c *screenControl) init(share float64, paint func(*render.Canvas), frames [2]*render.Frame, actions func(*Service) []string) {
	c.SetAnchor(geom.V(0.5, 0.5))
	if frames[0] != nil {
		c.SetContentSize(frames[0].Size())
	}
	c.AddPainter(scene.Painter{Paint: paint, AppendResources: func(list []pool.Counted) []pool.Counted {
		for _, f := range frames {
			if f != nil {
				list = append(list, f.Texture())
			}
		}
		return list
	}})
	c.AddLifecycle(scene.Lifecycle{
		Enter: func() {
			if c.ContentSize() == (geom.Size{}) {
				visible := c.Stage().VisibleRect()
				side := 2 * math.Round(share*min(visible.W, visible.H)/2)
				c.SetContentSize(geom.Size{W: side, H: side})
			}
			c.connect(From(c), actions(From(c)))
		},
		Exit: c.disconnect,
	})
}

func (c *screenControl) connect(s *Service, actions []string) {
	var pushes []*push
	for _, name := range actions {
		pushes = append(pushes, &push{action: s.PlayerAt(c.player).action(name)})
	}
	c.service, c.pushes, s.pushes = s, pushes, append(s.pushes, pushes...)
}

func (c *screenControl) disconnect() {
	if s := c.service; s != nil {
		s.pushes = slices.DeleteFunc(s.pushes, func(p *push) bool { return slices.Contains(c.pushes, p) })
	}
	c.service, c.pushes = nil, nil
}

// Player returns the place in Service.Players of the player that the control works for, which at first is 0.
func (c *screenControl) Player() int { return c.player }

// SetPlayer makes the control work for another player, by that player's place in Service.Players.
func (c *screenControl) SetPlayer(index int) {
	c.player = index
	for _, p := range c.pushes {
		*p = push{action: c.service.PlayerAt(index).action(p.action.name)}
	}
}

// set gives one of the control's actions a new level. The game's OnDown may remove the control meanwhile.
func (c *screenControl) set(index int, l level) {
	s := c.service
	if s == nil {
		return
	}
	p := c.pushes[index]
	began := l.down && !p.level.down
	p.level, p.taken = l, p.taken && l != level{}
	if began && !p.taken {
		event.Send(s.director.Events(), p)
	}
	if began && p.level.down && !p.taken && !s.isSuspended() {
		p.action.begin()
	}
	s.refresh()
}

func (c *screenControl) rect() geom.Rect {
	return geom.Rect{W: c.ContentSize().W, H: c.ContentSize().H}
}

func drawFrame(c *render.Canvas, f *render.Frame, r geom.Rect) {
	size := f.Size()
	c.DrawFrame(f, geom.Affine{A: r.W / size.W, D: r.H / size.H, TX: r.X, TY: r.Y}, render.Style{})
}

// drawDisc fills the ellipse in r with translucent white, which fades out over one pixel.
func drawDisc(c *render.Canvas, r geom.Rect, opacity float32) {
	const points = 48
	var vertices [2 * points]render.Vertex
	indices := make([]uint32, 0, 9*points)
	inner := r.Inset(1 / c.PixelScale())
	for i := range uint32(points) {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / points)
		in, out := inner.At(0.5+cos/2, 0.5+sin/2), r.At(0.5+cos/2, 0.5+sin/2)
		vertices[i] = render.Vertex{X: float32(in.X), Y: float32(in.Y), Color: render.Color{opacity, opacity, opacity, opacity}}
		vertices[points+i] = render.Vertex{X: float32(out.X), Y: float32(out.Y)}
		next := (i + 1) % points
		indices = append(indices, 0, i, next, i, next, points+i, next, points+next, points+i)
	}
	c.DrawTriangles(nil, vertices[:], indices, render.Style{})
}
