package locale

import (
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
)

// translator is the render.Translator of one language.
type translator struct {
	tag language.Tag
	// files are in the order of searching. The first own of them are in the language, and the rest are its fallback.
	files  []*messageFile
	own    int
	logged map[string]bool
}

// newTranslator searches the files of a tag such as pt-BR, then those of pt, and then those of the fallback.
func newTranslator(all []*messageFile, tag, fallback language.Tag, logged map[string]bool) *translator {
	t := &translator{tag: tag, logged: logged}
	t.addFiles(all, tag)
	t.own = len(t.files)
	if tag != fallback {
		t.addFiles(all, fallback)
	}
	return t
}

func (t *translator) addFiles(all []*messageFile, tag language.Tag) {
	for ; !tag.IsRoot(); tag = tag.Parent() {
		for _, f := range all {
			if f.tag == tag {
				t.files = append(t.files, f)
			}
		}
	}
}

func (t *translator) Has(id string) bool {
	for _, f := range t.files[:t.own] {
		_, err := f.localizer.Localize(&i18n.LocalizeConfig{MessageID: id})
		if _, absent := errors.AsType[*i18n.MessageNotFoundErr](err); !absent {
			return true
		}
	}
	return false
}

func (t *translator) Language() string { return t.tag.String() }

func (t *translator) Translate(id string, args map[string]string) string {
	config := &i18n.LocalizeConfig{MessageID: id, TemplateData: args, TemplateParser: &template.TextParser{Option: "missingkey=error"}}
	if count, ok := args[countName]; ok {
		config.PluralCount, args["PluralCount"] = count, count // the name in go-i18n's own examples
	}
	for i, f := range t.files {
		// With a text, the error only says that "other" stood in for a plural form.
		text, err := f.localizer.Localize(config)
		if text != "" || err == nil {
			return text
		}
		if _, absent := errors.AsType[*i18n.MessageNotFoundErr](err); !absent {
			t.logOnce(fmt.Sprintf("locale: %s: message %q: %v", f.name, id, err))
		} else if i == t.own-1 {
			t.logOnce(fmt.Sprintf("locale: %s has no message %q", t.tag, id))
		}
	}
	return fillIn(id, args)
}

// fillIn gives arguments to an ID that stands in for its message.
func fillIn(id string, args map[string]string) string {
	var pairs []string
	for name, value := range args {
		pairs = append(pairs, "{{."+name+"}}", value)
	}
	return strings.NewReplacer(pairs...).Replace(id)
}

func (t *translator) logOnce(line string) {
	if !t.logged[line] {
		t.logged[line] = true
		log.Print(line)
	}
}
