//go:build e2e && linux

package androidsim

import (
	"fmt"
	"strconv"
	"strings"
)

func playTheDemo(p *phone) {
	p.awaitSound()
	p.tap("Settings")
	p.tap("Shake")
	equal(p, `the place of "Full screen"`, p.ask("find Full screen"), "")
	p.eventually("the setting is saved", func() bool { return strings.Contains(p.saved("settings"), `"Shake":false`) })
	p.tap("Done")
	p.eventually("the dialog has gone", func() bool { return p.ask("find Done") == "" })

	p.tap("Play")
	var x, y int
	must(fmt.Sscan(p.locate("run"), &x, &y))
	right := fmt.Sprint(x+40, y) // of the stick's middle
	foxX := func() int { return must(strconv.Atoi(p.ask("x start"))) }
	start := foxX()
	p.do("down 0 %s", right)
	p.eventually("the fox runs", func() bool { return foxX() > start+20 })
	p.do("up 0 %s", right)
	p.showsTheGame("start")
	p.ask("thaw")

	p.do("home")
	p.awaitSilence()
	p.do("front")
	p.locate("Paused")
	p.awaitSound()
}

func playTheNewGame(p *phone) {
	p.ask("freeze-at star")
	p.tap("Tap to play")
	p.await("game frozen")
	p.showsTheGame("star")
	p.tap("star")
	p.locate("Stars: 1    Lives: 3")
	p.ask("thaw")

	p.do("home")
	p.hasSaved("best", "1")
	p.kill()
	p.launch()
	p.locate("Best: 1")
}

func aPurchase(p *phone) {
	equal(p, "the error of a known call", p.ask("call buy 宝石😀"), "<nil>")
	p.await("game Call bought 宝石😀")
	if answer := p.ask("call sell gems"); !strings.Contains(answer, "unsupported") {
		p.failf("an unknown call gave %s", answer)
	}
}
