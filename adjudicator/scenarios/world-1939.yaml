# docs/authoring/scenarios.md explains each key.
format: 1
family: area
name: world-1939
title: The world war from 1939
summary: >-
  Eight powers from September 1939, in the tradition of Axis & Allies, with a merchant marine that must be kept afloat.
  The USSR and the USA start at peace.
map: maps/world.yaml
currency: IPC

victory:
  cities: {Axis: 13, Allies: 14}
  last-round: 10

units:
  - {name: infantry, short: inf, domain: land, cost: 3, attack: 1, defence: 2, move: 1, infantry: true, supportable: true, transport-size: 2}
  - {name: artillery, short: art, domain: land, cost: 4, attack: 2, defence: 2, move: 1, artillery: true, transport-size: 3}
  - {name: tank, short: arm, domain: land, cost: 6, attack: 3, defence: 3, move: 2, blitz: true, transport-size: 3}
  - {name: heavy tank, short: hvy, domain: land, cost: 9, attack: 4, defence: 4, move: 2, blitz: true, special: true, transport-size: 3}
  - {name: AA gun, short: aa, domain: land, cost: 5, move: 1, anti-aircraft: true, special: true, transport-size: 3}
  - {name: fighter, short: ftr, domain: air, cost: 10, attack: 3, defence: 4, move: 4, carrier-size: 1}
  - {name: bomber, aliases: [light bomber], short: bmb, domain: air, cost: 12, attack: 4, defence: 1, move: 6, bombing: true, light-bomber: true}
  - {name: heavy bomber, short: hb, domain: air, cost: 20, attack: 4, attack-dice: 2, defence: 1, move: 6, bombing: true, heavy-bomber: true}
  - {name: transport, short: trn, domain: sea, cost: 7, move: 2, transport-capacity: 5}
  - {name: submarine, short: sub, domain: sea, cost: 6, attack: 2, defence: 1, move: 2, submarine: true}
  - {name: escort, short: esc, domain: sea, cost: 6, attack: 1, defence: 2, move: 3, escort: true}
  - {name: destroyer, short: dd, domain: sea, cost: 8, attack: 2, defence: 2, move: 2, destroyer: true}
  - {name: cruiser, short: ca, domain: sea, cost: 12, attack: 3, defence: 3, move: 2, bombard: true}
  - {name: carrier, short: cv, domain: sea, cost: 14, attack: 1, defence: 2, move: 2, carrier-capacity: 2}
  - {name: battleship, short: bb, domain: sea, cost: 20, attack: 4, defence: 4, move: 2, hit-points: 2, bombard: true}
  - {name: freighter, short: frt, domain: sea, cost: 4, move: 3, freighter: true}
  - {name: factory, short: ic, domain: land, cost: 15, factory: true}

