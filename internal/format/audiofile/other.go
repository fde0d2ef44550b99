package audiofile

import (
	"cmp"
	"slices"
)

// describe says what a file is that cannot be played.
func describe(data []byte) string {
	switch {
	case len(data) == 0:
		return "the file is empty"
	case hasAt(data, 0, "version https://git-lfs"):
		return "a Git LFS pointer whose content was not fetched"
	}
	return cmp.Or(otherKind(data), "not a known kind of sound")
}

// otherKind names the kinds of sound that games carry and that cannot be played. It returns "" for anything else.
func otherKind(data []byte) string {
	data = skipID3(data)
	has := func(at int, marks ...string) bool {
		return slices.ContainsFunc(marks, func(mark string) bool { return hasAt(data, at, mark) })
	}
	switch {
	case has(4, "ftypavi", "ftyphei", "ftypmif1"):
		return "" // pictures in the same wrapping
	case has(4, "ftyp"), has(0, "\x00") && has(4, "moov", "mdat", "wide"):
		return "an MPEG-4 (AAC) file"
	case has(0, "ADIF"), startsADTS(data):
		return "an AAC file"
	case has(0, "FORM") && has(8, "AIFF", "AIFC"):
		return "an AIFF file"
	case has(0, "fLaC"):
		return "a FLAC file"
	case has(0, "MThd"), has(0, "RIFF") && has(8, "RMID"):
		return "a MIDI file"
	case has(0, "\x30\x26\xb2\x75\x8e\x66\xcf\x11"), has(0, "RIFF") && has(8, "XWMA"):
		return "a Windows Media (WMA) file"
	case has(0, "\x1a\x45\xdf\xa3"):
		return "a WebM or Matroska file"
	case has(0, "#!AMR"):
		return "an AMR file"
	case has(0, ".snd\x00"):
		return "a Sun AU file"
	case has(0, "RIFX", "RF64") && has(8, "WAVE"):
		return "a big-endian or 64-bit WAV file"
	case has(0, "Extended Module: ", "IMPM"), has(44, "SCRM"), has(1080, "M.K."):
		return "a tracker module"
	}
	return ""
}

// startsADTS reports whether data begins with a frame of bare AAC that the next one confirms.
func startsADTS(data []byte) bool {
	const headerSize = 7
	isHeader := func(b []byte) bool { return len(b) >= headerSize && b[0] == 0xFF && b[1]&0xF6 == 0xF0 }
	if !isHeader(data) {
		return false
	}
	size := int(data[3]&3)<<11 | int(data[4])<<3 | int(data[5])>>5
	return size == len(data) || size >= headerSize && size < len(data) && isHeader(data[size:])
}
