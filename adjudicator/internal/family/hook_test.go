package family

import "testing"

func TestASingleHookTakesOneProvider(t *testing.T) {
	var hook Single[int]
	if _, provided := hook.Get(); provided {
		t.Error("an empty hook has a provider")
	}
	if err := hook.Provide("supply", "rail", 1); err != nil {
		t.Fatal(err)
	}
	const want = "the modules rail and naval cannot be used together: both replace the rule for supply"
	if err := hook.Provide("supply", "naval", 2); err == nil || err.Error() != want {
		t.Errorf("a second provider gets %v", err)
	}
	if value, provided := hook.Get(); value != 1 || !provided {
		t.Errorf("the hook has %d, %t", value, provided)
	}
}
