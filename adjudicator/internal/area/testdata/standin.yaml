# A long war on the league's small map, for the stand-in's tests. They adjust it, or change a line.
format: 1
family: area
name: long-war
title: The Long War
map: map.yaml
impassable: [Waste]

units:
  - {name: infantry, short: inf, domain: land, cost: 3, attack: 1, defence: 2, move: 1, transport-size: 5}
  - {name: cannon, domain: land, cost: 4, attack: 2, defence: 2, move: 1, transport-size: 6}
  - {name: marine, domain: land, cost: 5, attack: 1, defence: 2, move: 1, marine: 1, transport-size: 4}
  - {name: fighter, domain: air, cost: 10, attack: 3, defence: 4, move: 4}
  - {name: transport, domain: sea, cost: 7, move: 2, transport-capacity: 11}
  - {name: cruiser, domain: sea, cost: 12, attack: 3, defence: 3, move: 2, transport-capacity: 4}
  - {name: airfield, domain: land, cost: 15, facility: true, max-damage: 6, disabled-at: 3, site: {construction: airfield, per-turn: 1, most: 1}}
  - {name: workshop, domain: land, cost: 12, factory: true, builds: 3, site: {least-value: 2}}
  - {name: foundry, domain: land, cost: 20, factory: true, builds: 10, site: {least-value: 7, replaces: workshop}}

supports:
  - {from: [cannon], to: [infantry], bonus: 2, role: attack}
scrambling: {bases: {airfield: 3}, aircraft: {fighter: 1}}

powers:
  - seat: west
    title: West
    side: League
    capital: Westmark
    money: 9
    prices: {infantry: 3, airfield: 15, workshop: 12, foundry: 20}
    holds:
      - {at: Westmark, value: 6, units: "3 inf, 1 workshop, 1 airfield"}
      - {at: Ford, value: 1}
  - seat: east
    title: East
    side: Empire
    capital: Eastmark
    money: 0
    holds:
      - {at: Eastmark, value: 8, units: "3 inf, 1 workshop"}
      - {at: Hill, value: 2, units: 9 inf}
      - {at: Cape, value: 1, units: 1 airfield}
      - {at: Isle, value: 2}
  - seat: clans
    title: Clans
    side: League
    money: 7
    prices: {}
    bundles: [{units: 2 cannon, price: 7}]
    musters: {}
    holds:
      - {at: Fen, value: 1}
      - {at: Reed, value: 1}

treasuries:
  - seat: colony
    title: Colony
    side: League
    of: west
    capital: Port
    money: 6
    prices: {infantry: 3}
    holds:
      - {at: Port, value: 3, units: 1 workshop}
