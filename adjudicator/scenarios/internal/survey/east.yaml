# The survey of eastern Europe on 22 June 1941. Positions are [latitude, longitude], and
# malaya.yaml explains the keys that the two share.
title: The Eastern Front, from Berlin to Archangelsk and the Caucasus, at 70 km a hex.

# The conic projection is true along its two parallels, and north is up on its meridian. The origin
# is chosen so that towns such as Brest, Kiev and Stalingrad fall on their own bank of their river.
grid:
  origin: [67.443, -2.368]
  km: 70
  columns: 50
  rows: 47
  conic: {meridian: 33, parallels: [47, 63]}

mainland: [55.75, 37.6]

# A point in each. The reservoirs that came later, such as Rybinsk, are left out.
lakes:
  - {name: Ladoga, at: [60.8, 31.5]}
  - {name: Onega, at: [61.6, 35.6]}
  - {name: Peipus, at: [58.7, 27.5]}
  - {name: Lake Pskov, at: [58.03, 27.95]}
  - {name: Ilmen, at: [58.28, 31.3]}
  - {name: Caspian, at: [42.0, 50.5]}

# A hex belongs to the first country that has its town, or else its centre. The rest are off the board.
countries:
  - name: Finland
    within: [[59.6, 20.5], [59.75, 24.0], [60.1, 27.2], [60.55, 27.8], [61.15, 28.85], [61.75, 29.9], [62.3, 30.9], [62.9, 31.55], [63.75, 30.0], [64.2, 30.5], [64.9, 29.65], [65.7, 30.1], [66.9, 29.1], [67.7, 30.0], [68.15, 28.7], [68.55, 28.6], [69.0, 30.6], [69.6, 31.9], [70.0, 32.0], [69.8, 30.85], [69.55, 30.85], [69.05, 29.0], [69.7, 29.2], [70.08, 27.9], [69.9, 26.4], [68.65, 25.0], [68.7, 23.0], [68.4, 22.4], [67.9, 23.5], [66.8, 23.9], [65.8, 24.1], [65.0, 23.6], [63.3, 20.7]]
  - name: Norway
    within: [[69.8, 30.85], [69.55, 30.85], [69.05, 29.0], [69.7, 29.2], [70.08, 27.9], [69.9, 26.4], [70.5, 26.6], [70.6, 31.5]]
  - name: Slovakia
    within: [[48.0, 17.1], [48.6, 16.9], [49.0, 17.9], [49.5, 18.6], [49.55, 19.5], [49.35, 20.0], [49.45, 21.6], [49.1, 22.5], [48.7, 22.0], [48.75, 21.0], [48.35, 19.6], [48.2, 18.2]]
  - name: Hungary
    within: [[48.0, 17.1], [48.2, 18.2], [48.35, 19.6], [48.75, 21.0], [48.7, 22.0], [49.1, 22.5], [48.5, 23.9], [47.95, 24.7], [47.3, 25.1], [46.7, 25.9], [46.0, 26.4], [45.6, 26.0], [46.3, 24.8], [46.65, 23.8], [46.7, 21.5], [46.15, 20.7], [45.8, 18.8], [46.4, 16.6], [47.0, 16.3], [47.7, 16.7]]
  - name: Romania
    within: [[47.95, 24.7], [48.0, 26.1], [48.25, 26.65], [47.9, 27.2], [47.2, 27.8], [46.7, 28.2], [45.45, 28.2], [45.25, 28.8], [45.35, 29.7], [45.2, 30.3], [43.75, 29.0], [44.1, 27.2], [43.65, 25.5], [43.85, 23.0], [44.6, 22.5], [44.8, 21.4], [46.15, 20.3], [46.7, 21.5], [46.65, 23.8], [46.3, 24.8], [45.6, 26.0], [46.0, 26.4], [46.7, 25.9], [47.3, 25.1]]
  - name: Germany # with Austria, Bohemia and occupied Poland
    within: [[54.7, 12.3], [55.0, 16.0], [55.9, 20.6], [55.85, 21.2], [55.45, 22.3], [55.05, 22.6], [54.4, 22.9], [54.2, 23.45], [53.9, 23.4], [53.6, 22.4], [53.3, 21.8], [52.7, 22.1], [52.35, 23.1], [52.08, 23.6], [51.5, 23.6], [50.85, 24.1], [50.4, 23.9], [50.2, 22.7], [49.8, 22.75], [49.55, 22.25], [49.0, 22.8], [48.0, 17.1], [47.6, 16.7], [47.6, 15.2], [49.8, 13.6], [52.3, 12.4]]
  - name: USSR
    within: [[55.9, 20.4], [59.6, 21.0], [62.0, 27.0], [69.0, 27.0], [70.1, 32.0], [69.0, 39.0], [67.0, 42.2], [66.0, 41.6], [64.5, 42.6], [61.0, 44.0], [58.5, 46.5], [56.4, 49.9], [53.2, 51.0], [51.0, 48.6], [48.5, 47.6], [46.3, 49.2], [43.0, 49.5], [40.4, 51.0], [39.7, 49.6], [40.3, 46.0], [40.9, 43.6], [41.5, 42.6], [41.4, 41.2], [43.8, 33.0], [45.0, 29.5], [45.2, 27.5], [49.0, 22.0], [53.3, 21.0]]

