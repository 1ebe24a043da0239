# Bases, lasting damage, sea lanes, air defence and kept research, on the league's small map.
format: 1
family: area
name: outposts
title: The Outposts
map: map.yaml
turn: [purchases, placement, combat move, non-combat move, income]

units:
  - {name: infantry, domain: land, cost: 3, attack: 1, defence: 2, move: 1}
  - {name: fighter, domain: air, cost: 10, attack: 3, defence: 4, move: 4, air-attack: 1, air-defence: 1}
  - {name: bomber, domain: air, cost: 12, attack: 4, defence: 1, move: 6, air-attack: 1, bombing: true}
  - {name: battleship, domain: sea, cost: 20, attack: 4, defence: 4, move: 2, hit-points: 2}
  - {name: workshop, domain: land, cost: 12, factory: true, builds: 3}
  - {name: arsenal, domain: land, cost: 30, factory: true, builds: 10, captured-as: workshop}
  - {name: harbour, domain: land, cost: 15, facility: true, max-damage: 6, disabled-at: 3}
  - {name: airfield, domain: land, cost: 15, facility: true, max-damage: 6, disabled-at: 3}

powers:
  - seat: west
    title: West
    side: League
    capital: Westmark
    money: 30
    holds:
      - {at: Westmark, value: 6, units: "2 infantry, 1 arsenal, 1 harbour"}
      - {at: Ford, value: 2, units: "2 bombers, 1 workshop"}
    forces: [{at: West Sea, units: 5 battleships}]
  - seat: east
    title: East
    side: Empire
    capital: Eastmark
    money: 20
    holds:
      - {at: Eastmark, value: 8, units: "4 infantry, 4 fighters, 1 arsenal, 1 airfield"}
      - {at: Hill, value: 3, units: 1 arsenal}
    forces: [{at: East Sea, units: 1 battleship}]

treasuries:
  - {seat: isles, title: Isles, of: west, capital: Isle, money: 9, holds: [{at: Isle, value: 3, units: 1 workshop}]}

research: {cost: 5, keeps-dice: true, charts: [{name: air, technologies: [jets, long range]}]}
bonus-moves: [{base: harbour, units: [battleship]}]
lasting-damage: {yards: [{base: harbour, units: [battleship]}]}
sea-lanes: {zones: [{at: Mid Sea, value: 2, holder: east}]}
scrambling: {bases: {airfield: 3}, aircraft: {fighter: 1}}
interception: {interceptors: [fighter]}
kamikaze: [{power: east, tokens: 6, hits-on: 2, targets: [battleship], zones: [{in: [East Sea]}]}]
