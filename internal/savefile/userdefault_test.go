package savefile

import (
	"reflect"
	"strings"
	"testing"
)

func TestUserDefaultFiles(t *testing.T) {
	want := Values{"best": []byte(`"12"`), "a:b": []byte(`" x \u0026 y "`), "empty": []byte(`""`)}
	for _, text := range []string{
		"\ufeff<?xml version=\"1.0\" encoding=\"UTF-8\"?>\r\n<userDefaultRoot>\r\n <best>12</best><a:b> x &amp; y </a:b><empty/><best>0</best></userDefaultRoot>",
		`<map><int name="best" value="12" /><string name="a:b"> x &amp; y </string><string name="empty"></string></map>`,
	} {
		if got, err := ParseUserDefault([]byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %q, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{"<plist/>": "<plist>", "<userDefaultRoot>\n<a b>1</a b>": "line 2"} {
		if _, err := ParseUserDefault([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func FuzzParseUserDefault(f *testing.F) {
	f.Add([]byte(`<?xml version="1.0" encoding="UTF-8"?><userDefaultRoot><a>1</a><b:c>x &amp; y</b:c></userDefaultRoot>`))
	f.Add([]byte(`<map><int name="a b" value="1"/><string name="s">text</string></map>`))
	fuzzRoundTrip(f, ParseUserDefault)
}
