package ui

import (
	"cmp"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/ccx/geom"
)

// hearRightClick opens the menu for the mouse.
func (f *TextField) hearRightClick(m event.Mouse) {
	isRightClick := m.Kind == event.MouseDown && m.Button == ebiten.MouseButtonRight
	if !isRightClick || !f.available() || !f.HitTest(m.Position) {
		return
	}
	m.Stop()
	f.placeCaretForMenu(m.Position)
	if f.editing {
		at, _ := f.Stage().MousePosition()
		f.openMenu(at)
	}
}

// placeCaretForMenu leaves a selection as it is, since the menu is to act on it.
func (f *TextField) placeCaretForMenu(world geom.Vec2) {
	f.keepComposition()
	if e := &f.editor; !f.editing || e.caret == e.anchor {
		e.moveTo(f.letterAt(world), false)
	}
	if f.shared != nil {
		f.Focus()
	}
}

// openMenu offers the commands to a player without keys, near a point of the scene. The menu is a child of the scene
// itself, so that no view clips it and no dialog covers it.
func (f *TextField) openMenu(at geom.Vec2) {
	f.closeMenu()
	if !f.editing {
		return
	}
	f.menu = NewPanel(f.newMenuButtons(at))
	f.menu.SetPadding(2)
	f.menu.SetFocusable(false)
	f.menu.SetIgnoreTreePause(true)
	f.menu.SetLocalZ(math.MaxInt32)
	root := rootOf(&f.Node)
	root.AddChild(f.menu)

	safe, size := f.Stage().SafeRect(), f.menu.ContentSize()
	scale := min(safe.W/size.W, 1)
	half, clear := geom.V(size.W, size.H).Mul(scale/2), f.ContentSize().H
	at.X = min(max(at.X, safe.X+half.X), safe.X+safe.W-half.X)
	if at.Y+clear+2*half.Y <= safe.Y+safe.H {
		at.Y += clear + half.Y
	} else {
		at.Y -= clear + half.Y
	}
	f.menu.SetScale(scale)
	f.menu.SetPosition(root.ConvertToNodeSpace(geom.V(math.Round(at.X), math.Round(at.Y))))
}

// newMenuButtons gives a password the same menu whatever it holds, since a recording must not depend on that.
func (f *TextField) newMenuButtons(at geom.Vec2) *Box {
	row, plain := NewRow(), !f.options.Password
	row.SetSpacing(2)
	add := func(offered bool, title string, command func()) {
		if offered {
			row.AddChild(NewButton(f.translate(title), func() {
				if f.closeMenu(); f.editing {
					command()
				}
			}))
		}
	}
	from, to := f.editor.selection()
	add(f.canCopy(), "Cut", f.cut)
	add(f.canCopy(), "Copy", f.copy)
	add(true, "Paste", f.paste)
	add(!plain || to-from < f.editor.length(), "Select all", func() {
		f.selectAll()
		f.openMenu(at)
	})
	add(plain && from == to && len(f.history.undo) > 0, "Undo", f.undo)
	add(plain && from == to && len(f.history.redo) > 0, "Redo", f.redo)
	return row
}

// translate takes an English word as the ID of its message.
func (f *TextField) translate(english string) string {
	if translator := f.Stage().TextContext().Translator(); translator != nil {
		return cmp.Or(translator.Translate(english, nil), english)
	}
	return english
}

func (f *TextField) closeMenu() {
	if menu := f.menu; menu != nil {
		f.menu = nil
		menu.RemoveFromParent()
	}
}
