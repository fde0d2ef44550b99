package gallery

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/action"
	"github.com/ccx-go/engine/ccx/ease"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
)

func buildCards(d *ccx.Director, root *scene.Node) error {
	for row, colours := range [][]string{{"red", "orange", "yellow", "green", "teal"}, {"blue", "violet", "pink", "red", "yellow"}} {
		tray := scene.NewColorRect(geom.Size{W: 560, H: 144}, rgb(0x24594f))
		place(root, tray, 320, 236-152*float64(row))
		for i, colour := range colours {
			card := scene.NewCard(cardSide(0xfff3dc, sprite(d, "gem_"+colour, 2)), cardSide(0x6a4bb5, sprite(d, "hero_portrait", 0.3)))
			place(tray, card, 64+108*float64(i), 72)
			card.SetOrbit(180, 0)
			card.RunAction(action.Sequence(action.Delay(0.3*float64(i+5*row)), action.OrbitTo(0.5, 0, 0)))
			makePlayable(card)
		}
	}
	return nil
}

func makePlayable(card *scene.Card) {
	turn := func() {
		card.SkipAllActions()
		card.RunAction(action.Ease(action.OrbitBy(0.5, 180, 0), ease.SineInOut))
	}
	card.OnTap(func(event.Touch) { turn() })
	card.OnKey(func(k event.Key) {
		if k.Down && k.Code == ebiten.KeySpace {
			turn()
		}
	})

	home := card.Position()
	card.OnDrag(func(drag event.Drag) {
		card.SkipAllActions()
		card.SetGlobalZ(1) // without this, a card of the upper tray would slide under the lower one
		card.SetPosition(card.Position().Add(drag.Delta))
		if drag.State >= event.GestureEnded {
			card.RunAction(action.Sequence(action.Ease(action.MoveTo(0.4, home), ease.BackOut), action.Call(func() { card.SetGlobalZ(0) })))
		}
	})
}

func cardSide(fill uint32, picture *scene.Sprite) *scene.Node {
	side, paper := scene.NewNode(), scene.NewShape()
	side.SetContentSize(geom.Size{W: 88, H: 124})
	paper.DrawRoundedRect(geom.R(2, 2, 84, 120), 10, scene.Paint{Fill: rgb(fill), Stroke: rgb(0xd6975a), Width: 3})
	side.AddChild(paper)
	place(side, picture, 44, 62)
	return side
}
