package builder

import (
	"image/color"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/particle"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
	"github.com/ccx-go/engine/internal/format/ccbfile"
)

// fileClass is that of a node which stands for a sub-file.
const fileClass = "CCBFile"

// A class is one of the editor's kinds of node.
type class struct {
	name string
	// kind is the type that stands for it, which a game's own class must embed.
	kind   string
	create func() scene.Noder
	fits   func(scene.Noder) bool
	read   func(*reader)
	// sizesItself says that its size comes from what it shows. That may change with every frame, so its children do not follow.
	sizesItself bool
}

func has[Methods any](node scene.Noder) bool {
	_, ok := node.(Methods)
	return ok
}

// classOf returns a node's class. A file that is not for JavaScript does not say what a custom class extends, so that is
// told by its properties.
func classOf(n *ccbfile.Node) *class {
	if c := namedClass(n.Class); c != nil {
		return c
	}
	marks := [][2]string{
		{"ccbFile", fileClass}, {"container", "CCScrollView"}, {"totalParticles", "CCParticleSystemQuad"},
		{"normalSpriteFrame", "CCMenuItemImage"}, {"backgroundSpriteFrame|1", "CCControlButton"},
		{"fntFile", "CCLabelBMFont"}, {"fontName", "CCLabelTTF"}, {"displayFrame", "CCSprite"}, {"spriteFrame", "CCScale9Sprite"},
		{"startColor", "CCLayerGradient"}, {"color", "CCLayerColor"},
		{"mouseEnabled", "CCLayer"}, {"touchEnabled", "CCLayer"}, {"isTouchEnabled", "CCLayer"},
	}
	for _, mark := range marks {
		for _, p := range n.Properties {
			if p.Name == mark[0] {
				return namedClass(mark[1])
			}
		}
	}
	return namedClass("CCNode")
}

func namedClass(name string) *class {
	c := &class{name: name, kind: "scene.Node", fits: has[scene.Noder], create: func() scene.Noder { return scene.NewNode() }}
	switch name {
	case "CCNode":
		c.read = readPlainNode
	case "CCSpriteBatchNode":
		c.read = readBatchNode
	case fileClass:
		c.read = readFile
	case "CCLayer", "CCMenu":
		c.read = readLayer
	case "CCLayerColor":
		c.kind, c.fits, c.read = "scene.ColorRect", has[blended], readLayerColor
		c.create = func() scene.Noder { return scene.NewColorRect(geom.Size{}, color.White) }
	case "CCLayerGradient":
		c.kind, c.fits, c.read = "scene.GradientRect", has[gradient], readLayerGradient
		c.create = func() scene.Noder { return new(scene.GradientRect) }
	case "CCSprite":
		c.kind, c.fits, c.read, c.sizesItself = "scene.Sprite", has[sprite], readSprite, true
		c.create = func() scene.Noder { return new(scene.Sprite) }
	case "CCScale9Sprite":
		c.kind, c.fits, c.read = "scene.NineSlice", has[nineSlice], readNineSlice
		c.create = func() scene.Noder { return new(scene.NineSlice) }
	case "CCLabelTTF":
		c.kind, c.fits, c.read, c.sizesItself = "scene.Label", has[label], readLabelTTF, true
		c.create = func() scene.Noder { return new(scene.Label) }
	case "CCLabelBMFont":
		c.kind, c.fits, c.read, c.sizesItself = "scene.Label", has[label], readLabelBMFont, true
		c.create = func() scene.Noder { return new(scene.Label) }
	case "CCParticleSystemQuad", "CCParticleSystem":
		c.kind, c.fits, c.read = "particle.Emitter", has[emitter], readParticles
		c.create = func() scene.Noder { return new(particle.Emitter) }
	case "CCMenuItemImage":
		c.kind, c.fits, c.read = "*ui.Button", has[button], readMenuItem
		c.create = func() scene.Noder { return ui.NewNodeButton(nil, nil) }
	case "CCControlButton":
		c.kind, c.fits, c.read = "*ui.Button", has[button], readControlButton
		c.create = func() scene.Noder { return ui.NewButton("", nil) }
	case "CCScrollView":
		c.kind, c.fits, c.read = "*ui.ScrollView", has[scrollView], readScrollView
		c.create = func() scene.Noder { return ui.NewScrollView(geom.Size{W: 1, H: 1}, scene.NewNode()) }
	default:
		return nil
	}
	return c
}
