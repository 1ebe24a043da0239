# The source of maps/world.yaml. Positions are [latitude, longitude]; widths and radii are in chart units.
heading: |
  The world of 1939 and 1942. Made by the globe command: docs/authoring/world-map.md says how, and explains each key.
  Coasts and most borders are from Natural Earth (public domain).

# "west" is the longitude of the join, "equator" its y, and "scale" the height of a degree there.
# A lens adds its power, across and down, to the scale at its middle.
projection:
  width: 2800
  height: 1370
  west: -157.5
  equator: 840
  scale: 7.1
  lenses:
    - {at: [49, 18], radius: 300, power: [1.2, 0.9]}
    - {at: [48, 4], radius: 120, power: [0.65, 0.55]}
    - {at: [22, 120], radius: 330, power: [0.75, 0.5]}
    - {at: [26, 62], radius: 140, power: [0.55, 0.2]}
    - {at: [0, -125], radius: 450, power: [-0.2, 0]}
# The usual distance between territories, which sizes the print.
step: 72
# Islands wholly north of this latitude are left out.
arctic: 68

# A territory is made of today's countries. Where several list the same one, each part goes to the nearest seed.
# A patch adds land, for an island or an isthmus that would be too small to see.
territories:
  - {name: United Kingdom, short: UK, aliases: [Britain, Great Britain, England, London], continent: Europe, countries: [United Kingdom], seeds: [[54.6, -4], [56, -5.5], [52, -3]], centre: [52.6, -1.5]}
  - {name: Ireland, aliases: [Eire], continent: Europe, countries: [Ireland, United Kingdom], seeds: [[54.4, -6.5]]}
  - {name: Iceland, continent: Europe, countries: [Iceland]}
  - {name: Norway, aliases: [Oslo], continent: Europe, countries: [Norway]}
  - {name: Sweden, continent: Europe, countries: [Sweden]}
  - {name: Finland, continent: Europe, countries: [Finland]}
  - {name: Denmark, continent: Europe, countries: [Denmark]}
  - {name: Western Europe, short: W Europe, aliases: [France, Northern France, Paris, Low Countries], continent: Europe, countries: [France, Belgium, Netherlands, Luxembourg], seeds: [[48, 5], [46.5, -0.5]]}
  - {name: Southern France, short: S France, aliases: [Vichy, Vichy France, Marseille], continent: Europe, countries: [France, Monaco], seeds: [[45.6, 5], [44.4, 2.2]]}
  - {name: Spain, aliases: [Portugal, Iberia], continent: Europe, countries: [Spain, Portugal, Andorra]}
  - {name: Gibraltar, continent: Europe, patches: [{width: 20, along: [[37.2, -6.2], [37.2, -3.9]]}]}
  - {name: Switzerland, short: Switz., continent: Europe, countries: [Switzerland, Liechtenstein]}
  - {name: West Germany, short: W Germany, aliases: [Western Germany, Ruhr], continent: Europe, countries: [Germany], seeds: [[53, 8.6], [50.5, 8.6], [48.8, 11]]}
  - {name: East Germany, short: E Germany, aliases: [Eastern Germany, Berlin], continent: Europe, countries: [Germany, Poland], seeds: [[53, 12.6], [51, 12.6], [53.5, 15.5], [51, 16]]}
  - {name: Austria, aliases: [Bohemia, Vienna], continent: Europe, countries: [Austria, Czechia]}
  - {name: Northern Italy, short: N Italy, aliases: [North Italy, Milan], continent: Europe, countries: [Italy], seeds: [[44.5, 11]]}
  - {name: Southern Italy, short: S Italy, aliases: [South Italy, Rome, Sicily], continent: Europe, countries: [Italy], seeds: [[41.5, 13.5], [40, 9]], patches: [{width: 7, along: [[38, 15.3], [38.3, 16]]}]}
  - {name: Poland, aliases: [Warsaw], continent: Europe, countries: [Poland, Russia, Belarus, Ukraine], seeds: [[53.5, 19.5], [51.6, 20], [53, 23.5], [50.3, 23.5]]}
  - {name: Hungary, aliases: [Slovakia, Budapest], continent: Europe, countries: [Hungary, Slovakia, Ukraine], seeds: [[47.6, 22]]}
  - {name: Yugoslavia, aliases: [Balkans, Albania], continent: Europe, countries: [Slovenia, Croatia, Bosnia and Herz., Serbia, Montenegro, Kosovo, Macedonia, Albania]}
  - {name: Romania, aliases: [Rumania, Ploesti], continent: Europe, countries: [Romania, Moldova]}
  - {name: Bulgaria, continent: Europe, countries: [Bulgaria]}
  - {name: Greece, aliases: [Athens], continent: Europe, countries: [Greece]}
  - {name: Baltic States, aliases: [Baltics, Riga], continent: Europe, countries: [Estonia, Latvia, Lithuania]}
  - {name: Belorussia, aliases: [Belarus, Byelorussia, Minsk], continent: Europe, countries: [Belarus], seeds: [[53.5, 26.5]]}
  - {name: Ukraine, aliases: [Kiev], continent: Europe, countries: [Ukraine], seeds: [[49.6, 27.5], [48, 26], [51, 32], [47.5, 31.5]]}
  - {name: Donets, aliases: [Kharkov, Crimea, Rostov], continent: Europe, countries: [Ukraine, Russia], seeds: [[49.5, 37], [46, 35], [48.5, 39.5]]}
  - {name: Murmansk, aliases: [Kola], continent: Europe, countries: [Russia], seeds: [[68, 33], [67.3, 39]]}
  - {name: Karelia, aliases: [Leningrad], continent: Europe, countries: [Russia], seeds: [[64.5, 32.5], [61.5, 33.5], [59.4, 30], [59.3, 33.5]]}
  - {name: Archangel, aliases: [Arkhangelsk], continent: Europe, countries: [Russia], seeds: [[64, 41], [61, 41], [65, 52], [61.5, 50], [65.8, 42]]}
  - {name: West Russia, short: W Russia, aliases: [Western Russia, Smolensk], continent: Europe, countries: [Russia], seeds: [[57, 30], [55.5, 33.5], [52.5, 35], [52, 38.5]]}
  - {name: Russia, aliases: [Moscow], continent: Europe, countries: [Russia], seeds: [[56, 39], [57.5, 39], [57, 47], [54.8, 43]]}
  - {name: Volga, aliases: [Stalingrad], continent: Europe, countries: [Russia], seeds: [[51, 43.5], [48, 44.5], [52.8, 50]]}
  - {name: Caucasus, aliases: [Baku], continent: Europe, countries: [Russia, Georgia, Armenia, Azerbaijan], seeds: [[45, 39.5], [44, 45]]}

  - {name: Urals, continent: Asia, countries: [Russia], seeds: [[56, 60], [62, 63], [68, 66]]}
  - {name: Kazakhstan, aliases: [Kazakh], continent: Asia, countries: [Kazakhstan]}
  - {name: Turkestan, aliases: [Tashkent], continent: Asia, countries: [Uzbekistan, Turkmenistan, Tajikistan, Kyrgyzstan]}
  - {name: Novosibirsk, continent: Asia, countries: [Russia], seeds: [[56, 82], [66, 84]]}
  - {name: Siberia, aliases: [Irkutsk], continent: Asia, countries: [Russia], seeds: [[55, 104], [66, 106]]}
  - {name: Yakutia, aliases: [Yakutsk], continent: Asia, countries: [Russia], seeds: [[60, 124], [67, 130]]}
  - {name: Soviet Far East, aliases: [Amur, Vladivostok], continent: Asia, countries: [Russia], seeds: [[52, 124], [53, 136], [45, 135]]}
  - {name: Kamchatka, continent: Asia, countries: [Russia], seeds: [[63, 148], [66, 170], [56, 160]]}
  - {name: Turkey, aliases: [Istanbul], continent: Asia, countries: [Turkey], patches: [{width: 15, along: [[40.8, 28.9], [40.7, 27.6], [40.3, 27]]}]}
  - {name: Levant, aliases: [Syria, Palestine, Trans-Jordan, Sinai], continent: Asia, countries: [Syria, Lebanon, Israel, Palestine, Jordan, Egypt], seeds: [[30.5, 34]]}
  - {name: Iraq, aliases: [Baghdad], continent: Asia, countries: [Iraq, Kuwait]}
  - {name: Saudi Arabia, aliases: [Arabia], continent: Asia, countries: [Saudi Arabia, Yemen, Oman, United Arab Emirates, Qatar]}
  - {name: Persia, aliases: [Northern Iran, Tehran], continent: Asia, countries: [Iran], seeds: [[35.5, 49], [35, 58]]}
  - {name: Southern Iran, short: S Iran, aliases: [South Iran, Southern Persia, Abadan], continent: Asia, countries: [Iran], seeds: [[30.5, 50], [29.5, 58]]}
  - {name: Afghanistan, short: Afghan., continent: Asia, countries: [Afghanistan]}
  - {name: Punjab, aliases: [Karachi, West India], continent: Asia, countries: [Pakistan, India, Siachen Glacier], seeds: [[30, 72]]}
  - {name: India, aliases: [Calcutta, Delhi, Bombay], continent: Asia, countries: [India, Bangladesh], seeds: [[24, 78]]}
  - {name: Ceylon, continent: Asia, countries: [Sri Lanka]}
  - {name: Burma, aliases: [Rangoon], continent: Asia, countries: [Myanmar]}
  - {name: Thailand, aliases: [Siam, Bangkok], continent: Asia, countries: [Thailand], patches: [{width: 15, along: [[12, 99.8], [9.5, 99], [6.6, 100.8]]}]}
  - {name: French Indochina, short: Indochina, aliases: [Saigon], continent: Asia, countries: [Vietnam, Laos, Cambodia]}
  - {name: Malaya, aliases: [Singapore], continent: Asia, countries: [Malaysia, Singapore], seeds: [[4, 102]], patches: [{width: 19, along: [[5.7, 101.3]]}]}
  - {name: Mongolia, continent: Asia, countries: [Mongolia]}
  - {name: Sinkiang, aliases: [Xinjiang], continent: Asia, countries: [China], seeds: [[40, 79], [42, 89], [38.5, 92]]}
  - {name: Shensi, aliases: [Kansu, Yenan], continent: Asia, countries: [China], seeds: [[38.5, 101], [36.5, 107.5]]}
  - {name: Szechwan, aliases: [Sichuan, Chungking], continent: Asia, countries: [China], seeds: [[31, 101.5], [30.5, 105]]}
  - {name: Yunnan, aliases: [Kunming], continent: Asia, countries: [China], seeds: [[25, 100], [24.5, 105]]}
  - {name: Hunan, aliases: [Changsha], continent: Asia, countries: [China], seeds: [[28, 111.5], [32, 112]]}
  - {name: Kwangtung, aliases: [Canton, Hong Kong], continent: Asia, countries: [China, Hong Kong], seeds: [[22.5, 110.5], [24, 116.5]]}
  - {name: China, aliases: [Shanghai, Nanking, Kiangsu], continent: Asia, countries: [China], seeds: [[28.5, 119], [32.5, 119]]}
  - {name: Hopei, aliases: [Peking, Northern China], continent: Asia, countries: [China], seeds: [[37, 116], [41.5, 114]]}
  - {name: Manchuria, aliases: [Manchukuo], continent: Asia, countries: [China], seeds: [[42.5, 123], [48, 124]]}
  - {name: Korea, continent: Asia, countries: [North Korea, South Korea]}
  - {name: Japan, aliases: [Tokyo], continent: Asia, countries: [Japan], centre: [36.3, 138.8]}
  - {name: Formosa, aliases: [Taiwan], continent: Asia, countries: [Taiwan]}

  - {name: Okinawa, continent: Oceania, patches: [{width: 9, along: [[26, 127.6], [26.9, 128.4]]}]}
  - {name: Iwo Jima, aliases: [Bonin Islands], continent: Oceania, patches: [{width: 10, along: [[24.7, 141.2], [25.1, 141.5]]}]}
  - {name: Philippines, aliases: [Manila, Philippine Islands], continent: Asia, countries: [Philippines], patches: [{width: 9, along: [[13.5, 123], [11.5, 124.8], [9, 125.5]]}]}
  - {name: Borneo, continent: Asia, countries: [Malaysia, Indonesia, Brunei], seeds: [[2, 111], [-2, 112], [-2.5, 115.5], [3, 116.5], [0.5, 117]]}
  - {name: East Indies, aliases: [Java, Sumatra, Dutch East Indies], continent: Asia, countries: [Indonesia], seeds: [[0, 102], [-3, 106], [-7, 111], [-8.5, 117], [-9, 123]]}
  - {name: Celebes, continent: Asia, countries: [Indonesia], seeds: [[-3, 120], [0.5, 121], [0, 126]]}
  - {name: New Guinea, aliases: [Papua, Port Moresby], continent: Oceania, countries: [Indonesia, Papua New Guinea], seeds: [[-2.5, 133], [-6, 148]]}
  - {name: Solomon Islands, short: Solomons, aliases: [Guadalcanal], continent: Oceania, patches: [{width: 8, along: [[-7, 156.6], [-8.2, 159.2]]}, {width: 9, along: [[-9.6, 160], [-10.4, 161.7]]}]}
  - {name: Mariana Islands, short: Marianas, aliases: [Guam, Saipan], continent: Oceania, patches: [{width: 9, along: [[13.3, 144.7], [13.8, 145]]}, {width: 8, along: [[15.3, 145.7], [16, 145.8]]}]}
  - {name: Caroline Islands, short: Carolines, aliases: [Truk], continent: Oceania, patches: [{width: 12, along: [[6.2, 151.2], [6.7, 152.3]]}, {width: 9, along: [[6.6, 148.6], [6.2, 149.1]]}]}
  - {name: Marshall Islands, short: Marshalls, aliases: [Kwajalein], continent: Oceania, patches: [{width: 12, along: [[9.5, 166.8], [8.7, 167.9]]}, {width: 9, along: [[7.5, 170.4], [6.8, 171.6]]}]}
  - {name: Wake Island, short: Wake, continent: Oceania, patches: [{width: 10, along: [[19.6, 166], [19, 167.2]]}]}
  - {name: Midway, continent: Oceania, patches: [{width: 10, along: [[28, -178], [28.7, -176.6]]}]}
  - {name: Hawaii, aliases: [Hawaiian Islands, Honolulu, Pearl Harbor], continent: Oceania, patches: [{width: 13, along: [[19.5, -155.4]]}, {width: 7, along: [[21.9, -159.5], [21.2, -157.4]]}]}
  - {name: Australia, aliases: [Eastern Australia, Sydney], continent: Oceania, countries: [Australia], seeds: [[-26, 146]]}
  - {name: Western Australia, short: W Australia, aliases: [Perth, Darwin], continent: Oceania, countries: [Australia], seeds: [[-26, 126]]}
  - {name: New Zealand, continent: Oceania, countries: [New Zealand]}

  - {name: Morocco, aliases: [Casablanca], continent: Africa, countries: [Morocco, W. Sahara]}
  - {name: Algeria, aliases: [Tunisia], continent: Africa, countries: [Algeria, Tunisia], seeds: [[32.5, 0], [32.5, 7]]}
  - {name: Libya, aliases: [Tripoli, Tobruk], continent: Africa, countries: [Libya], seeds: [[29.5, 13], [29.5, 21]]}
  - {name: Egypt, aliases: [Cairo], continent: Africa, countries: [Egypt], seeds: [[30.5, 30.9], [26.5, 32.6]]}
  - {name: Sudan, continent: Africa, countries: [Sudan, S. Sudan]}
  - {name: Ethiopia, aliases: [Abyssinia, Italian East Africa], continent: Africa, countries: [Ethiopia, Eritrea, Djibouti, Somalia, Somaliland]}
  - {name: French West Africa, short: Fr W Africa, aliases: [Dakar], continent: Africa, countries: [Mauritania, Mali, Senegal, Gambia, Guinea-Bissau, Guinea, Sierra Leone, Liberia, "Côte d'Ivoire", Burkina Faso, Niger], seeds: [[15, -14], [13, -5], [12, 3]]}
  - {name: Nigeria, aliases: [Gold Coast, British West Africa], continent: Africa, countries: [Nigeria, Benin, Togo, Ghana, Niger], seeds: [[11.5, 9]]}
  - {name: French Equatorial Africa, short: Fr Eq Africa, continent: Africa, countries: [Chad, Cameroon, Central African Rep., Gabon, Congo, Eq. Guinea], seeds: [[11, 19]]}
  - {name: Belgian Congo, short: Congo, continent: Africa, countries: [Dem. Rep. Congo, Rwanda, Burundi], patches: [{width: 22, along: [[-5.4, 13], [-5, 16]]}]}
  - {name: East Africa, short: E Africa, aliases: [Kenya, Tanganyika], continent: Africa, countries: [Kenya, Uganda, Tanzania]}
  - {name: Angola, continent: Africa, countries: [Angola]}
  - {name: Rhodesia, continent: Africa, countries: [Zambia, Zimbabwe, Malawi]}
  - {name: Mozambique, continent: Africa, countries: [Mozambique]}
  - {name: South Africa, short: S Africa, aliases: [Cape Town], continent: Africa, countries: [South Africa, Namibia, Botswana, Lesotho, eSwatini]}
  - {name: Madagascar, continent: Africa, countries: [Madagascar]}

  - {name: Greenland, continent: North America, countries: [Greenland], centre: [69, -42]}
  - {name: Alaska, continent: North America, countries: [United States of America], seeds: [[62, -145]]}
  - {name: Western Canada, short: W Canada, aliases: [Vancouver], continent: North America, countries: [Canada], seeds: [[56, -108], [68, -95]], centre: [57, -113]}
  - {name: Canada, aliases: [Eastern Canada, Ottawa, Halifax], continent: North America, countries: [Canada], seeds: [[52, -80], [67, -72]], centre: [51.5, -73]}
  - {name: Western USA, short: W USA, aliases: [Western US, Western United States, San Francisco], continent: North America, countries: [United States of America], seeds: [[40, -116]]}
  - {name: Central USA, short: C USA, aliases: [Central US, Central United States, Chicago], continent: North America, countries: [United States of America], seeds: [[39, -99]]}
  - {name: Eastern USA, short: E USA, aliases: [Eastern US, Eastern United States, Washington, New York], continent: North America, countries: [United States of America], seeds: [[38, -80]]}
  - {name: Mexico, continent: North America, countries: [Mexico, Guatemala, Belize, Honduras, El Salvador]}
  - {name: Panama, aliases: [Central America], continent: North America, countries: [Panama, Costa Rica, Nicaragua], patches: [{width: 13, along: [[10, -84], [8.4, -81.5], [9, -79.5], [8, -77.6]]}, {width: 19, along: [[7.9, -77.3]]}]}
  - {name: West Indies, aliases: [Cuba], continent: North America, countries: [Cuba, Haiti, Dominican Rep.]}
  - {name: Colombia, aliases: [Venezuela], continent: South America, countries: [Colombia, Venezuela]}
  - {name: French Guyana, short: Fr Guyana, aliases: [French Guiana, Guianas], continent: South America, countries: [Guyana, Suriname, France], seeds: [[4, -53]]}
  - {name: Brazil, continent: South America, countries: [Brazil]}
  - {name: Peru, aliases: [Bolivia], continent: South America, countries: [Peru, Ecuador, Bolivia]}
  - {name: Argentina, aliases: [Chile], continent: South America, countries: [Argentina, Chile, Uruguay, Paraguay]}

