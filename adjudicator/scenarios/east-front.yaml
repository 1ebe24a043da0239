# To make a variant, include this file as barbarossa.yaml does: docs/authoring/scenarios.md describes the format.
# The formations are historical ones, but each stands for its neighbours too. Their values, and all the
# tables, are the project's own. Where both sides had an army of one number, the Soviet one is "4 Soviet".
format: 1
family: hex
name: east-front
title: The Eastern Front 1941-45
summary: >
  The whole war between Berlin and the Volga, with armour, railways, air power and the Russian
  weather. Two players, 94 turns at two a month, one or two mails a side each turn.
map: maps/east.yaml

# January's first turn is 14 in 1942, 38 in 1943, 62 in 1944 and 86 in 1945.
calendar: {start: 1941-06-22, per-month: 2, turns: 94}

movement: {stacking: 4, zone-to-zone: 2}

terrain:
  - {name: clear, infantry: 1, armour: 1}
  - {name: city, infantry: 1, armour: 1, die: -1}
  - {name: forest, infantry: 1, armour: 2, die: -1}
  - {name: marsh, infantry: 2, armour: 4, die: -1}
  - {name: mountain, infantry: 3, armour: 5, die: -2}
  - {name: tundra, infantry: 2, armour: 4, die: -1}
  - {name: road, infantry: 1, armour: 1}
  - {name: railway, infantry: 1, armour: 1}
  - {name: river, extra: 1, die: -1}
  - {name: strait, extra: 2, die: -2}

combat:
  armour: 1
  flank: 1
  # Steps lost by the attacker / by the defender, and R if the defender retreats.
  odds:  [1-1,  3-2,  2-1,  3-1,  4-1,  6-1]
  results:
    -    [2/0,  2/0,  1/0,  1/0,  1/0,  1/1]   # a modified die of 0 or less
    -    [2/0,  1/0,  1/0,  1/0,  1/1,  1/1]
    -    [1/0,  1/0,  1/0,  1/1,  1/1,  0/0R]
    -    [1/0,  1/0,  1/1,  0/0,  0/0R, 1/1R]
    -    [1/0,  1/1,  0/0,  0/0R, 1/1R, 0/1R]
    -    [1/1,  0/0,  0/0R, 1/1R, 0/1R, 0/1R]
    -    [0/0,  0/0R, 1/1R, 0/1R, 0/1R, 0/2R]
    -    [0/0R, 1/1R, 0/1R, 0/1R, 0/2R, 0/2R]  # 7 or more

# 100 points lie in the Soviet Union, and 40 outside it.
victory:
  goal: Moscow
  capital: Berlin
  needed: 40
  places:
    - {place: Moscow, points: 15}
    - {place: Leningrad, points: 10}
    - {place: Stalingrad, points: 6}
    - {place: Baku, points: 8}
    - {place: Kiev, points: 5}
    - {place: Kharkov, points: 4}
    - {place: Rostov, points: 4}
    - {place: Sevastopol, points: 4}
    - {place: Murmansk, points: 4}
    - {place: Gorky, points: 4}
    - {place: Smolensk, points: 3}
    - {place: Minsk, points: 2}
    - {place: Riga, points: 2}
    - {place: Tallinn, points: 1}
    - {place: Lvov, points: 1}
    - {place: Odessa, points: 3}
    - {place: Dnepropetrovsk, points: 3}
    - {place: Stalino, points: 3}
    - {place: Tula, points: 2}
    - {place: Voronezh, points: 2}
    - {place: Kursk, points: 1}
    - {place: Archangelsk, points: 2}
    - {place: Maikop, points: 2}
    - {place: Grozny, points: 3}
    - {place: Saratov, points: 2}
    - {place: Kuibyshev, points: 3}
    - {place: Astrakhan, points: 1}
    - {place: Berlin, points: 12}
    - {place: Warsaw, points: 4}
    - {place: Königsberg, points: 3}
    - {place: Breslau, points: 2}
    - {place: Prague, points: 2}
    - {place: Vienna, points: 4}
    - {place: Budapest, points: 3}
    - {place: Ploesti, points: 5}
    - {place: Bucharest, points: 2}
    - {place: Helsinki, points: 3}

