package triplea

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/samber/lo"
	"go.yaml.in/yaml/v3"
)

func FuzzBytes(f *testing.F) {
	f.Add(text(f, straits))
	f.Add(text(f, marches))
	f.Fuzz(convertsOrRefuses)
}

// FuzzEdits keeps the XML well formed, and so gets further in: it drops a few
// tags, and gives a few attributes the value of another of their name.
func FuzzEdits(f *testing.F) {
	samples := []string{text(f, straits), text(f, marches)}
	tag, attribute := regexp.MustCompile(`<\w[^<>]*/>`), regexp.MustCompile(`\w+="[^"]*"`)
	for seed := range uint64(20) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		dice := rand.New(rand.NewPCG(seed, 0))
		xml := tag.ReplaceAllStringFunc(samples[seed%2], func(old string) string {
			if dice.IntN(80) == 0 {
				return ""
			}
			return old
		})
		all := attribute.FindAllString(xml, -1)
		convertsOrRefuses(t, attribute.ReplaceAllStringFunc(xml, func(old string) string {
			if dice.IntN(250) > 0 {
				return old
			}
			name, _, _ := strings.Cut(old, "=")
			others := lo.Filter(all, func(other string, _ int) bool { return strings.HasPrefix(other, name+"=") })
			return others[dice.IntN(len(others))]
		}))
	})
}

// convertsOrRefuses requires an error or a scenario that is sound YAML. The
// loader may still refuse a set-up, such as troops at sea with no transport.
func convertsOrRefuses(t *testing.T, xml string) {
	t.Helper()
	game, err := convertText(xml)
	if err != nil {
		return
	}
	var keys map[string]any
	if err := yaml.Unmarshal(game.scenarioFile, &keys); err != nil || keys["name"] != game.name {
		t.Fatalf("%v\n%s", err, game.scenarioFile)
	}
	if s, err := load(game); err == nil {
		s.Describe()
	}
}
