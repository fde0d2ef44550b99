package locale

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"golang.org/x/text/language"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/scene"
	"github.com/ccx-go/engine/ccx/schedule"
	"github.com/ccx-go/engine/internal/host/syslang"
)

// A Service translates the game's messages. List a pointer to one in App.Services, and use it on the game's goroutine.
type Service struct {
	// Dir is the folder of message files among the game's assets. It defaults to "locale".
	Dir string
	// Fallback is the language for a player whose own has no file, and for messages that a language lacks.
	// It defaults to "en". If it has no file either, each message is its ID.
	Fallback string

	director *ccx.Director
	system   func() string
	files    []*messageFile
	watches  []schedule.Handle
	tags     []language.Tag // the fallback first
	current  language.Tag
	logged   map[string]bool
}

// From returns the Service of a running node's game. It panics if App.Services lists none.
func From(n scene.Noder) *Service { return ccx.ServiceOf[*Service](n) }

// Start is called by the Director. It reads every message file, and takes the system's language.
func (s *Service) Start(d *ccx.Director) error {
	if s.director != nil {
		panic("locale: the Service is already running; give each Director its own")
	}
	if err := s.load(d); err != nil {
		return fmt.Errorf("locale: %w", err)
	}
	s.director, s.system, s.logged = d, d.Host().Language, map[string]bool{}
	if s.system == nil {
		s.system = sync.OnceValue(syslang.Tag)
	}
	for _, f := range s.files {
		s.watches = append(s.watches, d.Assets().OnReload(f, s.publish))
	}
	s.current = s.nearest("")
	s.publish()
	return nil
}

func (s *Service) load(d *ccx.Director) error {
	fallback, err := language.Parse(cmp.Or(s.Fallback, "en"))
	if err != nil {
		return fmt.Errorf("Service.Fallback is %q; give a language such as \"en\" or \"pt-BR\"", s.Fallback)
	}
	paths, err := listFiles(d.App().Assets, cmp.Or(s.Dir, "locale"))
	if err != nil {
		return err
	}
	s.files, s.tags = nil, []language.Tag{fallback}
	for _, path := range paths {
		f, err := messageFiles().Load(d.Assets(), path)
		if err != nil {
			return err
		}
		s.files = append(s.files, f)
		if !slices.Contains(s.tags, f.tag) {
			s.tags = append(s.tags, f.tag)
		}
	}
	return nil
}

// Stop is called by the Director.
func (s *Service) Stop() error {
	for _, watch := range s.watches {
		watch.Cancel()
	}
	*s = Service{Dir: s.Dir, Fallback: s.Fallback}
	return nil
}

// Languages returns the BCP 47 tags that the game can show: the fallback, and then the others that have files.
func (s *Service) Languages() []string {
	s.running()
	tags := make([]string, len(s.tags))
	for i, tag := range s.tags {
		tags[i] = tag.String()
	}
	return tags
}

// Language returns the tag of the language that is shown, which is one of [Service.Languages].
func (s *Service) Language() string {
	s.running()
	return s.current.String()
}

// SetLanguage changes to the language that is nearest to a tag such as "de-AT", or else to the fallback. With "" it takes
// the system's. Running labels and widgets follow before it returns, and the others as they enter.
func (s *Service) SetLanguage(tag string) {
	if nearest := s.nearest(tag); nearest != s.current {
		s.current = nearest
		s.publish()
	}
}

// Translate returns what a label would now show for a string from [Text], as plain text.
func (s *Service) Translate(text string) string {
	return s.running().Stage().TextContext().Translate(text)
}

func (s *Service) nearest(tag string) language.Tag {
	if outside := s.running().Outside(); tag == "" {
		tag = outside.Ask("language", s.system)
	}
	_, i, confidence := language.NewMatcher(s.tags).Match(language.Make(tag))
	if confidence == language.No || tag == "" {
		i = 0
	}
	return s.tags[i]
}

func (s *Service) publish() {
	stage := s.director.Stage()
	stage.SetTextContext(stage.TextContext().WithTranslator(newTranslator(s.files, s.current, s.tags[0], s.logged)))
}

func (s *Service) running() *ccx.Director {
	if s.director == nil {
		panic("locale: the Service is not running; list it in App.Services, and use it from App.Launch on")
	}
	return s.director
}
