# Ships and railways together, which no shipped scenario has. Force Z turns back
# every voyage to Farport, so a conversion that counts on one is sure to lapse.
format: 1
family: hex
name: landing
title: The landing
map: landing-map.yaml
calendar: {start: 1941-12-08, days: 5, turns: 6}
movement: {stacking: 4, zone-to-zone: 2}
terrain:
  - {name: clear, infantry: 1, armour: 1}
  - {name: road, infantry: 1, armour: 1}
  - {name: railway, infantry: 1, armour: 1}
  - {name: river, extra: 1}
  - {name: strait, extra: 2}
combat:
  odds: [1-1, 2-1]
  results:
    - [1/0, 0/1R]
    - [1/0, 0/1R]
    - [1/0, 0/1R]
    - [1/0, 0/1R]
    - [1/0, 0/1R]
    - [1/0, 0/1R]
    - [1/0, 0/1R]
victory: {goal: Citadel, needed: 5, places: [{place: Citadel, points: 5}]}
rail: {broad-gauge: Northland, trains: {red: 1, blue: 1}, hexes-per-point: 3, entrain: 1, detrain: 1, regauge: 1}
naval:
  off-map-port: Homeland
  east-coast-units: 5
  evacuations: 1
  landing-die: -1
  shipping: {port: Westport, chance: 80, chance-if-attacked: 20, delay: 2, units: 1}
  force-z-points: 3
  interception:
    - {within: 200, bold: 100, cautious: 100, risk: 0}
    - {within: 800, bold: 0, cautious: 0, risk: 0}
  results: [turns back, turns back, turns back, turns back, turns back, turns back]
sides:
  - seat: red
    title: Red
    briefing: Take the Citadel.
    holds: [Northport, Farport]
    supply: [Northport]
    retreat: Northport
    units:
      - {name: 1 Foot, values: [6-4-6, 3-2-6], stacking: 2, at: Northport}
      - {name: 2 Foot, values: [6-4-6, 3-2-6], stacking: 2, at: Homeland}
      - {name: 3 Foot, values: [6-4-6, 3-2-6], stacking: 2, at: 0301}
      - {name: 4 Foot, values: [6-4-6, 3-2-6], stacking: 2, at: Northport}
      - {name: 5 Rail, values: [1-1-6], stacking: 1, at: 0402}
      - {name: 6 Foot, values: [6-4-3, 3-2-3], stacking: 2, at: 0302}
  - seat: blue
    title: Blue
    briefing: Hold the Citadel.
    supply: [Citadel]
    retreat: Citadel
    units:
      - {name: 11 Line, values: [1-1-4], stacking: 1, at: Westport}
      - {name: 12 Line, values: [1-1-4], stacking: 1, at: Beach}
      - {name: 13 Guard, values: [4-6-6, 2-3-6], stacking: 2, at: Citadel}
