package templates

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"umpire/adjudicator/view"
	"umpire/templates/internal/layout"
	"umpire/templates/internal/raster"
)

// Picture is one map of a report, to be sent inline with its HTML.
type Picture struct {
	// Name is a file name: "map-1.png".
	Name string
	// ContentID is what the HTML calls it, without angle brackets.
	ContentID string
	PNG       []byte
}

// Pictures draws a report's maps, in order. It fails on a map that has no chart
// or is far too intricate, and would fail on it again.
func Pictures(report view.Report) ([]Picture, error) {
	var pictures []Picture
	for i, m := range mapsOf(report) {
		png, err := draw(m)
		if err != nil {
			return nil, fmt.Errorf("drawing map %d: %w", i+1, err)
		}
		pictures = append(pictures, Picture{Name: fmt.Sprintf("map-%d.png", i+1), ContentID: contentID(i + 1), PNG: png})
	}
	return pictures, nil
}

// pictureCache keeps the last few pictures, since a phase's reports go out together
// and most have the same maps.
var pictureCache, _ = lru.New[pictureKey, []byte](16) // it fails only on a size below 1

// pictureKey knows a chart by its address, since a chart never changes, and the rest of a map by its hash.
type pictureKey struct {
	chart *view.Chart
	marks [sha256.Size]byte
}

func draw(m *view.Map) ([]byte, error) {
	marks := *m
	marks.Chart = nil
	data, err := json.Marshal(marks)
	if err != nil {
		return nil, err
	}
	key := pictureKey{m.Chart, sha256.Sum256(data)}
	if png, ok := pictureCache.Get(key); ok {
		return slices.Clone(png), nil
	}
	drawing, err := layout.Map(m)
	if err != nil {
		return nil, err
	}
	png, err := raster.PNG(drawing)
	if err == nil {
		pictureCache.Add(key, slices.Clone(png))
	}
	return png, err
}
