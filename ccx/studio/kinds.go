package studio

import (
	"slices"
	"unicode/utf8"

	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/particle"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/skeleton"
	"github.com/ccx-go/engine/ccx/tilemap"
	"github.com/ccx-go/engine/ccx/ui"
	"github.com/ccx-go/engine/internal/format/studiofile"
	"github.com/ccx-go/engine/internal/hooks/binder"
	"github.com/ccx-go/engine/internal/text/message"
)

// newNode returns the kind of node for a part. The kinds that a game's class can embed by value are left to dress.
func (b *builder) newNode(p *part) scene.Noder {
	switch p.Class {
	case studiofile.Sprite, studiofile.ImageView:
		if p.Sliced {
			return new(scene.NineSlice)
		}
		return new(scene.Sprite)
	case studiofile.Text, studiofile.TextAtlas, studiofile.TextBMFont:
		label := new(scene.Label)
		if !p.isPressableText() {
			return label
		}
		dressLabel(label, p)
		return ui.NewNodeButton(label, nil)
	case studiofile.Button:
		return ui.NewNodeButton(nil, nil)
	case studiofile.CheckBox:
		return ui.NewCheckBox(p.skins(), p.markSkins(), p.Checked, nil)
	case studiofile.TabControl:
		return newTabView(p)
	case studiofile.TabHeader:
		return newTab(p)
	case studiofile.Slider:
		knob := ui.Skins{Normal: ui.Skin{Frame: p.normal}, Pressed: ui.Skin{Frame: p.pressed}, Disabled: ui.Skin{Frame: p.dimmed}}
		return ui.NewImageSlider(p.skin(p.image), p.skin(p.mark), knob, p.Percent/100, nil)
	case studiofile.LoadingBar:
		bar := ui.NewImageProgressBar(ui.Skin{}, p.skin(p.image), p.Percent/100)
		bar.SetReversed(p.Reversed)
		return bar
	case studiofile.TextField:
		return newTextField(p)
	case studiofile.Panel, studiofile.ScrollView, studiofile.PageView, studiofile.ListView:
		return newContainer(p)
	case studiofile.Particle:
		return newEmitter(p)
	case studiofile.GameMap:
		return b.newMap(p)
	case studiofile.Armature:
		return newArmature(p)
	case studiofile.Audio:
		return &Audio{File: p.file, Loop: p.Loop, Volume: p.Volume}
	}
	return scene.NewNode()
}

// What dress needs of each kind, which a game's type has by embedding it.
type (
	picture interface{ SetFrame(*render.Frame) }
	sprite  interface {
		picture
		SetFlip(x, y bool)
		SetBlend(render.Blend)
	}
	nineSlice interface {
		picture
		SetCenter(geom.Rect)
	}
	text interface {
		SetText(string)
		SetFont(*render.Font)
		SetStyle(render.TextStyle)
	}
	button interface {
		text
		SetSkins(ui.Skins)
	}
)

// dress gives a node what a part shows. It reports false if the part needs another kind, or one that only newNode can make.
func dress(node scene.Noder, p *part) bool {
	switch p.Class {
	case studiofile.Plain, studiofile.Bone, studiofile.SubFile:
		return true
	case studiofile.Skeleton:
		drawByBones(node.AsNode())
		return true
	case studiofile.Panel:
		if p.Container.Flow == studiofile.Free {
			dressPanel(node.AsNode(), p)
			return true
		}
	case studiofile.Sprite, studiofile.ImageView:
		return dressPicture(node, p)
	case studiofile.Text, studiofile.TextAtlas, studiofile.TextBMFont:
		label, ok := node.(text)
		if ok && !p.isPressableText() {
			dressLabel(label, p)
			return true
		}
	case studiofile.Button:
		if b, ok := node.(button); ok {
			b.SetSkins(p.skins())
			b.SetFont(p.font)
			b.SetStyle(p.style())
			b.SetText(p.message(p.Text.String))
			return true
		}
	}
	return false
}

func dressPicture(node scene.Noder, p *part) bool {
	if s, ok := node.(nineSlice); ok && p.Sliced {
		s.SetFrame(p.image)
		s.SetCenter(p.skin(p.image).Center)
		return true
	}
	s, ok := node.(sprite)
	if !ok || p.Sliced {
		return false
	}
	s.SetFrame(p.image)
	if p.Class == studiofile.Sprite {
		s.SetFlip(p.FlipX, p.FlipY)
	}
	if blend, given := blendOf(p.Blend); given {
		s.SetBlend(blend)
	}
	if bone := p.parent; bone != nil && bone.Class == studiofile.Bone {
		if blend, given := blendOf(bone.Blend); given && blend != render.BlendNormal {
			s.SetBlend(blend)
		}
	}
	return true
}

