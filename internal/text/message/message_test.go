package message

import (
	"fmt"
	"strings"
	"testing"
)

func describe(id string, args map[string]string) string {
	return id + strings.TrimPrefix(fmt.Sprint(args), "map")
}

func TestReferencesExpandWhereverTheyStand(t *testing.T) {
	sword := Reference("sword", Arg{"Level", "2"})
	for text, want := range map[string]string{
		"plain":                           "plain",
		"a " + sword + ", " + sword + "!": "a sword[Level:<2>], sword[Level:<2>]!",
		Reference("got", Arg{"Item", "x" + sword}, Arg{"Who", ""}): "got[Item:<x>sword[Level:<2>] Who:]",
	} {
		escape := func(s string) string {
			if s == "" {
				return ""
			}
			return "<" + s + ">"
		}
		if got := (Expander{Translate: describe, Escape: escape}).Expand(text); got != want {
			t.Errorf("%q expands to %q, want %q", text, got, want)
		}
	}
	if got := (Expander{}).Expand(sword + "s"); got != "swords" {
		t.Errorf("without a translator it is %q, want the ID", got)
	}
}

func FuzzExpand(f *testing.F) {
	f.Add("À\x02playÀ\x03")
	f.Add("\xc0\x03<b>\xc0\x02play")
	f.Add(Reference("a", Arg{"b", Reference("c")}) + opening + separator)
	f.Fuzz(func(t *testing.T, text string) {
		e := Expander{Translate: describe}
		if got := e.Expand(text); !strings.Contains(text, lead) && got != text {
			t.Errorf("%q, which a player could send, became %q", text, got)
		}
		if got := e.Expand(Reference("hi", Arg{"Name", text})); !strings.Contains(text, lead) && got != "hi[Name:"+text+"]" {
			t.Errorf("as an argument, %q became %q", text, got)
		}
	})
}