# Where 70 km is too coarse for the coast, by hex number.
corrections:
  land: [2941] # Taman
  sea: [1124, 1817, 2740, 3007, 4745]
  land-sides: [[2941, 3040], [2941, 3041]]
  straits:
    - [2840, 2941] # Kerch
    - [2639, 2739] # Chongar
  sea-sides: [
    [1717, 1718], [2017, 2117], [2117, 2118], # the Gulf of Finland
    [2216, 2317], # Ladoga
    [1919, 2019], [1920, 2019], [1920, 2020], # Peipus
    [2407, 2507], [2507, 2508], # the Gulf of Kandalaksha
    [2238, 2339], [2338, 2339], # the Dnieper's estuary
    [2439, 2440], [2439, 2540], [2638, 2639], # either side of Perekop
    [3037, 3138], [3137, 3138], [3137, 3237], # the Gulf of Taganrog
  ]

legend: {c: clear, f: forest, m: marsh, M: mountain, t: tundra, X: city}

ground: clear
belts:
  - {name: Taiga, terrain: forest, km: 420, along: [[64.5, 24.0], [63.3, 33.0], [61.6, 41.0], [60.0, 48.0]]}
  - {name: Lapland, terrain: forest, km: 200, along: [[68.0, 23.0], [67.5, 40.0]]}
  - {name: South-west Finland, terrain: clear, km: 45, along: [[62.9, 22.2], [61.3, 22.3], [60.6, 23.2], [60.5, 25.8]]}
  - {name: Luga woods, terrain: forest, km: 60, along: [[59.1, 26.8], [58.9, 29.5], [59.2, 33.5]]}
  - {name: Valdai hills, terrain: forest, km: 80, along: [[58.3, 34.0], [57.3, 32.6], [56.2, 32.2]]}
  - {name: Polotsk woods, terrain: forest, km: 42, along: [[56.5, 29.3], [55.9, 29.2]]}
  - {name: Livonian woods, terrain: forest, km: 38, along: [[58.2, 25.0], [57.3, 26.4]]}
  - {name: Courland woods, terrain: forest, km: 35, along: [[57.4, 22.2], [57.0, 22.8]]}
  - {name: Berezina woods, terrain: forest, km: 36, along: [[54.8, 28.2], [53.5, 28.9]]}
  - {name: Masuria and Augustow, terrain: forest, km: 32, along: [[53.6, 21.3], [53.9, 23.2], [54.0, 24.6]]}
  - {name: Bialowieza, terrain: forest, km: 36, along: [[52.75, 23.9], [52.8, 24.6]]}
  - {name: Naliboki, terrain: forest, km: 34, along: [[53.9, 26.3]]}
  - {name: Pomeranian woods, terrain: forest, km: 36, along: [[53.0, 15.8], [53.8, 17.8]]}
  - {name: Bryansk forest, terrain: forest, km: 45, along: [[52.4, 33.9], [53.3, 34.4], [53.9, 35.3]]}
  - {name: Moscow woods, terrain: forest, km: 42, along: [[55.3, 36.4], [56.2, 36.2], [56.7, 37.8]]}
  - {name: Meshchera and Murom, terrain: forest, km: 58, along: [[55.5, 39.6], [55.2, 42.0], [54.3, 42.8]]}
  - {name: Trans-Volga woods, terrain: forest, km: 75, along: [[57.8, 42.5], [57.0, 45.0], [56.8, 48.0]]}
  - {name: Sura woods, terrain: forest, km: 40, along: [[55.2, 46.6], [53.6, 46.2]]}
  - {name: Polesia, terrain: forest, km: 105, along: [[51.8, 25.6], [51.9, 29.0], [52.1, 29.8]]}
  - {name: Pripet marshes, terrain: marsh, km: 66, along: [[51.95, 25.4], [52.0, 27.5], [51.85, 29.4]]}
  - {name: Volkhov marshes, terrain: marsh, km: 40, along: [[59.5, 31.8], [58.9, 31.9]]}
  - {name: Lovat marshes, terrain: marsh, km: 36, along: [[57.7, 31.0], [57.1, 30.7]]}
  - {name: White Sea bogs, terrain: marsh, km: 45, along: [[65.3, 33.6], [64.2, 34.8], [63.6, 37.2]]}
  - {name: Danube delta, terrain: marsh, km: 38, along: [[45.15, 29.3]]}
  - {name: Kuban reeds, terrain: marsh, km: 32, along: [[45.6, 37.9], [45.9, 38.2]]}
  - {name: Volga delta, terrain: marsh, km: 45, along: [[46.0, 47.9], [46.3, 48.7]]}
  - {name: Arctic shore, terrain: tundra, km: 105, along: [[70.0, 25.0], [69.5, 31.0], [68.6, 36.5], [67.0, 40.8]]}
  - {name: Sudetes, terrain: mountain, km: 32, along: [[50.8, 15.3], [50.1, 17.1]]}
  - {name: Carpathians, terrain: mountain, km: 48, along: [[49.1, 18.8], [49.15, 20.3], [49.2, 22.3], [48.3, 24.3], [47.2, 25.5], [46.0, 26.3]]}
  - {name: Transylvanian Alps, terrain: mountain, km: 38, along: [[45.6, 26.2], [45.5, 24.5], [45.2, 22.4]]}
  - {name: Bihor, terrain: mountain, km: 36, along: [[46.5, 22.9]]}
  - {name: Crimean mountains, terrain: mountain, km: 30, along: [[44.55, 34.1], [44.8, 34.8]]}
  - {name: Western Caucasus, terrain: mountain, km: 36, along: [[44.45, 38.6], [43.7, 40.3]]}
  - {name: Caucasus, terrain: mountain, km: 58, along: [[43.5, 40.9], [43.1, 42.6], [42.55, 44.6], [42.2, 46.4], [41.3, 47.9]]}
  - {name: Lesser Caucasus, terrain: mountain, km: 42, along: [[41.6, 42.5], [41.2, 44.2], [40.3, 45.8]]}