weather:
  # The game opens in the first of these.
  conditions:
    - {name: clear, movement: 100}
    - {name: mud, movement: 50, die: -1, supply: -2, bogged: true}
    - {name: snow, movement: 75, supply: -1, frozen: true}
    - {name: heavy snow, movement: 50, die: -1, supply: -2, frozen: true, grounded: true}
  months: # from January, for each face of the die
    - [snow, snow, snow, heavy snow, heavy snow, heavy snow]
    - [snow, snow, snow, snow, heavy snow, heavy snow]
    - [snow, snow, snow, snow, mud, mud]
    - [mud]
    - [clear, clear, clear, clear, clear, mud]
    - [clear]
    - [clear]
    - [clear]
    - [clear]
    - [clear, clear, mud, mud, mud, mud]
    - [mud, mud, mud, snow, snow, snow]
    - [snow, snow, snow, snow, heavy snow, heavy snow]
  first-winter: {until: 1942-04, die: 1}

bonuses: {river-die: 1, river-until: 1942-01, motorized-until: 1942-07}
overruns: {odds: 7, cost: 2}
exploitation: {movement: 50}
limited-zones: {defence: 3}

rail:
  broad-gauge: USSR
  regauged: [Brest]
  trains: {axis: 3, soviet: 5}
  hexes-per-point: 6
  entrain: 1
  detrain: 1
  regauge: 2

supply: {overland: 5, convoys: {axis: 1, soviet: 2}}

construction:
  starts: {axis: 2, soviet: 2}
  turns: {fort: 2, airfield: 1, large airfield: 2}
  fort-die: -2
  active-air-limit:
    - {from: 1941-06, limit: {axis: 12, soviet: 8}}
    - {from: 1942-07, limit: {axis: 12, soviet: 12}}
    - {from: 1943-07, limit: {axis: 9, soviet: 20}}
  built:
    - {seat: axis, kind: airfield, at: [Lublin, Jassy]}
    - {seat: soviet, kind: fort, at: [Sevastopol, Leningrad, Murmansk]}

air:
  city: {capacity: 3, flak: 1}
  airfield: {capacity: 2, flak: 1}
  large-airfield: {capacity: 4, flak: 2}
  transfer: 3
  surprise: 2
  turned-back: 5
  shot-down: 7
  bombed: 9

replacements:
  capacity: 2
  cities: {Moscow: 4, Berlin: 4}
  radius: 8
  homes: {finnish: Finland}
  start: {german infantry: 2, german armour: 1, finnish infantry: 1, soviet infantry: 3}
  income:
    - {from: 1941-06, points: {german infantry: 1, german armour: 1, german air: 1, finnish infantry: 1, allied infantry: 1, soviet infantry: 6, soviet armour: 1, soviet air: 1}}
    - {from: 1942-01, points: {german infantry: 1, german armour: 1, german air: 1, finnish infantry: 1, allied infantry: 1, soviet infantry: 5, soviet armour: 1, soviet air: 1}}
    - {from: 1943-01, points: {german infantry: 2, german armour: 1, german air: 1, finnish infantry: 1, allied infantry: 1, soviet infantry: 4, soviet armour: 2, soviet air: 1}}
    - {from: 1944-01, points: {german infantry: 2, german armour: 1, soviet infantry: 4, soviet armour: 2, soviet air: 2}}

lend-lease:
  from: 1941-10
  ports:
    - {port: Murmansk, points: {soviet armour: 1}}
    - {port: Archangelsk, points: {soviet infantry: 1}, freezes: archangelsk-freezes}

# For the option fog. Cover is the least roll with which a flight sees into a hex.
fog:
  flights: {axis: 5, soviet: 3}
  range: 6
  radius: 1
  cover: {city: 2, forest: 3, marsh: 3, mountain: 3}
  remembered: 6
  points: 9

# Other ways to write the last word of a unit's name.
spellings:
  - {word: Army, also: [Armee]}
  - {word: Soviet, also: [Soviet Army]}
  - {word: Corps, also: [Korps, Army Corps]}
  - {word: Panzer, also: [Pz, Panzer Corps, Panzerkorps]}
  - {word: Motorized, also: [Motorised, Motorized Corps]}
  - {word: Mechanized, also: [Mechanised, Mechanized Corps, Mech Corps]}
  - {word: Guards, also: [Guards Army, Gds]}
  - {word: Shock, also: [Shock Army]}
  - {word: Tank, also: [Tank Army, Tk]}
  - {word: Rail, also: [Railway]}

