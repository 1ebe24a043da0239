package area

import (
	_ "embed"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/samber/lo"
	"go.yaml.in/yaml/v3"

	"umpire/adjudicator/internal/rulecase"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/yamlfile"
)

var (
	//go:embed testdata/ocean/ocean.yaml
	oceanText string
	//go:embed testdata/ocean/map.yaml
	oceanMap string
	//go:embed testdata/ocean/variants.yaml
	oceanVariants []byte
)

func loadOcean(text string) (rules.Scenario, error) {
	return Load([]yamlfile.File{{Name: "test.yaml", Text: text}, {Name: "map.yaml", Text: oceanMap}})
}

// oceanTexts has the text of "ocean", and of each of its variants.
var oceanTexts = sync.OnceValue(func() map[string]string {
	var variants map[string]struct {
		Adds     string
		Replaces map[string]string
	}
	lo.Must0(yaml.Unmarshal(oceanVariants, &variants))
	texts := map[string]string{"ocean": oceanText}
	for name, v := range variants {
		texts[name] = oceanText + v.Adds
		for old, replacement := range v.Replaces {
			lo.Must0(strings.Count(texts[name], old) == 1, "%s: %q must stand once in ocean.yaml", name, old)
			texts[name] = strings.Replace(texts[name], old, replacement, 1)
		}
	}
	return texts
})

var oceans = sync.OnceValue(func() rulecase.Scenarios {
	return lo.MapValues(oceanTexts(), func(text, name string) rules.Scenario {
		s, err := loadOcean(text)
		return lo.Must(s, err, name)
	})
})

func TestOceanCases(t *testing.T) { rulecase.Run(t, "testdata/ocean", oceans()) }

func TestEveryRuleOfTheOceanHasCases(t *testing.T) {
	elsewhere := lo.SliceToMap(slices.Concat(worlds()["world-all"].Info().Rules, marches()["marches-1942"].Info().Rules, realms()["realms"].Info().Rules),
		func(r rules.Rule) (string, bool) { return r.ID, true })
	for s := range maps.Values(oceans()) {
		rulecase.Covers(t, "testdata/ocean", lo.Reject(s.Info().Rules, func(r rules.Rule, _ int) bool { return elsewhere[r.ID] }))
	}
}

func TestBrokenOceanKeysGiveTheCause(t *testing.T) {
	for _, c := range []struct{ variant, sound, broken, cause string }{
		{"ocean", "bonus: 1, role: attack", "bonus: 1, dice: 1", "either a bonus or dice"},
		{"ocean", "role: attack", "role: both", "attack or defence"},
		{"ocean", "while: listening posts", "while: sonar", `no switch "sonar"`},
		{"ocean", "blitzes-with: [tank]", "blitzes-with: [horse]", `no unit type "horse"`},
		{"ocean", "captured-as: workshop", "captured-as: harbour", "cannot be captured as"},
		{"ocean", "marine: 1,", "marine: 1, builds: 2,", "only a factory or a facility"},
		{"ocean", "mends: turn-start", "mends: soon", "turn-start, turn-end or never"},
		{"ocean", "aircraft: {fighter: 1,", "aircraft: {tank: 1,", "aircraft that are of the air"},
		{"ocean", "escorts: [fighter]", "escorts: [destroyer]", "must be aircraft"},
		{"ocean", "of: crown", "of: empire", `"empire"`},
		{"ocean", "name: The Cut, open-to", "name: The Ditch, open-to", "The Ditch"},
		{"ocean", "repair-discount: 50", "repair-discount: 100", "below 100"},
		{"ocean", "bases: [airfield],", "bases: [airfield], aircraft: [bomber],", "either bases or aircraft"},
		{"ocean", "name: navy", "name: army", "listed twice"},
		{"blockade", "zones: [Home Sea,", "zones: [Keep,", "sea zone"},
		{"lanes", "{at: Deep Sea,", "{at: Narrows,", "listed twice"},
		{"lanes", "{at: Atoll, through", "{at: Atlantis, through", "Atlantis"},
		{"lanes", "{at: Atoll, through", "{through", "test.yaml"},
		{"kamikaze", "hits-on: 2", "hits-on: 7", "6 at most"},
		{"kamikaze", "targets: [destroyer,", "targets: [tank,", "must be a ship"},
		{"kamikaze", "power: horde", "power: hordes", `"hordes"`},
		{"ambush", "at: [transport]", "at: [tank]", "a list of ships"},
		{"terrain", "tank: -2", "tank: -7", "from -6 to 6"},
		{"stacking", "on: [attack]", "on: [retreat]", "move, attack or placement"},
		{"raising", "raises: 1 marine", "raises: 1 workshop", "no unit raises a factory"},
		{"builders", "raids-damage-factories: false, ", "", "raids do no damage"},
		{"builders", ", factories-each: 2", "", "needs factories-each"},
		{"seasons", "every: 2", "every: 0", "every must be from 1"},
		{"bundles", "3 infantry", "1 infantry", "several units of one type"},
		{"buy-late", "combat move, non-combat move", "non-combat move, combat move", "with the combat move before"},
	} {
		text := strings.Replace(oceanTexts()[c.variant], c.sound, c.broken, 1)
		if _, err := loadOcean(text); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s: got %v, want %q", c.broken, err, c.cause)
		}
	}
}
