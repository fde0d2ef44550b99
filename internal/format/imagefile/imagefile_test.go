package imagefile

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"os"
	"strings"
	"testing"

	"golang.org/x/image/tiff"

	"github.com/ccx-go/engine/internal/format/limit"
	"github.com/ccx-go/engine/internal/tests/testenv"
)

func words(order binary.ByteOrder, values ...uint32) []byte {
	data, _ := binary.Append(nil, order, values)
	return data
}

func pvr2(format, w, h uint32, pixels string) []byte {
	return append(words(binary.LittleEndian, 52, h, w, 0, format, 0, 0, 0, 0, 0, 0, 0x21525650, 1), pixels...)
}

// pvr3 makes one pixel, after four bytes of metadata.
func pvr3(format string, flags uint32, pixel string) []byte {
	data := append(words(binary.LittleEndian, 0x03525650, flags), format...)
	return append(append(data, words(binary.LittleEndian, 0, 0, 1, 1, 1, 1, 1, 1, 4, 0)...), pixel...)
}

func ccz(data []byte) []byte {
	b := bytes.NewBuffer(words(binary.BigEndian, 0x43435a21, 2, 0, uint32(len(data))))
	w := zlib.NewWriter(b)
	w.Write(data) //nolint:errcheck // a buffer takes everything
	w.Close()
	return b.Bytes()
}

func gzipped(data []byte) []byte {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	w.Write(data) //nolint:errcheck // a buffer takes everything
	w.Close()
	return b.Bytes()
}

type sample struct {
	data []byte
	want color.RGBA
}

