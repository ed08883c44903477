like human
colours rust a8683c rag 5a3a78 soul 8dffb0 halo 46f58caa trail 8dffb0
measures leg 66 spine 46 shoulders 12 stoop 8 weapon 68

part cape
solid rag -12,0 4,0! 2,40! -5,32! -10,52! -16,36! -26,46! -20,14

part leg
solid bone -4,-2 4,-2 2.4,8 2.4,26 5,32 -5,32 -2.4,26 -2.4,8
solid bone -4.6,34 4.6,34 2.4,42 2.2,60 4,66 -4,66 -2.2,60 -2.6,42
solid bone @2,33,3.6

part foot
solid bone -4,-1! 4,-1! 9,3 17,5 18,8! -6,8!
mark ink ~1 8,3 7,8
mark ink ~1 12.5,4 12,8

part skirt
solid rag -12,-3! 12,-3! 14,16! 8,11! 3,24! -3,12! -8,20! -15,12!

part torso
solid bone =4.5 0,0 -3,-16 2,-48
mark ink ~1 -6,-9 3,-9
mark ink ~1 -6,-14 3,-14
solid bone -12,-22 -14,-36 -4,-44 10,-43 16,-33 13,-19! 6,-24! -2,-18
mark ink ~2.4 -13,-36 -4,-34 4,-37
mark ink ~2.4 -13,-30 -4,-28 4,-31
mark ink ~2.2 -12,-24 -4,-22.5 3,-26
mark ink ~2.2 8,-37 16,-35
mark ink ~2.2 8,-31 16,-28
solid hide -12,-5! 12,-5! 12,0! -12,0!
metal rust @5,-2.5,3.2

part head
solid bone 0,-6! 16,-3! 16,3 8,5 0,1
mark ink ~1 8,-3 8,1
mark ink ~1 12,-3 12,1
solid bone -12,-12 -13,-26 0,-35 15,-31 20,-20 19,-11! 17,-4! 4,-5! 1,-9!
mark ink 1,-21! 11,-18! 9,-12 3,-13
mark ink 15,-18! 20,-21! 19,-13 16,-13
mark ink 13,-13.5! 15,-9! 11.5,-9!
mark ink ~1 8,-8 8,-4
mark ink ~1 12,-7.5 12,-4
metal iron -17,-17! -13,-30 -2,-37! 0,-47! 5,-37! 16,-33 23,-22! 4,-24
mark rust @-6,-29,5,3
mark rust =3 -17,-18.5 4,-25 23,-23.5

part calm
glow halo @6.5,-16,8
flat soul @6.5,-16,1.8
flat soul @17.4,-16,1.2

part fierce
glow halo @8,-16,13
flat white @6.5,-16,2
flat white @17.4,-16,1.3

part arm
solid bone -4,-3 4,-3 2,6 2,20 4,25 -4,25 -2,20 -2,6
solid bone -3.6,27 3.6,27 2.6,34 3,49! -3,49! -2.6,34
mark ink ~1 0,31 0,46

part shoulder
metal iron -9,6! -8,-3 0,-7 8,-3 9,6! 0,8
mark rust @3,3,4,3

part hand
solid bone @0,0,5,4.6
mark ink ~0.9 0,-1 0,5
mark ink ~0.9 3,-1 3,4

part weapon
solid hide =4 -9,0 8,0
metal steel 8,-3.4! 36,-5 56,-9! 70,-8! 58,3 44,4! 41,1! 38,4.4! 8,3.4!
mark rust @26,2,8,3
mark rust @54,-5,5,3
metal rust =4 8,-9 8,9

part offhand
metal iron @2,0,14,17
solid wood @2.4,0,11,14
mark fold ~1.3 -2,-14 -2,14
mark fold ~1.3 7,-14 7,14
metal iron @3,0,4,4.6