# Land that nothing enters or flies over.
wastes:
  - {name: Sahara, countries: [Mauritania, Mali, Algeria, Niger, Libya, Chad], seeds: [[23, -8], [23, -1], [23, 6], [22, 13], [22, 20]]}
  - {name: Himalayas, countries: [China, Nepal, Bhutan], seeds: [[35, 77], [33, 81], [32, 88], [31, 95]]}

# Sea zones are numbered in this order. Each has the water that is nearest to its seeds.
seas:
  - {name: Labrador Sea, seeds: [[57, -54], [60, -86], [66, -58]], centre: [58, -55]}
  - {name: Iceland Basin, aliases: [Denmark Strait, Northwest Approaches], seeds: [[61, -34], [60, -20], [59, -10], [67, -24], [65, -12]]}
  - {name: Norwegian Sea, seeds: [[65, 4], [70, 10]]}
  - {name: Barents Sea, seeds: [[72, 30]]}
  - {name: White Sea, seeds: [[65.6, 37], [69.5, 46]]}
  - {name: Baltic Sea, aliases: [Baltic], seeds: [[56, 18], [62, 19.5], [54.7, 13]], centre: [56.3, 18.6]}
  - {name: North Sea, seeds: [[56.5, 3], [54, 4], [58, 9]]}
  - {name: English Channel, short: Channel, seeds: [[50.2, -0.5], [49.7, -3.8]]}
  - {name: Western Approaches, aliases: [Irish Sea], seeds: [[52.5, -15], [51.2, -7.5], [53.8, -5]]}
  - {name: North Atlantic, seeds: [[50, -31]]}
  - {name: Grand Banks, seeds: [[45, -51]]}
  - {name: Eastern Seaboard, aliases: [US East Coast], seeds: [[36, -70], [30, -77]]}
  - {name: Sargasso Sea, seeds: [[28, -54]]}
  - {name: Azores, aliases: [Mid-Atlantic], seeds: [[34, -31]]}
  - {name: Biscay, aliases: [Bay of Biscay], seeds: [[46, -4], [45, -13]]}
  - {name: Gulf of Cadiz, seeds: [[35.6, -7.4], [34, -14]]}
  - {name: Western Mediterranean, short: W Med, aliases: [West Med], seeds: [[36, -3], [39, 2], [41.5, 4]]}
  - {name: Tyrrhenian Sea, short: Tyrrhenian, seeds: [[40, 12], [43, 8.5]]}
  - {name: Central Mediterranean, short: C Med, aliases: [Ionian Sea, Adriatic], seeds: [[35, 14], [35, 19], [42.5, 16]]}
  - {name: Eastern Mediterranean, short: E Med, aliases: [East Med, Aegean], seeds: [[33.5, 29], [38, 25]]}
  - {name: Black Sea, seeds: [[43, 34]]}
  - {name: Gulf of Mexico, seeds: [[25, -91]]}
  - {name: Caribbean Sea, short: Caribbean, seeds: [[16, -80], [16, -68]]}
  - {name: Guiana Basin, seeds: [[10, -52], [4, -40]]}
  - {name: Cape Verde, seeds: [[15, -25]]}
  - {name: Gulf of Guinea, seeds: [[-2, -8], [-3, 4]]}
  - {name: Brazil Basin, seeds: [[-16, -30]]}
  - {name: South Atlantic, seeds: [[-20, 0], [-38, -12]]}
  - {name: River Plate, seeds: [[-40, -48]]}
  - {name: Cape of Good Hope, short: Good Hope, seeds: [[-38, 14], [-38, 28]]}
  - {name: Mozambique Channel, seeds: [[-20, 40], [-27, 50], [-29, 36]]}
  - {name: Somali Basin, seeds: [[-3, 50]]}
  - {name: Red Sea, aliases: [Gulf of Aden], seeds: [[21, 38], [12.3, 46]], centre: [19.5, 39]}
  - {name: Persian Gulf, seeds: [[27, 51.5], [24.6, 58.5]], centre: [26.8, 52]}
  - {name: Arabian Sea, seeds: [[14, 64], [21, 66]]}
  - {name: Indian Ocean, seeds: [[-10, 74]]}
  - {name: Roaring Forties, aliases: [Southern Ocean], seeds: [[-40, 66], [-40, 90]]}
  - {name: Bay of Bengal, seeds: [[13, 88], [6, 82], [8, 95], [4.6, 99.2]]}
  - {name: Cocos Basin, seeds: [[-12, 98], [-25, 106]]}
  - {name: Java Sea, seeds: [[-5, 110], [-6, 117], [-6.5, 122]]}
  - {name: Gulf of Siam, seeds: [[9, 102], [4, 106.5]]}
  - {name: South China Sea, seeds: [[15, 114], [20, 117]]}
  - {name: East China Sea, aliases: [Yellow Sea], seeds: [[28, 125], [36, 123]], centre: [31, 125.5]}
  - {name: Sea of Japan, seeds: [[40, 134], [36, 131.5]]}
  - {name: Sea of Okhotsk, seeds: [[53, 149], [47.5, 145]]}
  - {name: Japan Trench, aliases: [Tokyo Bay], seeds: [[37, 146], [32, 137]]}
  - {name: Bonin Sea, seeds: [[25, 144]]}
  - {name: Philippine Sea, seeds: [[16, 130]]}
  - {name: Celebes Sea, seeds: [[4, 123], [1, 131]]}
  - {name: Timor Sea, aliases: [Arafura Sea], seeds: [[-14, 124], [-9, 135]]}
  - {name: Mariana Trench, seeds: [[15.5, 144]]}
  - {name: Caroline Basin, seeds: [[4, 145], [6, 154]]}
  - {name: Coral Sea, aliases: [Solomon Sea], seeds: [[-16, 153], [-12, 161]]}
  - {name: Australian Bight, aliases: [Great Australian Bight], seeds: [[-41, 126]]}
  - {name: Tasman Sea, seeds: [[-37, 160], [-42, 178]]}
  - {name: Bering Sea, seeds: [[53, 176]]}
  - {name: North Pacific, seeds: [[39, -177], [31, -178], [23, -179]]}
  - {name: Western Pacific, seeds: [[22, 164], [16, 161], [33, 164], [40, 163]]}
  - {name: Central Pacific, seeds: [[6, 171]]}
  - {name: Fiji Basin, seeds: [[-16, -179]]}
  - {name: Gulf of Alaska, seeds: [[52, -146], [43, -150]]}
  - {name: Hawaiian Waters, seeds: [[23, -157]]}
  - {name: California Coast, aliases: [US West Coast], seeds: [[35, -131], [44, -128]]}
  - {name: Eastern Pacific, seeds: [[13, -117], [0, -112]]}
  - {name: Gulf of Panama, seeds: [[3, -88]]}
  - {name: South Pacific, seeds: [[-10, -146], [-35, -135]]}
  - {name: Humboldt Current, aliases: [Cape Horn], seeds: [[-25, -88], [-48, -84]]}