powers:
  - seat: germany
    title: Germany
    aliases: [Germans, German]
    side: Axis
    capital: East Germany
    money: 32
    briefing: >-
      Take Warsaw and Paris while the USSR and the USA are at peace, and then turn east for Kiev, Leningrad and Stalingrad.
      Every freighter that your submarines sink costs its owner 5% of its income until it is replaced.
    sample:
      - BUY 4 infantry, 2 artillery, 2 tanks
      - MOVE 6 inf, 2 art, 2 tanks from East Germany to Poland
      - MOVE 2 fighters from East Germany to Poland land East Germany
      - RAID Western Approaches with 2 submarines from North Atlantic
      - NONCOMBAT
      - PLACE 4 infantry, 2 artillery, 2 tanks in West Germany
    holds:
      - {at: East Germany, value: 11, city: Berlin, units: "8 inf, 3 art, 3 tanks, 2 fighters, 1 bomber, 1 aa, 1 factory"}
      - {at: West Germany, value: 11, units: "10 inf, 4 art, 5 tanks, 3 fighters, 1 bomber, 1 aa, 1 factory"}
      - {at: Austria, value: 4, units: "5 inf, 1 art, 2 tanks"}
      - {at: Hungary, value: 2, units: 3 inf}
      - {at: Romania, value: 4, units: "3 inf, 1 art"}
    forces:
      - {at: Baltic Sea, units: "1 transport, 1 submarine, 1 cruiser, 1 battleship"}
      - {at: North Atlantic, units: 2 submarines}
      - {at: Azores, units: 2 submarines}

  - seat: ussr
    title: USSR
    name: the USSR
    aliases: [Soviet Union, Soviets, Russians]
    side: Allies
    capital: Russia
    money: 24
    peace: {joins: 4}
    briefing: >-
      You are at peace until round 4, unless you are attacked. Build an army, hold Moscow, Leningrad and Stalingrad, and keep
      Murmansk or Archangel open for aid.
    sample:
      - BUY 8 infantry
      - NONCOMBAT
      - MOVE 2 inf from Russia to West Russia
      - PLACE 8 infantry in Russia
    holds:
      - {at: Russia, value: 8, city: Moscow, units: "6 inf, 2 art, 2 tanks, 2 fighters, 1 aa, 1 factory"}
      - {at: Karelia, value: 3, city: Leningrad, units: "7 inf, 2 art, 1 factory"}
      - {at: Volga, value: 4, city: Stalingrad, units: "4 inf, 1 factory"}
      - {at: Ukraine, value: 3, city: Kiev, units: "5 inf, 1 art, 1 tank"}
      - {at: Belorussia, value: 1, units: 2 inf}
      - {at: West Russia, value: 1, units: 1 inf}
      - {at: Donets, value: 3, units: 2 inf}
      - {at: Caucasus, value: 4, units: 2 inf}
      - {at: Murmansk, value: 1, units: 1 inf}
      - {at: Archangel, value: 1, units: 1 inf}
      - {at: Urals, value: 4, units: "6 inf, 2 art, 2 tanks"}
      - {at: Kazakhstan, value: 2}
      - {at: Turkestan}
      - {at: Novosibirsk, value: 2}
      - {at: Siberia, value: 1, units: 2 inf}
      - {at: Yakutia}
      - {at: Soviet Far East, value: 1, units: 4 inf}
      - {at: Kamchatka}
    forces:
      - {at: White Sea, units: 1 submarine}

  - seat: japan
    title: Japan
    aliases: [Japanese]
    side: Axis
    capital: Japan
    money: 25
    briefing: >-
      Break China, and take Singapore, Manila and the rich islands of the south before the USA is ready. Your six freighters
      are an easy target once it is.
    sample:
      - BUY 3 infantry, 2 artillery, 1 transport
      - MOVE 4 inf, 1 art from China to Hunan
      - MOVE 3 inf from Hopei to Hunan
      - NONCOMBAT
      - MOVE 1 inf, 1 tank from Japan to China by sea
      - PLACE 3 infantry, 2 artillery in Japan
      - PLACE 1 transport in Sea of Japan
    holds:
      - {at: Japan, value: 12, city: Tokyo, units: "7 inf, 2 art, 1 tank, 2 fighters, 1 bomber, 1 aa, 1 factory"}
      - {at: China, value: 3, city: Shanghai, units: "5 inf, 2 art, 1 fighter"}
      - {at: Hopei, value: 2, units: "4 inf, 1 art"}
      - {at: Manchuria, value: 3, units: "5 inf, 1 art, 1 tank, 1 fighter"}
      - {at: Korea, value: 2, units: 1 inf}
      - {at: Formosa, value: 1, units: 1 inf}
      - {at: Okinawa, value: 1, units: 1 inf}
      - {at: Iwo Jima}
      - {at: Mariana Islands, units: 1 inf}
      - {at: Caroline Islands, value: 1, units: 2 inf}
      - {at: Marshall Islands, units: 1 inf}
    forces:
      - {at: Sea of Japan, units: "2 transports, 1 destroyer, 1 battleship"}
      - {at: East China Sea, units: "1 transport, 1 escort, 1 cruiser, 1 carrier, 2 fighters"}
      - {at: Caroline Basin, units: "1 submarine, 1 destroyer, 1 battleship"}

  - seat: uk
    title: UK
    name: the UK
    aliases: [British, Britain, United Kingdom]
    side: Allies
    capital: United Kingdom
    money: 32
    briefing: >-
      Hold London, Cairo and Calcutta until the USSR and the USA come in. Nine freighters carry 45% of your income, so escort
      them and replace what is sunk.
    sample:
      - BUY 4 infantry, 2 escorts, 1 destroyer
      - NONCOMBAT
      - ESCORT freighter 1 with 1 escort
      - PLACE 4 infantry in UK
      - PLACE 2 escorts, 1 destroyer in Western Approaches
    holds:
      - {at: United Kingdom, value: 8, city: London, units: "4 inf, 2 art, 1 tank, 2 fighters, 1 bomber, 1 aa, 1 factory"}
      - {at: Canada, value: 3, units: "1 inf, 1 tank, 1 factory"}
      - {at: Western Canada, value: 1}
      - {at: Iceland}
      - {at: Gibraltar, units: 1 inf}
      - {at: Egypt, value: 2, city: Cairo, units: "5 inf, 1 art, 1 tank"}
      - {at: Levant, value: 1, units: 1 inf}
      - {at: Iraq, value: 1}
      - {at: Sudan, units: 1 inf}
      - {at: East Africa, value: 1, units: 1 inf}
      - {at: Nigeria, value: 1}
      - {at: Belgian Congo, value: 1}
      - {at: Rhodesia}
      - {at: South Africa, value: 2, units: 1 inf}
      - {at: Punjab, value: 1, units: 1 inf}
      - {at: India, value: 3, city: Calcutta, units: "5 inf, 1 art, 1 fighter, 1 factory"}
      - {at: Ceylon, value: 1}
      - {at: Burma, value: 1, units: 1 inf}
      - {at: Malaya, value: 2, city: Singapore, units: 4 inf}
      - {at: Kwangtung, value: 1, units: 1 inf}
      - {at: Borneo, value: 2}
      - {at: New Guinea}
      - {at: Solomon Islands}
      - {at: Australia, value: 2, city: Sydney, units: 2 inf}
      - {at: Western Australia}
      - {at: New Zealand, value: 1, units: 1 inf}
    forces:
      - {at: North Sea, units: "1 destroyer, 1 cruiser, 1 battleship"}
      - {at: Western Approaches, units: "1 transport, 1 escort"}
      - {at: Grand Banks, units: "1 transport, 1 destroyer"}
      - {at: Eastern Mediterranean, units: "1 destroyer, 1 carrier, 1 fighter"}
      - {at: Bay of Bengal, units: "1 transport, 1 cruiser"}

  - seat: france
    title: France
    aliases: [French]
    side: Allies
    capital: Western Europe
    money: 14
    briefing: >-
      Make Germany pay for Paris. If it falls you collect nothing until an ally frees it, but your colonies and your fleet fight on.
    sample:
      - BUY 2 infantry, 2 artillery
      - NONCOMBAT
      - MOVE 1 inf from Southern France to Western Europe
      - PLACE 2 infantry, 2 artillery in Western Europe
    holds:
      - {at: Western Europe, value: 7, city: Paris, units: "7 inf, 2 art, 1 tank, 1 fighter, 1 factory"}
      - {at: Southern France, value: 3, units: "3 inf, 1 art"}
      - {at: Algeria, value: 1, units: 1 inf}
      - {at: Morocco, value: 1, units: 1 inf}
      - {at: French West Africa, value: 1}
      - {at: French Equatorial Africa}
      - {at: Madagascar}
      - {at: French Guyana}
      - {at: French Indochina, value: 2, units: 1 inf}
    forces:
      - {at: Western Mediterranean, units: "1 destroyer, 1 cruiser"}

  - seat: italy
    title: Italy
    aliases: [Italians, Italian]
    side: Axis
    capital: Southern Italy
    money: 12
    briefing: Win the Mediterranean, take Cairo, and guard Rome and Germany's southern flank.
    sample:
      - BUY 2 infantry, 1 tank
      - NONCOMBAT
      - MOVE 1 inf, 1 art from Southern Italy to Libya by sea
      - PLACE 2 infantry, 1 tank in Southern Italy
    holds:
      - {at: Southern Italy, value: 5, city: Rome, units: "4 inf, 1 art, 1 fighter, 1 aa, 1 factory"}
      - {at: Northern Italy, value: 5, units: "4 inf, 1 art, 1 tank, 1 bomber, 1 factory"}
      - {at: Libya, value: 1, units: "4 inf, 1 art, 1 tank"}
      - {at: Ethiopia, value: 1, units: 2 inf}
    forces:
      - {at: Central Mediterranean, units: "1 transport, 1 submarine, 1 destroyer, 1 cruiser, 1 battleship"}

  - seat: china
    title: China
    aliases: [Chinese]
    side: Allies
    capital: Szechwan
    money: 9
    briefing: Keep as much of Japan's army busy as you can, and take Shanghai back if it looks away.
    sample:
      - BUY 3 infantry
      - NONCOMBAT
      - PLACE 3 infantry in Szechwan
    holds:
      - {at: Szechwan, value: 5, units: "7 inf, 2 art, 1 fighter, 1 factory"}
      - {at: Hunan, value: 2, units: 4 inf}
      - {at: Yunnan, value: 2, units: 3 inf}
      - {at: Shensi, value: 1, units: 2 inf}
      - {at: Sinkiang, value: 1, units: 1 inf}

  - seat: usa
    title: USA
    name: the USA
    aliases: [US, Americans, United States]
    side: Allies
    capital: Eastern USA
    money: 18
    peace: {joins: 5, may-declare: 4}
    briefing: >-
      You are at peace, with 18 a round and a fund for freighters, until you declare war in round 4 or are attacked. Then you are
      the richest power, and must carry that wealth over two oceans.
    sample:
      - BUY 1 infantry, 1 artillery, 1 transport, 1 freighter
      - NONCOMBAT
      - ASSIGN freighter 7 to Western USA-Australia
      - PLACE 1 infantry, 1 artillery in Eastern USA
      - PLACE 1 transport in Eastern Seaboard
    holds:
      - {at: Eastern USA, value: 20, city: Washington, units: "2 inf, 1 art, 1 tank, 1 fighter, 1 bomber, 1 aa, 1 factory"}
      - {at: Central USA, value: 14, units: 1 inf}
      - {at: Western USA, value: 16, units: "2 inf, 1 fighter, 1 factory"}
      - {at: Alaska, value: 1, units: 1 inf}
      - {at: Mexico, value: 2}
      - {at: Panama, value: 1}
      - {at: West Indies, value: 1}
      - {at: Greenland}
      - {at: Hawaii, value: 1, units: "2 inf, 1 fighter"}
      - {at: Midway}
      - {at: Wake Island}
      - {at: Philippines, value: 2, city: Manila, units: 3 inf}
    forces:
      - {at: Eastern Seaboard, units: "1 transport, 1 escort, 1 destroyer"}
      - {at: California Coast, units: "1 transport, 1 destroyer, 1 carrier, 1 fighter"}
      - {at: Hawaiian Waters, units: "1 submarine, 1 battleship"}

