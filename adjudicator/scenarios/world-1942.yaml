# docs/authoring/scenarios.md explains each key.
format: 1
family: area
name: world-1942
title: The world war from 1942
summary: >-
  Six powers from the spring of 1942, in the tradition of Axis & Allies. Overseas income needs convoys, hunger eats into
  the homelands, and allies do not trust each other's armies.
map: maps/world.yaml
currency: PU

victory:
  cities: {Axis: 13, Allies: 13}
  last-round: 8

units:
  - {name: infantry, short: inf, domain: land, cost: 4, attack: 1, defence: 2, move: 1, infantry: true, supportable: true, transport-size: 2}
  - {name: artillery, short: art, domain: land, cost: 6, attack: 2, defence: 2, move: 1, artillery: true, transport-size: 3}
  - {name: tank, short: arm, domain: land, cost: 9, attack: 3, defence: 3, move: 2, blitz: true, transport-size: 3}
  - {name: AA gun, short: aa, domain: land, cost: 7, move: 1, anti-aircraft: true, special: true, transport-size: 3}
  - {name: fighter, short: ftr, domain: air, cost: 15, attack: 3, defence: 4, move: 4, carrier-size: 1}
  - {name: bomber, short: bmb, domain: air, cost: 18, attack: 4, defence: 1, move: 6, bombing: true, light-bomber: true}
  - {name: transport, short: trn, domain: sea, cost: 8, move: 2, transport-capacity: 5}
  - {name: submarine, short: sub, domain: sea, cost: 9, attack: 2, defence: 1, move: 2, submarine: true}
  - {name: destroyer, short: dd, domain: sea, cost: 12, attack: 2, defence: 2, move: 2, destroyer: true}
  - {name: cruiser, short: ca, domain: sea, cost: 18, attack: 3, defence: 3, move: 2, bombard: true}
  - {name: carrier, short: cv, domain: sea, cost: 21, attack: 1, defence: 2, move: 2, carrier-capacity: 2}
  - {name: battleship, short: bb, domain: sea, cost: 30, attack: 4, defence: 4, move: 2, hit-points: 2, bombard: true}
  - {name: factory, short: ic, domain: land, cost: 24, factory: true}