# Seeds of the water that belongs to no zone.
ice: [[73, -150], [72, -130], [72, -100], [74, -70], [74, -8], [74, 62], [75.5, 130], [72, 170], [71, -172]]

# Straits that are widened, so that nobody takes them for land borders.
channels:
  - {width: 17, along: [[35.5, -7], [35.6, -5.5], [35.7, -4]]}
  - {width: 10, along: [[50.5, 0.8], [51.4, 2]]}
  - {width: 9, along: [[57, 11.7], [56, 12.6], [55.2, 12.9]]}
  - {width: 7, along: [[55.6, -6.2], [54.5, -5.1]]}
  - {width: 9, along: [[14, 42.4], [12.5, 43.4], [12, 44.5]]}
  - {width: 8, along: [[26, 55], [26.5, 56.5], [25.3, 57.2]]}
  - {width: 7, along: [[10.3, 80.3], [8.6, 79]]}
  - {width: 15, along: [[4.4, 98.9], [1.8, 101.3], [0.4, 103.4], [0.6, 105]]}
  - {width: 16, along: [[45.6, 140.5], [45.7, 143.3]]}
  - {width: 7, along: [[46.2, 37.2], [44.8, 36.4]]}

canals:
  - {name: Suez Canal, between: [Eastern Mediterranean, Red Sea], banks: [Egypt, Levant], along: [[31.4, 32.3], [29.8, 32.5], [27.6, 34]]}
  - {name: Panama Canal, between: [Caribbean Sea, Gulf of Panama], banks: [Panama], along: [[10.2, -80.2], [7.7, -79.3]]}
  - {name: Turkish Straits, between: [Black Sea, Eastern Mediterranean], banks: [Turkey], along: [[41.5, 29.2], [40.7, 28.3], [40.4, 26.9], [39.9, 26]]}
