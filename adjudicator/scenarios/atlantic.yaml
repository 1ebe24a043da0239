# To make a variant, copy this file and edit it: docs/authoring/scenarios.md describes the format.
# The ships and squadrons are historical. Their values, and all the tables, are the project's own.
format: 1
family: seabox
name: atlantic
title: The Battle of the Atlantic 1940-43
summary: >
  For three years Britain lives on what its convoys bring, and Germany sends submarines, raiders and
  aircraft to stop them. Two players, 18 turns of three impulses, one mail an impulse.
map: maps/atlantic.yaml
modules: [escorts]

calendar: {start: 1940-07, months: 2, turns: 18, impulses: 3}

# How many faces of the die give each kind of weather, counting up from 1.
weather:
  - months: [7, 8]
    zones: {north: fair 10, middle: fair 10, south: fair 10}
  - months: [5, 6, 9, 10]
    zones: {north: "fair 6, rain 3, storm 1", middle: "fair 7, rain 3", south: "fair 9, rain 1"}
  - months: [3, 4, 11, 12]
    zones: {north: "fair 4, rain 2, snow 2, storm 2", middle: "fair 5, rain 4, storm 1", south: "fair 8, rain 2"}
  - months: [1, 2]
    zones: {north: "fair 2, snow 4, storm 2, blizzard 2", middle: "fair 4, rain 3, storm 3", south: "fair 7, rain 3"}

convoy:
  movement: 4
  range: 3
  defence: 2
  cost: 2
  group: 3
  at:
    - {place: Liverpool, points: 17}
    - {place: Halifax, points: 6}
    - {place: Gibraltar, points: 3}
    - {place: Canadian Coast, points: 13}
    - {place: North Atlantic, points: 13}
    - {place: Western Approaches, points: 11}
    - {place: Iberian Basin, points: 6}
    - {place: Cape Verde Basin, points: 6}
    - {place: Central Atlantic, points: 5}
    - {place: Caribbean, points: 5}

chains:
  - {name: Halifax, most: 13, areas: [Canadian Coast, North Atlantic, Faroes Gap]}
  - {name: Trinidad, most: 5, oil: true, areas: [Caribbean, Central Atlantic, Western Approaches]}
  - {name: Freetown, most: 6, areas: [Cape Verde Basin, Iberian Basin, Western Approaches]}

needed: 340
port-flak: 4
build-turns: 2

# For OPTION fog on: the highest rolls with which a reconnaissance sees, and what bad weather takes off them.
fog: {recon: 8, recon-submarines: 4, recon-bad-weather: 2}

# X destroys, D damages, A aborts, and a dot is nothing. Each row is two faces of the die.
tables:
  combat:
    columns: [1, 3,  5,  8,   11,  15,   20]
    rows:
      -      [., .,  A,  A,   DA,  DA,   XDA]
      -      [., A,  A,  DA,  DA,  XDA,  XDDA]
      -      [., A,  D,  DA,  XDA, XDA,  XXDA]
      -      [A, D,  DA, XA,  XDA, XXDA, XXDDA]
      -      [D, DA, XA, XDA, XXD, XXDA, XXXDA]
  air:
    columns: [1, 3, 5,  8]
    rows:
      -      [., ., A,  A]
      -      [., A, A,  DA]
      -      [., A, D,  DA]
      -      [A, D, DA, XA]
      -      [D, X, XA, XD]
  flak:
    columns: [1, 3, 6, 10]
    rows:
      -      [., ., ., A]
      -      [., ., A, A]
      -      [., A, A, D]
      -      [., A, D, DA]
      -      [A, D, X, XA]

