like human
colours flesh 86a85a belly c2c884 fur 7a4a36 pelt b08a62 paint c23a34
colours eye ffdf4a trail ffc98a hair 2b2038
measures leg 60 ankle 10 hips 14 spine 78 neck 16 shoulders 27 arm 80
measures stoop 8 weapon 100 hair_x -6 hair_y -34

part hair
solid hair 5,2! 3,-11 -8,-15 -19,-6 -24,12! -16,6! -13,14! -8,1
mark iron ~1.6 0,-8 -9,-10 -17,0

part leg
solid flesh -15,-6 14,-6 17,12 12,30 9,58! -10,58! -14,40 -13,29 -17,12
solid pelt -14,39! -4,41 13,39! 12,58! -13,58!
mark hide ~2.4 -14,44 12,50
mark hide ~2.4 -14,55 12,48

part foot
solid flesh -11,-3! 9,-3! 16,1 24,4 25,10! -13,10!
mark fold ~1.4 14,3 14,10
mark bone @23,7,3,2.4
mark bone @17,8,2.6,2.2

part skirt
solid fur -29,-8! 29,-8! 32,16! 24,12! 20,26! 11,18! 3,31! -5,19! -14,27! -20,15! -32,21!
mark fold ~3 -12,0 -14,22
mark fold ~3 16,0 19,20
solid paint 0,-4! 20,-4! 18,30! 13,25! 9,35! 2,27!

part torso
solid flesh -26,0! -29,-24 -38,-52 -32,-76 -10,-88 16,-83 33,-68 35,-48! 40,-26 31,-2!
mark belly -6,-42 16,-46 38,-42 44,-16 28,4 -2,2 -12,-20
mark fold ~3 -12,-52 2,-44 17,-50
mark fold ~3 18,-50 27,-45 36,-50
mark fold ~2 17,-68 18,-50
mark fold ~2.4 19,-19 22,-17 24,-20
mark hide =8 -26,-80 2,-46 38,-22
mark steel @-4,-53,2
mark steel @8,-42,2
mark steel @21,-33,2
solid hide -29,-12! 2,-7 34,-11! 32,1! 2,5 -28,0!
solid bone 2,-6 11,-14 21,-7 18,1! 16,7! 7,7! 5,1!
mark ink @8,-4,2.6
mark ink @16,-4,2.3
mark ink ~1 10,3 10,7
mark ink ~1 13.5,3 13.5,7

part head
solid flesh -14,-8 -14,-24 -4,-35 11,-35 21,-26 24,-14 25,0 14,9 -4,6
mark paint =3 2,-36 5,-24
mark paint =3 9,-37 11,-25
mark fold -2,-22! 13,-18! 25,-22! 24,-12! 0,-12!
solid flesh -9,-20! -19,-24 -29,-28! -23,-14 -10,-8!
mark blush ~4 -24,-23 -12,-13
solid flesh -5,-5! 10,-3 28,-5! 30,5 22,13 4,13 -6,5
mark belly @16,12,14,6
solid flesh 13,-17! 19,-17 26,-11 23,-7 12,-8
mark ink @21,-8.5,1.8,1.2
mark ink @15,-9,1.6,1.1

part calm
flat eye 2,-19! 11,-16.4! 8,-13.4 4,-14.4
flat ink @7.6,-15.8,1.3,1.7
flat eye 19,-17! 23.4,-19! 23,-15!
flat hair ~3.4 -1,-22.5 13,-17.5
flat hair ~2.6 17,-18 25,-22
flat ink ~1.8 -3,-2 10,-3.6 28,-5

part fierce
flat eye 2,-20! 11,-16.4! 8,-13 3,-14
flat paint @7.4,-15.8,1.3,1.5
flat eye 19,-17! 23.4,-20! 23,-15!
flat hair ~3.6 -1,-24.5 13,-17.5
flat hair ~2.6 17,-18 25,-23
solid mouth -1,-4! 12,-6 27,-6! 25,5 13,8 3,5
mark paint @14,8,8,4
mark bone =3.4 2,-4.6 12,-5.4 27,-5.4

part hurt
flat ink ~2.4 2,-20 11,-16! 2,-13.5
flat ink ~2 24,-20 19,-17
solid mouth 2,0! 13,-5 26,-4! 22,3 12,2

part hat
solid bone 0,2! -1,-6 1,-13! 4,-5 7,1!
solid bone 23,0! 26,-6 28,-14! 31,-5 29,1!

part arm
solid flesh -13,-8 6,-13 16,0 13,16! 15,26 10,40! 13,52 9,75! -9,75! -14,52 -11,40 -16,22 -17,4
mark fold ~2.2 -8,14 2,19 13,16
mark paint =2.6 -18,24 0,28 16,25
mark paint =1.6 -18,29 0,33 16,30
metal iron -13,58! 13,58! 12,72! -12,72!
mark steel @-6,65,2
mark steel @5,65,2

part shoulder
solid bone -12,-6! -22,-14 -26,-27! -13,-19 -3,-13!
solid bone -2,-13! -3,-23 1,-33! 6,-22 8,-12!
metal iron -20,9! -17,-8 0,-16 16,-9 19,6! 0,11
mark steel =3 -21,8 0,10 20,5
mark fold ~1.6 2,-12 -2,-4 3,0

part hand
solid flesh -11,-7 0,-11 11,-8 12,4 6,11 -8,10
mark fold ~1.6 -4,0 -4,10
mark fold ~1.6 1.5,0 2,11
mark fold ~1.6 7,-1 7.5,9

part weapon
metal steel 58,-10! 63,-24! 69,-12!
metal steel 80,-13! 88,-28! 92,-13!
metal steel 60,10! 66,23! 71,12!
metal steel 81,13! 89,27! 92,13!
solid wood -20,-4! 20,-5 52,-10 86,-16 102,-8 102,8 86,16 52,10 20,5 -20,4!
mark fold ~1.8 24,0 60,-3 98,-6
mark fold ~1.8 50,5 74,6 96,8
mark iron =7 75,-18 75,18
mark hide =14 13,-8 13,8
mark steel @75,-6,2
mark steel @75,6,2

part offhand
solid flesh -10,-7 0,-11 11,-8 13,3 6,11 -8,9
mark fold ~1.6 3,-4 12,-3
mark fold ~1.6 3,2 12,3
