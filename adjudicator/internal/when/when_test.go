package when

import (
	"strings"
	"testing"
	"time"
)

func london(t *testing.T) *time.Location {
	t.Helper()
	zone, err := Zone("Europe/London")
	if err != nil {
		t.Fatal(err)
	}
	return zone
}

func TestDate(t *testing.T) {
	now := time.Date(2027, 1, 4, 9, 0, 0, 0, london(t)) // a Monday
	for typed, want := range map[string]string{
		"2027-01-15":           "2027-01-15 00:00 to 2027-01-16 00:00",
		"15 Jan":               "2027-01-15 00:00 to 2027-01-16 00:00",
		"Friday, 15th January": "2027-01-15 00:00 to 2027-01-16 00:00",
		"the 20th":             "2027-01-20 00:00 to 2027-01-21 00:00",
		"3rd at 6pm":           "2027-02-03 18:00",
		"Tuesday 20th":         "is a Wednesday, not a Tuesday",
		"32nd":                 "not a date",
		"15/01":                "2027-01-15 00:00 to 2027-01-16 00:00",
		"1/15/27":              "2027-01-15 00:00 to 2027-01-16 00:00",
		"Jan 15 6pm":           "2027-01-15 18:00",
		"2027-01-15T18:30":     "2027-01-15 18:30",
		"15 jan at 6.30 p.m.":  "2027-01-15 18:30",
		"Jan 15 12am":          "2027-01-15 00:00",
		"Friday":               "2027-01-08 00:00 to 2027-01-09 00:00",
		"monday noon":          "2027-01-11 12:00",
		"fri midnight":         "2027-01-09 00:00",
		"tomorrow 7:05":        "2027-01-05 07:05",
		"8am":                  "2027-01-05 08:00",
		"3 Jan":                "2028-01-03 00:00 to 2028-01-04 00:00",
		"1 July 6pm":           "2027-07-01 17:00",                     // summer time
		"28 March":             "2027-03-28 00:00 to 2027-03-28 23:00", // the short day
		"03/04":                "Is 03/04 3 April or 4 March?",
		"30 Feb":               "There is no day 30 in month 2",
		"2027-13-01":           "There is no day 1 in month 13",
		"Tuesday 15 Jan":       "is a Friday, not a Tuesday",
		"28 March 1:30":        "The clocks skip 01:30",
		"15 Jan 13pm":          "not a time of day",
		"next Friday":          "not a date",
		"15":                   "not a date",
		"January":              "not a date",
		"2027":                 "A year alone",
		"15 Jan 6pm Eastern":   "not a date",
		"":                     "not a date",
	} {
		span, err := Date(typed, now)
		got := span.From.UTC().Format("2006-01-02 15:04")
		if !span.To.Equal(span.From) {
			got += " to " + span.To.UTC().Format("2006-01-02 15:04")
		}
		if err != nil && strings.Contains(err.Error(), want) {
			continue
		}
		if err != nil || got != want {
			t.Errorf("Date(%q) = %s, %v; want %s", typed, got, err, want)
		}
	}
}

func TestDuration(t *testing.T) {
	for typed, want := range map[string]string{
		"3d": "3 days", "36 hours": "1 day 12 hours", "1w2d": "9 days", "a week": "7 days",
		"1 day and 2h": "1 day 2 hours", "1.5h": "1 hour 30 minutes", "0": "0 minutes",
		"3": "not a length", "3 months": "not a length", "-1d": "not a length", "999999w": "longer than a year",
	} {
		d, err := Duration(typed)
		if err != nil && !strings.Contains(err.Error(), want) || err == nil && Length(d) != want {
			t.Errorf("Duration(%q) = %s, %v; want %s", typed, Length(d), err, want)
		}
	}
}

func TestZone(t *testing.T) {
	for typed, want := range map[string]string{
		"europe/london": "Europe/London", "new york": "America/New_York", "Kuala Lumpur": "Asia/Kuala_Lumpur",
		"gmt": "UTC", "UTC+8": "UTC+08:00", "-3:30": "UTC-03:30", "UTC-03:30": "UTC-03:30",
		"EST": "", "Local": "", "../etc/passwd": "", "UTC+99": "",
	} {
		zone, err := Zone(typed)
		if (err != nil) != (want == "") || err == nil && zone.String() != want {
			t.Errorf("Zone(%q) = %v, %v; want %q", typed, zone, err, want)
		}
	}
}
