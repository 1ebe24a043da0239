# To make a variant, copy this file and edit it: docs/authoring/scenarios.md describes the format.
# The formations are the historical ones. Their values, and all the tables, are the project's own.
format: 1
family: hex
name: malaya
title: Malaya 1941-42
summary: >
  The Japanese 25th Army has ten weeks to get from the beaches of Siam to Singapore, by the
  trunk road, through the jungle and by sea. Two players, 14 turns, one mail a side each turn.
map: maps/malaya.yaml

calendar: {start: 1941-12-08, days: 5, turns: 14}

movement: {stacking: 6, zone-to-zone: 2}

# A kind of unit with no cost cannot enter.
terrain:
  - {name: clear, infantry: 2}
  - {name: city, infantry: 2, die: -1}
  - {name: jungle, infantry: 3, die: -1}
  - {name: swamp, infantry: 4, die: -1}
  - {name: mountain, infantry: 5, die: -2}
  - {name: road, infantry: 1, armour: 1}
  - {name: railway, infantry: 2, armour: 2}
  - {name: river, extra: 1, die: -1}
  - {name: strait, extra: 2, die: -2}

combat:
  armour: 1
  flank: 1
  # Steps lost by the attacker / by the defender, and R if the defender retreats.
  odds:  [1-2,  1-1,  3-2,  2-1,  3-1,  4-1,  6-1]
  results:
    -    [2/0,  2/0,  1/0,  1/0,  1/1,  1/1,  1/1R]  # a modified die of 0 or less
    -    [2/0,  1/0,  1/0,  1/1,  1/1,  1/1R, 0/1R]
    -    [1/0,  1/0,  1/1,  0/0,  0/0R, 0/1R, 0/1R]
    -    [1/0,  1/1,  0/0,  0/0R, 0/1R, 0/1R, 0/2R]
    -    [1/0,  0/0,  0/0R, 1/1R, 0/1R, 0/2R, 0/2R]
    -    [1/1,  1/1R, 1/1R, 0/1R, 0/1R, 0/2R, 0/3R]
    -    [0/0,  0/0R, 0/1R, 0/1R, 0/2R, 0/2R, 0/3R]
    -    [0/0R, 0/1R, 0/1R, 0/2R, 0/2R, 0/3R, 0/4R]  # 7 or more

victory:
  goal: Singapore
  needed: 47
  enemy-step: 1
  own-step: 1
  turn-left: 4
  # "due" makes it dear to give up the peninsula and sit in Singapore.
  places:
    - {place: Kota Bharu, points: 2}
    - {place: Alor Star, points: 1}
    - {place: Penang, points: 3}
    - {place: Ipoh, points: 2}
    - {place: Kuantan, points: 2}
    - {place: Kuala Lumpur, points: 4, due: 8}
    - {place: Malacca, points: 1, due: 9}
    - {place: Gemas, points: 2, due: 10}
    - {place: Johore Bahru, points: 3, due: 11}
    - {place: Singapore, points: 10}

options:
  - name: west-coast-submarines
    price: 1
    help: Submarines may intercept Japanese voyages on the West Coast, for the whole game.
  - name: fortify-johore
    price: 3
    help: Field works give -1 to the die of attacks on Johore Bahru and Singapore.
    fortifies: [Johore Bahru, Singapore]
    die: -1
  - name: early-convoy
    price: 3
    help: 16 British, a brigade diverted from the Middle East, lands at Singapore on turn 5.

naval:
  off-map-port: Indochina
  east-coast-units: 5
  evacuations: 1
  landing-die: -1
  shipping: {port: Penang, chance: 80, chance-if-attacked: 20, delay: 2, units: 1}
  force-z-points: 3
  # In per cent, for destinations within so many kilometres of Singapore.
  interception:
    - {within: 200, bold: 90, cautious: 75, risk: 10}
    - {within: 400, bold: 65, cautious: 35, risk: 25}
    - {within: 600, bold: 35, cautious: 5, risk: 45}
    - {within: 800, bold: 15, cautious: 0, risk: 60}
  submarines: {option: west-coast-submarines, chance: 50}
  results: [lands, turns back, turns back, loses a step, loses a step, sinks]

