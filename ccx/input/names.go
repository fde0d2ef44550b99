package input

import (
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ccx-go/engine/ccx/render"
)

// controlNames has, for each control but the keys, the name in saves, which never changes, and the one to show.
var controlNames = [firstKey]struct{ stored, shown string }{
	MouseLeft: {"MouseLeft", "Left click"}, MouseMiddle: {"MouseMiddle", "Middle click"}, MouseRight: {"MouseRight", "Right click"},
	MouseBack: {"MouseBack", "Mouse 4"}, MouseForward: {"MouseForward", "Mouse 5"},
	WheelLeft: {"WheelLeft", "Wheel left"}, WheelRight: {"WheelRight", "Wheel right"},
	WheelDown: {"WheelDown", "Wheel down"}, WheelUp: {"WheelUp", "Wheel up"},

	PadA: {"PadA", "A"}, PadB: {"PadB", "B"}, PadX: {"PadX", "X"}, PadY: {"PadY", "Y"},
	LeftBumper: {"LeftBumper", "LB"}, RightBumper: {"RightBumper", "RB"},
	LeftTrigger: {"LeftTrigger", "LT"}, RightTrigger: {"RightTrigger", "RT"},
	PadBack: {"PadBack", "Back"}, PadStart: {"PadStart", "Start"}, PadHome: {"PadHome", "Home"},
	LeftStickPress: {"LeftStickPress", "LS"}, RightStickPress: {"RightStickPress", "RS"},
	PadUp: {"PadUp", "D-pad up"}, PadDown: {"PadDown", "D-pad down"},
	PadLeft: {"PadLeft", "D-pad left"}, PadRight: {"PadRight", "D-pad right"},

	LeftStickLeft: {"LeftStickLeft", "LS left"}, LeftStickRight: {"LeftStickRight", "LS right"},
	LeftStickDown: {"LeftStickDown", "LS down"}, LeftStickUp: {"LeftStickUp", "LS up"},
	RightStickLeft: {"RightStickLeft", "RS left"}, RightStickRight: {"RightStickRight", "RS right"},
	RightStickDown: {"RightStickDown", "RS down"}, RightStickUp: {"RightStickUp", "RS up"},
}

const keyPrefix = "Key"

// String returns the name of the constant, such as "PadA" or "KeySpace". For a name to show, see [Service.ControlName].
func (c Control) String() string {
	switch {
	case !c.isValid():
		return "none"
	case c.isKey():
		return keyPrefix + c.key().String()
	}
	return controlNames[c].stored
}

func parseControl(name string) (Control, bool) {
	if keyName, isKey := strings.CutPrefix(name, keyPrefix); isKey {
		var key ebiten.Key
		err := key.UnmarshalText([]byte(keyName))
		return Key(key), err == nil
	}
	for c := MouseLeft; c < firstKey; c++ {
		if controlNames[c].stored == name {
			return c, true
		}
	}
	return 0, false
}

// ControlName returns a short name to show, such as "Space" or "LB". A key that types a letter or a sign goes by
// what it types in the player's layout, where the system tells that. In a test the layout is the US one.
// Other names are English, unless the game's language has a message such as "input.KeySpace" or "input.PadA".
func (s *Service) ControlName(c Control) string {
	s.running()
	if !c.isValid() {
		return ""
	}
	if name := s.translatedName(c); name != "" {
		return name
	}
	if !c.isKey() {
		return controlNames[c].shown
	}
	name, known := s.keyNames[c]
	if !known {
		name = s.director.Outside().Ask("input name of "+c.String(), func() string { return s.askKeyName(c.key()) })
		s.keyNames[c] = name
	}
	return name
}

// translatedName returns "" if the language has none. It remembers, since a game may ask on every tick.
func (s *Service) translatedName(c Control) string {
	s.followLanguage()
	translator := s.translations.context.Translator()
	if translator == nil {
		return ""
	}
	name, known := s.translations.names[c]
	if !known {
		if id := "input." + c.String(); translator.Has(id) {
			name = translator.Translate(id, nil)
		}
		s.translations.names[c] = name
	}
	return name
}

// translations holds the names that have been looked up in one language.
type translations struct {
	context *render.TextContext
	names   map[Control]string
}

func (s *Service) followLanguage() {
	if context := s.stage.TextContext(); context != s.translations.context {
		s.translations = translations{context, map[Control]string{}}
	}
}

func (s *Service) askKeyName(key ebiten.Key) string {
	// The number pad types the same digits as the top row, and has to be told from it.
	if s.director.Host().Test || strings.HasPrefix(key.String(), "Numpad") {
		return usKeyName(key)
	}
	if typed := strings.TrimSpace(ebiten.KeyName(key)); typed != "" {
		return strings.ToUpper(typed)
	}
	return usKeyName(key)
}

var signs = map[string]string{
	"Backquote": "`", "Backslash": `\`, "BracketLeft": "[", "BracketRight": "]", "Comma": ",", "Equal": "=", "Minus": "-",
	"Period": ".", "Quote": "'", "Semicolon": ";", "Slash": "/", "IntlBackslash": "<",
	"Add": "+", "Subtract": "-", "Multiply": "*", "Divide": "/", "Decimal": ".",
}

func usKeyName(key ebiten.Key) string {
	name, prefix := key.String(), ""
	if rest, onPad := strings.CutPrefix(name, "Numpad"); onPad {
		name, prefix = rest, "Num "
	}
	if sign, isSign := signs[name]; isSign {
		return prefix + sign
	}
	name = strings.TrimPrefix(strings.TrimPrefix(name, "Arrow"), "Digit")
	for _, side := range []string{"Left", "Right"} {
		if modifier, sided := strings.CutSuffix(name, side); sided && modifier != "" {
			return side + " " + modifier
		}
	}
	return prefix + spaceWords(name)
}

// spaceWords makes "Page Up" of "PageUp".
func spaceWords(name string) string {
	var spaced strings.Builder
	for i, r := range name {
		if i > 0 && unicode.IsUpper(r) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
	}
	return spaced.String()
}

// Name returns what to show for an action: the name of its first control on the device that the player used last,
// or "" if it has none there. After a touch it is the keyboard's.
func (p *Player) Name(action string) string {
	for _, c := range p.action(action).bound {
		if c.isGamepad() == p.last.isGamepad() {
			return p.service.ControlName(c)
		}
	}
	return ""
}
