# Politics and triggers on the league's small map. Tests add triggers to the end.
format: 1
family: area
name: realms
title: The Realms
map: map.yaml
impassable: [Waste]
victory: {last-round: 12}

units:
  - {name: infantry, short: inf, domain: land, cost: 3, attack: 1, defence: 2, move: 1, infantry: true, transport-size: 2}
  - {name: tank, domain: land, cost: 5, attack: 3, defence: 3, move: 2, blitz: true, transport-size: 3}
  - {name: gun, domain: land, cost: 5, move: 1, anti-aircraft: true}
  - {name: fighter, domain: air, cost: 10, attack: 3, defence: 4, move: 4, carrier-size: 1}
  - {name: transport, domain: sea, cost: 8, move: 2, transport-capacity: 5}
  - {name: cruiser, domain: sea, cost: 12, attack: 3, defence: 3, move: 2}
  - {name: factory, domain: land, cost: 15, factory: true}

powers:
  - seat: west
    title: West
    side: League
    capital: Westmark
    money: 20
    limits: [{while: home waters, barred-from: [East Sea]}]
    objectives:
      - {name: Trade, value: 5, needs: [{at-peace-with: [east]}]}
      - {name: Uplands, value: 2, needs: [{holds: [Hill, Fen, Reed], itself: true, each: true}]}
      - {name: Triumph, value: 10, uses: 1, needs: [{own-units-in: [Hill], units: [{count: 2, of: [tank, fighter]}]}]}
    holds:
      - {at: Westmark, value: 6, units: "3 inf, 1 tank, 1 fighter, 1 factory"}
      - {at: Port, value: 3}
      - {at: Ford, value: 2, units: "3 inf, 1 gun"}
    forces:
      - {at: Mid Sea, units: 1 cruiser}
  - seat: east
    title: East
    side: Empire
    capital: Eastmark
    money: 20
    price-lists: [{while: blockade, prices: {infantry: 4}}]
    holds:
      - {at: Eastmark, value: 8, units: "4 inf, 1 tank, 1 fighter, 1 factory"}
      - {at: Hill, value: 2, units: 1 inf}
    forces:
      - {at: East Sea, units: 1 cruiser}
  - seat: isles
    title: Isles
    side: League
    capital: Isle
    money: 9
    holds:
      - {at: Isle, value: 3, units: "2 inf, 1 fighter, 1 factory"}

minors:
  - seat: clans
    title: Clans
    name: the clans
    side: Clans
    closed-skies: true
    holds:
      - {at: Fen, value: 1, units: 2 inf}
      - {at: Reed, value: 1, units: 1 inf}
  - seat: cape
    title: Capeland
    side: Capeland
    holds:
      - {at: Cape, value: 1, units: 1 inf}

switches:
  - {name: home waters, starts-on: true, says-off: The West may sail anywhere.}
  - {name: blockade}
  - {name: cape armed}

conditions:
  - {name: West at war, for: [west], needs: [{at-war-with: [east]}]}
  - {name: late, needs: [{rounds: 3-}]}

politics:
  relationships:
    - {name: war, is: war}
    - {name: allied, is: alliance}
    - {name: neutrality, is: peace}
    - {name: open borders, is: peace, troops: true, overflight: true}
    - {name: friendly neutral, is: alliance, overflight: false, landing: false, combat-move: false, take-over: true}
    - {name: protectorate, is: alliance, take-over: true}
  pairs:
    - {power: west, with: [east, isles, cape], are: neutrality}
    - {power: west, with: [clans], are: friendly neutral}
    - {power: isles, with: [east, clans], are: neutrality}
    - {power: isles, with: [cape], are: open borders}
    - {power: cape, with: [east, clans], are: neutrality}
  actions:
    - name: War on the East
      power: west
      changes: [{power: west, with: [east], are: war}]
    - name: War on all
      power: west
      changes: [{power: west, with: [east, cape], are: war}]
    - name: Join the West
      power: isles
      needs: [{conditions: [West at war, late], count: 1}]
      changes: [{power: isles, with: [east], are: war}, {power: isles, with: [west], are: allied}]
    - name: Treaty
      power: west
      cost: 4
      changes: [{power: west, with: [isles], are: open borders}]
    - name: War on the West
      power: east
      changes: [{power: east, with: [west], are: war}]
  handovers:
    - {in: [Fen, Reed], of: clans, units: [infantry], to: [west]}
    - {in: [Cape], of: cape, to: [isles], while: cape armed}

triggers:
  - {name: Fleet orders, when: [{at: before-combat-move, of: west}], uses: 1, needs: [{conditions: [West at war]}], does: [{turns-off: home waters}]}
  - {name: Alarm, when: [{at: after-battles, of: west}], needs: [{attacked: {by: west, against: east, in: [Hill], this-round: true}}],
     does: [{relates: {power: isles, with: [cape], are: protectorate, were: any peace}}, {turns-on: cape armed}, {fires: Refuge}]}
  - {name: Refuge, does: [{gives: [Cape], from: cape, to: isles, captured: true}]}