# For the option fog. Cover is the least roll with which a flight sees into a hex.
fog:
  flights: {japan: 3, commonwealth: 2}
  range: 8
  radius: 1
  cover: {city: 2, swamp: 3, mountain: 3, jungle: 3}
  points: 9

# Other ways to write the last word of a unit's name.
spellings:
  - {word: Regt, also: [Regiment, Rgt, Infantry Regiment, Infantry Regt]}
  - {word: Guards, also: [Guards Regiment, Guards Regt, Imperial Guards, Gds]}
  - {word: Tank, also: [Tanks, Tank Regiment, Tank Regt, Tk]}
  - {word: Indian, also: [Indian Infantry Brigade, Indian Brigade, Indian Bde]}
  - {word: Australian, also: [Australian Infantry Brigade, Australian Brigade, Australian Bde]}
  - {word: British, also: [British Infantry Brigade, British Brigade, British Bde]}
  - {word: Malaya, also: [Malaya Infantry Brigade, Malaya Brigade, Malaya Bde, Malayan]}

sides:
  - seat: japan
    title: Japan
    briefing: >
      You must conquer Malaya, and fast. You score for the towns that you take, for being early
      in the south, for the enemy's losses less your own, and for every turn to spare when Singapore falls. Your regiments
      outfight any brigade, but there are few of them: work round a block through the jungle, and
      a beaten enemy with no retreat is lost. Tanks keep to roads and railways. Five units a turn
      can sail from Indochina, and the nearer to Singapore they land, the likelier they are to
      meet Force Z.
    sample:
      - SAIL 56 Regt, 55 Regt to Kota Bharu
      - SAIL 42 Regt to Patani
      - SAIL 1 Tank to Singora
      - MOVE 11 Regt, 41 Regt, 1 Tank to 0403
      - MARCH 42 Regt toward Kroh
      - ATTACK Jitra with 11 Regt, 41 Regt, 1 Tank advance
    holds: [Singora, Haadyai, Patani, Yala]
    supply: [Singora, Patani, Kota Bharu, Kuantan, Endau, Mersing, Port Swettenham]
    retreat: Singora
    units:
      # 5th Division
      - {name: 11 Regt, values: [8-6-7, 4-3-7], stacking: 2, at: Singora}
      - {name: 41 Regt, values: [8-6-7, 4-3-7], stacking: 2, at: Singora}
      # 18th Division
      - {name: 56 Regt, values: [8-6-7, 4-3-7], stacking: 2, at: Indochina}
      - {name: 55 Regt, values: [8-6-7, 4-3-7], stacking: 2, at: Indochina}
      - {name: 114 Regt, values: [7-6-7, 4-3-7], stacking: 2, at: Indochina}
      # 5th Division's second wave
      - {name: 42 Regt, values: [8-6-7, 4-3-7], stacking: 2, at: Indochina}
      - {name: 21 Regt, values: [8-6-7, 4-3-7], stacking: 2, at: Indochina}
      # Imperial Guards Division
      - {name: 3 Guards, face: 3 Gd, values: [7-6-7, 4-3-7], stacking: 2, at: Haadyai, turn: 6}
      - {name: 4 Guards, face: 4 Gd, values: [7-6-7, 4-3-7], stacking: 2, at: Haadyai, turn: 3}
      - {name: 5 Guards, face: 5 Gd, values: [7-6-7, 4-3-7], stacking: 2, at: Indochina}
      # 3rd Tank Group
      - {name: 1 Tank, face: 1 Tk, kind: armour, values: [5-3-8, 3-2-8], stacking: 1, at: Indochina}
      - {name: 6 Tank, face: 6 Tk, kind: armour, values: [5-3-8, 3-2-8], stacking: 1, at: Indochina, turn: 3}
      - {name: 14 Tank, face: 14 Tk, kind: armour, values: [3-2-8], stacking: 1, at: Indochina, turn: 5}

  - seat: commonwealth
    title: Commonwealth
    name: the Commonwealth
    briefing: >
      You win by keeping Japan short of its points, and the surest way is to hold Singapore to the
      end. Trade ground for time: stand behind rivers and in the jungle, and leave before you are
      surrounded, for every step that you lose is a point to Japan. So is every turn that it
      holds a southern town ahead of time. Watch the east coast ports
      behind you. Before the first die you may buy options, each of which gives Japan points, and
      tell Force Z in secret how bold to be.
    sample:
      - CHOOSE west-coast-submarines
      - STANDING force z bold
      - STANDING retreat toward Singapore
    supply: [Singapore, Kuala Lumpur]
    retreat: Singapore
    units:
      # 11th Indian Division and the corps reserve
      - {name: 6 Indian, face: 6 In, values: [3-4-6, 1-2-6], stacking: 2, at: Jitra}
      - {name: 15 Indian, face: 15 In, values: [3-4-6, 1-2-6], stacking: 2, at: Jitra}
      - {name: 28 Indian, face: 28 In, values: [4-5-6, 2-3-6], stacking: 2, at: Ipoh}
      - {name: Krohcol, face: Kroh, values: [2-2-6], stacking: 1, at: Kroh}
      - {name: Penang Garrison, face: Pen, values: [1-2-4], stacking: 1, at: Penang}
      # 9th Indian Division
      - {name: 8 Indian, face: 8 In, values: [3-4-6, 1-2-6], stacking: 2, at: Kota Bharu}
      - {name: 22 Indian, face: 22 In, values: [3-4-6, 1-2-6], stacking: 2, at: Kuantan}
      # 8th Australian Division
      - {name: 22 Australian, face: 22 Au, values: [5-6-6, 3-3-6], stacking: 2, at: Mersing}
      - {name: Endau Force, face: End, values: [1-2-6], stacking: 1, at: Endau}
      - {name: 27 Australian, face: 27 Au, values: [5-6-6, 3-3-6], stacking: 2, at: Kluang}
      # Malaya Command and Singapore Fortress
      - {name: 12 Indian, face: 12 In, values: [4-5-6, 2-3-6], stacking: 2, at: Port Dickson}
      - {name: FMS Volunteers, face: FMS, aliases: [FMSVF], values: [1-2-5], stacking: 1, at: Kuala Lumpur}
      - {name: SS Volunteers, face: SSV, aliases: [SSVF], values: [1-2-5], stacking: 1, at: Malacca}
      - {name: Fortress Troops, face: Fort, aliases: [Singapore Fortress], values: [0-4-1, 0-2-1], stacking: 0, at: Singapore}
      - {name: 1 Malaya, face: 1 Ma, values: [3-4-5, 1-2-5], stacking: 2, at: Singapore}
      - {name: 2 Malaya, face: 2 Ma, values: [3-4-5, 1-2-5], stacking: 2, at: Singapore}
      # The January convoys
      - {name: 45 Indian, face: 45 In, values: [2-3-6, 1-2-6], stacking: 2, at: Singapore, turn: 6}
      - {name: 53 British, face: 53 Br, values: [4-5-6, 2-3-6], stacking: 2, at: Singapore, turn: 8}
      - {name: 44 Indian, face: 44 In, values: [2-3-6, 1-2-6], stacking: 2, at: Singapore, turn: 10}
      - {name: 54 British, face: 54 Br, values: [4-5-6, 2-3-6], stacking: 2, at: Singapore, turn: 11}
      - {name: 55 British, face: 55 Br, values: [4-5-6, 2-3-6], stacking: 2, at: Singapore, turn: 11}
      - {name: 16 British, face: 16 Br, values: [5-6-6, 3-3-6], stacking: 2, at: Singapore, turn: 5, option: early-convoy}
