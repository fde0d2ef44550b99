package imagefile

import (
	"bytes"
	"os"
	"testing"

	"github.com/ccx-go/engine/internal/tests/testenv"
)

func sampleKeys(tb testing.TB) []*Key {
	key, err := ParseKey("aaaaaaaabbbbbbbbccccccccdddddddd")
	if err != nil {
		tb.Fatal(err)
	}
	return []*Key{key}
}

// The zlib stream has its own checksum, so a decoded image shows that every word was right.
func TestAFileThatTexturePackerProtectedDecodes(t *testing.T) {
	data, err := os.ReadFile(testenv.Shared(t, "legacy", "encrypted", "encryptedAtlas.pvr.ccz"))
	if err != nil {
		t.Fatal(err)
	}
	given := bytes.Clone(data)
	plain, err := Unprotect(given, sampleKeys(t))
	if err == nil {
		_, err = Decode(plain)
	}
	if err != nil || !bytes.Equal(given, data) {
		t.Errorf("error %v; the input is unchanged: %v", err, bytes.Equal(given, data))
	}
}

func FuzzUnprotect(f *testing.F) {
	keys := sampleKeys(f)
	f.Add([]byte("CCZp"))
	f.Add(append([]byte("CCZp"), make([]byte, 2500)...))
	f.Fuzz(func(t *testing.T, data []byte) {
		if plain, err := Unprotect(data, keys); err == nil && (len(plain) != len(data) || has(plain, 0, "CCZp")) {
			t.Errorf("%d bytes became %.4q and %d", len(data), plain, len(plain))
		}
	})
}
