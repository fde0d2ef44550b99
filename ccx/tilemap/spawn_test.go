package tilemap_test

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/geom"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/tilemap"
)

type coin struct {
	scene.Sprite
	value int
}

func (c *coin) setUp(o *tilemap.Object) { c.value = o.Properties().Int("value") }

const coinTile = `<tile id="0" type="coin"><properties><property name="value" value="5"/></properties>
	<animation><frame tileid="0" duration="100"/><frame tileid="1" duration="100"/></animation></tile>`

func TestSpawnedNodesHaveTheClassAndPropertiesOfTemplateAndTile(t *testing.T) {
	fsys := files(8, 8, "", colours(coinTile)+`<objectgroup name="things">
		<object id="1" gid="1" x="8" y="16"/>
		<object id="2" name="rich" template="purse.tx" x="16" y="8"/>
		<object id="3" gid="1" type="decoy" x="0" y="8"/></objectgroup>
		<group><objectgroup name="more"><object id="4" type="coin" x="3" y="4"><point/></object></objectgroup></group>`)
	fsys["purse.tx"] = text(`<template><object type="coin" width="10" height="4" rotation="90"><properties><property name="value" value="50"/></properties></object></template>`)
	m := load(t, fsys)
	var got []string
	coins := tilemap.Spawn(m, "coin", (*coin).setUp)
	for _, c := range coins {
		got = append(got, fmt.Sprintf("%s/%s %d %.0f %v %g", c.Parent().Name(), c.Name(), c.value, c.Position(), c.ContentSize(), c.Rotation()))
	}
	if want := []string{"things/ 5 {12 52} {8 8} 0", "things/rich 50 {14 51} {10 4} 90", "more/ 0 {3 60} {0 0} 0"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	things, purse := asset.Must(m.ObjectLayer("things")), m.ObjectByID(2)
	if purse.Node() != coins[1] || things.ObjectOf(coins[1]) != purse || m.ObjectByID(3).Node() != nil {
		t.Error("objects and nodes do not lead to each other")
	}
	if again := tilemap.Spawn(m, "coin", (*coin).setUp); len(again) != 0 {
		t.Errorf("%d were spawned twice", len(again))
	}
}

func TestSpawningLeavesThePictureAsItWas(t *testing.T) {
	for _, attrs := range [][2]string{{"", `draworder="index"`}, {"", ""}, {`orientation="isometric"`, ""}} {
		objects := ""
		for i := range 24 {
			gid := uint32(1+i%3) | uint32(i/3%8)<<29
			objects += fmt.Sprintf(`<object id="%d" type="%c" gid="%d" x="%d" y="%d" width="%d" height="16" rotation="%d" opacity="%g" visible="%d"/>`,
				i+1, "abc"[i*7%5%3], gid, 8+i*10%48, 8+i*14%48, 8<<(i%2), i%4*90, 1-float64(i%5/4)/2, min(i%11, 1))
		}
		fsys := files(8, 8, attrs[0], colours(coinTile)+`<objectgroup `+attrs[1]+`>`+objects+`</objectgroup>`)
		fsys["colours.png"] = art(4, "rgbwym", "bymrgw")
		plain, _ := show(t, fsys, 64, 64)
		game, m := show(t, fsys, 64, 64)
		tilemap.Spawn(m, "b", func(s *scene.Sprite, o *tilemap.Object) {
			s.SetAnchor(geom.V(0.25, 0))
			o.Place(s)
		})
		tilemap.Spawn(m, "a", (*coin).setUp)
		for step := range 3 {
			plain.Step(4)
			game.Step(4)
			want, got := plain.Frame(), game.Frame()
			for i := range want.Pix {
				if max(want.Pix[i], got.Pix[i])-min(want.Pix[i], got.Pix[i]) > 1 {
					t.Fatalf("%v, step %d: pixel %v differs", attrs, step, image.Pt(i/4%64, i/4/64))
				}
			}
		}
	}
}

func TestSpawnedSpritePlaysItsTileUntilTheGameShowsAnotherFrame(t *testing.T) {
	g, m := show(t, files(2, 1, "", colours(coinTile)+`<objectgroup><object id="1" gid="1" y="8" width="16" height="8"/></objectgroup>`), 16, 8)
	c := tilemap.Spawn(m, "coin", (*coin).setUp)[0]
	wantPicture(t, g, "rr")
	g.Step(7)
	wantPicture(t, g, "gg")
	c.SetFrame(m.Tile(3).Frame())
	g.Step(7)
	wantPicture(t, g, "bb")
	c.RemoveFromParent()
	wantPicture(t, g, "..")
}

func TestSpawnedNodesOutlastAReload(t *testing.T) {
	level := func(objects string) fstest.MapFS {
		return files(4, 1, "", colours("")+`<objectgroup id="1"><object id="1" type="coin" gid="1" y="8"/>`+objects+`</objectgroup>`)
	}
	fsys := level(`<object id="2" gid="3" x="8" y="8"/>`)
	g, m := show(t, fsys, 32, 8)
	first := tilemap.Spawn(m, "coin", (*coin).setUp)[0]
	m.OnReload(func() { tilemap.Spawn(m, "coin", (*coin).setUp) })
	first.SetPosition(geom.V(28, 4))
	wantPicture(t, g, ".b.r")
	maps.Copy(fsys, level(`<object id="2" gid="3" y="8"/><object id="3" type="coin" gid="2" x="16" y="8"/>`))
	if err := g.Director().Assets().Reload("level.tmx"); err != nil {
		t.Fatal(err)
	}
	wantPicture(t, g, "b.gr")
	m.ObjectByID(2).SetVisible(false)
	wantPicture(t, g, "..gr")
	if m.ObjectLayers()[0].ObjectOf(first) != m.ObjectByID(1) {
		t.Error("the node leads to the object of the old file")
	}
}
