like siege/build
colours fur 96604c dark 583448 muzzle e8b098 rust 686088 rag b02c50
colours brass e0a048 eye ff5038 halo ff4020a0 trail ffa048
measures leg 50 ankle 9 hips 13 spine 66 neck 16 shoulders 29 arm 66
measures stoop 9 weapon 96 zoom 0.98 face -9 skull 68 grip 44

part back
solid dark 10,-60! 8,-86! -2,-78! -12,-94! -18,-78! -34,-86! -32,-70! -48,-68! -36,-52!

part leg
solid dark -14,-6 14,-6 15,10 11,26 9,49! -9,49! -11,26 -15,10
metal rust -11,27! 2,21! 13,27! 11,48! -11,48!
mark brass =3 -13,45 13,45

part foot
solid night -10,-4! 10,-4! 15,3 17,9! -11,9!
mark ink ~1.8 7,0 8,10

part skirt
solid dark -27,-4! 27,-4! 30,14! 20,11! 14,18! -12,18! -19,11! -30,15!
solid rag -4,-2! 22,-2! 22,28! 16,23! 9,34! 3,24! -4,29!
mark brass =2 -5,18 23,18

part torso
solid fur -24,2! -28,-22 -37,-50 -24,-72 6,-76 30,-64 37,-42 34,-18 25,2!
mark muzzle @16,-20,19,21
mark fold ~2 -8,-42 8,-37 20,-42
mark fold ~1.6 6,-22 17,-20 30,-23
mark hide =9 -26,-70 0,-38 34,-14
mark brass @-8,-47,2.2
mark brass @4,-35,2.2
mark brass @18,-25,2.2
solid hide -28,-10! 30,-10! 28,3! -27,3!
metal brass @10,-3,10,9
mark rag @10,-3,4.6

part head
solid bone 14,-28! 30,-33 34,-54! 43,-34 36,-21 20,-15!
solid fur -20,-12 -16,-30 4,-37 22,-29 28,-12 26,6 8,13 -12,7
metal rust -20,-19! -16,-33 4,-41 22,-33 28,-19! 15,-18! 12,-11! 7,-19!
mark brass =3 4,-44 10,-28 12,-10
solid fur -16,-16! -35,-15! -27,-6 -16,-7!
mark muzzle ~3 -18,-11 -30,-12
solid muzzle 2,0 10,-8 28,-9 37,0 34,14 18,19 4,13
mark dark @17,0,3,2.2
mark dark @30,-1,2.4,2.2
mark mouth ~2 5,9 18,13 33,9
flat brass =2.4 18,1 18,8 24,11 30,7 29,0
solid bone -8,-31! -28,-35 -34,-60! -45,-38 -35,-22 -13,-19!
mark fold ~1.6 -22,-33 -26,-20
mark fold ~1.6 -30,-37 -39,-26
mark rag @-35,-60,10
flat ink -7,-18! 7,-14! 4,-8 -4,-9
flat ink 17,-14! 26,-18! 25,-11 19,-10

part calm
glow halo @1,-12,10
flat eye @1,-12.4,2.8,2.4
flat eye @22,-13,2,2

part fierce
glow halo @1,-12,18
flat cream @1,-12.4,3.2,2.6
flat cream @22,-13,2.4,2.2

part arm
solid fur -12,-7 12,-7 15,12 10,31 12,44 9,62! -9,62! -13,42 -11,31 -16,12
mark rag ~3 -14,18 -2,23 12,19
metal rust -13.6,42! 13,42! 11,59! -11,59!
mark brass =3 -15,44 15,44

part shoulder
solid bone -15,-4! -30,-24! -6,-13!
solid bone -5,-13! -6,-33! 7,-13!
metal rust -21,12! -18,-7 0,-16 16,-7 18,12! 0,16
mark brass =4 -22,10.6 0,14 19,10.6

part hand
solid fur -10,-6 0,-10 10,-7 11,4 5,11 -7,10
mark fold ~1.6 0,0 0.6,10
mark fold ~1.6 5,-1 6,8

part offhand
solid fur @0,0,10.6

part weapon
solid wood =7 -22,0 70,0
mark hide =9 16,0 34,0
metal brass 92,-6! 106,0! 92,6!
metal rust 62,-20! 66,-27! 92,-27! 96,-20! 96,20! 92,27! 66,27! 62,20!
mark brass =4.4 60,-16 98,-16
mark brass =4.4 60,16 98,16
haze halo @79,0,22
mark gold 79,-9! 85,0! 79,9! 73,0!