types:
  - {name: battleship, code: BB, class: warship, attack: 7, flak: 3, defence: 7, movement: 4, range: 3, fuel: 2, repair: 4}
  - {name: battlecruiser, code: BC, class: warship, attack: 6, flak: 2, defence: 5, movement: 5, range: 4, fuel: 2, repair: 4}
  - {name: cruiser, code: CA, class: warship, attack: 3, asw: 2, flak: 2, defence: 4, movement: 4, range: 4, fuel: 1, repair: 2}
  - {name: escort group, code: DD, class: warship, attack: 2, asw: 3, flak: 1, defence: 5, movement: 5, range: 2, fuel: 1, repair: 2, cost: 6}
  - {name: fleet carrier, code: CV, class: carrier, planes: 2, flak: 2, defence: 4, movement: 5, range: 4, fuel: 2, repair: 4}
  - {name: light carrier, code: CVL, class: carrier, planes: 1, asw: 1, flak: 1, defence: 4, movement: 5, range: 4, fuel: 1, repair: 3}
  - {name: escort carrier, code: CVE, class: carrier, planes: 1, asw: 2, flak: 1, defence: 3, movement: 4, range: 4, fuel: 1, repair: 2, cost: 7}
  - {name: troopship, code: TRS, class: transport, cargo: 2, defence: 5, movement: 6, range: 5, fuel: 1, repair: 2}
  - {name: landing ship, code: AMPH, class: amphibious, cargo: 1, flak: 1, defence: 3, movement: 4, range: 3, fuel: 1, repair: 2}
  - {name: Swordfish, code: CVP, class: carrier plane, attack: 2, asw: 2, dogfight: 1, defence: 3, range: 4, repair: 1, cost: 3}
  - {name: Hudson, code: NAV, class: bomber, attack: 2, asw: 1, dogfight: 1, defence: 4, range: 6, repair: 1, cost: 4}
  - {name: Sunderland, code: NAV, class: bomber, attack: 2, asw: 2, dogfight: 1, defence: 5, range: 8, fuel: 1, repair: 2, cost: 5}
  - {name: Liberator, code: NAV, class: bomber, attack: 3, asw: 4, dogfight: 1, defence: 5, range: 14, fuel: 1, repair: 2, cost: 8}
  - {name: Beaufighter, code: FTR, class: fighter, attack: 1, dogfight: 4, defence: 5, range: 6, repair: 1, cost: 4}
  - {name: Type VII flotilla, code: SUB, class: submarine, attack: 3, defence: 4, movement: 6, range: 4, fuel: 1, repair: 2, cost: 6}
  - {name: Type IX flotilla, code: SUB, class: submarine, attack: 3, defence: 3, movement: 7, range: 6, fuel: 1, repair: 2, cost: 7}
  - {name: raider, code: CA, class: warship, attack: 5, flak: 1, defence: 5, movement: 6, range: 6, fuel: 2, repair: 3}
  - {name: fast battleship, code: BB, class: warship, attack: 7, flak: 3, defence: 7, movement: 6, range: 4, fuel: 3, repair: 5}
  - {name: Condor, code: NAV, class: bomber, attack: 3, dogfight: 1, defence: 3, range: 11, fuel: 1, repair: 2, cost: 5}
  - {name: Ju 88, code: FTR, class: fighter, attack: 1, dogfight: 4, defence: 5, range: 7, repair: 1, cost: 4}

