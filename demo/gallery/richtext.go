package gallery

import (
	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/ui"
)

const notice = `<font size="34" color="#ffd04a"><outline color="#7d4b45" size="2"><b>Wanted</b></outline></font>
A <i>very</i> small bat <img src="bat_fly_0.png" width="70%" height="70%"/> that was last seen in the <a href="grove">grove</a>, ` +
	`<shadow color="#000" offsetWidth="2" offsetHeight="-2">in the shadows</shadow>, with a <glow color="#2fd6c3">glowing</glow> gem.
Reward: <del>5</del> <big><font color="#ffd04a">12</font></big> <img src="coin_spin_0.png"/> at the <a href="beacon">beacon</a>.
<small><font color="#b3aecb">Tags nest, and images wrap as letters do.</font></small>`

func buildRichText(d *ccx.Director, root *scene.Node) error {
	if _, err := d.Assets().Sheet("sprites.plist"); err != nil { // whose frames the tags name
		return err
	}
	status := caption("No link followed yet", 14, geom.V(320, 22))
	label := styled("", 20, render.TextStyle{Box: geom.Size{W: 480}, Align: render.AlignCenter, LineSpacing: 6})
	label.OnLink(func(link string) { status.SetText("You follow the link to the " + link) })
	if err := label.SetMarkup(d.Assets(), notice); err != nil {
		return err
	}
	place(root, ui.NewPanel(label), 320, 176)
	root.AddChild(status)
	return nil
}