towns:
  # Germany and its allies
  - {name: Berlin, at: [52.52, 13.40], terrain: city}
  - {name: Stettin, at: [53.43, 14.55], aliases: [Szczecin], port: {coast: baltic}}
  - {name: Danzig, at: [54.33, 18.60], aliases: [Gdansk], port: {coast: baltic}}
  - {name: Königsberg, at: [54.71, 20.51], aliases: [Koenigsberg, Kaliningrad], terrain: city, port: {coast: baltic}}
  - {name: Memel, at: [55.68, 21.15], aliases: [Klaipeda]}
  - {name: Insterburg, at: [54.63, 21.81]}
  - {name: Posen, at: [52.41, 16.93], aliases: [Poznan]}
  - {name: Breslau, at: [51.11, 17.03], aliases: [Wroclaw], terrain: city}
  - {name: Prague, at: [50.08, 14.43], aliases: [Prag, Praha], terrain: city}
  - {name: Vienna, at: [48.21, 16.37], aliases: [Wien], terrain: city}
  - {name: Lodz, at: [51.76, 19.46], aliases: [Łódź]}
  - {name: Warsaw, at: [52.23, 21.01], aliases: [Warszawa, Warschau], terrain: city}
  - {name: Lublin, at: [51.25, 22.57]}
  - {name: Krakow, at: [50.06, 19.94], aliases: [Cracow, Krakau]}
  - {name: Bratislava, at: [48.20, 17.25], aliases: [Pressburg]}
  - {name: Budapest, at: [47.50, 19.04], terrain: city}
  - {name: Debrecen, at: [47.53, 21.63]}
  - {name: Cluj, at: [46.80, 23.60], aliases: [Kolozsvar]}
  - {name: Jassy, at: [47.16, 27.50], aliases: [Iasi]}
  - {name: Galatz, at: [45.62, 27.95], aliases: [Galati]}
  - {name: Ploesti, at: [44.98, 26.02], aliases: [Ploiesti], terrain: clear}
  - {name: Bucharest, at: [44.40, 26.10], aliases: [Bucuresti], terrain: city}
  - {name: Constanta, at: [44.18, 28.58], aliases: [Constanza], port: {coast: black}}
  # Finland and Norway
  - {name: Helsinki, at: [60.22, 24.94], aliases: [Helsingfors], terrain: city, port: {coast: baltic}}
  - {name: Turku, at: [60.47, 22.30], aliases: [Abo], port: {coast: baltic}}
  - {name: Mikkeli, at: [61.69, 27.27]}
  - {name: Joensuu, at: [62.60, 29.76]}
  - {name: Oulu, at: [65.01, 25.50], port: {coast: baltic}}
  - {name: Rovaniemi, at: [66.50, 25.73]}
  - {name: Petsamo, at: [69.50, 31.10], aliases: [Pechenga], port: {coast: arctic}}
  - {name: Kirkenes, at: [69.72, 29.90], port: {coast: arctic}}
  # The north
  - {name: Murmansk, at: [68.97, 33.08], terrain: city, port: {coast: arctic}}
  - {name: Kandalaksha, at: [67.17, 32.41]}
  - {name: Belomorsk, at: [64.52, 34.70], aliases: [Soroka]}
  - {name: Archangelsk, at: [64.54, 40.56], aliases: [Arkhangelsk, Archangel], terrain: city, port: {coast: arctic}}
  - {name: Petrozavodsk, at: [61.79, 34.30]}
  - {name: Vyborg, at: [60.73, 28.78], aliases: [Viipuri]}
  # A port has one coast, and Leningrad's lifeline ran over Ladoga. Oranienbaum stands for its Baltic quays.
  - {name: Leningrad, at: [59.92, 30.35], aliases: [St Petersburg], terrain: city, port: {coast: ladoga}}
  - {name: Oranienbaum, at: [59.75, 29.55], aliases: [Kronstadt], port: {coast: baltic}}
  - {name: Volkhov, at: [59.9, 32.35], port: {coast: ladoga}}
  - {name: Tikhvin, at: [59.64, 33.51]}
  - {name: Vologda, at: [59.22, 39.89]}
  - {name: Novgorod, at: [58.54, 31.22]}
  - {name: Demyansk, at: [57.64, 32.47], aliases: [Demjansk]}
  - {name: Pskov, at: [57.80, 28.36]}
  - {name: Narva, at: [59.35, 28.10]}
  - {name: Tallinn, at: [59.40, 24.75], aliases: [Reval], port: {coast: baltic}}
  - {name: Riga, at: [56.95, 24.15], terrain: city, port: {coast: baltic}}
  - {name: Libau, at: [56.51, 21.08], aliases: [Liepaja], port: {coast: baltic}}
  - {name: Siauliai, at: [55.93, 23.32], aliases: [Schaulen]}
  - {name: Dvinsk, at: [55.89, 26.53], aliases: [Daugavpils, Dünaburg]}
  - {name: Kaunas, at: [54.90, 23.92], aliases: [Kovno]}
  - {name: Vilnius, at: [54.69, 25.28], aliases: [Vilna, Wilno]}
  # The centre
  - {name: Bialystok, at: [53.13, 23.16]}
  - {name: Brest, at: [52.10, 23.73], aliases: [Brest-Litovsk]}
  - {name: Baranovichi, at: [53.13, 26.01]}
  - {name: Pinsk, at: [52.12, 26.10]}
  - {name: Minsk, at: [53.90, 27.56], terrain: city}
  - {name: Vitebsk, at: [55.19, 30.20]}
  - {name: Orsha, at: [54.51, 30.40]}
  - {name: Mogilev, at: [53.90, 30.30], aliases: [Mahilyow]}
  - {name: Gomel, at: [52.43, 31.00], aliases: [Homel]}
  - {name: Velikiye Luki, at: [56.34, 30.53], aliases: [Velikie Luki]}
  - {name: Smolensk, at: [54.78, 32.05], terrain: city}
  - {name: Vyazma, at: [55.21, 34.30], aliases: [Viazma]}
  - {name: Rzhev, at: [56.25, 34.33]}
  - {name: Kalinin, at: [56.85, 35.90], aliases: [Tver]}
  - {name: Moscow, at: [55.75, 37.62], aliases: [Moskva, Moskau], terrain: city}
  - {name: Tula, at: [54.19, 37.62], terrain: city}
  - {name: Bryansk, at: [53.24, 34.36], aliases: [Briansk]}
  - {name: Orel, at: [52.97, 36.07], aliases: [Oryol]}
  - {name: Kursk, at: [51.73, 36.19]}
  - {name: Voronezh, at: [51.67, 39.20], terrain: city}
  - {name: Ryazan, at: [54.60, 39.72]}
  - {name: Tambov, at: [52.72, 41.45]}
  - {name: Yaroslavl, at: [57.62, 39.85], terrain: city}
  - {name: Gorky, at: [56.28, 43.98], aliases: [Gorki, Nizhny Novgorod], terrain: city}
  - {name: Kazan, at: [55.80, 49.12], terrain: city}
  - {name: Penza, at: [53.20, 45.00]}
  - {name: Kuibyshev, at: [53.20, 50.15], aliases: [Kuybyshev, Samara], terrain: city}
  - {name: Saratov, at: [51.54, 45.98], terrain: city}
  # The south
  - {name: Lvov, at: [49.84, 24.03], aliases: [Lwow, Lviv, Lemberg], terrain: city}
  - {name: Kovel, at: [51.22, 24.71]}
  - {name: Rovno, at: [50.62, 26.25], aliases: [Rivne]}
  - {name: Tarnopol, at: [49.55, 25.59], aliases: [Ternopil]}
  - {name: Chernovtsy, at: [48.32, 25.94], aliases: [Czernowitz, Cernauti]}
  - {name: Zhitomir, at: [50.25, 28.66], aliases: [Zhytomyr]}
  - {name: Vinnitsa, at: [49.23, 28.47], aliases: [Vinnytsia]}
  - {name: Kiev, at: [50.45, 30.48], aliases: [Kyiv, Kiew], terrain: city}
  - {name: Uman, at: [48.75, 30.22]}
  - {name: Kishinev, at: [47.02, 28.84], aliases: [Chisinau]}
  - {name: Odessa, at: [46.50, 30.68], aliases: [Odesa], terrain: city, port: {coast: black}}
  - {name: Nikolaev, at: [46.98, 32.00], aliases: [Mykolaiv], port: {coast: black}}
  - {name: Konotop, at: [51.24, 33.20]}
  - {name: Kremenchug, at: [49.09, 33.43]}
  - {name: Kharkov, at: [49.99, 36.23], aliases: [Kharkiv, Charkow], terrain: city}
  - {name: Dnepropetrovsk, at: [48.44, 35.00], aliases: [Dnipro], terrain: city}
  - {name: Melitopol, at: [46.85, 35.37]}
  - {name: Perekop, at: [46.16, 33.69]}
  - {name: Sevastopol, at: [44.60, 33.58], aliases: [Sebastopol], terrain: city, port: {coast: black}}
  - {name: Kerch, at: [45.33, 36.35], port: {coast: black}}
  - {name: Stalino, at: [48.00, 37.80], aliases: [Donetsk], terrain: city}
  - {name: Millerovo, at: [48.92, 40.40]}
  - {name: Rostov, at: [47.26, 39.70], aliases: [Rostov-on-Don], terrain: city}
  - {name: Stalingrad, at: [48.72, 44.47], aliases: [Volgograd], terrain: city}
  # The Caucasus
  - {name: Astrakhan, at: [46.35, 48.04], terrain: city, port: {coast: caspian}}
  - {name: Elista, at: [46.31, 44.27]}
  - {name: Krasnodar, at: [45.06, 38.98]}
  - {name: Novorossiysk, at: [44.75, 37.77], aliases: [Novorossisk], port: {coast: black}}
  - {name: Maikop, at: [44.61, 40.10], aliases: [Maykop], terrain: clear}
  - {name: Pyatigorsk, at: [44.08, 43.06]}
  - {name: Grozny, at: [43.32, 45.69], aliases: [Groznyy]}
  - {name: Makhachkala, at: [42.97, 47.45], terrain: clear, port: {coast: caspian}}
  - {name: Batumi, at: [41.68, 41.72], aliases: [Batum], port: {coast: black}}
  - {name: Tbilisi, at: [41.70, 44.80], aliases: [Tiflis], terrain: city}
  - {name: Baku, at: [40.42, 49.80], terrain: city, port: {coast: caspian}}

