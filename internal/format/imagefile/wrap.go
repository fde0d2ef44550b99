package imagefile

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/ccx-go/engine/internal/format/limit"
)

func wrappingOf(data []byte) string {
	switch {
	case has(data, 0, "CCZ!"), has(data, 0, "CCZp"):
		return "ccz"
	case has(data, 0, "\x1f\x8b"):
		return "gzip"
	case has(data, 0, "x\x01"), has(data, 0, "x\x5e"), has(data, 0, "x\x9c"), has(data, 0, "x\xda"):
		return "zlib" // Cocos takes this too for the image inside an emitter
	}
	return ""
}

// unwrap removes one layer of CCZ, gzip or zlib, if there is one.
func unwrap(data []byte) ([]byte, error) {
	wrapping := wrappingOf(data)
	open := func() (io.Reader, error) { return gzip.NewReader(bytes.NewReader(data)) }
	switch wrapping {
	case "":
		return data, nil
	case "zlib":
		open = func() (io.Reader, error) { return zlib.NewReader(bytes.NewReader(data)) }
	case "ccz":
		if err := checkCCZHeader(data); err != nil {
			return nil, err
		}
		open = func() (io.Reader, error) { return zlib.NewReader(bytes.NewReader(data[cczHeaderSize:])) }
	}
	inner, err := limit.Inflate(open)
	if errors.Is(err, limit.ErrExceeded) {
		return nil, fmt.Errorf("decompressed %s %w", wrapping, err)
	} else if err != nil {
		return nil, damaged(wrapping, err)
	}
	return inner, nil
}

// A CCZ header is big-endian: magic, method (2 bytes), version (2), reserved (4), inflated size (4).
const cczHeaderSize = 16

func checkCCZHeader(data []byte) error {
	switch {
	case has(data, 0, "CCZp"):
		return errNoKey
	case len(data) < cczHeaderSize:
		return damaged("ccz", io.ErrUnexpectedEOF)
	case binary.BigEndian.Uint16(data[4:]) != 0:
		return fmt.Errorf("CCZ compression method %d is not zlib; %s", binary.BigEndian.Uint16(data[4:]), exportAdvice)
	case binary.BigEndian.Uint32(data[12:]) > limit.Bytes:
		return fmt.Errorf("decompressed ccz %w", limit.ErrBytes)
	}
	return nil
}

// gzipHead returns as much of the start of a gzip stream as telling its kind needs.
func gzipHead(data []byte) []byte {
	r, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	head, _ := io.ReadAll(io.LimitReader(r, pvrHeaderSize)) // damage is for Decode to report
	return head
}