sides:
  - seat: commonwealth
    title: Commonwealth
    name: the Commonwealth
    briefing: >
      Keep three chains of sea areas filled with convoy points: each delivers as much as its emptiest
      area holds, and the total wins the game. The Faroes Gap starts empty, so fill it first. Only units
      on escort protect convoys, best of all face up, which takes box 3 within reach. Build convoy points
      to replace those sunk. Long-range aircraft come from mid 1941.
    sample:
      - SAIL 13 convoy from Liverpool to Faroes Gap
      - SAIL Belfast, Sheffield from Liverpool to Faroes Gap escort
      - ESCORT Hood, Repulse
      - FLY 10 Squadron to Western Approaches escort
      - REBASE 810 Squadron to Furious
      - BUILD 5 convoy at Halifax
      - STANDING escorts stay
    moves: {naval: 6, air: 3}
    points: {start: 12, income: 4}
    fuel: {start: 20, income: 14}
    ports: [Liverpool, Scapa Flow, Reykjavik, St John's, Halifax, Bermuda, Trinidad, Gibraltar, Freetown]
    units:
      - {name: Hood, type: battlecruiser, base: Scapa Flow, at: North Atlantic, box: 3}
      - {name: Repulse, type: battlecruiser, base: Scapa Flow, at: North Atlantic, box: 3}
      - {name: Rodney, type: battleship, base: Scapa Flow}
      - {name: King George V, face: KGV, aliases: [KGV], type: battleship, base: Scapa Flow, turn: 4}
      - {name: Belfast, type: cruiser, base: Liverpool}
      - {name: Sheffield, type: cruiser, base: Liverpool}
      - {name: Norfolk, type: cruiser, base: Liverpool}
      - {name: Suffolk, type: cruiser, base: Reykjavik}
      - {name: Emerald, type: cruiser, base: St John's}
      - {name: Berwick, type: cruiser, base: Bermuda}
      - {name: Cumberland, face: Cumberl., type: cruiser, base: Gibraltar}
      - {name: Dorsetshire, face: Dorset, type: cruiser, base: Freetown}
      - {name: Ark Royal, type: fleet carrier, base: Gibraltar}
      - {name: Furious, type: light carrier, base: Liverpool}
      - {name: Argus, type: light carrier, base: Liverpool}
      - {name: Audacity, type: escort carrier, base: Gibraltar, turn: 5, unbuilt: true}
      - {name: Biter, type: escort carrier, base: St John's, turn: 12, unbuilt: true}
      - {name: B1 Group, face: B1, aliases: [B1], type: escort group, base: Liverpool, unbuilt: true}
      - {name: B2 Group, face: B2, aliases: [B2], type: escort group, base: Liverpool, turn: 4, unbuilt: true}
      - {name: C1 Group, face: C1, aliases: [C1], type: escort group, base: St John's, turn: 6}
      - {name: C2 Group, face: C2, aliases: [C2], type: escort group, base: St John's, turn: 8, unbuilt: true}
      - {name: B5 Group, face: B5, aliases: [B5], type: escort group, base: Trinidad, turn: 10, unbuilt: true}
      - {name: Queen Mary, face: Q. Mary, type: troopship, base: Halifax}
      - {name: Glengyle, type: landing ship, base: Liverpool, turn: 3}
      - {name: 810 Squadron, face: 810 Sq, aliases: [810 Sqn], type: Swordfish, base: Liverpool}
      - {name: 820 Squadron, face: 820 Sq, aliases: [820 Sqn], type: Swordfish, base: Gibraltar, on: Ark Royal}
      - {name: 825 Squadron, face: 825 Sq, aliases: [825 Sqn], type: Swordfish, base: Liverpool, on: Argus}
      - {name: 811 Squadron, face: 811 Sq, aliases: [811 Sqn], type: Swordfish, base: Gibraltar, turn: 5, unbuilt: true}
      - {name: 224 Squadron, face: 224 Sq, aliases: [224 Sqn], type: Hudson, base: Scapa Flow}
      - {name: 10 Squadron, face: 10 Sq, aliases: [10 Sqn], type: Sunderland, base: Liverpool}
      - {name: 202 Squadron, face: 202 Sq, aliases: [202 Sqn], type: Sunderland, base: Gibraltar, turn: 5}
      - {name: 248 Squadron, face: 248 Sq, aliases: [248 Sqn], type: Beaufighter, base: Liverpool, turn: 7}
      - {name: 120 Squadron, face: 120 Sq, aliases: [120 Sqn], type: Liberator, base: Reykjavik, turn: 7}
      - {name: 59 Squadron, face: 59 Sq, aliases: [59 Sqn], type: Liberator, base: Liverpool, turn: 12, unbuilt: true}
      - {name: 86 Squadron, face: 86 Sq, aliases: [86 Sqn], type: Liberator, base: St John's, turn: 16}

  - seat: germany
    title: Germany
    briefing: >
      You win if the convoys deliver too little by June 1943. A chain delivers only what its emptiest area
      holds, so hit one area hard rather than several lightly, and look for convoys with no escort or
      a face-down one. SAIL to a high box and SEARCH in the same mail. Your standing orders fight the
      combat. The escorts grow stronger every year.
    sample:
      - SAIL 2 Flotilla, 7 Flotilla to North Atlantic box 3
      - SEARCH North Atlantic with 2 Flotilla, 7 Flotilla
      - STANDING target convoys
    standing: ["surprise type, then avoid if outgunned, else columns"]
    moves: {naval: 3, air: 2}
    points: {start: 4, income: 5}
    fuel: {start: 12, income: 12}
    ports: [Brest, Bordeaux, Kiel, Bergen]
    units:
      - {name: 1 Flotilla, face: 1 Fl, type: Type VII flotilla, base: Kiel}
      - {name: 2 Flotilla, face: 2 Fl, type: Type VII flotilla, base: Brest}
      - {name: 7 Flotilla, face: 7 Fl, type: Type VII flotilla, base: Brest}
      - {name: Betasom, aliases: [Italian Flotilla], type: Type IX flotilla, base: Bordeaux, turn: 2}
      - {name: 3 Flotilla, face: 3 Fl, type: Type VII flotilla, base: Brest, turn: 4}
      - {name: 6 Flotilla, face: 6 Fl, type: Type VII flotilla, base: Brest, unbuilt: true}
      - {name: 9 Flotilla, face: 9 Fl, type: Type VII flotilla, base: Brest, turn: 6, unbuilt: true}
      - {name: 10 Flotilla, face: 10 Fl, type: Type IX flotilla, base: Bordeaux, turn: 9}
      - {name: 11 Flotilla, face: 11 Fl, type: Type VII flotilla, base: Bergen, turn: 10, unbuilt: true}
      - {name: 12 Flotilla, face: 12 Fl, type: Type IX flotilla, base: Bordeaux, turn: 12}
      - {name: 13 Flotilla, face: 13 Fl, type: Type VII flotilla, base: Bergen, turn: 13, unbuilt: true}
      - {name: Admiral Scheer, face: Scheer, type: raider, base: Kiel, turn: 2}
      - {name: Admiral Hipper, face: Hipper, type: raider, base: Kiel}
      - {name: Scharnhorst, face: Scharn., type: fast battleship, base: Brest, turn: 4}
      - {name: Bismarck, type: fast battleship, base: Bergen, turn: 6}
      - {name: I/KG 40, type: Condor, base: Bordeaux}
      - {name: III/KG 40, type: Condor, base: Bordeaux, turn: 5, unbuilt: true}
      - {name: V/KG 40, type: Ju 88, base: Brest, turn: 13}
