package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/ccx-go/engine/internal/assetfs"
	"github.com/ccx-go/engine/internal/format/limit"
)

// facts are named values in the order in which they are printed.
type facts []fact

type fact struct {
	name  string
	value any // anything that JSON can hold
}

func (list facts) MarshalJSON() ([]byte, error) {
	var members [][]byte
	for _, f := range list {
		member, err := json.Marshal(map[string]any{f.name: f.value})
		if err != nil {
			return nil, err
		}
		members = append(members, member[1:len(member)-1])
	}
	return fmt.Appendf(nil, "{%s}", bytes.Join(members, []byte(","))), nil
}

func runInfo(c *call) error {
	asJSON := c.flags.Bool("json", false, "print the facts as a JSON object")
	access := newAccess(c.flags)
	args, err := c.parse(1, 1)
	if err != nil {
		return err
	}
	f, err := openAnywhere(args[0], access)
	if err != nil {
		return err
	}
	list, err := f.facts()
	if err != nil {
		return f.explain(err)
	}
	list = append(facts{{"kind", f.kind}}, list...)
	if slices.Contains([]kind{kindSheet, kindAnimation, kindFont, kindParticle, kindSkeleton, kindMap, kindTileset, kindTemplate}, f.kind) {
		// The facts of a file hold even if what it names is missing, but a game could not load it.
		switch err := f.load(); {
		case errors.Is(err, limit.ErrExceeded) || errors.Is(err, assetfs.ErrCircle):
			return f.explain(err)
		case err != nil:
			list = append(list, fact{"problem", f.explain(err).Error()})
		}
	}
	if *asJSON {
		out := json.NewEncoder(c.stdout)
		out.SetIndent("", "  ")
		return out.Encode(list)
	}
	table := tabwriter.NewWriter(c.stdout, 0, 0, 2, ' ', 0)
	list.print(table)
	return table.Flush()
}

func (list facts) print(w io.Writer) {
	for _, f := range list {
		switch v := f.value.(type) {
		case facts:
			fmt.Fprintf(w, "%s\t\n", f.name)
			for _, member := range v {
				fmt.Fprintf(w, "  %s\t%s\n", plain(member.name), plain(member.value))
			}
		case []facts:
			fmt.Fprintf(w, "%s\t%d\n", f.name, len(v))
			for _, row := range v {
				fmt.Fprintf(w, "  %s\t%s\n", plain(row[0].value), plain(row[1:]))
			}
		default:
			fmt.Fprintf(w, "%s\t%s\n", f.name, plain(v))
		}
	}
}

// plain returns a value on one line. Control characters from a file never reach the terminal.
func plain(value any) string {
	var parts []string
	switch v := value.(type) {
	case nil:
		return "none"
	case [2]int:
		return fmt.Sprintf("%dx%d", v[0], v[1])
	case facts:
		for _, f := range v {
			parts = append(parts, f.name+" "+plain(f.value))
		}
	case []string:
		for _, s := range v {
			parts = append(parts, plain(s))
		}
	default:
		return strings.Map(func(r rune) rune {
			if unicode.IsControl(r) {
				return ' '
			}
			return r
		}, fmt.Sprint(v))
	}
	return strings.Join(parts, ", ")
}
