package studiofile

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"

	"github.com/ccx-go/engine/internal/assetfs"
	"github.com/ccx-go/engine/internal/format/jsontree"
)

// parseXML reads a .csd. The editor's JSON has the same names, so the file is turned into that, line for line:
// an element becomes an object, whose members are its attributes and then its children.
func parseXML(data []byte) (*File, error) {
	r, err := assetfs.NewXMLReader(data, assetfs.SingleByte)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	line, depth, empty := 1, 0, true
	quote := func(s string) {
		quoted, _ := json.Marshal(s) // a string always can be
		out.Write(quoted)
	}
	member := func(name string) {
		if !empty {
			out.WriteByte(',')
		}
		quote(name)
		out.WriteByte(':')
		empty = false
	}
	for out.Len() == 0 || depth > 0 {
		start := r.Line()
		token, err := r.Token()
		if errors.Is(err, io.EOF) {
			return nil, errors.New("the XML holds no element")
		} else if err != nil {
			return nil, err
		}
		switch t := token.(type) {
		case xml.StartElement:
			for ; line < start; line++ {
				out.WriteByte('\n')
			}
			if depth > 0 {
				member(t.Name.Local)
			}
			out.WriteByte('{')
			depth, empty = depth+1, true
			for _, a := range t.Attr {
				member(a.Name.Local)
				quote(a.Value)
			}
		case xml.EndElement:
			out.WriteByte('}')
			depth, empty = depth-1, false
		}
	}
	top, err := jsontree.Parse(out.Bytes())
	if err != nil {
		return nil, err
	}
	return readDocument(top, "csd")
}
