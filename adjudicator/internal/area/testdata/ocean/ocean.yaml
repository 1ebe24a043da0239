# Bases, supports, treasuries, air defence and technologies. The land is nearly empty, so that
# each case shows the units that it is about. variants.yaml has the changes that some cases need.
format: 1
family: area
name: ocean
title: The Ocean
map: map.yaml
victory: {last-round: 12}

units:
  - {name: infantry, short: inf, domain: land, cost: 3, attack: 1, defence: 2, move: 1, infantry: true, supportable: true, transport-size: 2}
  - {name: halftrack, domain: land, cost: 4, attack: 1, defence: 2, move: 2, supportable: true, blitzes-with: [tank], transport-size: 3}
  - {name: artillery, short: art, domain: land, cost: 4, attack: 2, defence: 2, move: 1, artillery: true, transport-size: 3}
  - {name: marine, domain: land, cost: 5, attack: 1, defence: 2, move: 1, marine: 1, transport-size: 1}
  - {name: tank, domain: land, cost: 6, attack: 3, defence: 3, move: 2, blitz: true, transport-size: 3}
  - {name: officer, domain: land, cost: 7, attack: 1, defence: 1, move: 1, site: {most-owned: 2, needs: [1 airfield, 2 bunkers], not-in: [Vale]}}
  - {name: gun, domain: land, cost: 5, move: 1, anti-aircraft: true, transport-size: 3}
  - {name: fighter, domain: air, cost: 10, attack: 3, defence: 4, move: 4, carrier-size: 1, air-attack: 1, air-defence: 1}
  - {name: striker, domain: air, cost: 11, attack: 3, defence: 3, move: 4, carrier-size: 1, air-attack: 1, bombing: true, bombs: [harbour, airfield]}
  - {name: bomber, domain: air, cost: 12, attack: 4, defence: 1, move: 6, air-attack: 1, bombing: true, bomb-bonus: 2}
  - {name: submarine, short: sub, domain: sea, cost: 6, attack: 2, defence: 1, move: 2, submarine: true}
  - {name: transport, domain: sea, cost: 7, move: 2, transport-capacity: 5}
  - {name: destroyer, domain: sea, cost: 8, attack: 2, defence: 2, move: 2, destroyer: true}
  - {name: cruiser, domain: sea, cost: 12, attack: 3, defence: 3, move: 2, bombard: true, transport-capacity: 1}
  - {name: carrier, domain: sea, cost: 16, defence: 2, move: 2, hit-points: 2, carrier-capacity: 2, hit-closes-deck: true}
  - {name: battleship, domain: sea, cost: 20, attack: 4, defence: 4, move: 2, hit-points: 2, bombard: true}
  - {name: workshop, domain: land, cost: 12, factory: true, builds: 3, max-damage: 6, own-flak: true, site: {least-value: 2}}
  - {name: arsenal, domain: land, cost: 30, factory: true, builds: 10, max-damage: 20, own-flak: true, captured-as: workshop, site: {least-value: 3, home-only: true}}
  - {name: foundry, domain: land, cost: 20, factory: true, builds: 10, max-damage: 20, own-flak: true, site: {least-value: 3, replaces: workshop}}
  - {name: harbour, domain: land, cost: 15, facility: true, max-damage: 6, disabled-at: 3, own-flak: true, site: {construction: harbour, most: 1}}
  - {name: airfield, domain: land, cost: 15, facility: true, max-damage: 6, disabled-at: 3, own-flak: true, site: {construction: airfield, most: 1}}
  - {name: bunker, domain: land, cost: 5, defence: 1, site: {construction: bunker, per-turn: 2, most: 1, up-to-value: without a factory}}
  - {name: oilwell, domain: land, cost: 9, facility: true, yields: 2, destroyed-by: [guild], destroyed-from: [crown], site: {construction: well, only-in: [Quay, Moor]}}

powers:
  - seat: crown
    title: Crown
    side: League
    capital: Keep
    money: 40
    holds:
      - {at: Keep, value: 8, units: "2 inf, 1 arsenal"}
      - {at: Vale, value: 3}
      - {at: Quay, value: 2, units: 1 harbour}
  - seat: horde
    title: Horde
    side: Empire
    capital: Citadel
    money: 30
    holds:
      - {at: Citadel, value: 8, units: "2 inf, 1 arsenal"}
      - {at: Forge, value: 3, units: 1 arsenal}
      - {at: Heath, value: 2}
      - {at: Delta, value: 2}
      - {at: Moor, value: 1}
      - {at: Atoll, value: 1}
      - {at: Rock, value: 1}
  - seat: guild
    title: Guild
    side: League
    capital: Guildhall
    money: 10
    holds:
      - {at: Guildhall, value: 3, units: "1 inf, 1 workshop"}
      - {at: Dale, value: 1}

treasuries:
  - seat: colony
    title: Colony
    of: crown
    capital: Spice
    money: 18
    holds:
      - {at: Spice, value: 4, units: 1 workshop}
      - {at: Jungle, value: 2}

captures: [{in: [Delta], by: crown, go-to: colony}]
canals: [{name: The Gate, open-to: [submarine]}, {name: The Cut, open-to: [submarine, fighter]}]
switches: [{name: listening posts}, {name: last stand, starts-on: true}]

supports:
  - {from: [tank, fighter], to: [striker], bonus: 1, role: attack}
  - {from: [bunker], to: [infantry, tank], bonus: -1, role: defence, enemy: true, number: 2}
  - {from: [officer], to: [infantry], dice: 1, for: [crown]}
  - {from: [airfield], to: [fighter], bonus: 1, role: defence, while: listening posts}

bonus-moves:
  - {base: harbour, units: [submarine, transport, destroyer, cruiser, carrier, battleship]}
  - {base: airfield, units: [fighter, striker, bomber]}

lasting-damage: {mends: turn-start, yards: [{base: harbour, units: [carrier, battleship]}]}
scrambling: {bases: {airfield: 3}, aircraft: {fighter: 1, striker: 1}}
interception: {interceptors: [fighter], escorts: [fighter]}

research:
  cost: 5
  charts:
    - {name: army, technologies: [spotters, lorries, mass production, bonds, parachutes]}
    - {name: navy, technologies: [shipyards, radar, missiles]}

technologies:
  - {name: spotters, gains: [{units: [artillery], supports: 1}]}
  - {name: lorries, gains: [{units: [infantry], rides-with: [tank]}, {units: [halftrack], blitz: true}]}
  - {name: mass production, repair-discount: 50, gains: [{units: [workshop, arsenal], builds: 2, least-value: 3}]}
  - {name: bonds, bonds: 1}
  - {name: parachutes, paratroops: {units: [infantry], bases: [airfield], each: 2, range: 3, join-only: true, deep: true}}
  - {name: shipyards, prices: {destroyer: 7, battleship: 17}}
  - {name: radar, gains: [{units: [gun, arsenal], flak: 1}]}
  - {name: missiles, rockets: {from: [airfield], range: 2, salvos: true}}