powers:
  - seat: germany
    title: Germany
    aliases: [Germans, German]
    side: Axis
    capital: East Germany
    money: 25
    briefing: >-
      You have the strongest army, and little money until round 4. Take Leningrad and Stalingrad before the Allies' wealth tells,
      and choose between feeding Europe by sea and letting it starve.
    sample:
      - BUY 4 infantry, 1 tank
      - MOVE 8 inf, 3 art, 4 tanks from Ukraine to Donets
      - ATTACK Donets retreat when 2 land units left
      - NONCOMBAT
      - MOVE 3 inf from Poland to Ukraine
      - PLACE 4 infantry, 1 tank in East Germany
      - STARVE Poland
    holds:
      - {at: East Germany, value: 20, city: Berlin, units: "4 inf, 1 art, 1 tank, 1 fighter, 1 bomber, 1 aa, 1 factory"}
      - {at: West Germany, value: 20, units: "4 inf, 1 art, 1 tank, 1 fighter, 1 aa, 1 factory"}
      - {at: Austria, value: 8, units: "3 inf, 1 tank"}
      - {at: Western Europe, value: 8, city: Paris, units: "7 inf, 2 art, 1 tank, 2 fighters, 1 aa"}
      - {at: Southern France, value: 4, units: 2 inf}
      - {at: Northern Italy, value: 8, units: "2 inf, 1 art, 1 factory"}
      - {at: Southern Italy, value: 5, city: Rome, units: "4 inf, 1 art, 1 fighter"}
      - {at: Poland, value: 5, units: "4 inf, 1 art, 1 tank, 1 fighter"}
      - {at: Hungary, value: 3, units: 3 inf}
      - {at: Yugoslavia, value: 2, units: 2 inf}
      - {at: Romania, value: 5, units: "4 inf, 1 art, 1 tank"}
      - {at: Bulgaria, value: 2, units: 1 inf}
      - {at: Greece, value: 2, units: 2 inf}
      - {at: Denmark, value: 2, units: 1 inf}
      - {at: Norway, value: 3, units: "3 inf, 1 fighter"}
      - {at: Finland, value: 2, units: "4 inf, 1 art"}
      - {at: Baltic States, value: 2, units: "6 inf, 2 art, 2 tanks"}
      - {at: Belorussia, value: 2, units: "6 inf, 2 art, 2 tanks, 1 fighter"}
      - {at: Ukraine, value: 3, city: Kiev, units: "8 inf, 3 art, 4 tanks, 1 fighter"}
      - {at: Libya, value: 1, units: "4 inf, 1 art, 2 tanks"}
      - {at: Algeria, value: 1, units: 1 inf}
      - {at: Morocco, value: 1, units: 1 inf}
    forces:
      - {at: Baltic Sea, units: "1 transport, 1 submarine, 1 cruiser"}
      - {at: Norwegian Sea, units: "1 transport, 1 submarine, 1 battleship"}
      - {at: Biscay, units: "2 transports, 2 submarines, 1 destroyer"}
      - {at: Guiana Basin, units: "1 transport, 1 submarine"}
      - {at: North Atlantic, units: 2 submarines}
      - {at: Central Mediterranean, units: "1 transport, 1 destroyer, 1 battleship"}

  - seat: ussr
    title: USSR
    name: the USSR
    aliases: [Soviet Union, Soviets, Russians]
    side: Allies
    capital: Russia
    money: 57
    briefing: >-
      No ally can stand on your soil, so hold Moscow, Leningrad and Stalingrad alone. You have men to spare, and you keep
      whatever you conquer.
    sample:
      - BUY 9 infantry, 2 artillery, 1 tank
      - NONCOMBAT
      - MOVE 2 inf from Archangel to Karelia
      - PLACE 5 infantry, 2 artillery in Russia
      - PLACE 4 infantry, 1 tank in Volga
    holds:
      - {at: Russia, value: 20, city: Moscow, units: "11 inf, 3 art, 3 tanks, 2 fighters, 1 aa, 1 factory"}
      - {at: Karelia, value: 6, city: Leningrad, units: "13 inf, 3 art, 1 tank, 1 aa, 1 factory"}
      - {at: Volga, value: 10, city: Stalingrad, units: "7 inf, 2 art, 2 tanks, 1 factory"}
      - {at: West Russia, value: 4, units: "7 inf, 2 art"}
      - {at: Donets, value: 5, units: "5 inf, 1 tank"}
      - {at: Caucasus, value: 12, units: "5 inf, 1 art"}
      - {at: Urals, value: 14, units: "4 inf, 2 tanks, 1 factory"}
      - {at: Archangel, value: 4, units: "2 inf, 1 factory"}
      - {at: Murmansk, value: 2, units: 2 inf}
      - {at: Kazakhstan, value: 4, units: 1 inf}
      - {at: Turkestan, value: 3, units: 1 inf}
      - {at: Novosibirsk, value: 6, units: 1 inf}
      - {at: Siberia, value: 3, units: 2 inf}
      - {at: Yakutia, value: 1}
      - {at: Soviet Far East, value: 4, units: 4 inf}
      - {at: Kamchatka, value: 1}
    forces:
      - {at: White Sea, units: 1 submarine}

  - seat: japan
    title: Japan
    aliases: [Japanese]
    side: Axis
    capital: Japan
    money: 16
    briefing: >-
      Your fleet is at its height, and your factories are not. Push for Calcutta and through China, and keep a transport in each
      convoy zone and one off Tokyo.
    sample:
      - BUY 2 infantry, 1 transport
      - MOVE 5 inf, 2 art from China to Hunan
      - NONCOMBAT
      - PLACE 2 infantry in Manchuria
      - PLACE 1 transport in Sea of Japan
    holds:
      - {at: Japan, value: 26, city: Tokyo, units: "7 inf, 2 art, 2 tanks, 2 fighters, 1 bomber, 1 aa, 1 factory"}
      - {at: Korea, value: 3, units: 2 inf}
      - {at: Manchuria, value: 7, units: "5 inf, 1 art, 1 fighter, 1 factory"}
      - {at: Hopei, value: 3, units: "4 inf, 1 art"}
      - {at: China, value: 5, city: Shanghai, units: "6 inf, 2 art, 1 fighter"}
      - {at: Kwangtung, value: 2, units: "3 inf, 1 art"}
      - {at: French Indochina, value: 3, units: "3 inf, 1 art, 1 fighter"}
      - {at: Thailand, value: 2, units: "3 inf, 1 tank"}
      - {at: Burma, value: 2, units: "4 inf, 1 art"}
      - {at: Malaya, value: 4, city: Singapore, units: "3 inf, 1 art"}
      - {at: Formosa, value: 2, units: 1 inf}
      - {at: Okinawa, value: 1, units: 1 inf}
      - {at: Philippines, value: 3, city: Manila, units: "3 inf, 1 art"}
      - {at: Borneo, value: 5, units: 1 inf}
      - {at: East Indies, value: 6, units: 2 inf}
      - {at: Celebes, value: 1}
      - {at: Caroline Islands, value: 1, units: 2 inf}
      - {at: Iwo Jima, units: 1 inf}
      - {at: Mariana Islands, units: 1 inf}
      - {at: Marshall Islands, units: 1 inf}
      - {at: Wake Island, units: 1 inf}
      - {at: Solomon Islands, units: 1 inf}
    forces:
      - {at: Japan Trench, units: "1 transport, 1 destroyer, 1 battleship"}
      - {at: Sea of Japan, units: "2 transports, 1 cruiser"}
      - {at: East China Sea, units: 1 transport}
      - {at: South China Sea, units: "1 transport, 1 destroyer"}
      - {at: Java Sea, units: "1 transport, 1 battleship, 1 carrier, 2 fighters"}
      - {at: Caroline Basin, units: "1 transport, 1 submarine, 1 cruiser, 1 carrier, 2 fighters"}

  - seat: china
    title: China
    aliases: [Chinese]
    side: Allies
    capital: Szechwan
    money: 12
    briefing: You have men but no money. Hold Chungking, and take Shanghai back if Japan looks away.
    sample:
      - BUY 3 infantry
      - NONCOMBAT
      - PLACE 3 infantry in Szechwan
    holds:
      - {at: Szechwan, value: 4, units: "10 inf, 2 art, 1 fighter, 1 factory"}
      - {at: Hunan, value: 3, units: 5 inf}
      - {at: Yunnan, value: 2, units: 5 inf}
      - {at: Shensi, value: 2, units: 5 inf}
      - {at: Sinkiang, value: 1, units: 1 inf}

  - seat: uk
    title: UK
    name: the UK
    aliases: [British, Britain, United Kingdom]
    side: Allies
    capital: United Kingdom
    money: 35
    briefing: >-
      Feed London through the Iceland Basin, hold Cairo and Calcutta, and open a second front with the USA, the one ally whose
      troops may stand beside yours.
    sample:
      - BUY 4 infantry, 1 artillery, 1 destroyer
      - NONCOMBAT
      - PLACE 4 infantry, 1 artillery in India
      - PLACE 1 destroyer in Iceland Basin
    holds:
      - {at: United Kingdom, value: 26, city: London, units: "5 inf, 2 art, 1 tank, 3 fighters, 1 bomber, 1 aa, 1 factory"}
      - {at: Canada, value: 9, units: "1 inf, 1 tank, 1 factory"}
      - {at: Western Canada, value: 3}
      - {at: Iceland}
      - {at: Gibraltar, value: 1, units: 1 inf}
      - {at: Egypt, value: 3, city: Cairo, units: "6 inf, 1 art, 1 tank, 1 fighter"}
      - {at: Levant, value: 1, units: 1 inf}
      - {at: Iraq, value: 2, units: 1 inf}
      - {at: Persia, value: 1, units: 1 inf}
      - {at: Southern Iran, value: 2}
      - {at: Sudan, units: 1 inf}
      - {at: Ethiopia}
      - {at: East Africa, value: 1, units: 1 inf}
      - {at: Nigeria, value: 1}
      - {at: French West Africa}
      - {at: French Equatorial Africa}
      - {at: Belgian Congo, value: 1}
      - {at: Rhodesia, value: 1}
      - {at: Madagascar}
      - {at: South Africa, value: 4, units: 2 inf}
      - {at: Punjab, value: 3, units: 2 inf}
      - {at: India, value: 9, city: Calcutta, units: "8 inf, 1 art, 1 fighter, 1 aa, 1 factory"}
      - {at: Ceylon, value: 1}
      - {at: New Guinea, value: 1, units: 1 inf}
      - {at: Australia, value: 6, city: Sydney, units: "4 inf, 1 art, 1 fighter"}
      - {at: Western Australia, value: 2, units: 1 inf}
      - {at: New Zealand, value: 2, units: 1 inf}
    forces:
      - {at: Iceland Basin, units: "1 transport, 1 destroyer, 1 battleship"}
      - {at: Western Approaches, units: "1 transport, 1 destroyer, 1 cruiser"}
      - {at: Gulf of Guinea, units: 1 transport}
      - {at: Mozambique Channel, units: 1 transport}
      - {at: Red Sea, units: "1 destroyer, 1 cruiser"}
      - {at: Bay of Bengal, units: "1 transport, 1 carrier, 1 fighter"}
      - {at: Tasman Sea, units: "1 transport, 1 cruiser"}

  - seat: usa
    title: USA
    name: the USA
    aliases: [US, Americans, United States]
    side: Allies
    capital: Eastern USA
    money: 71
    briefing: >-
      You are the richest power and the furthest from the war. Build transports and the ships to guard them, take Paris, Rome or
      Manila, and lend what you cannot carry.
    sample:
      - BUY 4 infantry, 2 tanks, 3 transports
      - LEND 12 from Eastern USA to UK
      - NONCOMBAT
      - PLACE 4 infantry, 2 tanks in Eastern USA
      - PLACE 3 transports in Eastern Seaboard
    holds:
      - {at: Eastern USA, value: 45, city: Washington, units: "3 inf, 1 art, 1 tank, 1 fighter, 1 bomber, 1 aa, 1 factory"}
      - {at: Central USA, value: 30, units: 1 inf}
      - {at: Western USA, value: 38, city: San Francisco, units: "3 inf, 1 fighter, 1 aa, 1 factory"}
      - {at: Alaska, value: 3, units: 1 inf}
      - {at: Mexico, value: 4}
      - {at: Panama, value: 3, units: 1 inf}
      - {at: West Indies, value: 2}
      - {at: Brazil, value: 5}
      - {at: Greenland}
      - {at: Hawaii, value: 4, units: "2 inf, 1 fighter"}
      - {at: Midway, value: 1, units: 1 inf}
    forces:
      - {at: Eastern Seaboard, units: "2 transports, 1 destroyer, 1 cruiser"}
      - {at: Caribbean Sea, units: "1 transport, 1 destroyer"}
      - {at: Gulf of Panama, units: 1 transport}
      - {at: California Coast, units: "1 transport, 1 destroyer, 1 battleship"}
      - {at: Gulf of Alaska, units: 1 transport}
      - {at: Hawaiian Waters, units: "1 transport, 1 submarine, 1 cruiser, 1 carrier, 2 fighters"}
      - {at: North Pacific, units: 1 transport}

