package syntax

import "testing"

func TestNames(t *testing.T) {
	names := NewNames[string]("place")
	for _, name := range []string{"Kota Bharu", "Kota Tinggi", "Königsberg", "1 Tank", "11 Regt", "St. John's"} {
		names.Add(name, name)
	}
	if names.Add("other", "kota-bharu") {
		t.Error("one name stands for two things")
	}
	for typed, want := range map[string]string{
		"KOTA BHARU": "Kota Bharu", "kotabharu": "Kota Bharu", "kota b": "Kota Bharu", "Tinggi": "Kota Tinggi",
		"konigsberg": "Königsberg", "1": "1 Tank", "1st tank": "1 Tank", "11th Reg.": "11 Regt", "st johns": "St. John's",
		"Kota":       `"Kota" could be Kota Bharu or Kota Tinggi. Write more of the name.`,
		"Kota Bahru": `There is no place called "Kota Bahru". Did you mean Kota Bharu?`,
		"111 Regt":   `There is no place called "111 Regt". Did you mean 11 Regt?`,
		"ko":         `There is no place called "ko".`,
		" ":          "The place is missing.",
	} {
		got, err := names.Find(typed)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("Find(%q) = %s; want %s", typed, got, want)
		}
	}
}