// skin returns a frame, which may be nil, as the part stretches it.
func (p *part) skin(frame *render.Frame) ui.Skin {
	if frame == nil || !p.Sliced {
		return ui.Skin{Frame: frame}
	}
	size, c := frame.Size(), p.Center
	if c == (geom.Rect{}) {
		c = geom.R(size.W/3, size.H/3, size.W/3, size.H/3)
	}
	// The centre is that of the normal image, and the others may be smaller.
	fit := func(from, length, side float64) (float64, float64) {
		least := min(1, side)
		from = min(max(from, 0), side-least)
		return from, min(max(length, least), side-from)
	}
	c.X, c.W = fit(c.X, c.W, size.W)
	c.Y, c.H = fit(c.Y, c.H, size.H)
	if c.Empty() {
		return ui.Skin{Frame: frame}
	}
	return ui.Skin{Frame: frame, Center: geom.R(c.X, size.H-c.Y-c.H, c.W, c.H)}
}

func (p *part) skins() ui.Skins {
	return ui.Skins{Normal: p.skin(p.normal), Pressed: p.stateSkin(p.pressed), Disabled: p.stateSkin(p.dimmed)}
}

func (p *part) markSkins() ui.Skins {
	return ui.Skins{Normal: p.stateSkin(p.mark), Disabled: p.stateSkin(p.dimmedMark)}
}

// stateSkin returns another frame of a button, a tab or a check box. In one whose size is set, each frame fills that, whereas
// a widget would keep it in proportion to the normal one.
func (p *part) stateSkin(frame *render.Frame) ui.Skin {
	skin := p.skin(frame)
	if frame != nil && p.normal != nil && frame.Size() != p.normal.Size() && !p.Sliced && !p.OwnSize {
		skin.Center = geom.Rect{W: frame.Size().W, H: frame.Size().H}
	}
	return skin
}

// message returns a text of the part, which stands for a message if the editor marks it as localized.
func (p *part) message(text string) string {
	if p.Text.Localized && text != "" {
		return message.Reference(text)
	}
	return text
}

func (p *part) isPressableText() bool { return p.Text.Grows && p.Touch }

func (p *part) style() render.TextStyle {
	t := &p.Text
	return render.TextStyle{
		Color: t.Color, Outline: t.Outline, OutlineColor: t.OutlineColor, Shadow: t.Shadow, ShadowColor: t.ShadowColor,
		CocosSize: true,
	}
}

func dressLabel(label text, p *part) {
	style := render.TextStyle{CocosSize: true}
	if p.Class == studiofile.Text {
		style = p.style()
		style.Align = [...]render.Align{render.AlignLeft, render.AlignCenter, render.AlignRight}[p.Text.Align]
		style.VAlign = [...]render.VAlign{render.VAlignTop, render.VAlignCenter, render.VAlignBottom}[p.Text.VAlign]
		if !p.OwnSize {
			style.Box = p.Size
		}
	}
	label.SetStyle(style)
	if p.Class != studiofile.Text && p.Source.Path == "" {
		return // with no font chosen, the editor shows nothing
	}
	label.SetFont(p.font)
	label.SetText(p.message(p.Text.String))
}

func newTextField(p *part) *ui.TextField {
	t := &p.Text
	options := ui.TextFieldOptions{Text: t.String, Placeholder: p.message(t.Placeholder), Password: t.Password, PasswordLetter: '*', MaxLength: t.MaxLength}
	if t.PasswordLetter != "" {
		options.PasswordLetter, _ = utf8.DecodeRuneInString(t.PasswordLetter)
	}
	field := ui.NewTextField(options)
	theme := ui.DefaultTheme()
	theme.Font, theme.Text, theme.Field = p.font, t.Color, ui.Skin{}
	field.SetTheme(theme)
	return field
}

func newEmitter(p *part) *particle.Emitter {
	if p.emitter == nil {
		return new(particle.Emitter)
	}
	config := p.emitter
	if blend := render.BlendOfGL(p.Blend.Src, p.Blend.Dst); isBlend(p.Blend) && blend != config.Blend {
		own := *config
		own.Blend, config = blend, &own
	}
	emitter := particle.New(config)
	emitter.SetPositionType(particle.Grouped)
	return emitter
}

func (b *builder) newMap(p *part) scene.Noder {
	if p.file == "" {
		return scene.NewNode()
	}
	m, err := tilemap.Load(b.lib, p.file)
	if err != nil {
		b.load.Missing(&binder.MissingFile{Name: p.file, Err: err})
		return scene.NewNode()
	}
	return m
}

func newArmature(p *part) *skeleton.Skeleton {
	if p.armature == nil {
		return new(skeleton.Skeleton)
	}
	s := skeleton.New(p.armature)
	switch {
	case !slices.Contains(p.armature.Animations(), p.Animation):
	case p.AutoPlay && p.Loop:
		s.Loop(p.Animation)
	case p.AutoPlay:
		s.Play(p.Animation)
	default:
		s.Play(p.Animation)
		s.Track(0).SetSpeed(0)
	}
	return s
}
