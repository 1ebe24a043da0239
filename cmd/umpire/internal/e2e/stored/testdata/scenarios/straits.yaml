# Placement at sea as in Revised, on a map small enough to play to the end.
format: 1
family: area
name: straits
title: The Straits
map: straits-map.yaml
victory: {last-round: 2}
profile: {new-carriers-take-from-land: true, new-fighters-on-old-carriers: true, no-new-ships-in-enemy-seas: true}
units:
  - {name: infantry, short: inf, domain: land, cost: 3, attack: 1, defence: 2, move: 1, infantry: true}
  - {name: fighter, domain: air, cost: 10, attack: 3, defence: 4, move: 4, carrier-size: 1}
  - {name: destroyer, domain: sea, cost: 8, attack: 2, defence: 2, move: 2}
  - {name: carrier, domain: sea, cost: 16, attack: 1, defence: 3, move: 2, carrier-capacity: 2}
  - {name: factory, domain: land, cost: 15, factory: true}
powers:
  - seat: west
    title: West
    side: League
    capital: Westmark
    money: 60
    holds:
      - {at: Westmark, value: 6, units: "2 inf, 2 fighters, 1 factory"}
    forces:
      - {at: West Sea, units: 1 destroyer}
  - seat: east
    title: East
    side: Empire
    capital: Eastmark
    money: 10
    holds:
      - {at: Eastmark, value: 5, units: "2 inf, 1 factory"}
    forces:
      - {at: Strait, units: 2 destroyers}
