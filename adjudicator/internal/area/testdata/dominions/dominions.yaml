# Two treasuries, bases and politics on the league's small map, for the board, pasted posts, ADJUST and overlays.
format: 1
family: area
name: dominions
title: The Dominions
map: map.yaml
impassable: [Waste]
victory: {last-round: 8}
profile: {raids-damage-factories: true}

units:
  - {name: infantry, short: inf, domain: land, cost: 3, attack: 1, defence: 2, move: 1, infantry: true, transport-size: 2}
  - {name: artillery, domain: land, cost: 4, attack: 2, defence: 2, move: 1, transport-size: 3}
  - {name: mech infantry, short: mech, domain: land, cost: 4, attack: 1, defence: 2, move: 2, transport-size: 3, blitzes-with: [tank]}
  - {name: tank, domain: land, cost: 6, attack: 3, defence: 3, move: 2, blitz: true, transport-size: 3}
  - {name: fighter, domain: air, cost: 10, attack: 3, defence: 4, move: 4, air-attack: 1, air-defence: 1}
  - {name: tactical bomber, short: tac, domain: air, cost: 11, attack: 3, defence: 3, move: 4, air-attack: 1, bombing: true, bombs: [airfield, harbour]}
  - {name: bomber, domain: air, cost: 12, attack: 4, defence: 1, move: 6, air-attack: 1, bombing: true}
  - {name: transport, domain: sea, cost: 7, move: 1, transport-capacity: 5}
  - {name: battleship, domain: sea, cost: 20, attack: 4, defence: 4, move: 2, hit-points: 2}
  - {name: airfield, domain: land, cost: 15, facility: true, max-damage: 6, disabled-at: 3, site: {construction: airfield, per-turn: 1, most: 1}}
  - {name: harbour, domain: land, cost: 15, facility: true, max-damage: 6, disabled-at: 3, site: {construction: harbour, per-turn: 1, most: 1}}
  - {name: factory minor, domain: land, cost: 12, factory: true, builds: 3}
  - {name: factory upgrade, domain: land, cost: 20, factory: true, builds: 10, site: {replaces: factory minor}}

powers:
  - seat: west
    title: West
    side: League
    capital: Westmark
    money: 40
    prices: {infantry: 3, tank: 6, harbour: 15, factory upgrade: 20}
    bundles: [{units: 2 artillery, price: 7}]
    holds:
      - {at: Westmark, value: 6, units: "2 inf, 1 artillery, 1 factory minor, 1 harbour"}
      - {at: Ford, value: 2, units: "2 inf, 1 mech, 1 tank, 2 fighters, 2 tac, 2 bombers, 1 airfield"}
    forces:
      - {at: West Sea, units: "1 transport, 1 battleship"}
  - seat: east
    title: East
    side: Empire
    capital: Eastmark
    money: 20
    holds:
      - {at: Eastmark, value: 8, units: "4 inf, 1 fighter, 1 factory minor, 1 airfield, 1 harbour"}
      - {at: Hill, value: 2}
      - {at: Cape, value: 1}
  - seat: isles
    title: Isles
    side: League
    capital: Isle
    holds:
      - {at: Isle, value: 3, units: 1 factory minor}

treasuries:
  - seat: far-west
    title: Far West
    side: League
    of: west
    capital: Port
    money: 17
    holds:
      - {at: Port, value: 10, units: "1 factory minor, 1 airfield"}

minors:
  - {seat: clans, title: Clans, side: Clans, holds: [{at: Fen, value: 1, units: 2 inf}]}
  - {seat: reeds, title: Reeds, side: Reeds, holds: [{at: Reed, value: 1}]}

supports: [{from: [artillery], to: [infantry], bonus: 1, role: attack}]
bonus-moves: [{base: harbour, units: [transport, battleship]}]
lasting-damage: {mends: never}
blockades: {zones: [Mid Sea], units: {battleship: 1}}
scrambling: {bases: {airfield: 3}, aircraft: {fighter: 1}}
interception: {interceptors: [fighter], escorts: [fighter]}

research:
  cost: 5
  charts: [{name: Air, technologies: [airborne]}, {name: Sea, technologies: [docks]}]
technologies:
  - {name: airborne, paratroops: {units: [infantry], bases: [airfield], each: 2, range: 3, deep: true}}
  - {name: docks, aliases: [Improved Shipyards], prices: {transport: 6}}

politics:
  relationships: [{name: war, is: war}, {name: allied, is: alliance}, {name: neutrality, is: peace}]
  pairs:
    - {power: clans, with: [west, far-west, east, isles, reeds], are: neutrality}
    - {power: reeds, with: [west, far-west, east, isles], are: neutrality}
  actions:
    - {name: West To War With True Clans, power: west, changes: [{power: clans, with: [west, far-west], are: war}]}
