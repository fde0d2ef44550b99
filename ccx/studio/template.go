package studio

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/particle"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/ccx/skeleton"
	"github.com/ccx-go/engine/ccx/timeline"
	"github.com/ccx-go/engine/internal/format/limit"
	"github.com/ccx-go/engine/internal/format/studiofile"
	"github.com/ccx-go/engine/internal/hooks/binder"
)

// The limits that the manual states, beside those of the readers.
const (
	mostFiles   = 10_000    // files and fonts that one file names
	mostPages   = 1000      // in one page view or tab control
	mostContent = 4_000_000 // tracks and bytes of text in one tree
)

// A template is a document with its frames, fonts and timeline at hand. All trees of the file share it.
type template struct {
	*studiofile.File
	path  string
	root  *part
	parts []*part // by index
	// The counts, files and missing include those of sub-files.
	nodes, content, particles int
	files                     map[string]bool
	missing                   []*binder.MissingFile
	ignored                   []string

	timeline *timeline.Data
	clips    map[string]bool
	targets  map[string]*part
}

// A part is a node of a template. Whatever could not be loaded for it is nil.
type part struct {
	*studiofile.Node
	index    int
	source   bind.Source
	parent   *part
	children []*part

	image, normal, pressed, dimmed, mark, dimmedMark *render.Frame

	font     *render.Font
	emitter  *particle.Config
	armature *skeleton.Data
	sub      *template
	// file is the Library's name for a map or a sound.
	file string
}

func templateOf(lib *asset.Library, name string) (*template, error) {
	doc, err := kind().Load(lib, name)
	if err != nil {
		return nil, err
	}
	return doc.compile(lib)
}

func (d *document) compile(lib *asset.Library) (*template, error) {
	if d.template != nil {
		return d.template, nil
	}
	t := &template{File: d.File, path: d.path, files: map[string]bool{}, ignored: slices.Clone(d.Ignored)}
	c := &compiler{lib: lib, doc: d, template: t, fonts: map[fontID]*render.Font{}, reported: map[string]bool{}, included: map[*template]bool{}}
	for _, sheet := range d.Sheets {
		c.found(sheetFile, sheet)
	}
	t.root = c.part(d.Root, 0)
	c.compileTimeline()
	if c.err != nil {
		return nil, fmt.Errorf("%s: %w", d.path, c.err)
	}
	d.template = t
	return t, nil
}

// A compiler makes a template.
type compiler struct {
	*template
	lib      *asset.Library
	doc      *document
	fonts    map[fontID]*render.Font
	reported map[string]bool
	included map[*template]bool
	err      error
}

func (c *compiler) part(n *studiofile.Node, place int) *part {
	p := &part{Node: n, index: len(c.parts)}
	p.source = bind.Source{Class: n.Written, CustomClass: n.CustomClass, Index: place, UserData: n.UserData}
	p.source.Callback, p.source.CallbackType = n.Callback, n.CallbackType
	c.parts = append(c.parts, p)
	c.loadFor(p)
	c.noteUnused(p)
	c.count(p)
	first := 0
	if p.sub != nil {
		first = len(p.sub.root.children)
	}
	for i, child := range n.Children {
		if c.err == nil {
			below := c.part(child, first+i)
			below.parent, p.children = p, append(p.children, below)
		}
	}
	return p
}

// count refuses a tree that is too large to make, as a few small files that each name the next twice would be.
func (c *compiler) count(p *part) {
	nodes, content, pages := 1, len(p.Text.String)+len(p.Text.Placeholder), p.Tabs.Count
	if p.sub != nil {
		nodes, content = p.sub.nodes, p.sub.content
		c.particles += p.sub.particles
	}
	if p.emitter != nil {
		c.particles += p.emitter.MaxParticles
	}
	if p.Class == studiofile.PageView {
		pages = len(p.Children)
	}
	c.nodes += nodes
	c.content += content
	err := cmp.Or(
		limit.Count(c.nodes, studiofile.MostNodes, "nodes, with those of sub-files,"),
		limit.Count(c.content, mostContent, "tracks and bytes of text, with those of sub-files,"),
		limit.Count(c.particles, limit.Particles, "particles, with those of sub-files,"),
		limit.Count(pages, mostPages, "pages"))
	if err != nil {
		c.fail(p, err)
	}
}