sides:
  - seat: axis
    title: Axis
    name: the Axis
    nation: german
    briefing: >
      You score for the cities that you hold at the end, which comes at once if Moscow falls. Overrun weak
      units with your panzer corps, break the line with infantry and bombers, and exploit through the gap:
      an encircled army withers. Your supply reaches only a few hexes beyond track of your own gauge, so
      keep all three railway engineers converting, and move your air units up. Take what you can before
      the mud of October.
    sample:
      - OVERRUN 1424 with 41 Panzer, 56 Panzer
      - ATTACK Brest with 4 Army, 47 Panzer, 24 Panzer advance
      - FLY 2 KG support Brest escort 51 JG
      - FLY 1 KG bomb Riga escort 54 JG
      - ATTACK 1430 with Army Group South advance
      - MARCH 221 Security toward Brest
      - EXPLOIT 24 Panzer to Minsk
    divert-reinforcements: true
    countries: [Germany, Finland, Norway, Slovakia, Hungary, Romania]
    supply: [Berlin, Vienna, Bucharest, Helsinki, Kirkenes] # Kirkenes feeds the Arctic front
    retreat: Berlin
    groups:
      - {name: Army Group North, aliases: [North, AGN]}
      - {name: Army Group Centre, aliases: [Centre, Center, Army Group Center, AGC]}
      - {name: Army Group South, aliases: [South, AGS]}
      - {name: Army Group Antonescu, aliases: [Antonescu]}
      - {name: Finland Command, aliases: [Finland]}
    units:
      # Army Group North
      - {name: 18 Army, face: 18 A, group: Army Group North, values: [8-8-4, 4-4-4], stacking: 2, at: 1324}
      - {name: 26 Corps, face: 26, group: Army Group North, values: [4-4-4, 2-2-4], stacking: 2, at: Memel}
      - {name: 41 Panzer, face: 41 Pz, group: Army Group North, kind: armour, values: [8-6-6, 4-3-6], stacking: 1, at: 1324}
      - {name: 56 Panzer, face: 56 Pz, group: Army Group North, kind: armour, values: [7-5-6, 4-3-6], stacking: 1, at: Insterburg}
      # 16th Army, which is shown by its corps
      - {name: 2 Corps, face: 2, group: Army Group North, values: [4-4-4, 2-2-4], stacking: 2, at: Insterburg}
      - {name: 10 Corps, face: 10, group: Army Group North, values: [4-4-4, 2-2-4], stacking: 2, at: 1224}
      - {name: 28 Corps, face: 28, group: Army Group North, values: [4-4-4, 2-2-4], stacking: 2, at: 1225}
      - {name: 207 Security, face: 207, group: Army Group North, values: [1-2-4], stacking: 1, at: Königsberg}
      - {name: 2 Rail, face: 2 Rl, engineer: true, values: [0-1-5], stacking: 0, at: Insterburg}
      # Army Group Centre
      - {name: 9 Army, face: 9 A, group: Army Group Centre, values: [8-8-4, 4-4-4], stacking: 2, at: 1326}
      - {name: 39 Panzer, face: 39 Pz, group: Army Group Centre, kind: armour, values: [8-6-6, 4-3-6], stacking: 1, at: 1326}
      - {name: 57 Panzer, face: 57 Pz, group: Army Group Centre, kind: armour, values: [7-5-6, 4-3-6], stacking: 1, at: 1326}
      - {name: 8 Corps, face: 8, group: Army Group Centre, values: [4-4-4, 2-2-4], stacking: 2, at: 1226}
      - {name: 7 Corps, face: 7, group: Army Group Centre, values: [4-4-4, 2-2-4], stacking: 2, at: 1227}
      - {name: 9 Corps, face: 9, group: Army Group Centre, values: [4-4-4, 2-2-4], stacking: 2, at: 1228}
      - {name: 4 Army, face: 4 A, group: Army Group Centre, values: [8-8-4, 4-4-4], stacking: 2, at: 1329}
      - {name: 47 Panzer, face: 47 Pz, group: Army Group Centre, kind: armour, values: [8-6-6, 4-3-6], stacking: 1, at: 1329}
      - {name: 12 Corps, face: 12, group: Army Group Centre, values: [4-4-4, 2-2-4], stacking: 2, at: 1229}
      - {name: 24 Panzer, face: 24 Pz, group: Army Group Centre, kind: armour, values: [8-6-6, 4-3-6], stacking: 1, at: 1330}
      - {name: 46 Panzer, face: 46 Pz, group: Army Group Centre, kind: armour, values: [7-5-6, 4-3-6], stacking: 1, at: 1229}
      - {name: 221 Security, face: 221, group: Army Group Centre, values: [1-2-4], stacking: 1, at: Warsaw}
      - {name: 1 Rail, face: 1 Rl, engineer: true, values: [0-1-5], stacking: 0, at: 1329}
      - {name: 2 Army, face: 2 A, group: Army Group Centre, values: [6-7-4, 3-4-4], stacking: 2, at: Warsaw, turn: 2}
      - {name: 40 Panzer, face: 40 Pz, group: Army Group Centre, kind: armour, values: [7-5-6, 4-3-6], stacking: 1, at: Warsaw, turn: 7}
      # Army Group South
      - {name: 17 Corps, face: 17, group: Army Group South, values: [4-4-4, 2-2-4], stacking: 2, at: 1330}
      - {name: 6 Army, face: 6 A, group: Army Group South, values: [8-8-4, 4-4-4], stacking: 2, at: 1331}
      - {name: 3 Panzer, face: 3 Pz, group: Army Group South, kind: armour, values: [8-6-6, 4-3-6], stacking: 1, at: 1331}
      - {name: 48 Panzer, face: 48 Pz, group: Army Group South, kind: armour, values: [7-5-6, 4-3-6], stacking: 1, at: 1331}
      - {name: 14 Motorized, face: 14 Mot, group: Army Group South, kind: armour, values: [5-5-6, 3-3-6], stacking: 1, at: Lublin}
      - {name: 17 Army, face: 17 A, group: Army Group South, values: [6-7-4, 3-4-4], stacking: 2, at: 1231}
      - {name: 49 Mountain, face: 49 Mt, group: Army Group South, values: [4-4-4, 2-2-4], stacking: 2, at: 1232}
      - {name: 213 Security, face: 213, group: Army Group South, values: [1-2-4], stacking: 1, at: Krakow}
      - {name: 3 Rail, face: 3 Rl, engineer: true, values: [0-1-5], stacking: 0, at: 1331}
      - {name: Slovak Mobile, face: Slov, nation: allied, group: Army Group South, values: [1-2-5], stacking: 1, at: 1134}
      - {name: Hungarian Mobile, face: Hun, nation: allied, group: Army Group South, values: [2-3-5, 1-1-5], stacking: 1, at: 1335}
      # The armies in Romania
      - {name: 11 Army, face: 11 A, group: Army Group Antonescu, values: [6-7-4, 3-4-4], stacking: 2, at: Jassy}
      - {name: 54 Corps, face: 54, group: Army Group Antonescu, values: [4-4-4, 2-2-4], stacking: 2, at: 1738}
      - {name: 3 Romanian, face: 3 Ro, nation: allied, group: Army Group Antonescu, values: [3-4-4, 1-2-4], stacking: 2, at: 1636}
      - {name: 4 Romanian, face: 4 Ro, nation: allied, group: Army Group Antonescu, values: [3-4-4, 1-2-4], stacking: 2, at: 1838}
      - {name: 2 Romanian, face: 2 Ro, nation: allied, group: Army Group Antonescu, values: [2-3-4, 1-1-4], stacking: 2, at: 1840}
      - {name: Romanian Cavalry, face: Ro Cv, nation: allied, group: Army Group Antonescu, values: [2-2-5], stacking: 1, at: 1737}
      - {name: Italian Corps, face: CSIR, nation: allied, group: Army Group South, values: [2-3-5, 1-1-5], stacking: 1, at: Debrecen, turn: 4}
      # Lapland and Finland
      - {name: 19 Mountain, face: 19 Mt, group: Finland Command, values: [3-4-4, 2-2-4], stacking: 2, at: Petsamo}
      - {name: 36 Corps, face: 36, group: Finland Command, values: [3-3-4, 1-2-4], stacking: 2, at: 2106}
      - {name: 3 Finnish, face: 3 Fi, nation: finnish, group: Finland Command, values: [3-4-4, 2-2-4], stacking: 2, at: 2109}
      - {name: 6 Finnish, face: 6 Fi, nation: finnish, group: Finland Command, values: [4-5-4, 2-3-4], stacking: 2, at: 2213}
      - {name: 2 Finnish, face: 2 Fi, nation: finnish, group: Finland Command, values: [4-5-4, 2-3-4], stacking: 2, at: 2114}
      - {name: 4 Finnish, face: 4 Fi, nation: finnish, group: Finland Command, values: [4-5-4, 2-3-4], stacking: 2, at: 2015}
      - {name: Finnish Armour, face: Fi Arm, nation: finnish, group: Finland Command, kind: armour, values: [3-3-5], stacking: 1, at: Helsinki, turn: 50, needs: finnish-armour, cost: {german armour: 1, finnish infantry: 2}}
      # 1942
      - {name: 59 Corps, face: 59, group: Army Group Centre, values: [4-4-4, 2-2-4], stacking: 2, at: Warsaw, turn: 15}
      - {name: 2 Hungarian, face: 2 Hu, nation: allied, group: Army Group South, values: [3-4-4, 1-2-4], stacking: 2, at: Budapest, turn: 23}
      - {name: 8 Italian, face: 8 It, nation: allied, group: Army Group South, values: [3-4-4, 1-2-4], stacking: 2, at: Vienna, turn: 26}
      # 1943
      - {name: 2 SS Panzer, face: 2 SS, group: Army Group South, kind: armour, values: [10-8-6, 5-4-6], stacking: 1, at: Breslau, turn: 39}
      - {name: Army Kempf, face: Kempf, group: Army Group South, values: [6-7-4, 3-4-4], stacking: 2, at: Krakow, turn: 53}
      # 1944
      - {name: 1 Hungarian, face: 1 Hu, nation: allied, group: Army Group South, values: [3-4-4, 1-2-4], stacking: 2, at: Debrecen, turn: 67}
      - {name: 4 SS Panzer, face: 4 SS, group: Army Group Centre, kind: armour, values: [8-6-6, 4-3-6], stacking: 1, at: Berlin, turn: 76}
      - {name: GD Panzer, face: GD, group: Army Group Centre, kind: armour, values: [7-5-6, 4-3-6], stacking: 1, at: Berlin, turn: 84}
      # 1945
      - {name: 1 SS Panzer, face: 1 SS, group: Army Group South, kind: armour, values: [8-6-6, 4-3-6], stacking: 1, at: Vienna, turn: 88}
      - {name: Berlin Garrison, face: Ber, group: Army Group Centre, values: [1-5-1, 1-3-1], stacking: 2, at: Berlin, turn: 88}
    air:
      - {name: 54 JG, role: fighter, values: 5-1-7, at: Königsberg}
      - {name: 1 KG, role: bomber, values: 2-4-14, at: Königsberg}
      - {name: 51 JG, role: fighter, values: 5-1-7, at: Warsaw}
      - {name: 2 KG, role: bomber, values: 2-4-14, at: Warsaw}
      - {name: 3 KG, role: bomber, values: 2-4-14, at: Warsaw}
      - {name: 2 StG, role: bomber, values: 1-5-7, at: Königsberg}
      - {name: 1 TG, role: transport, values: 0-0-14, at: Breslau}
      - {name: 3 JG, role: fighter, values: 5-1-7, at: Lublin}
      - {name: 55 KG, role: bomber, values: 2-4-14, at: Lublin}
      - {name: 77 JG, role: fighter, values: 5-1-7, at: Jassy}
      - {name: Romanian Air, role: fighter, values: 3-1-6, at: Bucharest}
      - {name: Finnish Air, role: fighter, values: 3-1-6, at: Helsinki}
      - {name: 2 TG, role: transport, values: 0-0-14, at: Berlin, turn: 16}
      - {name: 1 SG, role: bomber, values: 3-4-7, at: Breslau, turn: 46}

  - seat: soviet
    title: Soviet Union
    name: the Soviet Union
    nation: soviet
    briefing: >
      You win by keeping the Axis short of its points, or by taking Berlin. At first you cannot stop the
      panzers: trade ground for time, keep a line behind the rivers, and leave before a pocket closes.
      Lost armies come back cheaply in your cities, so REPLACE every turn, and fortify what you mean to
      keep. Mud and the first winter are on your side, and the enemy's supply ends a few hexes beyond its
      railheads. Before the first die, set your standing orders.
    sample:
      - STANDING retreat toward Moscow
      - STANDING support double
      - STANDING intercept all
    divert-reinforcements: true
    supply: [Kuibyshev, Kazan, Astrakhan, Baku]
    retreat: Kuibyshev
    groups:
      - {name: Northern Front}
      - {name: Baltic Front, aliases: [Northwestern Front]}
      - {name: Western Front}
      - {name: Southwestern Front}
      - {name: Southern Front}
      - {name: Stavka Reserve, aliases: [Stavka, Reserve]}
    units:
      # Northern Front
      - {name: 14 Army, face: 14 A, group: Northern Front, values: [3-4-4, 2-3-4], stacking: 2, at: Murmansk}
      - {name: 42 Rifle, face: 42, group: Northern Front, values: [1-3-4], stacking: 1, at: 2205}
      - {name: 7 Army, face: 7 A, group: Northern Front, values: [3-4-4, 2-3-4], stacking: 2, at: 2314}
      - {name: 23 Army, face: 23 A, group: Northern Front, values: [4-4-4, 2-3-4], stacking: 2, at: Vyborg}
      # North-Western Front
      - {name: 8 Army, face: 8 A, group: Baltic Front, values: [4-4-4, 2-3-4], stacking: 2, at: 1323}
      - {name: 11 Soviet, face: 11 A, group: Baltic Front, values: [4-4-4, 2-3-4], stacking: 2, at: 1425}
      - {name: 3 Mechanized, face: 3 Mc, group: Baltic Front, kind: armour, values: [2-2-5], stacking: 1, at: 1424}
      - {name: 27 Army, face: 27 A, group: Baltic Front, values: [3-4-4, 2-3-4], stacking: 2, at: Pskov}
      # Western Front
      - {name: 3 Army, face: 3 A, group: Western Front, values: [4-4-4, 2-3-4], stacking: 2, at: 1426}
      - {name: 10 Army, face: 10 A, group: Western Front, values: [5-6-4, 3-4-4], stacking: 2, at: 1328}
      - {name: 6 Mechanized, face: 6 Mc, group: Western Front, kind: armour, values: [4-3-5, 2-1-5], stacking: 1, at: Bialystok}
      - {name: 4 Soviet, face: 4 A, group: Western Front, values: [3-4-4, 2-3-4], stacking: 2, at: Brest}
      - {name: 14 Mechanized, face: 14 Mc, group: Western Front, kind: armour, values: [2-2-5], stacking: 1, at: 1529}
      - {name: 13 Army, face: 13 A, group: Western Front, values: [3-4-4, 2-3-4], stacking: 2, at: Minsk}
      # South-Western Front
      - {name: 5 Army, face: 5 A, group: Southwestern Front, values: [5-6-4, 3-4-4], stacking: 2, at: 1430}
      - {name: 6 Soviet, face: 6 A, group: Southwestern Front, values: [5-6-4, 3-4-4], stacking: 2, at: 1431}
      - {name: 26 Army, face: 26 A, group: Southwestern Front, values: [4-4-4, 2-3-4], stacking: 2, at: 1333}
      - {name: 12 Army, face: 12 A, group: Southwestern Front, values: [4-4-4, 2-3-4], stacking: 2, at: 1434}
      - {name: 4 Mechanized, face: 4 Mc, group: Southwestern Front, kind: armour, values: [4-3-5, 2-1-5], stacking: 1, at: Lvov}
      - {name: 9 Mechanized, face: 9 Mc, group: Southwestern Front, kind: armour, values: [2-2-5], stacking: 1, at: Rovno}
      # Southern Front
      - {name: 18 Soviet, face: 18 A, group: Southern Front, values: [4-4-4, 2-3-4], stacking: 2, at: 1736}
      - {name: 9 Soviet, face: 9 A, group: Southern Front, values: [5-6-4, 3-4-4], stacking: 2, at: Kishinev}
      - {name: 2 Cavalry, face: 2 Cv, group: Southern Front, values: [2-2-5], stacking: 1, at: 1940}
      - {name: 2 Mechanized, face: 2 Mc, group: Southern Front, kind: armour, values: [2-2-5], stacking: 1, at: 2037}
      # The Stavka's reserve
      - {name: 16 Army, face: 16 A, group: Stavka Reserve, values: [5-6-4, 3-4-4], stacking: 2, at: Orel}
      - {name: 19 Army, face: 19 A, group: Stavka Reserve, values: [4-4-4, 2-3-4], stacking: 2, at: Kiev}
      - {name: 20 Army, face: 20 A, group: Stavka Reserve, values: [5-6-4, 3-4-4], stacking: 2, at: Smolensk}
      - {name: 21 Army, face: 21 A, group: Stavka Reserve, values: [4-4-4, 2-3-4], stacking: 2, at: Gomel}
      - {name: 22 Army, face: 22 A, group: Stavka Reserve, values: [4-4-4, 2-3-4], stacking: 2, at: Velikiye Luki}
      - {name: 7 Mechanized, face: 7 Mc, group: Stavka Reserve, kind: armour, values: [4-3-5, 2-1-5], stacking: 1, at: Moscow}
      # Summer and autumn 1941
      - {name: 24 Army, face: 24 A, group: Western Front, values: [5-6-4, 3-4-4], stacking: 2, at: Vyazma, turn: 2}
      - {name: 28 Army, face: 28 A, group: Western Front, values: [5-6-4, 3-4-4], stacking: 2, at: Bryansk, turn: 2}
      - {name: 30 Army, face: 30 A, group: Western Front, values: [5-6-4, 3-4-4], stacking: 2, at: Rzhev, turn: 3}
      - {name: Coastal Army, face: Coast, group: Southern Front, values: [4-7-4, 2-4-4], stacking: 2, at: Odessa, turn: 3}
      - {name: 34 Army, face: 34 A, group: Baltic Front, values: [4-5-4, 2-3-4], stacking: 2, at: Demyansk, turn: 4}
      - {name: 38 Army, face: 38 A, group: Southwestern Front, values: [5-6-4, 3-4-4], stacking: 2, at: Kremenchug, turn: 4}
      - {name: 42 Army, face: 42 A, group: Northern Front, values: [4-7-4, 2-4-4], stacking: 2, at: Leningrad, turn: 5}
      - {name: 40 Army, face: 40 A, group: Southwestern Front, values: [5-6-4, 3-4-4], stacking: 2, at: Kursk, turn: 5}
      - {name: 51 Army, face: 51 A, group: Southern Front, values: [4-5-4, 2-3-4], stacking: 2, at: Sevastopol, turn: 6}
      - {name: 54 Army, face: 54 A, group: Northern Front, values: [5-6-4, 3-4-4], stacking: 2, at: Tikhvin, turn: 6}
      - {name: 50 Army, face: 50 A, group: Western Front, values: [5-6-4, 3-4-4], stacking: 2, at: Tula, turn: 7}
      - {name: 33 Army, face: 33 A, group: Western Front, values: [5-6-4, 3-4-4], stacking: 2, at: Moscow, turn: 8}
      - {name: 56 Army, face: 56 A, group: Southern Front, values: [5-6-4, 3-4-4], stacking: 2, at: Rostov, turn: 9}
      # The winter of 1941
      - {name: 1 Guards Cavalry, face: 1 GCv, group: Stavka Reserve, values: [4-3-5, 2-2-5], stacking: 1, at: Ryazan, turn: 10}
      - {name: 1 Shock, face: 1 Sh, group: Stavka Reserve, values: [8-7-4, 4-4-4], stacking: 2, at: Moscow, turn: 11}
      - {name: 2 Shock, face: 2 Sh, group: Stavka Reserve, values: [8-7-4, 4-4-4], stacking: 2, at: Vologda, turn: 12}
      - {name: 3 Shock, face: 3 Sh, group: Stavka Reserve, values: [8-7-4, 4-4-4], stacking: 2, at: Yaroslavl, turn: 12}
      # 1942
      - {name: Moscow Garrison, face: Mos, values: [0-14-1, 0-8-1], stacking: 0, at: Moscow, turn: 14}
      - {name: 7 Tank Corps, face: 7 TC, group: Stavka Reserve, kind: armour, values: [4-3-5, 2-2-5], stacking: 1, at: Gorky, turn: 20}
      - {name: 5 Tank, face: 5 Tk, group: Stavka Reserve, kind: armour, values: [7-5-5, 4-3-5], stacking: 2, at: Voronezh, turn: 24}
      - {name: 62 Army, face: 62 A, group: Stavka Reserve, values: [5-7-4, 3-4-4], stacking: 2, at: Stalingrad, turn: 26}
      - {name: 1 Guards, face: 1 Gd, group: Stavka Reserve, values: [8-8-4, 4-4-4], stacking: 2, at: Saratov, turn: 28}
      - {name: 3 Guards Tank, face: 3 GT, group: Stavka Reserve, kind: armour, values: [12-8-6, 6-4-6], stacking: 2, at: Moscow, turn: 34}
      - {name: 2 Guards, face: 2 Gd, group: Stavka Reserve, values: [10-9-4, 6-5-4], stacking: 2, at: Tambov, turn: 32}
      - {name: 5 Shock, face: 5 Sh, group: Stavka Reserve, values: [8-8-4, 4-4-4], stacking: 2, at: Saratov, turn: 36}
      - {name: 5 Rail, face: 5 Rl, engineer: true, values: [0-1-5], stacking: 0, at: Moscow, turn: 34}
      - {name: 6 Rail, face: 6 Rl, engineer: true, values: [0-1-5], stacking: 0, at: Saratov, turn: 36}
      # 1943
      - {name: 2 Tank, face: 2 Tk, group: Stavka Reserve, kind: armour, values: [12-8-6, 6-4-6], stacking: 2, at: Gorky, turn: 39}
      - {name: 1 Guards Tank, face: 1 GT, group: Stavka Reserve, kind: armour, values: [12-8-6, 6-4-6], stacking: 2, at: Moscow, turn: 41}
      - {name: 6 Guards, face: 6 Gd, group: Stavka Reserve, values: [10-9-4, 6-5-4], stacking: 2, at: Penza, turn: 44}
      - {name: 11 Guards, face: 11 Gd, group: Stavka Reserve, values: [10-9-4, 6-5-4], stacking: 2, at: Moscow, turn: 46}
      - {name: 4 Tank, face: 4 Tk, group: Stavka Reserve, kind: armour, values: [12-8-6, 6-4-6], stacking: 2, at: Gorky, turn: 50}
      - {name: 7 Rail, face: 7 Rl, engineer: true, values: [0-1-5], stacking: 0, at: Gorky, turn: 50}
      - {name: 5 Guards, face: 5 Gd, group: Stavka Reserve, values: [10-9-4, 6-5-4], stacking: 2, at: Saratov, turn: 52}
      # 1944
      - {name: 6 Tank, face: 6 Tk, group: Stavka Reserve, kind: armour, values: [12-8-6, 6-4-6], stacking: 2, at: Kuibyshev, turn: 63}
      - {name: 1 Polish, face: 1 Pol, group: Stavka Reserve, values: [8-8-4, 4-4-4], stacking: 2, at: Moscow, turn: 74}
    air:
      - {name: 7 PVO, role: fighter, values: 3-1-6, at: Leningrad}
      - {name: 6 BAD, role: bomber, values: 1-2-10, at: Riga}
      - {name: 43 IAD, role: fighter, values: 3-1-6, at: Minsk}
      - {name: 13 BAD, role: bomber, values: 1-3-10, at: Smolensk}
      - {name: 15 IAD, role: fighter, values: 3-1-6, at: Lvov}
      - {name: 62 BAD, role: bomber, values: 1-3-10, at: Kiev}
      - {name: 21 IAD, role: fighter, values: 3-1-6, at: Odessa}
      - {name: 6 PVO, role: fighter, values: 4-0-6, at: Moscow}
      - {name: 1 TAD, role: transport, values: 0-0-12, at: Moscow}
      - {name: 1 ShAD, role: bomber, values: 2-4-7, at: Gorky, turn: 11}
      - {name: 16 Air, role: fighter, values: 5-2-7, at: Saratov, turn: 29}
      - {name: 2 Air, role: bomber, values: 3-6-8, at: Kazan, turn: 42}
      - {name: 17 Air, role: fighter, values: 5-2-7, at: Kuibyshev, turn: 50}
      - {name: 1 Air, role: bomber, values: 3-6-8, at: Moscow, turn: 68}
