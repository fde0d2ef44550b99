// Package builder loads the scenes that CocosBuilder publishes, as trees of ordinary nodes and widgets.
//
//	root, err := builder.Load(d.Assets(), "MainScene.ccbi",
//		bind.Member("lblScore", &m.score),
//		bind.Callback("onPressPlay", m.play))
//	if err != nil {
//		return err
//	}
//	m.AddChild(root)
//	timeline.Of(root).Play("Outro")
//
// Package bind says how names are matched. Each timeline of the editor is a clip of package timeline, under its name.
// The root of the file and of each sub-file has a player, on which the clip that is marked to play automatically has started.
//
// Positions and sizes that are percentages, or measured from a corner, follow the size of the parent. The root follows
// the node that it is added to, or the design size while that has no size.
package builder