neutrals:
  - {at: Poland, value: 3, city: Warsaw, units: "4 inf, 1 art"}
  - {at: Denmark, value: 2, units: 1 inf}
  - {at: Norway, value: 3, units: 1 inf}
  - {at: Sweden, value: 3, units: "5 inf, 1 art"}
  - {at: Finland, value: 1, units: 4 inf}
  - {at: Baltic States, value: 2, units: 1 inf}
  - {at: Yugoslavia, value: 3, units: 2 inf}
  - {at: Bulgaria, value: 2, units: 1 inf}
  - {at: Greece, value: 2, units: 2 inf}
  - {at: Switzerland, value: 1, units: 5 inf}
  - {at: Spain, value: 2, units: "6 inf, 1 art"}
  - {at: Ireland, value: 1, units: 2 inf}
  - {at: Turkey, value: 2, units: "7 inf, 1 art"}
  - {at: Saudi Arabia, value: 1, units: 2 inf}
  - {at: Persia, value: 1, units: 1 inf}
  - {at: Southern Iran, value: 2, units: 1 inf}
  - {at: Afghanistan, units: 3 inf}
  - {at: Mongolia, units: 2 inf}
  - {at: Thailand, value: 2, units: 1 inf}
  - {at: East Indies, value: 4, units: 1 inf}
  - {at: Celebes, value: 2}
  - {at: Angola, units: 1 inf}
  - {at: Mozambique, units: 1 inf}
  - {at: Colombia, value: 1, units: 2 inf}
  - {at: Brazil, value: 2, units: 3 inf}
  - {at: Peru, value: 1, units: 2 inf}
  - {at: Argentina, value: 2, units: 4 inf}