railways:
  - {name: Berlin to Moscow, along: [Berlin, Posen, [52.23, 19.36], Warsaw, Brest, Baranovichi, Minsk, Orsha, Smolensk, Vyazma, Moscow]}
  - {name: Berlin to Leningrad by Königsberg, along: [Berlin, Stettin, [53.9, 16.5], Danzig, [54.1, 19.6], Königsberg, Insterburg, Kaunas, Vilnius, Dvinsk, Pskov, [58.74, 29.85], Leningrad]}
  - {name: Berlin to Kiev, along: [Berlin, Breslau, Krakow, [50.04, 22.0], Lvov, Rovno, Zhitomir, Kiev]}
  - {name: Berlin to Bucharest, along: [Berlin, Prague, Vienna, Bratislava, Budapest, Debrecen, Cluj, [45.66, 25.6], Ploesti, Bucharest, Constanta]}
  - {name: Vienna to Warsaw, along: [Vienna, [49.8, 18.2], Krakow, Warsaw]}
  - {name: Breslau to Vilnius, along: [Breslau, Lodz, Warsaw, Bialystok, Vilnius]}
  - {name: Posen to East Prussia, along: [Posen, [53.0, 18.6], [53.8, 20.5], Königsberg]}
  - {name: Warsaw to Rovno, along: [Warsaw, Lublin, Kovel, Rovno]}
  - {name: Debrecen to Lvov, along: [Debrecen, [48.44, 22.7], Lvov]}
  - {name: Lvov to Ploesti, along: [Lvov, Chernovtsy, [46.57, 26.9], [45.7, 27.1], Ploesti]}
  - {name: Galatz branch, along: [[45.7, 27.1], Galatz]}
  - {name: Moldavia to Odessa, along: [[46.57, 26.9], Jassy, Kishinev, Odessa]}
  - {name: Lvov to Kiev by Vinnitsa, along: [Lvov, Tarnopol, Vinnitsa, Kiev]}
  - {name: Vinnitsa to Odessa, along: [Vinnitsa, [47.75, 29.5], Odessa]}
  - {name: Vinnitsa to Rostov, along: [Vinnitsa, Uman, [48.7, 32.67], Dnepropetrovsk, Stalino, [47.4, 38.9], Rostov]}
  - {name: Odessa to Kharkov, along: [Odessa, [47.1, 31.2], Nikolaev, [48.7, 32.67], Kremenchug, Kharkov]}
  - {name: Kiev to the Dnieper bend, along: [Kiev, [49.6, 30.9], [48.7, 32.67]]}
  - {name: Königsberg to Tallinn, along: [Königsberg, [55.05, 21.85], Siauliai, Riga, [57.8, 26.0], Tallinn]}
  - {name: Memel branch, along: [[55.05, 21.85], Memel]}
  - {name: Libau to Kremenchug, along: [Libau, Siauliai, Kaunas, Vilnius, Minsk, [53.14, 29.2], Gomel, Konotop, Kremenchug]}
  - {name: Riga to Voronezh, along: [Riga, Dvinsk, Vitebsk, Smolensk, Bryansk, Orel, [52.62, 38.5], Voronezh]}
  - {name: Riga to Pskov and Bologoye, along: [[57.8, 26.0], [57.6, 27.3], Pskov, [57.9, 31.3], [58.3, 32.6], [58.05, 33.8]]}
  - {name: Dvinsk to Moscow, along: [Dvinsk, Velikiye Luki, Rzhev, Moscow]}
  - {name: Tallinn to Vologda, along: [Tallinn, Narva, Leningrad, Volkhov, Tikhvin, Vologda]}
  - {name: Leningrad to Kiev, along: [Leningrad, Novgorod, [57.83, 29.97], Velikiye Luki, Vitebsk, Orsha, Mogilev, Gomel, Kiev]}
  - {name: Leningrad to Moscow, along: [Leningrad, [59.12, 31.67], [58.05, 33.8], Kalinin, Moscow]}
  - {name: Brest to Bryansk, along: [Brest, Pinsk, Gomel, Bryansk]}
  - {name: Bialystok to Kovel, along: [Bialystok, Brest, Kovel]}
  - {name: Kiev to Moscow, along: [Kiev, Konotop, Bryansk, [54.5, 36.25], Moscow]}
  - {name: Rzhev to Bryansk, along: [Rzhev, Vyazma, Bryansk]}
  - {name: Konotop to Saratov, along: [Konotop, Kursk, Voronezh, [51.2, 42.2], Saratov]}
  - {name: Kiev to Stalingrad, along: [Kiev, [50.0, 33.0], Kharkov, [48.9, 38.4], [48.15, 40.2], Stalingrad]}
  - {name: Moscow to Sevastopol, along: [Moscow, Tula, Orel, Kursk, Kharkov, [47.85, 35.3], Melitopol, Perekop, [45.6, 34.3], Sevastopol]}
  - {name: Nikolaev to Kerch, along: [Nikolaev, [46.7, 33.2], Perekop, [45.6, 34.3], [45.15, 35.3], Kerch]}
  - {name: Kharkov to Stalino, along: [[48.9, 38.4], Stalino]}
  - {name: Moscow to Baku, along: [Moscow, Ryazan, [52.9, 40.5], Voronezh, Millerovo, Rostov, [45.85, 40.12], [45.0, 41.1], Pyatigorsk, Grozny, Makhachkala, [41.6, 48.3], [40.6, 48.9], Baku]}
  - {name: Tambov to Novorossiysk, along: [[52.9, 40.5], Tambov, [51.2, 42.2], Stalingrad, [46.47, 41.54], [45.85, 40.12], Krasnodar, Novorossiysk]}
  - {name: Maikop branch, along: [[45.1, 40.8], Maikop]}
  - {name: Baku to Batumi, along: [Baku, [40.3, 48.0], [40.9, 46.2], Tbilisi, [42.2, 42.7], Batumi]}
  - {name: Saratov to Grozny, along: [Saratov, [51.2, 46.9], [48.2, 46.7], [47.0, 48.3], Astrakhan, [45.4, 46.8], [43.9, 46.6], Grozny]}
  - {name: Ryazan to Kuibyshev, along: [Ryazan, Penza, [53.15, 48.4], Kuibyshev]}
  - {name: Tambov to Penza and Saratov, along: [Tambov, [52.26, 43.8], Penza, [52.26, 43.8], Saratov]}
  - {name: Moscow to Kazan, along: [Moscow, [56.0, 41.4], Gorky, [55.5, 47.5], Kazan]}
  - {name: Gorky to Penza, along: [Gorky, Penza]}
  - {name: Archangelsk railway, along: [Moscow, Yaroslavl, Vologda, [60.97, 40.25], [63.45, 40.3], Archangelsk]}
  - {name: Murmansk railway, along: [Volkhov, [60.72, 33.55], Petrozavodsk, [62.9, 34.2], Belomorsk, [66.07, 33.0], Kandalaksha, Murmansk]}
  - {name: White Sea link, along: [Belomorsk, [63.75, 36.5], [63.6, 38.2], [63.45, 40.3]]}
  - {name: Turku to Leningrad, along: [Turku, Helsinki, [60.87, 26.7], Vyborg, Leningrad]}
  - {name: Helsinki to Kandalaksha, along: [Helsinki, [61.5, 23.8], [62.8, 23.0], [64.0, 24.6], Oulu, [65.8, 25.0], Rovaniemi, [66.83, 28.67], Kandalaksha]}
  - {name: Savo railway, along: [[60.87, 26.7], Mikkeli, [64.2, 27.7], Oulu]}
  - {name: Karelian railway, along: [Mikkeli, Joensuu, [62.08, 32.35], Petrozavodsk]}

