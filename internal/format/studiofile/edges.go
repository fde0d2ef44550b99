package studiofile

// edges is what Studio 2 writes about a node's layout along one axis. The numbers are always there, and count only if
// a switch says so.
type edges struct {
	edge                                   string
	byPercent, sizeByPercent, stretches    bool
	position, size, startMargin, endMargin float64
}

func share(s float64) Length { return Length{Set: true, Share: s} }
func units(u float64) Length { return Length{Set: true, Units: u} }

func (e edges) axis() (a Axis) {
	if e.sizeByPercent || e.stretches {
		a.Size = share(e.size)
	}
	switch both := e.edge == "BothEdge"; {
	case both && e.stretches:
		return Axis{Start: units(e.startMargin), End: units(e.endMargin)}
	case e.edge == "RightEdge" || e.edge == "TopEdge":
		a.End = units(e.endMargin)
	case e.edge == "LeftEdge" || e.edge == "BottomEdge" || e.stretches:
		a.Start = units(e.startMargin)
	case both || e.byPercent:
		a.Anchor = share(e.position)
	}
	return a
}

// keepSize drops the rules that would resize the node.
func (a *Axis) keepSize() {
	a.Size = Length{}
	if a.Start.Set {
		a.End = Length{}
	}
}
