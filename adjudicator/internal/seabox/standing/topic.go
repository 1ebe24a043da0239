package standing

import (
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/internal/syntax"
)

// Topic is a question that standing orders answer.
type Topic struct {
	Name string
	// Defaults is indexed by a side's ID. It is empty for a side that is never asked.
	Defaults [2]string

	aliases []string
	help    string
	// forms shows the answers.
	forms []string
	// read returns the answer in full, from the significant words after the topic.
	read func(syntax.Words) (string, bool)
}

// Choice makes a topic with a fixed list of answers, in which N stands for a
// number. The first is both sides' default.
func Choice(name string, aliases []string, help string, forms ...string) Topic {
	return Topic{
		Name: name, Defaults: [2]string{forms[0], forms[0]}, aliases: aliases, help: help, forms: forms,
		read: func(words syntax.Words) (string, bool) { return readChoice(forms, words) },
	}
}

// ForConvoySide returns the topic as one that the hunter is never asked.
func (t Topic) ForConvoySide() Topic { return t.withDefaults(t.Defaults[0], "") }

func (t Topic) withDefaults(convoySide, hunter string) Topic {
	t.Defaults = [2]string{convoySide, hunter}
	return t
}

// Info describes the topic to one side.
func (t Topic) Info(s *state.Side) rules.StandingTopic {
	return rules.StandingTopic{Topic: t.Name, Default: t.Name + " " + t.Defaults[s.ID], Help: t.help + " Write " + t.choices() + ".", Answers: t.usualAnswers()}
}

// usualAnswers has each form, with small numbers for its N.
func (t Topic) usualAnswers() []string {
	return lo.Uniq(lo.CrossJoinBy2(t.forms, []string{"2", "3", "4"}, func(form, n string) string { return t.Name + " " + strings.Replace(form, "N", n, 1) }))
}

func (t Topic) choices() string {
	return prose.Or(lo.Map(t.forms, func(form string, _ int) string { return `"` + t.Name + " " + form + `"` }))
}

// Topics lists the topics of one scenario.
type Topics []Topic

// Find returns the topic of that name, or nil.
func (topics Topics) Find(name string) *Topic {
	for i := range topics {
		if topics[i].Name == name {
			return &topics[i]
		}
	}
	return nil
}

// For lists the topics that a side is asked.
func (topics Topics) For(s *state.Side) Topics {
	return lo.Filter(topics, func(t Topic, _ int) bool {
		return t.Defaults[s.ID] != "" && (t.Name != Submarines || s.HasSubmarines())
	})
}
