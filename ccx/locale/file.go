package locale

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"

	"github.com/ccx-go/engine/ccx/asset"
	"github.com/ccx-go/engine/internal/assetfs"
)

// messageFile holds some or all of the messages of one language.
type messageFile struct {
	name      string
	tag       language.Tag
	localizer *i18n.Localizer
}

func messageFiles() asset.Kind[*messageFile] {
	return asset.Kind[*messageFile]{
		Name:    "messages",
		Read:    func(f *asset.File) (*messageFile, error) { return parseFile(f.Name(), f.Data()) },
		Replace: func(old, fresh *messageFile) { *old = *fresh },
	}
}

// listFiles returns the paths of the message files in a folder.
func listFiles(assets fs.FS, dir string) (paths []string, err error) {
	if assets == nil {
		return nil, errors.New("the game has no asset files; set App.Assets")
	}
	found, err := assetfs.Resolve(assets, "", dir)
	if err != nil {
		found = dir
	}
	entries, _ := fs.ReadDir(assets, found) // with none, the error is below
	for _, entry := range entries {
		name := path.Join(found, entry.Name())
		switch extension := strings.ToLower(path.Ext(name)); {
		case entry.IsDir() || strings.HasPrefix(entry.Name(), "."):
		case strings.HasPrefix(entry.Name(), "translate."): // goi18n's list of what is yet to be translated
		case extension == ".json":
			paths = append(paths, name)
		case extension == ".toml" || extension == ".yaml" || extension == ".yml":
			return nil, fmt.Errorf("%s: only JSON is read; convert it with goi18n merge -format json", name)
		}
	}
	if paths == nil {
		return nil, fmt.Errorf("%s: no message files; add one such as %s to the game's assets", dir, path.Join(dir, "en.json"))
	}
	return paths, nil
}

// parseFile takes the language from a name such as de.json or menu.de.json.
func parseFile(name string, data []byte) (*messageFile, error) {
	stem := strings.TrimSuffix(path.Base(name), path.Ext(name))
	written := stem[strings.LastIndex(stem, ".")+1:]
	tag, err := language.Parse(written)
	if err != nil {
		return nil, fmt.Errorf("%q is not a language; name the file like en.json, pt-BR.json or menu.de.json", written)
	}
	var tree any
	if err := assetfs.JSON(data, &tree); err != nil {
		return nil, err
	}
	if err := checkTree("", tree); err != nil {
		return nil, err
	}
	messages, err := messagesIn(tree)
	if err != nil {
		return nil, placed("", tree, err)
	}
	slices.SortFunc(messages, func(a, b *i18n.Message) int { return cmp.Compare(a.ID, b.ID) })
	for _, m := range messages {
		if err := checkMessage(m); err != nil {
			return nil, err
		}
	}
	bundle := i18n.NewBundle(tag)
	if err := bundle.AddMessages(tag, messages...); err != nil {
		return nil, err
	}
	return &messageFile{name, tag, i18n.NewLocalizer(bundle, tag.String())}, nil
}

func messagesIn(tree any) ([]*i18n.Message, error) {
	const decoded = "already" // the library takes no bytes for no messages
	return i18n.ParseMessageBytes([]byte(decoded), func(_ []byte, v any) error {
		*v.(*any) = tree
		return nil
	})
}

// placed adds to the library's error the innermost message that causes one.
func placed(id string, tree any, err error) error {
	group, _ := tree.(map[string]any)
	for _, key := range slices.Sorted(maps.Keys(group)) {
		if inner, ok := group[key].(map[string]any); ok {
			if _, err := messagesIn(inner); err != nil {
				return placed(joinID(id, key), inner, err)
			}
		}
	}
	if id == "" {
		return err
	}
	return fmt.Errorf("message %q: %w", id, err)
}

func joinID(group, key string) string { return strings.TrimPrefix(group+"."+key, ".") }

// checkTree refuses a value that is no text, and takes out those that are null, which are not yet translated.
func checkTree(id string, value any) error {
	switch value := value.(type) {
	case bool, float64:
		return fmt.Errorf("message %q is %v; put it in quotes", id, value)
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			if value[key] == nil {
				delete(value, key)
			} else if err := checkTree(joinID(id, key), value[key]); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkMessage finds a fault now that would otherwise wait for a player with the right language and count.
func checkMessage(m *i18n.Message) error {
	if m.ID == "" && m.Other != "" {
		return fmt.Errorf("the message %q has no ID", m.Other)
	}
	forms := []string{m.Zero, m.One, m.Two, m.Few, m.Many, m.Other}
	if m.Other == "" && cmp.Or(forms...) != "" {
		return fmt.Errorf(`message %q has plural forms, but not "other"`, m.ID)
	}
	for _, form := range forms {
		if _, err := new(template.TextParser).Parse(form, m.LeftDelim, m.RightDelim); err != nil {
			return fmt.Errorf("message %q: %w; an argument is written {{.Name}}", m.ID, err)
		}
	}
	return nil
}