func samples(tb testing.TB) map[string]sample {
	half := &image.NRGBA{Pix: []byte{255, 0, 102, 128}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
	var asPNG, asTIFF, asJPEG bytes.Buffer
	grey := &image.Gray{Pix: []byte{128}, Stride: 1, Rect: half.Rect}
	if err := errors.Join(png.Encode(&asPNG, half), tiff.Encode(&asTIFF, half, nil), jpeg.Encode(&asJPEG, grey, nil)); err != nil {
		tb.Fatal(err)
	}
	pink := color.RGBA{128, 0, 51, 128}
	return map[string]sample{
		"png": {asPNG.Bytes(), pink}, "tiff": {asTIFF.Bytes(), pink}, "webp": {fixture(tb, "pixel.webp"), pink},
		"jpeg":               {asJPEG.Bytes(), color.RGBA{128, 128, 128, 255}},
		"pvr2 rgba8888":      {pvr2(0x12, 1, 1, "\xff\x00\x66\x80"), pink},
		"pvr2 bgra8888":      {pvr2(0x1a, 1, 1, "\x66\x00\xff\x80"), pink},
		"pvr2 rgba4444":      {pvr2(0x10, 1, 1, "\x3f\x12"), color.RGBA{0x11, 0x22, 0x33, 255}},
		"pvr2 rgba5551":      {pvr2(0x11, 1, 1, "\x3f\xf8"), color.RGBA{255, 0, 255, 255}},
		"pvr2 rgb565":        {pvr2(0x13, 1, 1, "\xe0\x07"), color.RGBA{0, 255, 0, 255}},
		"pvr2 rgb888":        {pvr2(0x15, 1, 1, "\x01\x02\x03"), color.RGBA{1, 2, 3, 255}},
		"pvr2 i8":            {pvr2(0x16, 1, 1, "\x09"), color.RGBA{9, 9, 9, 255}},
		"pvr2 ai88":          {pvr2(0x17, 1, 1, "\x66\x80"), color.RGBA{51, 51, 51, 128}},
		"pvr2 a8":            {pvr2(0x1b, 1, 1, "\x80"), color.RGBA{128, 128, 128, 128}},
		"pvr3 rgba8888":      {pvr3("rgba\x08\x08\x08\x08", 0, "\xff\x00\x66\x80"), pink},
		"pvr3 premultiplied": {pvr3("rgba\x08\x08\x08\x08", 2, "\x80\x00\x33\x80"), pink},
		"pvr3 rgb565":        {pvr3("rgb\x00\x05\x06\x05\x00", 0, "\x00\xf8"), color.RGBA{255, 0, 0, 255}},
	}
}

func TestEveryFormatDecodesPlainOrWrapped(t *testing.T) {
	for name, s := range samples(t) {
		for _, data := range [][]byte{s.data, ccz(s.data), gzipped(s.data)} {
			img, err := Decode(data)
			if err != nil || img.RGBAAt(0, 0) != s.want || !Sniff(data) {
				t.Errorf("%s in %q: %v, %v; want %v", name, wrappingOf(data), img, err, s.want)
			}
		}
	}
}

// The files are ImageMagick's, and so are the pixels wanted of them.
func TestFormsThatTheDecodersGetWrongOrRefuse(t *testing.T) {
	for _, c := range []struct {
		file string
		x, y int
		want [4]int
	}{
		{"lossy.webp", 8, 8, [4]int{240, 20, 10, 255}}, {"lossy-alpha.webp", 8, 8, [4]int{128, 128, 128, 128}},
		{"grey-alpha.tif", 1, 1, [4]int{40, 40, 40, 102}}, {"grey-alpha.tif", 2, 1, [4]int{200, 200, 200, 255}},
	} {
		img, err := Decode(fixture(t, c.file))
		if err != nil {
			t.Fatal(c.file, err)
		}
		for i, got := range img.Pix[img.PixOffset(c.x, c.y):][:4] {
			if off := int(got) - c.want[i]; off < -2 || off > 2 {
				t.Errorf("%s: got %v, want %v", c.file, img.At(c.x, c.y), c.want)
			}
		}
	}
}

func fixture(tb testing.TB, name string) []byte {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func TestABareZlibStreamIsUnwrappedToo(t *testing.T) {
	s := samples(t)["png"]
	if img, err := Decode(ccz(s.data)[cczHeaderSize:]); err != nil || img.RGBAAt(0, 0) != s.want {
		t.Errorf("got %v, %v", img, err)
	}
}

func TestAPNGDeclaredPremultipliedIsNotMultipliedAgain(t *testing.T) {
	img, err := DecodePremultiplied(samples(t)["png"].data)
	if want := (color.RGBA{128, 0, 102, 128}); err != nil || img.RGBAAt(0, 0) != want {
		t.Errorf("got %v, %v; want %v", img, err, want)
	}
}

func TestUnreadableImagesSayWhy(t *testing.T) {
	whole := samples(t)["png"].data
	huge := bytes.Clone(whole)
	binary.BigEndian.PutUint32(huge[16:], 16385)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for _, c := range []struct {
		data []byte
		want string
	}{
		{nil, "empty"},
		{whole[:len(whole)-20], "png data"},
		{huge, "16,384 pixels a side"},
		{pvr2(0x12, 16384, 16384, ""), "256 MiB"},
		{pvr2(0x12, 2, 2, "abcd"), "4 bytes of pixels where 2x2 needs 16"},
		{pvr2(0x19, 8, 8, ""), "PVRTC texture is not supported; export it as PNG"},
		{pvr3("\x06\x00\x00\x00\x00\x00\x00\x00", 0, ""), "export it as PNG"},
		{[]byte("CCZp............"), "content protection; give its key"},
		{[]byte("\x89PNG\r\n\x1a\n\x00\x00\x00\x04CgBI"), "Xcode has compressed for iOS (CgBI) is not supported; export it"},
		{[]byte("RIFF\x16\x00\x00\x00WEBPVP8X\x0a\x00\x00\x00\x02\x00\x00\x00\x00\x00\x00\x00\x00\x00"), "it is animated"},
		{[]byte("PKM 10"), "ETC texture (PKM) is not supported; export it as PNG"},
		{words(binary.BigEndian, 0x43435a21, 2, 0, limit.Bytes+1), "256 MiB"},
		{gzipped(whole)[:30], "gzip data is cut short"},
	} {
		if _, err := Decode(c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestCorpusTextures(t *testing.T) {
	testenv.EachFact(t, "texture", func(t *testing.T, _ string, data []byte, want struct {
		Size         [2]int
		BitsPerPixel int
	}) {
		img, err := Decode(data)
		if err != nil {
			t.Fatal(err)
		}
		inner, _ := unwrap(data)
		h, _ := readPVRHeader(inner)
		if img.Rect.Max != image.Pt(want.Size[0], want.Size[1]) || 8*h.layout.size() != want.BitsPerPixel {
			t.Errorf("%v in %v; want %v", img.Rect, h.layout, want)
		}
	})
}

// These were published twice, the PVR with premultiplied colours and no flag to say so.
func TestCorpusPVRsLookLikeTheirPNGs(t *testing.T) {
	for pvr, twin := range map[string]string{
		"sheets/pvr-ccz/gamescene/resources-iphone/shimmer.pvr.ccz": "game/crystal-craze/gamescene/shimmer.png",
		"sheets/pvr-ccz/resources-iphone/crystals.pvr.ccz":          "game/crystal-craze/crystals.png",
	} {
		got, err1 := Decode(testenv.ReadCorpus(t, pvr))
		want, err2 := Decode(testenv.ReadCorpus(t, twin))
		if err := errors.Join(err1, err2); err != nil {
			t.Fatal(err)
		}
		var gotLight, wantLight float64
		for i := 0; i < len(want.Pix); i += 4 {
			if want.Pix[i+3] < 255 {
				gotLight += float64(got.Pix[i]) + float64(got.Pix[i+1]) + float64(got.Pix[i+2])
				wantLight += float64(want.Pix[i]) + float64(want.Pix[i+1]) + float64(want.Pix[i+2])
			}
		}
		if ratio := gotLight / wantLight; ratio < 0.9 || ratio > 1.1 {
			t.Errorf("%s: translucent pixels are %.2f times as bright as in the PNG", pvr, ratio)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, s := range samples(f) {
		f.Add(s.data)
		f.Add(ccz(s.data))
	}
	f.Add(fixture(f, "grey-alpha.tif"))
	f.Add(fixture(f, "lossy-alpha.webp"))
	f.Fuzz(func(t *testing.T, data []byte) {
		info, err := ReadInfo(data)
		if err != nil || info.Width*info.Height > 1<<16 {
			return
		}
		if img, err := Decode(data); err == nil && img.Rect != image.Rect(0, 0, info.Width, info.Height) {
			t.Errorf("header %+v, pixels %v", info, img.Rect)
		}
	})
}

func TestAPVR3IsPremultipliedOnlyIfItSaysSo(t *testing.T) {
	shadow := pvr3("rgba\x08\x08\x08\x08", 0, strings.Repeat("\x33\x33\x33\x64", 300))
	binary.LittleEndian.PutUint32(shadow[28:], 300) // the width
	if img, err := Decode(shadow); err != nil || img.RGBAAt(299, 0) != (color.RGBA{20, 20, 20, 100}) {
		t.Errorf("a soft dark shadow came out wrong, or %v", err)
	}
}

func TestATwiddledPVRIsRefusedAndNotShownScrambled(t *testing.T) {
	data := pvr2(0x12, 1, 1, "\xff\xff\xff\xff")
	data[17] |= 2
	if _, err := Decode(data); err == nil || !strings.Contains(err.Error(), "twiddl") {
		t.Errorf("got %v", err)
	}
}
