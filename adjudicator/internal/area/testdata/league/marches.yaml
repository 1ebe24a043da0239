# The league rules on a small map. Tests add a profile, or change a line.
format: 1
family: area
name: marches
title: The Marches
map: map.yaml
impassable: [Waste]
victory: {last-round: 12}
research: {cost: 5, technologies: [jets, rockets, super submarines, long range, destroyer bombardment, heavy bombers]}

units:
  - {name: infantry, short: inf, domain: land, cost: 3, attack: 1, defence: 2, move: 1, infantry: true, transport-size: 2}
  - {name: tank, domain: land, cost: 5, attack: 3, defence: 3, move: 2, blitz: true, transport-size: 3}
  - {name: fighter, domain: air, cost: 10, attack: 3, defence: 4, move: 4, carrier-size: 1}
  - {name: transport, domain: sea, cost: 8, move: 2, transport-capacity: 5}
  - {name: submarine, domain: sea, cost: 8, attack: 2, defence: 2, move: 2, submarine: true}
  - {name: carrier, domain: sea, cost: 16, attack: 1, defence: 3, move: 2, carrier-capacity: 2}
  - {name: factory, domain: land, cost: 15, factory: true}

powers:
  - seat: west
    title: West
    side: League
    capital: Westmark
    money: 40
    bid: 0
    objectives:
      - name: The uplands
        value: 5
        needs:
          - {holds: [Ford, Hill, Fen, Eastmark], count: 3}
      - name: Home rule
        value: 2
        needs:
          - {holds: [Ford], itself: true}
          - {no-allies-in-own-land: true}
      - name: Open seas
        value: 1
        needs:
          - {no-enemy-warships-in: [Mid Sea, East Sea]}
    holds:
      - {at: Westmark, value: 6, units: "3 inf, 2 fighters, 1 factory"}
      - {at: Port, value: 3, builds: 1, units: 1 factory}
      - {at: Ford, value: 2, units: 2 inf}
    forces:
      - {at: West Sea, units: 1 transport}
      - {at: Isle, units: 1 inf}
  - seat: east
    title: East
    side: Empire
    capital: Eastmark
    money: 30
    bid: 0
    prices: {infantry: 2, tank: 6, submarine: 7}
    technologies: [jets]
    barred-from: [West Sea]
    objectives:
      - name: Quiet border
        value: 3
        needs:
          - {no-enemies-in: [Ford, Fen], count: 1}
    holds:
      - {at: Eastmark, value: 8, units: "4 inf, 1 tank, 1 fighter, 1 factory"}
      - {at: Hill, value: 2, home: clans}
    forces:
      - {at: East Sea, units: 1 carrier}
  - seat: clans
    title: Clans
    side: League
    no-income: true
    prices: {}
    confined-to: [Fen, Reed, Hill]
    militia: {unit: infantry, per-territories: 1, stack-limit: 3, in-captured: true}
    holds:
      - {at: Fen, value: 1, units: 3 inf}
      - {at: Reed, value: 1, units: "1 inf, 1 fighter"}
  - seat: isles
    title: Isles
    side: League
    capital: Isle
    money: 9
    holds:
      - {at: Isle, value: 3, units: 1 factory}
      - {at: Cape, value: 1}
