# Each variant of ocean.yaml adds text to its end, or replaces some, or both.
blockade:
  adds: |
    blockades: {zones: [Home Sea, Narrows], dice: true, units: {submarine: 2, cruiser: 1, striker: 2}, immune: [guild]}
  replaces: {"money: 40": "money: 40\n    objectives: [{name: Homeland, value: 5, needs: [{holds: [Keep]}]}]"}
fixed-blockade:
  adds: |
    blockades: {zones: [Home Sea, Narrows, Far Sea], units: {submarine: 2, cruiser: 1}}
lanes:
  adds: |
    sea-lanes:
      zones: [{at: Narrows, value: 3, holder: horde}, {at: Deep Sea, value: 2}, {at: Home Sea, value: 1, holder: horde, home: guild}]
      routes: [{at: Atoll, through: [Narrows, Deep Sea]}]
strict-lanes:
  adds: |
    sea-lanes: {zones: [{at: Narrows, value: 3, holder: horde}], transports-take: true, submarines-pass: true, closed-after-dice: true}
kamikaze:
  adds: |
    kamikaze: [{power: horde, tokens: 6, hits-on: 2, targets: [destroyer, cruiser, carrier, battleship], zones: [{in: [Deep Sea], while: last stand}]}]
roving-kamikaze:
  adds: |
    kamikaze: [{power: horde, tokens: 6, hits-on: 2, targets: [cruiser], zones: [{in: [Deep Sea]}], without-battle: true}]
island-scramble: {replaces: {"scrambling: {": "scrambling: {islands-only: true, "}}
land-scramble: {replaces: {"scrambling: {": "scrambling: {to-land: true, stay: true, "}}
coast-scramble: {replaces: {"scrambling: {": "scrambling: {own-coast-only: true, "}}
long-air-battle: {replaces: {"interception: {": "interception: {rounds: 2, "}}
late-mending: {replaces: {"turn-start, yards: [{base: harbour, units: [carrier, battleship]}]": turn-end}}
no-mending: {replaces: {"mends: turn-start": "mends: never"}}
kept-dice: {replaces: {"research:": "research:\n  keeps-dice: true"}}
each-six: {replaces: {"research:": "research:\n  each-six: true\n  without: [guild]"}}
airlift: {replaces: {"bases: [airfield], each: 2, range: 3, join-only: true, deep: true": "aircraft: [bomber]"}}
teaching:
  adds: |
    triggers:
      - {name: Spies, when: [{at: after-income, of: crown}], for: [crown], needs: [{knows: [radar, missiles], count: 1}], does: [{teaches: spotters, to: guild}]}
      - {name: Fair, when: [{at: after-income, of: crown}], for: [crown], needs: [{knows: [radar, missiles]}], does: [{pays: 3, to: guild}]}
place-first: {adds: "turn: [purchases, placement, combat move, non-combat move, income]"}
buy-late: {adds: "turn: [combat move, non-combat move, purchases, placement, income]"}
income-first: {adds: "turn: [income, purchases, combat move, non-combat move, placement]"}
skipping: {replaces: {"money: 10": "money: 10\n    skips: [combat move]"}}
musters: {replaces: {"money: 10": "money: 20\n    musters: {stack-limit: 2}"}}
bold-musters: {replaces: {"money: 10": "money: 20\n    musters: {in-captured: true}"}}
bundles:
  replaces: {"money: 40": "money: 40\n    prices: {infantry: 3}\n    bundles: [{units: 3 infantry, price: 8}, {units: 2 artillery, price: 7}]"}
two-capitals: {replaces: {"money: 30": "money: 30\n    more-capitals: [Forge]"}}
needs-both: {replaces: {"money: 30": "money: 30\n    more-capitals: [Forge]\n    needs-capitals: 2\n    guarded-by-capitals: 2"}}
burns-money: {replaces: {"money: 30": "money: 30\n    burns-money: {while: last stand}"}}
lost-land: {replaces: {"{at: Vale, value: 3}": "{at: Vale, value: 3, home: horde}"}}
any-canal: {adds: "any-canal: true"}
by-land: {replaces: {"{last-round: 12}": "{land: {League: 26}}"}}
by-capitals: {replaces: {"{last-round: 12}": "{capitals: {Empire: 1}}", "money: 30": "money: 30\n    more-capitals: [Forge]"}}
classic:
  adds: |
    profile:
      flak-at-overflights: true
      no-flak-after-dice: true
      one-gun-each: true
      guns-take-hits: false
      blitz-past-facilities: true
      one-way-flights: true
      stranded-defenders-lost: true
      submerge-before-dice: false
      submarines-withdraw: true
      defending-submarines-wait: true
      submarines-stop-lone-landings: true
      overland-retreat: false
      aircraft-stay-in-landings: true
      raids-damage-factories: false
      raids-uncapped: true
      no-new-fighters-at-sea: true
cornered: {adds: "profile: {submerge-before-dice: false, submarines-withdraw: true, cornered-submarines-dive: true}"}
guild-of-two: {replaces: {"money: 10": "money: 10\n    more-capitals: [Dale]", "{at: Moor, value: 1}": "{at: Moor, value: 1, home: guild}"}}
politics:
  adds: |
    politics:
      relationships: [{name: war, is: war}, {name: allied, is: alliance}, {name: neutrality, is: peace}]
      pairs: [{power: crown, with: [guild], are: neutrality}]
      actions: [{name: Truce, power: horde, changes: [{power: horde, with: [guild], are: neutrality}]}]