# Each runs from its source, or from where it first hinders an army, and a little way out to sea.
rivers:
  - {name: Oder, along: [[49.9, 18.3], [50.67, 17.95], [51.2, 17.1], [51.67, 16.1], [52.05, 14.8], [52.6, 14.65], [52.9, 14.25], [53.4, 14.7], [54.2, 14.5]]}
  - {name: Vistula, along: [[49.95, 19.0], [50.0, 20.0], [50.65, 21.75], [51.55, 21.85], [52.25, 21.1], [52.45, 20.6], [52.6, 19.2], [53.1, 18.2], [53.5, 18.75], [54.6, 19.0]]}
  - {name: Bug, along: [[50.1, 24.35], [50.85, 24.1], [51.5, 23.6], [52.08, 23.6], [52.35, 23.1], [52.7, 22.1], [52.5, 21.1], [52.45, 20.6]]}
  - {name: San, along: [[49.55, 22.25], [49.8, 22.75], [50.2, 22.7], [50.65, 21.75]]}
  - {name: Niemen, along: [[53.5, 26.7], [53.8, 25.6], [53.4, 24.5], [53.68, 23.8], [54.4, 24.05], [54.87, 23.85], [55.1, 22.7], [55.15, 21.8], [55.4, 20.8]]}
  - {name: Dvina, along: [[55.7, 31.3], [55.25, 30.15], [55.2, 29.5], [55.5, 28.7], [55.8, 27.6], [55.83, 26.5], [56.5, 25.8], [56.65, 24.9], [56.92, 24.05], [57.3, 23.7]]}
  - {name: Narva, along: [[58.7, 27.5], [59.0, 27.75], [59.37, 28.22], [59.7, 27.9]]}
  - {name: Dnieper, along: [[55.2, 33.4], [54.9, 33.1], [54.85, 32.0], [54.55, 30.5], [53.9, 30.4], [52.9, 30.05], [52.35, 30.45], [51.9, 30.75], [51.2, 30.5], [50.45, 30.6], [49.75, 31.5], [49.45, 32.1], [49.03, 33.4], [48.5, 35.1], [47.83, 35.1], [47.5, 34.4], [46.8, 33.4], [46.6, 32.6], [46.4, 31.5]]}
  - {name: Berezina, along: [[54.8, 28.2], [54.23, 28.5], [53.8, 29.0], [53.14, 29.27], [52.35, 30.45]]}
  - {name: Desna, along: [[53.3, 34.45], [52.55, 33.75], [52.0, 33.3], [51.4, 32.6], [51.45, 31.3], [50.45, 30.6]]}
  - {name: Southern Bug, along: [[49.2, 28.55], [48.65, 29.25], [48.04, 30.85], [47.55, 31.35], [46.95, 31.9], [46.4, 31.5]]}
  - {name: Dniester, along: [[49.45, 23.7], [49.1, 24.7], [48.6, 25.7], [48.55, 27.2], [48.15, 28.3], [47.75, 29.0], [46.83, 29.55], [46.3, 30.25], [45.9, 30.7]]}
  - {name: Prut, along: [[48.25, 25.9], [48.25, 26.65], [47.9, 27.2], [47.2, 27.8], [46.7, 28.2], [45.45, 28.2]]}
  - {name: Danube, along: [[48.4, 15.0], [48.3, 16.4], [48.1, 17.1], [47.75, 18.1], [47.8, 19.0], [47.5, 19.1], [45.6, 18.9], [44.8, 20.5], [43.6, 23.0], [43.5, 25.5], [44.1, 27.2], [44.35, 28.0], [45.45, 28.2], [45.25, 28.8], [45.35, 30.2]]}
  - {name: Tisza, along: [[48.1, 22.9], [48.35, 22.1], [48.0, 21.1], [47.17, 20.2], [45.8, 20.1]]}
  - {name: Don, along: [[53.6, 38.6], [52.4, 38.9], [51.65, 39.0], [51.0, 39.3], [50.45, 40.05], [49.95, 40.6], [49.6, 41.7], [49.6, 42.75], [49.3, 44.0], [48.7, 43.5], [48.2, 43.05], [47.6, 42.1], [47.5, 40.8], [47.18, 39.7], [47.05, 38.8]]}
  - {name: Donets, along: [[50.6, 36.65], [49.83, 36.75], [49.2, 37.2], [48.9, 38.45], [48.6, 39.5], [48.33, 40.3], [48.15, 40.8], [47.5, 40.8]]}
  - {name: Volga, along: [[56.85, 33.3], [56.3, 34.35], [56.9, 35.9], [56.75, 37.15], [57.53, 38.3], [58.07, 38.85], [57.66, 39.95], [57.77, 40.9], [57.45, 42.15], [57.3, 43.1], [56.35, 44.0], [56.1, 45.1], [56.3, 46.55], [55.78, 48.95], [55.0, 49.0], [54.3, 48.5], [53.5, 49.3], [53.3, 50.0], [53.1, 48.55], [52.05, 47.4], [51.4, 46.7], [50.1, 45.45], [48.7, 44.6], [48.05, 46.15], [47.1, 47.3], [46.35, 47.95], [45.5, 48.2]]}
  - {name: Oka, along: [[53.0, 36.15], [53.8, 36.15], [54.5, 36.25], [54.87, 37.4], [55.07, 38.8], [54.67, 39.8], [54.35, 40.8], [54.95, 41.4], [55.57, 42.07], [56.2, 43.3], [56.35, 44.0]]}
  - {name: Volkhov, along: [[58.2, 31.3], [58.55, 31.33], [59.45, 32.0], [59.92, 32.33], [60.5, 32.2]]}
  - {name: Neva, along: [[60.2, 31.3], [59.78, 30.8], [60.0, 30.4], [60.0, 29.6]]}
  - {name: Svir, along: [[61.3, 35.6], [61.0, 35.45], [60.93, 34.15], [60.73, 33.5], [60.5, 32.4]]}
  - {name: Kuban, along: [[44.2, 42.0], [45.0, 41.2], [45.42, 40.55], [45.2, 39.7], [44.98, 39.0], [45.2, 37.9], [45.5, 37.2]]}
  - {name: Terek, along: [[43.2, 44.3], [43.7, 44.3], [43.65, 45.3], [43.5, 46.3], [43.8, 47.9]]}

seas:
  - {name: Baltic Sea, at: [56.3, 18.7]}
  - {name: Black Sea, at: [43.2, 34.5]}
  - {name: Barents Sea, at: [69.6, 41.0]}
  - {name: Caspian Sea, at: [44.0, 49.6]}

regions:
  - {name: Sweden, at: [62.5, 15.0]}
  - {name: Turkey, at: [40.9, 35.5]}
  - {name: Bulgaria, at: [42.7, 25.0]}
