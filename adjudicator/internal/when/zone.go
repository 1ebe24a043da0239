package when

import (
	"fmt"
	"regexp"
	"strings"
	"time"
	_ "time/tzdata" // a host may have no zone files

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

var (
	offset   = regexp.MustCompile(`^(?:UTC|GMT)? *([+-]) *(\d{1,2})(?::?([0-5]\d))?$`)
	zoneName = regexp.MustCompile(`^[A-Za-z][A-Za-z_/ -]{2,40}$`)
	zoneWord = regexp.MustCompile(`[a-z]+`)
	regions  = []string{"Europe/", "America/", "Asia/", "Australia/", "Africa/", "Pacific/", "Atlantic/", "Indian/"}
)

// Zone reads "Europe/London", "new york" or "UTC+8". The zone's name reads
// back as the same zone. Abbreviations such as EST are refused, because they
// are ambiguous and know nothing of daylight saving.
func Zone(typed string) (*time.Location, error) {
	upper := strings.ToUpper(typed)
	if upper == "UTC" || upper == "GMT" {
		return time.UTC, nil
	}
	if m := offset.FindStringSubmatch(upper); m != nil && number(m[2]) <= 14 {
		seconds := number(m[1]+"1") * (number(m[2])*3600 + number(m[3])*60)
		return time.FixedZone(fmt.Sprintf("UTC%s%02d:%02d", m[1], number(m[2]), number(m[3])), seconds), nil
	}
	if zoneName.MatchString(typed) {
		for _, name := range spellings(strings.ReplaceAll(typed, " ", "_")) {
			if zone, err := time.LoadLocation(name); err == nil {
				return zone, nil
			}
		}
	}
	return nil, rules.Refuse("", "%s is not a time zone that the judge knows. Name the city that yours is called after, "+
		"such as London, Berlin or New York, so that daylight saving is followed; or write UTC+8.", prose.Quote(typed))
}

// spellings lists the names to try, the usual spelling first, since some file
// systems would open a zone in any letter case.
func spellings(name string) []string {
	titled := zoneWord.ReplaceAllStringFunc(strings.ToLower(name), func(word string) string {
		return strings.ToUpper(word[:1]) + word[1:]
	})
	if strings.Contains(name, "/") {
		return []string{titled, name}
	}
	var names []string
	for _, region := range regions {
		names = append(names, region+titled)
	}
	return names
}