objectives:
  replaces:
    "money: 10": |-
      money: 10
          objectives:
            - {name: Own towns, value: 5, needs: [{holds: [Forge, Heath, Moor], itself: true, each: true}]}
            - {name: The atoll, value: 4, needs: [{holds: [Atoll]}]}
            - {name: Open lanes, value: 3, needs: [{no-enemies-in: [Narrows]}]}
            - {name: The rock, value: 10, uses: 1, needs: [{holds: [Rock], itself: true}]}
ambush: {adds: "ambushes: [{by: [submarine], at: [transport], hits-on: 2, shots: 1, unless: [destroyer, cruiser]}]"}
minefield: {adds: "ambushes: [{by: [submarine], at: [transport, cruiser], hits-on: 1, on-leaving: true, combat-move-only: true}]"}
deck-scramble: {replaces: {"bases: {airfield: 3}": "to-land: true, bases: {airfield: 3, carrier: 1}"}}
terrain:
  adds: |
    terrain:
      - {name: marsh, attack: {tank: -2, battleship: -1}, defence: {infantry: 1}, no-blitz: [tank], in: [Moor, Atoll]}
      - {name: woods, defence: {infantry: 1}, bars: [artillery, bomber, airfield], in: [Moor, Quay]}
      - {name: shoals, bars: [battleship], in: [Home Sea]}
stacking:
  adds: |
    stacking:
      - {units: [tank, artillery], most: 2, counting: side, on: [move, placement]}
      - {units: [infantry], most: 3, on: [attack], for: [crown]}
      - {units: [bunker], most: 1, counting: all}
raising:
  replaces: {"cost: 7, attack: 1, defence: 1, move: 1,": 'cost: 7, attack: 1, defence: 1, move: 1, raises: "2 infantry, 1 submarine",', "cost: 12, attack: 3, defence: 3,": "cost: 12, raises: 1 marine, attack: 3, defence: 3,"}
own-turn: {replaces: {"money: 10": "money: 10\n    turn: [combat move, purchases, non-combat move, placement, income]"}}
seasons:
  adds: "rounds-in-cycle: 2"
  replaces:
    "{last-round: 12}": "{land: {League: 26}}"
    "money: 40": "money: 40\n    reserve: 2 tanks\n    pauses: [{skips: [research, purchases, placement, income], every: 2}]"
    "money: 10": "money: 10\n    pauses: [{skips: [purchases, combat move, non-combat move, placement, income], from: 2}]"
builders:
  adds: "profile: {raids-damage-factories: false, factories-each: 2}"
  replaces:
    "- {name: gun,": |-
      - {name: general, domain: land, cost: 20, move: 1, transport-size: 3, factory: true, no-combat-move: true}
        - {name: pioneer, domain: land, cost: 4, attack: 1, defence: 1, move: 1, builder: true, builds: 1}
        - {name: junk, domain: sea, cost: 5, defence: 1, move: 2, transport-capacity: 3, lost-last: true}
        - {name: gun,
short-battles:
  adds: "profile: {land-rounds: 1, sea-rounds: 2}"
munitions:
  replaces:
    "- {name: gun,": |-
      - {name: gas, plural: gas, domain: land, cost: 4, attack: 4, move: 3, transport-size: 2, facility: true, munition: true}
        - {name: trench, domain: land, cost: 3, hit-points: 2, munition-proof: true}
        - {name: gun,
price-changes:
  replaces:
    "money: 40": |-
      money: 40
          price-changes:
            - {while: listening posts, units: 1 tank, price: 6, withdrawn: true}
            - {while: listening posts, units: 2 tanks, price: 9}
            - {while: last stand, units: 1 infantry, price: 2}
pacific:
  adds: |
    surprise: {by: [horde], spares: [guild]}
    victory-points: {power: horde, per: 5, wins: 6}
    profile: {raids-damage-factories: false}
  replaces:
    "money: 10": "money: 10\n    militia: {unit: infantry, per-territories: 1, valued-only: true, in-capital: true, road: [Vale, Dale]}"
    "- {name: gun,": |-
      - {name: sloop, domain: sea, cost: 8, attack: 2, defence: 2, move: 2, transport-capacity: 2, carries-for: [horde]}
        - {name: gun,
kamikaze-sold:
  adds: |
    kamikaze: [{power: horde, tokens: 49, hits-on: 2, targets: [cruiser], zones: [{in: [Narrows]}], sold-as: kamikaze token}]
  replaces:
    "- {name: gun,": |-
      - {name: kamikaze token, domain: land, cost: 4}
        - {name: gun,
gifts:
  adds: |
    triggers:
      - {name: Science, when: [{at: after-income, of: crown}], does: [{research-dice: 2, to: horde}]}
      - {name: Prize, when: [{at: before-income, of: crown}], for: [crown], needs: [{knows: [shipyards, bonds, radar, missiles, spotters, lorries, mass production, parachutes], count: 1}], does: [{pays: 3, to: guild}]}
  replaces: {"research:": "research:\n  keeps-dice: true\n  delayed: true"}
contested-start:
  adds: "profile: {contested-land: true}"
  replaces: {"money: 40": "money: 40\n    forces: [{at: Citadel, units: 2 tanks}, {at: Moor, units: 1 infantry}]"}
