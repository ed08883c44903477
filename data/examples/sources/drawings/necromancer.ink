like human
colours robe 4a2f66 deep 281c40 trim b8365e soul 8dffb0 halo 46f58caa
colours trail 5cf59a pale b9c4bc
measures spine 54 stoop 5 weapon 84

part cape
solid trim -16,0 6,0! 8,50 4,108! -5,96! -12,114! -21,98! -30,112! -34,94! -46,104! -35,52 -25,14
mark deep -30,-4! -14,0! -20,50 -26,118! -60,118!
mark fold -8,20! -12,114! 0,110!

part back
solid deep -16,-44! -30,-62 -32,-80! -20,-68! -14,-78! -8,-62! 14,-60! 24,-74! 24,-56 16,-44!
mark trim ~3 -28,-72 -22,-58 -14,-48

part leg
solid deep -7,-4 7,-4 6,35 4,69! -4,69! -6,35

part foot
solid deep -5,-4! 5,-4! 9,2 21,8! -6,8!

part skirt
solid robe -12,-6! 12,-6! 18,30 24,69! 15,61! 9,72! 1,62! -7,72! -14,61! -26,70! -18,30
mark fold -6,4! -14,64! -6,72!
solid trim 1,-4! 12,-4! 14,44! 7,53! 0,44!
mark bone ~1.6 7,10 7,42
mark bone ~1.6 3,18 7,24! 11,18
mark bone ~1.6 3,34 7,29! 11,34

part torso
solid robe -12,0! -13,-22 -17,-46 -6,-56 10,-55 17,-45 15,-24 12,0!
mark bone ~2.6 -6,-36 6,-32 16,-36
mark bone ~2.6 -5,-28 6,-25 15,-29
mark bone ~2.4 -3,-21 6,-18 14,-22
mark bone ~2.6 6,-44 6,-12
solid hide -13,-7! 13,-7! 13,-1! -13,0!
metal soul 7,-10! 11,-4! 7,2! 3,-4!

part head
solid bone 8,-36! 17,-46 17,-58 12,-68! 22,-59 24,-44 16,-30!
solid robe -13,3 -19,-14 -16,-32 -2,-43 14,-38 25,-26! 20,-8 13,5
mark trim =3.4 25,-26 8,-33 -5,-22 -4,-6 10,5
flat ink -3,-8 -3,-21 8,-30.5 22,-25.5! 18,-8 10,2
solid bone 1,-20 8,-27 18,-24 20,-14 17,-9! 16,-1! 7,-1! 6,-8! 1,-11
mark ink 3,-20! 11,-17! 9,-12 4,-13
mark ink 15,-17! 20,-20! 19,-13 16,-13
mark ink 13,-13! 15,-8.5! 11.5,-8.5!
mark ink ~1 9.5,-6 9.5,0
mark ink ~1 13,-6 13,0
solid bone -4,-37! -14,-44 -16,-56 -10,-70! -23,-59 -24,-42 -11,-29!
mark fold ~1.3 -14,-44 -22,-39
mark fold ~1.3 -16,-52 -24,-51

part calm
glow halo @7.5,-15.5,8
flat soul @7.5,-15.5,1.7
flat soul @17.5,-15.5,1.2

part fierce
glow halo @10,-15.5,16
flat white @7.5,-15.5,2.2
flat white @17.5,-15.5,1.5

part arm
solid pale =5 0,36 0,50
solid robe -7,-4 7,-4 6,14 6,28 7,43! 0,40! -5,49! -9,43! -18,52! -10,28 -8,12
mark trim =3 8,36 -4,37 -16,41

part shoulder
solid bone -6,-5! -18,-14! -10,1!
solid bone -11,7! -10,-3 0,-8 9,-3 10,7! 5,5! 0,10! -5,5!

part hand
solid pale -5,-4 0,-5.5 5,-4 6,2 3,5.5 -4,5
mark fold ~1 1,0 1.5,6

part weapon
solid hide =3.4,4.6 -74,0 -30,-1 20,1 64,0
solid bone 60,-3! 68,-14 84,-18 102,-9! 85,-12 73,-9 68,0 73,9 85,12 102,9! 84,18 68,14 60,3!
glow halo @84,0,28
metal soul @83,0,7
mark white @85,1,3

part offhand
solid pale -4,-3 1,-4 3,-11! 5,-4! 12,-9! 9,-2! 15,-2! 8,3 -3,4
glow halo @9,-13,13
flat soul 9,-24! 12,-14 9,-10 6,-14
