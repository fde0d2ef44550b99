package skeleton

import (
	"fmt"
	"image"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/ccx/render"
	"github.com/ccx-go/engine/internal/assetfs"
	"github.com/ccx-go/engine/internal/format/dragonfile"
	"github.com/ccx-go/engine/internal/format/imagefile"
	"github.com/ccx-go/engine/internal/format/rig"
	"github.com/ccx-go/engine/internal/format/skeletonfile"
)

// pictureSet is the pictures that a file's attachments may name.
type pictureSet struct {
	file    *asset.File
	written *rig.File
	atlases []string
	byName  map[string]picture
	found   bool
	missing error // the first that was left blank
}

func loadPictures(f *asset.File, written *rig.File, atlases []string) (*pictureSet, error) {
	set := &pictureSet{file: f, written: written, atlases: atlases, byName: map[string]picture{}}
	var err error
	switch {
	case len(atlases) > 0:
	case written.Format == rig.Studio:
		set.atlases = written.Sheets
	case needsPictures(written):
		set.atlases, err = findAtlases(f, written.Format)
	}
	for i := 0; i < len(set.atlases) && err == nil; i++ {
		err = set.add(set.atlases[i])
	}
	return set, err
}

func needsPictures(written *rig.File) bool {
	for _, r := range written.Rigs {
		for a := range r.Attachments {
			if len(a.Images) > 0 {
				return true
			}
		}
	}
	return false
}

// findAtlases tries the names that the editors give.
func findAtlases(f *asset.File, format rig.Format) ([]string, error) {
	stem := strings.TrimSuffix(path.Base(f.Name()), path.Ext(f.Name()))
	names := []string{stem + ".atlas", stem + ".atlas.txt"}
	if dash := strings.LastIndex(stem, "-"); dash > 0 { // hero-pro.json and hero-ess.json share hero.atlas
		names = append(names, stem[:dash]+".atlas", stem[:dash]+".atlas.txt")
	}
	var series []string
	if format == rig.DragonBones {
		if before := len(stem) - len("_ske"); before >= 0 && strings.EqualFold(stem[before:], "_ske") {
			stem = stem[:before]
		}
		names, series = []string{stem + "_tex.json", stem + "_texture.json"}, []string{stem + "_tex_", stem + "_texture_"}
	}
	exists := func(name string) bool {
		_, err := f.Open(name)
		return !assetfs.IsMissing(err)
	}
	if i := slices.IndexFunc(names, exists); i >= 0 {
		return names[i : i+1], nil
	}
	for _, prefix := range series {
		if found := numbered(prefix, exists); found != nil {
			return found, nil
		}
	}
	if format == rig.DragonBones && exists("texture.json") {
		return []string{"texture.json"}, nil
	}
	return nil, fmt.Errorf("its atlas %s: %w; if it has another name, use LoadWithAtlas", names[0], fs.ErrNotExist)
}

// numbered returns the files that count up from 0 or 1.
func numbered(prefix string, exists func(string) bool) (found []string) {
	for i := 0; ; i++ {
		name := fmt.Sprintf("%s%d.json", prefix, i)
		if exists(name) {
			found = append(found, name)
		} else if i > 0 {
			return found
		}
	}
}

func (set *pictureSet) add(name string) error {
	f, err := set.file.Open(name)
	if err != nil {
		return err
	}
	isSheet := set.written.Format == rig.Studio || strings.EqualFold(path.Ext(name), ".plist")
	if isSheet {
		return set.addSheet(name)
	}
	parse := skeletonfile.ParseAtlas
	if set.written.Format == rig.DragonBones {
		parse = dragonfile.ReadAtlas // so that a broken one is not taken for Spine's
	}
	pages, err := parse(f.Data())
	for i := 0; i < len(pages) && err == nil; i++ {
		err = set.addPage(f, pages[i])
	}
	if err != nil {
		return fmt.Errorf("%s: %w", f.Name(), err)
	}
	return nil
}

func (set *pictureSet) addSheet(name string) error {
	sheet, err := set.file.Sheet(name)
	if err != nil {
		return err
	}
	for _, frame := range sheet.Frames("") {
		set.put(frame.Name(), framePicture(frame))
	}
	return nil
}

// put keeps the first of a name.
func (set *pictureSet) put(name string, p picture) {
	name = assetfs.Composed(name)
	if _, taken := set.byName[name]; !taken {
		set.byName[name] = p
	}
}

func (set *pictureSet) addPage(atlas *asset.File, page rig.Page) error {
	texture, err := pageTexture(atlas, page)
	if err != nil {
		return err
	}
	if page.Size != (image.Point{}) && page.Size != texture.Size() {
		return fmt.Errorf("it is for an image of %v pixels, and %s has %v; export them together", page.Size, texture.Name(), texture.Size())
	}
	if page.Nearest {
		texture.SetSampling(render.SamplingNearest)
	}
	for _, p := range page.Pictures {
		if !p.Rect.In(image.Rectangle{Max: texture.Size()}) {
			return fmt.Errorf("region %.60q at %v is outside %s, which is %v", p.Name, p.Rect, texture.Name(), texture.Size())
		}
		set.put(p.Name, packedPicture(texture, page, p))
	}
	return nil
}

// pageTexture also looks beside the atlas, since editors write the place in their project.
func pageTexture(atlas *asset.File, page rig.Page) (*render.Texture, error) {
	own := strings.TrimSuffix(path.Base(atlas.Name()), path.Ext(atlas.Name())) + ".png"
	names := []string{page.Image, path.Base(strings.ReplaceAll(page.Image, `\`, "/"))}
	if page.Image == "" {
		names = []string{own}
	}
	var missing error
	for _, name := range slices.Compact(names) {
		f, err := atlas.Open(name)
		switch {
		case assetfs.IsMissing(err):
			missing = err
		case err != nil:
			return nil, err
		case page.Alpha == rig.Premultiplied || page.Alpha == rig.Unstated && imagefile.LooksPremultiplied(f.Data()):
			return atlas.PremultipliedTexture(name)
		default:
			return atlas.Texture(name)
		}
	}
	return nil, fmt.Errorf("its image %w", missing)
}

// find returns a picture without a frame for one that DragonBones or Studio left out of its atlas.
func (set *pictureSet) find(name string) (picture, error) {
	p, ok := set.byName[assetfs.Composed(name)]
	if !ok {
		p, ok = set.byName[assetfs.Composed(name)+".png"]
	}
	set.found = set.found || ok
	if ok {
		return p, nil
	}
	if set.written.Format == rig.Studio { // exported without packing
		texture, err := set.file.Texture(name)
		if err == nil {
			return framePicture(texture.Frame()), nil
		} else if !assetfs.IsMissing(err) {
			return picture{}, err
		}
	}
	err := fmt.Errorf("there is no picture %.100q in %q", name, set.atlases)
	if set.written.Format != rig.DragonBones && set.written.Format != rig.Studio {
		return picture{}, err
	}
	set.written.Notef("%v, so it is blank", err)
	if set.missing == nil {
		set.missing = err
	}
	return picture{}, nil
}

// checkUse refuses an atlas that has none of the pictures.
func (set *pictureSet) checkUse() error {
	if set.missing != nil && !set.found {
		return fmt.Errorf("%w, nor any other that the skeleton needs", set.missing)
	}
	return nil
}
