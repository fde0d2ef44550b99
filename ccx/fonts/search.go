package fonts

import (
	"cmp"
	"log"

	"github.com/go-text/typesetting/language"

	"github.com/ccx-go/engine/internal/text/sysfont"
)

// search knows which of the machine's fonts have been found, and looks for others in the background.
type search struct {
	finder         *sysfont.Finder
	systemLanguage func() string
	instant        bool // nothing is left for the background

	found    map[sysfont.Query]sysfont.Face // nil where the machine has none
	byScript map[script][]sysfont.Face
	asked    map[sysfont.Query]bool
	waiting  []sysfont.Query
	answers  chan []answer // nil unless a goroutine is at work
	logged   bool
}

// script is the letters that should come from one font.
type script struct {
	script   language.Script
	language string
}

func scriptOf(q sysfont.Query) script { return script{sysfont.Script(q.Letter), q.Language} }

type answer struct {
	query sysfont.Query
	face  sysfont.Face
	err   error
}

func newSearch(finder *sysfont.Finder, systemLanguage func() string, instant bool) *search {
	return &search{
		finder: finder, systemLanguage: systemLanguage, instant: instant,
		found: map[sysfont.Query]sysfont.Face{}, byScript: map[script][]sysfont.Face{}, asked: map[sysfont.Query]bool{},
	}
}

// face returns the font for a query, or nil. If that takes a search it either waits, or says that the font is not known.
func (s *search) face(q sysfont.Query, wait bool) (face sysfont.Face, known bool) {
	if face, known := s.found[q]; known {
		return face, true
	}
	if face := s.scriptsFace(q); face != nil {
		s.found[q] = face
		return face, true
	}
	if wait || s.instant {
		s.accept(s.find(q))
		return s.found[q], true
	}
	if !s.asked[q] {
		s.asked[q], s.waiting = true, append(s.waiting, q)
	}
	return nil, false
}

// scriptsFace returns the first font that serves a letter's script and has the letter, or nil.
func (s *search) scriptsFace(q sysfont.Query) sysfont.Face {
	if q.Name != "" {
		return nil
	}
	for _, face := range s.byScript[scriptOf(q)] {
		if face.Has(q.Letter) {
			return face
		}
	}
	return nil
}

// find is safe from any goroutine.
func (s *search) find(q sysfont.Query) answer {
	full := q
	full.Language = cmp.Or(q.Language, s.systemLanguage())
	face, err := s.finder.Find(full)
	return answer{q, face, err}
}

func (s *search) accept(a answer) {
	if a.err != nil && !s.logged {
		s.logged = true
		log.Printf("fonts: %v", a.err)
	}
	delete(s.asked, a.query)
	if earlier := s.scriptsFace(a.query); earlier != nil {
		s.found[a.query] = earlier
		return
	}
	s.found[a.query] = a.face
	if script := scriptOf(a.query); a.query.Name == "" && a.face != nil {
		s.byScript[script] = append(s.byScript[script], a.face)
	}
}

// step takes in what has been found, reports whether there was any, and starts on what has been asked since.
func (s *search) step() (news bool) {
	select {
	case answers := <-s.answers:
		for _, a := range answers {
			s.accept(a)
		}
		s.answers, news = nil, true
	default:
	}
	if s.answers == nil && len(s.waiting) > 0 {
		queries, done := s.waiting, make(chan []answer, 1)
		s.waiting, s.answers = nil, done
		go func() {
			answers := make([]answer, len(queries))
			for i, q := range queries {
				answers[i] = s.find(q)
			}
			done <- answers
		}()
	}
	return news
}
