package demo

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/ccxtest"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
)

// The bot plans with a rough model of the fox, and then plays the real game through the keyboard.

const tick = 1.0 / 60

// A move steers to one side between two ticks, and holds the jump for some from the start.
type move struct {
	side           float64
	from, to, jump int
}

// intent is what the bot holds down in one tick.
type intent struct{ left, right, jump bool }

func (m move) at(i int) intent {
	steers := m.from <= i && i < m.to
	return intent{left: steers && m.side < 0, right: steers && m.side > 0, jump: 0 < i && i <= m.jump}
}

func allMoves() (moves []move) {
	for _, side := range []float64{1, -1} {
		moves = append(moves, move{side, 0, 6, 0}, move{side, 0, 24, 0})
		for _, steer := range [][2]int{{0, 12}, {0, 22}, {0, 32}, {0, 48}, {12, 36}} {
			moves = append(moves, move{side, steer[0], steer[1], 10}, move{side, steer[0], steer[1], 24})
		}
	}
	return moves
}

type block struct {
	kind string
	geom.Rect
}

// terrain holds the collision shapes by the cell that they are in, counted from the bottom left.
type terrain [][16]block

func (t terrain) touching(p geom.Vec2) (found [4]block) {
	box, n := geom.R(p.X-heroWidth/2, p.Y, heroWidth, heroHeight).Inset(0.5), 0
	box.Y -= 0.4
	for x := max(0, int(box.X/32)); x <= min(len(t)-1, int(box.Max().X/32)); x++ {
		for y := max(0, int(box.Y/32)); y <= min(15, int(box.Max().Y/32)); y++ {
			if b := t[x][y]; b.kind != "" && b.Intersects(box) {
				found[n], n = b, n+1
			}
		}
	}
	return found
}

// try returns where a move ends, at rest, and after how many ticks the fox can make the next. It fails if that would hurt.
func (t terrain) try(m move, p, v geom.Vec2, foes ...*enemy) (end geom.Vec2, ticks int, ok bool) {
	standing := true
	for i := 0; ticks == 0 || v.X != 0 || !standing; i++ {
		in, goal, grip, pull := m.at(i), 0.0, airGrip, gravity
		if (in.left || in.right) && ticks == 0 {
			goal = m.side * runSpeed
		}
		if standing {
			grip = groundGrip
		}
		if in.jump && i == 1 {
			v.Y = jumpSpeed
		} else if v.Y > 0 && !in.jump {
			pull *= jumpCut
		}
		v = geom.V(approach(v.X, goal, grip*tick), max(v.Y, -fallLimit)-pull*tick)
		for _, b := range t.touching(p.Add(geom.V(v.X*tick, 0))) {
			if b.kind == "solid" {
				v.X = 0
			}
		}
		from := p
		p, standing = p.Add(v.Mul(tick)), false
		for _, b := range t.touching(p) {
			switch top := b.Max().Y; {
			case b.kind == "thorns" || b.kind == "water":
				return p, 0, false
			case b.kind != "" && from.Y >= top-0.5 && v.Y <= 0:
				p.Y, v.Y, standing = top, 0, true
			case b.kind == "solid":
				p.Y, v.Y = from.Y, 0
			}
		}
		for _, e := range foes {
			heading := e.speed
			if left, _ := e.picture.Flip(); left {
				heading = -heading
			}
			if gap := e.middle().Add(geom.V(heading*tick*float64(i), -heroHeight/2)).Sub(p); math.Abs(gap.X) < 30 && math.Abs(gap.Y) < 34 {
				return p, 0, false
			}
		}
		if p.Y < 0 || ticks > 0 && !standing || i == 1 && m.jump > 0 && v.Y <= 0 {
			return p, 0, false
		}
		if ticks == 0 && standing && i >= 5 {
			ticks = i + 1
		}
	}
	return p, ticks, true
}

func spotOf(p geom.Vec2) image.Point { return image.Pt(int(p.X/4), int(math.Round(p.Y/32))) }

// routes keeps the plan of each level, which is slow to make.
var routes = map[int]*route{}

type bot struct {
	player
	*route
	level *level
}

type route struct {
	terrain terrain
	moves   []move
	// toGoal is the ticks that it takes from each place where the fox can stand.
	toGoal map[image.Point]int
}

func newBot(p player) *bot {
	b := &bot{player: p, level: p.level()}
	if b.route = routes[b.level.level]; b.route == nil {
		b.survey()
		routes[b.level.level] = b.route
	}
	return b
}

func (b *bot) survey() {
	b.route = &route{moves: allMoves(), toGoal: map[image.Point]int{}}
	layer := asset.Must(b.level.land.tiles.TileLayer("terrain"))
	b.terrain = make(terrain, layer.Map().Cells().Dx())
	var spots []geom.Vec2
	for cell := range layer.All() {
		for _, o := range layer.ShapesAt(cell) {
			r := o.Bounds()
			b.terrain[cell.X][int(r.Y/32)] = block{o.Class(), r}
			for x := r.X - 6; x < r.X+r.W+8 && layer.GIDAt(cell.Sub(image.Pt(0, 1))) == 0; x += 4 {
				spots = append(spots, geom.V(x, r.Max().Y))
			}
		}
	}
	type step struct {
		from  image.Point
		ticks int
	}
	goal, _ := scene.Find[*scene.Sprite](b.level, "goal")
	leadsTo := map[image.Point][]step{}
	var queue []image.Point
	for _, p := range spots {
		if p.X >= goal.Position().X {
			b.toGoal[spotOf(p)], queue = 0, append(queue, spotOf(p))
		}
		for _, m := range b.moves {
			if end, ticks, ok := b.terrain.try(m, p, geom.Vec2{}); ok {
				leadsTo[spotOf(end)] = append(leadsTo[spotOf(end)], step{spotOf(p), ticks})
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, s := range leadsTo[queue[0]] {
			if old, known := b.toGoal[s.from]; !known || b.toGoal[queue[0]]+s.ticks < old {
				b.toGoal[s.from], queue = b.toGoal[queue[0]]+s.ticks, append(queue, s.from)
			}
		}
	}
}

// advance makes the move that leads to the goal soonest, throwing fire all the while.
func (b *bot) advance() {
	h := b.level.hero
	foes := slices.DeleteFunc(ccxtest.FindAll[*enemy](b.Game, ""), func(e *enemy) bool { return !e.solid.Active() })
	best, least := move{}, math.MaxInt
	for _, m := range b.moves {
		end, ticks, ok := b.terrain.try(m, h.Position(), h.body.Velocity(), foes...)
		if left, known := b.toGoal[spotOf(end)]; ok && known && left+ticks/2 < least {
			best, least = m, left+ticks/2
		}
	}
	for i := 0; !b.level.over && (i < 6 || !h.standing); i++ {
		in := best.at(i)
		b.hold(ebiten.KeyLeft, in.left)
		b.hold(ebiten.KeyRight, in.right)
		b.hold(ebiten.KeySpace, in.jump)
		b.hold(ebiten.KeyX, true)
		b.Step(1)
	}
}

// finish plays the level until it is won or lost.
func (b *bot) finish() (won bool) {
	for !b.level.over && b.level.seconds < 180 {
		b.advance()
	}
	b.releaseKeys()
	return b.level.over && b.level.hero.hearts > 0
}