// mayLookUp bounds the time that is spent on frames and fonts which are not there.
func (c *compiler) mayLookUp() bool {
	c.err = cmp.Or(c.err, limit.Count(len(c.missing)+len(c.fonts), mostFiles, "fonts and missing files"))
	return c.err == nil
}

func (c *compiler) fail(p *part, err error) {
	c.err = cmp.Or(c.err, fmt.Errorf("node %q: %w", p.Name, err))
}

func (c *compiler) ignore(format string, args ...any) {
	const most = 400
	if len(c.ignored) < most {
		c.ignored = append(c.ignored, fmt.Sprintf(format, args...))
	}
}

func (c *compiler) loadFor(p *part) {
	switch p.Class {
	case studiofile.Particle:
		p.emitter = load(c, emitterFile, p.Source.Path, particle.Load)
	case studiofile.GameMap:
		p.file = c.found(mapFile, p.Source.Path)
	case studiofile.Armature:
		p.armature = load(c, armatureFile, p.Source.Path, skeleton.Load)
		c.checkArmature(p)
	case studiofile.Audio:
		p.file = c.sound(p.Source.Path)
	case studiofile.SubFile:
		c.include(p)
	case studiofile.TextBMFont:
		p.font = load(c, fontFile, p.Source.Path, func(lib *asset.Library, name string) (*render.Font, error) { return lib.Font(name, 0) })
	case studiofile.TextAtlas:
		p.font = c.charMap(p)
	case studiofile.Text, studiofile.TextField, studiofile.Button, studiofile.TabHeader:
		p.font = c.font(p.Text)
		fallthrough
	default:
		p.image, p.mark, p.dimmedMark = c.frame(p.Source), c.frame(p.Mark), c.frame(p.DimmedMark)
		p.normal, p.pressed, p.dimmed = c.frame(p.Normal), c.frame(p.Pressed), c.frame(p.Dimmed)
	}
}

// noteUnused names what the readers understand, but the part's node cannot do.
func (c *compiler) noteUnused(p *part) {
	options := &p.Container
	if p.Class == studiofile.ScrollView && !options.ScrollX && !options.ScrollY {
		c.ignore("the direction None of node %q, which scrolls up and down", p.Name)
	}
	if options.FillsScreen && p.index > 0 {
		c.ignore("the adaptScreen of node %q, which is not the root", p.Name)
	}
}

func (c *compiler) checkArmature(p *part) {
	if p.armature == nil {
		return
	}
	if p.Animation != "" && !slices.Contains(p.armature.Animations(), p.Animation) {
		c.ignore("the animation %q of node %q, which %s lacks", p.Animation, p.Name, p.Source.Path)
	}
}

func (c *compiler) include(p *part) {
	p.source.File = p.Source.Path
	name := c.found(sceneFile, p.Source.Path)
	if name == "" {
		return
	}
	sub, err := templateOf(c.lib, name)
	if err != nil {
		c.fail(p, err)
		return
	}
	p.sub = sub
	p.source.CustomClass, p.source.UserData = sub.root.CustomClass, cmp.Or(p.UserData, sub.root.UserData)
	if c.included[sub] {
		return
	}
	c.included[sub] = true
	for name := range sub.files {
		c.files[name] = true
	}
	for _, m := range sub.missing {
		if !c.reported[m.Name] {
			c.reported[m.Name], c.missing = true, append(c.missing, m)
		}
	}
}

// report notes, once, a file that could not be loaded.
func (c *compiler) report(name string, err error) {
	if !strings.Contains(err.Error(), name) {
		err = fmt.Errorf("%s: %w", name, err)
	}
	if !c.reported[name] {
		c.reported[name] = true
		c.missing = append(c.missing, &binder.MissingFile{Name: name, Err: fmt.Errorf("%s: %w", c.path, err)})
	}
}
