package studio_test

import (
	"fmt"
	"testing/fstest"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/studio"
	"github.com/ccx-go/engine/ccx/ui"
)

const menu = `<GameFile><Content><Content>
  <ObjectData Name="Scene" ctype="GameNodeObjectData">
    <Size X="480" Y="320"/>
    <Children>
      <AbstractNodeData Name="score" LabelText="0" ctype="TextObjectData"/>
      <AbstractNodeData Name="play" ButtonText="Play" TouchEnable="True" CallBackType="Click" CallBackName="onPlay"
          HorizontalEdge="RightEdge" RightMargin="10" ctype="ButtonObjectData">
        <Size X="100" Y="40"/>
        <Position X="370" Y="10"/>
      </AbstractNodeData>
    </Children>
  </ObjectData>
</Content></Content></GameFile>`

func Example() {
	assets := asset.New(fstest.MapFS{"Menu.csd": {Data: []byte(menu)}}) // in a game, the Director's Assets()

	var score *scene.Label
	root, err := studio.Load(assets, "Menu.csd",
		bind.Member("score", &score),
		bind.Callback("onPlay", func() { fmt.Println("play") }))
	if err != nil {
		fmt.Println(err)
		return
	}
	score.SetText("120")

	// The button keeps to the right edge. ui.FillVisibleArea(root) resizes the root with the window.
	root.AsNode().SetContentSize(geom.Size{W: 600, H: 320})
	play, _ := scene.Find[*ui.Button](root, "play")
	fmt.Println(score.Text(), play.Text(), play.Position().X)
	// Output: 120 Play 490
}
