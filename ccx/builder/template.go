package builder

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/bind"
	"github.com/ccx-go/engine/ccx/timeline"
	"github.com/ccx-go/engine/internal/assetfs"
	"github.com/ccx-go/engine/internal/format/ccbfile"
	"github.com/ccx-go/engine/internal/format/limit"
	"github.com/ccx-go/engine/internal/hooks/binder"
)

// A template is a document with its frames, fonts and sub-files found, from which nodes are made quickly.
type template struct {
	path    string
	written *ccbfile.File
	root    *part

	clips        *timeline.Data
	autoPlay     string // or empty
	targets      map[string]int
	callbackKeys []callbackKey

	subs    []*template
	missing []*binder.MissingFile
	ignored map[string]bool
	amount  amount
}

// amount is how much one load makes, with its sub-files.
type amount struct{ nodes, names, particles int }

func (a *amount) add(more amount) error {
	a.nodes, a.names, a.particles = a.nodes+more.nodes, a.names+more.names, a.particles+more.particles
	return cmp.Or(
		limit.Count(a.nodes, ccbfile.MostNodes, "nodes, with those of sub-files,"),
		limit.Count(a.names, ccbfile.MostEntries, "callback keys and custom properties, with those of sub-files,"),
		limit.Count(a.particles, limit.Particles, "particles, with those of sub-files,"))
}

type callback struct {
	name   string
	target ccbfile.Target
}

// A callbackKey is a key that calls the game. Keys of one name may have different targets, so its place tells it apart.
type callbackKey struct {
	callback
	place keyPlace
}

type keyPlace struct {
	clip, name string
	time       float64
}

// A part is the template of one node.
type part struct {
	written *ccbfile.Node
	class   *class
	source  bind.Source
	steps   []step
	// fit sizes the node for its container, if the file gives it a size.
	fit func(o *object)
	// relative says that its position or size depends on its container.
	relative bool
	callback callback
	events   controlEvents
	// sub is the file whose root takes the node's place, or is the content of a scroll view.
	sub      *template
	subRoot  bind.Source
	target   int // its place among the nodes that have keys, or -1
	children []*part
}

// A compiler makes one template.
type compiler struct {
	lib      *asset.Library
	scale    float64
	template *template
	within   []*document // the files being compiled, outermost first
	nodes    int
	tracks   map[int][]timeline.Track // by sequence
	found    found
	failures int // counts each use of a file that is missing
	err      error
}

func (d *document) template(lib *asset.Library, scale float64, within []*document) (*template, error) {
	if t := d.templates[scale]; t != nil {
		return t, nil
	}
	// Reading has checked both, but for files that were already cached.
	if slices.Contains(within, d) {
		return nil, assetfs.FileError(d.path, assetfs.ErrCircle)
	}
	if len(within) >= limit.Depth {
		return nil, assetfs.FileError(d.path, limit.ErrDepth)
	}
	t := &template{path: d.path, written: d.written, targets: map[string]int{}, ignored: map[string]bool{}}
	c := &compiler{lib: lib, scale: scale, template: t, within: append(within, d), tracks: map[int][]timeline.Track{}, found: newFound()}
	t.root = c.part(d.written.Root, 0)
	c.clips()
	if c.err != nil {
		return nil, assetfs.FileError(d.path, c.err)
	}
	d.templates[scale] = t
	return t, nil
}

func (c *compiler) fail(err error) { c.err = cmp.Or(c.err, err) }

func (c *compiler) part(n *ccbfile.Node, index int) *part {
	p := &part{written: n, class: classOf(n), target: -1}
	p.source = bind.Source{Class: p.class.name, CustomClass: n.Controller, Index: index, Member: n.Member}
	if n.Class != p.class.name {
		p.source.CustomClass = cmp.Or(n.Controller, n.Class)
	}
	r := newReader(c, p)
	number := c.nodes
	c.nodes++
	c.fail(c.template.amount.add(amount{nodes: 1, names: len(n.Custom)}))
	p.class.read(r)
	r.readTracks()
	r.finish()
	if c.err != nil {
		c.err = fmt.Errorf("node %d (%.40s): %w", number, n.Class, c.err)
		return p
	}
	for i := 0; i < len(n.Children) && c.err == nil; i++ {
		p.children = append(p.children, c.part(n.Children[i], i))
	}
	return p
}

// readSubFile finds the file that a property names.
func (r *reader) readSubFile(property string) {
	v, _ := r.value(property, ccbfile.SubFile)
	name, c := publishedName(v.Texts[0]), r.compiler
	if name == "" || c.err != nil {
		return
	}
	d, err := documents().Load(c.lib, name)
	if assetfs.IsMissing(err) {
		c.miss(name, err)
		return
	}
	var sub *template
	if err == nil {
		sub, err = d.template(c.lib, c.scale, c.within)
	}
	if err != nil {
		c.fail(err)
		return
	}
	c.fail(c.template.amount.add(sub.amount))
	if !slices.Contains(c.template.subs, sub) {
		c.template.subs = append(c.template.subs, sub)
	}
	r.part.sub, r.part.subRoot = sub, *sub.root.rootSource()
	r.part.subRoot.File = v.Texts[0]
}

// isReplaced reports whether the node is the root of a sub-file.
func (p *part) isReplaced() bool { return p.sub != nil && p.class.name == fileClass }

// rootSource returns the source of the node that is made for the part.
func (p *part) rootSource() *bind.Source {
	if p.isReplaced() {
		return &p.subRoot
	}
	return &p.source
}

// overrideSubRoot gives the root of a sub-file what the outer file says about it.
func (p *part) overrideSubRoot() {
	root := &p.subRoot
	root.Index, root.Member = p.source.Index, cmp.Or(p.source.Member, root.Member)
	if len(p.source.Properties) > 0 {
		merged := map[string]string{}
		maps.Copy(merged, root.Properties)
		maps.Copy(merged, p.source.Properties)
		root.Properties = merged
	}
}

// textOf writes a custom property's value.
func textOf(v ccbfile.Value) (text string, isPlain bool) {
	switch v.Type {
	case ccbfile.String, ccbfile.Text:
		return v.Texts[0], true
	case ccbfile.Check:
		return strconv.FormatBool(v.Numbers[0] != 0), true
	case ccbfile.Integer, ccbfile.IntegerLabeled, ccbfile.Byte:
		return strconv.Itoa(int(v.Numbers[0])), true
	case ccbfile.Float, ccbfile.Degrees:
		return strconv.FormatFloat(v.Numbers[0], 'f', -1, 32), true
	}
	return "", false
}

// withSubs returns the template and those of all its sub-files, each once.
func (t *template) withSubs() []*template {
	all, listed := []*template{t}, map[*template]bool{t: true}
	for i := 0; i < len(all); i++ {
		for _, sub := range all[i].subs {
			if !listed[sub] {
				listed[sub] = true
				all = append(all, sub)
			}
		}
	}
	return all
}