merchant-marine:
  penalty-percent: 5
  prizes: [Norway, Denmark, Greece, East Indies]
  aid: {to: ussr, from: [uk, usa], ports: [Murmansk, Archangel]}
  programme: {power: usa, peace-income: 18, grant: 5, growth-rounds: 5}
  fleets:
    - power: germany
      routes:
        - {name: East Germany-Sweden, ships: 2, planned: 1, path: [East Germany, Baltic Sea, Sweden]}
        - {name: West Germany-Norway, ships: 1, path: [West Germany, Baltic Sea, North Sea, Norway]}
    - power: ussr
      routes:
        - {name: Murmansk-UK, ships: 1, path: [Murmansk, Barents Sea, Norwegian Sea, Iceland Basin, UK]}
        - {name: Archangel-UK, ships: 1, path: [Archangel, White Sea, Barents Sea, Norwegian Sea, Iceland Basin, UK]}
    - power: japan
      routes:
        - {name: Japan-Marshall Islands, ships: 1, path: [Japan, Japan Trench, Western Pacific, Central Pacific, Marshall Islands]}
        - {name: Japan-Caroline Islands, ships: 1, path: [Japan, Japan Trench, Philippine Sea, Caroline Basin, Caroline Islands]}
        - {name: Japan-Mariana Islands, ships: 1, path: [Japan, Japan Trench, Bonin Sea, Mariana Trench, Mariana Islands]}
        - {name: Japan-China, ships: 2, planned: 1, path: [Japan, Sea of Japan, East China Sea, China]}
        - {name: Japan-Thailand, ships: 1, path: [Japan, Sea of Japan, East China Sea, South China Sea, Gulf of Siam, Thailand]}
    - power: uk
      routes:
        - {name: UK-Canada, ships: 4, planned: 3, path: [UK, Western Approaches, North Atlantic, Grand Banks, Canada]}
        - name: UK-South Africa
          ships: 2
          path: [UK, Western Approaches, Biscay, Gulf of Cadiz, Cape Verde, Gulf of Guinea, South Atlantic, South Africa]
        - name: South Africa-Southern Iran
          ships: 2
          path: [South Africa, Mozambique Channel, Somali Basin, Arabian Sea, Persian Gulf, Southern Iran]
        - {name: India-Australia, ships: 1, path: [India, Bay of Bengal, Cocos Basin, Australian Bight, Australia]}
        - {name: UK-Murmansk, opens-with: ussr, path: [UK, Iceland Basin, Norwegian Sea, Barents Sea, Murmansk]}
        - {name: UK-Archangel, opens-with: ussr, path: [UK, Iceland Basin, Norwegian Sea, Barents Sea, White Sea, Archangel]}
    - power: france
      routes:
        - name: Southern France-French Guyana
          ships: 1
          path: [Southern France, Western Mediterranean, Gulf of Cadiz, Azores, Guiana Basin, French Guyana]
        - name: Southern France-French West Africa
          ships: 1
          path: [Southern France, Western Mediterranean, Gulf of Cadiz, Cape Verde, French West Africa]
    - power: italy
      routes:
        - {name: Southern Italy-Libya, ships: 1, path: [Southern Italy, Tyrrhenian Sea, Central Mediterranean, Libya]}
    - power: usa
      most: 10
      routes:
        - {name: Eastern USA-Brazil, ships: 2, planned: 1, path: [Eastern USA, Eastern Seaboard, Sargasso Sea, Guiana Basin, Brazil]}
        - name: Eastern USA-Saudi Arabia
          ships: 2
          path: [Eastern USA, Eastern Seaboard, Sargasso Sea, Guiana Basin, Brazil Basin, South Atlantic, Cape of Good Hope,
            Mozambique Channel, Somali Basin, Arabian Sea, Saudi Arabia]
        - name: Western USA-Australia
          ships: 2
          path: [Western USA, California Coast, Hawaiian Waters, South Pacific, Tasman Sea, Australia]
        - name: Eastern USA-UK
          opens-with: ussr
          planned: 2
          path: [Eastern USA, Eastern Seaboard, Grand Banks, North Atlantic, Western Approaches, UK]
        - name: Eastern USA-Murmansk
          opens-with: ussr
          planned: 2
          path: [Eastern USA, Eastern Seaboard, Grand Banks, North Atlantic, Iceland Basin, Norwegian Sea, Barents Sea, Murmansk]
        - name: Eastern USA-Archangel
          opens-with: ussr
          planned: 1
          path: [Eastern USA, Eastern Seaboard, Grand Banks, North Atlantic, Iceland Basin, Norwegian Sea, Barents Sea, White Sea, Archangel]
