# Round figures for rule cases, which balancing the real scenario must not disturb.
format: 1
family: seabox
name: drill
map: drill-map.yaml
modules: [escorts]
calendar: {start: 1940-01, months: 2, turns: 4, impulses: 3}
weather:
  - {months: [1, 2, 3, 4, 5, 6], zones: {north: fair 10, south: fair 10}}
  - {months: [7, 8, 9, 10, 11, 12], zones: {north: "fair 4, rain 3, storm 3", south: "fair 9, rain 1"}}
convoy: {movement: 3, range: 2, defence: 2, cost: 2, group: 3, at: [{place: Haven, points: 10}]}
chains:
  - {name: Home, most: 6, oil: true, areas: [Near Sea, Middle Sea]}
  - {name: Abroad, most: 4, areas: [Middle Sea, Far Sea]}
needed: 12
port-flak: 1
build-turns: 1
fog: {recon: 7, recon-submarines: 3, recon-bad-weather: 2}
# The first row is for a die of 1 to 5, and the second for 6 to 10.
tables:
  combat: {columns: [1, 3, 5, 8], rows: [[., ., ., .], [A, D, XA, XDA]]}
  air: {columns: [1], rows: [[.], [X]]}
  flak: {columns: [1], rows: [[.], [A]]}
types:
  - {name: cruiser, code: CA, class: warship, attack: 2, asw: 2, flak: 1, defence: 4, movement: 4, range: 3, fuel: 1, repair: 2, cost: 5}
  - {name: battleship, code: BB, class: warship, attack: 6, defence: 7, movement: 2, range: 2, fuel: 2, repair: 4}
  - {name: carrier, code: CV, class: carrier, planes: 1, defence: 3, movement: 4, range: 3, fuel: 1}
  - {name: troopship, code: TRS, class: transport, cargo: 2, defence: 1, movement: 5, range: 3}
  - {name: landing ship, code: AMPH, class: amphibious, defence: 1, movement: 5, range: 3}
  - {name: submarine, code: SUB, class: submarine, attack: 3, defence: 4, movement: 5, range: 3, fuel: 1}
  - {name: bomber, code: NAV, class: bomber, attack: 3, asw: 1, defence: 3, range: 8}
  - {name: fighter, code: FTR, class: fighter, dogfight: 2, defence: 3, range: 8}
  - {name: biplane, code: CVP, class: carrier plane, attack: 1, asw: 1, defence: 3, range: 3}
sides:
  - seat: blue
    title: Blue
    briefing: Deliver.
    standing: [react never, search never, surprise nothing, patrols stay]
    moves: {naval: 2, air: 2}
    points: {start: 10}
    fuel: {start: 10, income: 1}
    ports: [Haven, Outpost]
    units:
      - {name: Ajax, type: cruiser, base: Haven}
      - {name: Leander, type: cruiser, base: Haven}
      - {name: Orion, type: cruiser, base: Haven}
      - {name: Neptune, type: cruiser, base: Haven, turn: 2, unbuilt: true}
      - {name: Perth, type: cruiser, base: Outpost, turn: 2}
      - {name: Ramillies, type: battleship, base: Haven}
      - {name: Eagle, type: carrier, base: Haven}
      - {name: Hermes, type: carrier, base: Haven}
      - {name: Aquitania, type: troopship, base: Haven}
      - {name: Glenearn, type: landing ship, base: Haven}
      - {name: Seal, type: submarine, base: Haven}
      - {name: 1 Squadron, type: bomber, base: Haven}
      - {name: 2 Squadron, type: bomber, base: Haven}
      - {name: 3 Squadron, type: fighter, base: Haven}
      - {name: 813 Squadron, type: biplane, base: Haven, on: Eagle}
  - seat: red
    title: Red
    briefing: Sink.
    standing: [react never, search never, surprise nothing, patrols stay, break off never]
    moves: {naval: 2, air: 1}
    points: {start: 3, income: 2}
    fuel: {start: 10, income: 2}
    ports: [Lair]
    units:
      - {name: Wolf, type: submarine, base: Lair}
      - {name: Shark, type: submarine, base: Lair}
      - {name: Pike, type: submarine, base: Lair}
      - {name: Emden, type: cruiser, base: Lair}
      - {name: Condor, type: bomber, base: Lair}
      - {name: Heinkel, type: bomber, base: Lair}
