package main

import "umpire/adjudicator"

type oddsCommand struct {
	namedScenario
	Attack  string `help:"The attackers, in the order they are lost: \"3 infantry, 1 artillery\"." placeholder:"UNITS" required:""`
	Defend  string `help:"The defenders, likewise." placeholder:"UNITS" required:""`
	Bombard string `help:"Ships that bombard in support of a landing." placeholder:"UNITS"`
	Sea     bool   `help:"Fight at sea. Understood if either side has a ship."`
	LowLuck bool   `help:"Add up each side's fire, and roll only for the rest."`
	JSON    bool   `help:"Print the chances, from 0 to 1, as JSON."`
}

func (cmd *oddsCommand) Run(c *console) error {
	s, err := cmd.find()
	if err != nil {
		return err
	}
	odds, err := s.Odds(adjudicator.Matchup{Attack: cmd.Attack, Defend: cmd.Defend, Bombard: cmd.Bombard, Sea: cmd.Sea, LowLuck: cmd.LowLuck})
	if err != nil {
		return err
	}
	if cmd.JSON {
		return c.printJSON(odds)
	}
	return c.printReport(odds.Report)
}