neutrals:
  - {at: Sweden, value: 4, units: "6 inf, 1 art"}
  - {at: Switzerland, value: 2, units: 6 inf}
  - {at: Spain, value: 4, units: "8 inf, 2 art"}
  - {at: Ireland, value: 1, units: 2 inf}
  - {at: Turkey, value: 4, units: "9 inf, 2 art"}
  - {at: Saudi Arabia, value: 2, units: 2 inf}
  - {at: Afghanistan, value: 1, units: 4 inf}
  - {at: Mongolia, value: 1, units: 3 inf}
  - {at: Angola, value: 1, units: 1 inf}
  - {at: Mozambique, value: 1, units: 1 inf}
  - {at: Colombia, value: 2, units: 2 inf}
  - {at: French Guyana, units: 1 inf}
  - {at: Peru, value: 1, units: 2 inf}
  - {at: Argentina, value: 3, units: 4 inf}

income:
  # Each power's starting money is its territories less the penalty before round 1.
  powers:
    - power: germany
      penalties: [78, 62, 36, 12]
      manpower: 13
      manpower-from: {East Germany: 3, West Germany: 3, Austria: 1, Northern Italy: 1, Southern Italy: 1, Hungary: 1, Romania: 1, Finland: 1, Baltic States: 1}
    - power: ussr
      penalties: [30, 24, 12, 6]
      manpower: 22
      manpower-from: {Russia: 4, Karelia: 2, Volga: 2, West Russia: 2, Donets: 2, Caucasus: 2, Urals: 2, Archangel: 1, Kazakhstan: 1, Turkestan: 1,
        Novosibirsk: 1, Siberia: 1, Soviet Far East: 1}
    - power: japan
      penalties: [60, 48, 30, 12]
      manpower: 6
      manpower-from: {Japan: 3, Korea: 1, Manchuria: 1, Thailand: 1}
    - power: china
      manpower: 6
      manpower-from: {Szechwan: 2, Hunan: 1, Yunnan: 1, Shensi: 1, Sinkiang: 1}
    - power: uk
      penalties: [40, 32, 20, 8]
      manpower: 7
      manpower-from: {UK: 2, India: 2, Canada: 1, Australia: 1, South Africa: 1}
    - power: usa
      penalties: [54, 30, 18, 6]
      manpower: 7
      manpower-from: {Eastern USA: 3, Central USA: 2, Western USA: 2}
  convoys:
    - {zones: [Iceland Basin], territories: [Iceland, Greenland]}
    - {zones: [Norwegian Sea], territories: [Norway]}
    - {zones: [Western Approaches], territories: [Ireland]}
    - {zones: [Caribbean Sea], territories: [West Indies, Mexico]}
    - {zones: [Caribbean Sea, Gulf of Panama], territories: [Panama]}
    - {zones: [Gulf of Guinea], territories: [French West Africa, Nigeria, French Equatorial Africa, Belgian Congo, Angola]}
    - {zones: [Mozambique Channel], territories: [East Africa, Mozambique, Madagascar]}
    - {zones: [Mozambique Channel], through: East Africa, territories: [Rhodesia]}
    - {zones: [Red Sea], territories: [Sudan, Ethiopia]}
    - {zones: [Bay of Bengal], territories: [Ceylon]}
    - {zones: [Java Sea], territories: [East Indies, Borneo, Celebes]}
    - {zones: [South China Sea], territories: [Philippines]}
    - {zones: [East China Sea], territories: [Formosa, Okinawa]}
    - {zones: [Bonin Sea], territories: [Iwo Jima]}
    - {zones: [Mariana Trench], territories: [Mariana Islands]}
    - {zones: [Caroline Basin], territories: [Caroline Islands]}
    - {zones: [Coral Sea], territories: [New Guinea, Solomon Islands]}
    - {zones: [Tasman Sea], territories: [New Zealand]}
    - {zones: [Central Pacific], territories: [Marshall Islands]}
    - {zones: [Western Pacific], territories: [Wake Island]}
    - {zones: [North Pacific], territories: [Midway]}
    - {zones: [Hawaiian Waters], territories: [Hawaii]}
    - {zones: [Gulf of Alaska], territories: [Alaska]}

food:
  - {power: germany, zone: Guiana Basin, transports: 1, most: 3, rule: IN-9, continent: Europe, or-began: ussr}
  - {power: germany, zone: Biscay, transports: 2, most: 10, rule: IN-9, continent: Europe, or-began: ussr}
  - {power: japan, zone: Japan Trench, transports: 1, most: 5, rule: IN-11, starves: Japan}
  - {power: uk, zone: Iceland Basin, transports: 1, most: 4, rule: IN-12, starves: UK}

diplomacy:
  open-to-each-other: [uk, usa]
  liberates-nothing: ussr
  lend-per-transport: 6
  lend-per-turn: 12
