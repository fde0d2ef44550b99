// Package studio loads the scenes of Cocos Studio as trees of ordinary nodes and widgets. It reads .csb, .csd and
// published JSON, and the .json and .ExportJson layouts of Studio 1.x.
//
//	root, err := studio.Load(assets, "Menu.csb",
//		bind.Member("score", &m.score),
//		bind.Callback("onPlay", m.play))
//	if err != nil {
//		return err
//	}
//	m.AddChild(root)
//	ui.FillVisibleArea(root)
//	timeline.Of(root).Play("open")
//
// The classes of the editor become these types:
//
//	Node, Scene, Layer, Panel, bones   *scene.Node
//	Sprite                             *scene.Sprite
//	ImageView                          *scene.Sprite, or *scene.NineSlice if it is sliced
//	Text, TextAtlas, TextBMFont        *scene.Label
//	Text that grows when touched       *ui.Button, whose Content is the label
//	Button                             *ui.Button
//	CheckBox                           *ui.Toggle
//	Slider, LoadingBar, TextField      *ui.Slider, *ui.ProgressBar, *ui.TextField
//	ScrollView, PageView               *ui.ScrollView, *ui.PageView
//	ListView                           *ui.ScrollView, whose Content is a *ui.Box of the items
//	a 1.x Panel with a linear layout   *ui.Box
//	Particle, GameMap, ArmatureNode    *particle.Emitter, *tilemap.Map, *skeleton.Skeleton
//	SimpleAudio                        *studio.Audio
//	a sub-file                         the root of that file
//
// Positions and sizes are as the editor showed them. A node with edges or percentages follows when its parent is resized.
package studio
