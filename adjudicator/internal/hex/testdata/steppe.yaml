# The scenario of the EF and ET cases. It has every module of the Eastern Front, and its map starts
# empty, so that each case puts down just the units that it needs. Only October's weather needs a die.
format: 1
family: hex
name: steppe
title: Steppe
map: steppe-map.yaml
# October 1941 begins on turn 8, January 1942 on 14, July 1942 on 26 and July 1943 on 50.
calendar: {start: 1941-06-22, per-month: 2, turns: 60}
movement: {stacking: 4, zone-to-zone: 2}
terrain:
  - {name: clear, infantry: 1, armour: 1}
  - {name: city, infantry: 1, armour: 1, die: -1}
  - {name: forest, infantry: 2, armour: 2, die: -1}
  - {name: mountain, infantry: 3, armour: 5, die: -2}
  - {name: road, infantry: 1, armour: 1}
  - {name: railway, infantry: 1, armour: 1}
  - {name: river, extra: 1, die: -1}
  - {name: strait, extra: 2, die: -2}
combat:
  armour: 1
  flank: 1
  odds: [1-1,  2-1,  4-1]
  results:
    -   [1/0,  0/0,  0/0]
    -   [1/0,  0/0,  0/1]
    -   [1/0,  0/0,  0/1]
    -   [1/0,  0/1,  0/1]
    -   [0/0,  0/1,  0/2]
    -   [0/0,  0/1,  0/2]
    -   [0/1,  0/2,  0/2]
victory: {goal: Eastgrad, capital: Westburg, needed: 5, places: [{place: Midgrad, points: 5}]}

weather:
  conditions:
    - {name: clear, movement: 100}
    - {name: mud, movement: 50, die: -1, supply: -2, bogged: true}
    - {name: snow, movement: 75, supply: -1, frozen: true}
    - {name: heavy snow, movement: 50, die: -1, supply: -2, frozen: true, grounded: true}
  months: [[snow], [heavy snow], [snow], [mud], [clear], [clear], [clear], [clear], [clear],
    [clear, clear, clear, mud, mud, mud], [mud], [snow]]
  first-winter: {until: 1942-04, die: 1}
bonuses: {river-die: 1, river-until: 1942-01, motorized-until: 1942-07}
overruns: {odds: 7, cost: 2}
exploitation: {movement: 50}
limited-zones: {defence: 2}
rail: {broad-gauge: Eastland, trains: {axis: 2, soviet: 2}, hexes-per-point: 3, entrain: 1, detrain: 1, regauge: 2}
supply: {overland: 3, convoys: {axis: 1, soviet: 1}}
construction:
  starts: {axis: 2, soviet: 2}
  turns: {fort: 2, airfield: 1, large airfield: 2}
  fort-die: -2
  active-air-limit:
    - {from: 1941-06, limit: {axis: 2, soviet: 10}}
    - {from: 1942-07, limit: {axis: 19, soviet: 20}}
air:
  city: {capacity: 4, flak: 1}
  airfield: {capacity: 1, flak: 1}
  large-airfield: {capacity: 2, flak: 2}
  transfer: 2
  surprise: 2
  turned-back: 5
  shot-down: 7
  bombed: 9
replacements:
  capacity: 2
  radius: 3
  homes: {finnish: Northland}
  start: {german infantry: 1, german armour: 1, finnish infantry: 2, soviet infantry: 5}
  income:
    - {from: 1941-06, points: {german infantry: 1, soviet infantry: 2}}
lend-lease:
  from: 1941-10
  ports:
    - {port: Warmport, points: {soviet armour: 1}}
    - {port: Iceport, points: {soviet air: 1}, freezes: archangelsk-freezes}

fog: {flights: {axis: 1, soviet: 1}, range: 4, radius: 1, remembered: 2}

sides:
  - seat: axis
    title: Axis
    name: the Axis
    nation: german
    briefing: Take Eastgrad.
    countries: [Westland, Northland]
    supply: [Westburg]
    retreat: Westburg
    groups: [{name: Army Group West, aliases: [AGW]}]
    units:
      - {name: 1 Foot, group: Army Group West, values: [8-8-4, 4-4-4], stacking: 2, at: Westburg, turn: 60}
      - {name: 2 Foot, group: Army Group West, values: [8-8-4, 4-4-4], stacking: 2, at: Westburg, turn: 60}
      - {name: 3 Foot, values: [4-4-4, 2-2-4], stacking: 2, at: Westburg, turn: 60}
      - {name: 4 Panzer, group: Army Group West, kind: armour, values: [8-6-6, 4-3-6], stacking: 1, at: Westburg, turn: 60}
      - {name: 5 Panzer, kind: armour, values: [6-4-6, 3-2-6], stacking: 1, at: Westburg, turn: 60}
      - {name: 6 Rail, engineer: true, values: [0-1-6], stacking: 0, at: Westburg, turn: 60}
      - {name: 7 Finnish, nation: finnish, values: [4-4-4, 2-2-4], stacking: 2, at: Northburg, turn: 60}
      - {name: Finnish Armour, nation: finnish, kind: armour, values: [3-3-5], stacking: 1, at: Northburg, turn: 50,
        needs: finnish-armour, cost: {german armour: 1, finnish infantry: 2}}
    air:
      - {name: 1 KG, role: bomber, values: 2-4-14, at: Westburg, turn: 60}
      - {name: 2 KG, role: bomber, values: 2-4-14, at: Westburg, turn: 60}
      - {name: 21 JG, role: fighter, values: 4-0-7, at: Westburg, turn: 60}
      - {name: 22 JG, role: fighter, values: 4-0-7, at: Westburg, turn: 60}
      - {name: 1 TG, role: transport, values: 0-0-14, at: Westburg, turn: 60}
  - seat: soviet
    title: Soviet Union
    name: the Soviet Union
    nation: soviet
    briefing: Hold Eastgrad.
    supply: [Eastgrad]
    retreat: Eastgrad
    units:
      - {name: 11 Rifle, values: [4-4-4, 2-2-4], stacking: 2, at: Eastgrad, turn: 60}
      - {name: 12 Rifle, values: [4-4-4, 2-2-4], stacking: 2, at: Eastgrad, turn: 60}
      - {name: 13 Rifle, values: [4-4-4, 2-2-4], stacking: 2, at: Eastgrad, turn: 60}
      - {name: 14 Militia, values: [1-1-4], stacking: 1, at: Eastgrad, turn: 60}
      - {name: 15 Tank, kind: armour, values: [8-4-6, 4-2-6], stacking: 1, at: Eastgrad, turn: 60}
    air:
      - {name: 1 BAD, role: bomber, values: 2-4-14, at: Eastgrad, turn: 60}
      - {name: 2 BAD, role: bomber, values: 2-4-14, at: Eastgrad, turn: 60}
      - {name: 31 IAD, role: fighter, values: 4-0-7, at: Eastgrad, turn: 60}
      - {name: 32 IAD, role: fighter, values: 3-0-7, at: Eastgrad, turn: 60}
      - {name: 1 TAD, role: transport, values: 0-0-14, at: Eastgrad, turn: 60}
