package network

import (
	"compress/gzip"
	"compress/zlib"
	"fmt"
	"io"
	"net/http"
	"slices"
)

// codingsOf returns the compressions that a reply's bytes went through, in order.
func codingsOf(h http.Header) []string {
	// Upload tools leave these in the Content-Encoding of files that are not compressed.
	harmless := []string{"identity", "none", "binary", "utf-8", "utf8", "aws-chunked"}
	return slices.DeleteFunc(listHeader(h, "Content-Encoding"), func(c string) bool { return slices.Contains(harmless, c) })
}

// maxCodings bounds the memory that a header can make the decoders take.
const maxCodings = 4

// checkCodings returns an error unless decode can undo them all.
func checkCodings(codings []string) error {
	if len(codings) > maxCodings {
		return fmt.Errorf("the reply's Content-Encoding lists %d compressions; the limit is %d", len(codings), maxCodings)
	}
	for _, c := range codings {
		if c != "gzip" && c != "x-gzip" && c != "deflate" {
			return fmt.Errorf("the reply's Content-Encoding is %q; only gzip and deflate can be read", c)
		}
	}
	return nil
}

// decode copies from to to, undoing the codings. It fails if the result is over limit.
func decode(to io.Writer, from io.Reader, codings []string, limit int64) error {
	if err := checkCodings(codings); err != nil {
		return err
	}
	for _, c := range slices.Backward(codings) {
		var err error
		if c == "deflate" {
			from, err = zlib.NewReader(from)
		} else {
			from, err = gzip.NewReader(from)
		}
		if err != nil {
			return fmt.Errorf("the reply is not in its Content-Encoding, %s: %w", c, err)
		}
	}
	n, err := io.Copy(to, io.LimitReader(from, limit+1))
	if err == nil && n > limit {
		return tooLarge(limit)
	}
	return err
}
