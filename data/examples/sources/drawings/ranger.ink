like human
colours green 4c9e4a moss 2c6648 copper e8702e linen eadcb8 iris 2c8a5a
measures shoulders 10.5 spine 47 bow 50 weapon 10 hair_x -8 hair_y -6

part cape
solid moss -12,0 6,0! 6,40 2,72! -7,66! -14,80! -21,68! -33,74! -27,40 -20,12
mark fold -12,16! -21,70! -14,82! -10,50

part hair
solid copper 2,-4! -8,-3 -15,8 -16,22 -14,34 -19,48! -9,41 -5,30 -4,16 1,6
mark fold ~1.6 -4,0 -10,14 -9,34
mark gold =3.4 -18,31 -3,33

part back
solid white -27,-60! -32,-73! -25,-70! -22,-60!
solid copper -22,-61! -24,-76! -18,-70! -17,-60!
solid leather =12,9 -22,-60 -6,-14
mark gold =3 -30,-54 -12,-60

part leg
solid hide -9,-4 9,-4 9.5,12 6,34 5,60! -5,60! -6,35 -10,12
solid leather -6,38! 6,38! 5.5,54 4.5,69! -4.5,69! -7.5,50
mark fold ~1.2 -7,56 6,58
solid leather -8,34! 8,32! 8.5,42! -8,43!
mark linen =2 -9,35 9,33

part foot
solid leather -5,-4! 4.5,-4! 8,1 15,3.5 17,8! -6,8!
mark hide =2 -7,7.5 18,7.5

part skirt
solid green -11,-6! 11,-6! 17,16! 8,21! 2,12! -6,22! -18,16!
mark gold =2 18,15 8,20! 2,11! -6,21! -19,15

part torso
solid green -10,0! -9,-16 -13,-38 -4,-48 8,-47 13,-40 17,-31 11,-20 10,0!
mark leather -14,-27! 2,-25 16,-25! 14,2! -14,2!
mark linen ~1.1 4,-23 9,-19! 4,-15! 9,-11
mark hide =4 12,-46 0,-30 -12,-20
solid hide -12,-7! 12,-5! 12,1! -12,-1!
metal gold @6,-2,3.2
solid leather -16,-3! -7,-2! -7,8 -15,8
solid moss -16,-44 -6,-52 11,-51 16,-42 6,-35! -6,-37 -17,-34!
metal gold @7,-41,2.8

part head
solid green -12,0 -19,-14 -22,-27 -31,-36! -14,-39 2,-41 16,-35 23,-25! 19,-8 10,2
mark fold ~2 -24,-33 -14,-24 -11,-6
solid moss -7,-4 -10,-18 -3,-31 10,-33 21,-25! 18,-8 8,1
solid skin -5,-22 6,-30 17,-25 18.5,-16 19.6,-11.5! 17.5,-8 15,-2.5 10,0.5 1,-3 -4,-10
mark blush @3,-9,4,2.2
mark fold ~1 13.5,-11 15,-9.5
solid skin -3,-16! -16,-22! -10,-12 -3,-9!
solid copper -7,-20 -2,-31 10,-34 19,-29 22,-19! 16,-23 13,-27! 9,-21! 7,-25! 1,-19 -1,-4! -6,-11
mark shine ~1.4 -1,-27 5,-30.5 11,-31

part calm
flat white 2.5,-16 6,-18.5 10,-16 9,-12 4,-12
flat iris @7.4,-15,2.3,3.1
flat ink @7.7,-15,1.2,1.9
flat white @6.6,-16.3,0.9
flat ink ~1.6 1,-16.5 6,-18.6 10.6,-16.4
flat iris @16.4,-15,1.4,2.8
flat ink ~1.4 14.2,-16.6 16.6,-18.2 19,-17
flat mouth ~1.1 9,-5.6 12,-4.8 14.6,-5.6

part fierce
flat white 2.5,-17.5! 10,-15.5! 9,-12.2 4,-12.4
flat iris @7.6,-14.5,2.2,2.4
flat ink @7.8,-14.6,1.1,1.5
flat ink ~1.9 1,-18 11,-15.6
flat ink ~1.7 14.2,-14.6 19,-16
flat mouth ~1.3 9.5,-4.8 14.5,-5.4

part hurt
flat ink ~1.7 3,-18 9.5,-15! 3,-12.5
flat ink ~1.5 18.5,-17.5 14.5,-15! 18,-13
flat mouth @12,-5,2.6,2.4

part arm
solid skin -5,-3 5,-3 5,12 4,26 3.4,49! -3.4,49! -4.6,28 -5.5,12
mark leather -7,31! 7,31! 7,52! -7,52!
mark gold =1.4 -7,32 7,32
solid linen -6,-4 5,-5 7,6 6.5,17! -7,17! -8,6

part shoulder
solid leather -8,6! -7,-4 0,-7 7,-4 8,6! 0,9
mark gold =1.6 -9,5 0,8 9,5

part hand
solid skin @0,0,4.8,4.6

part offhand
solid wood -15,-56! -11,-44 2,-28 5,-12 3,0 5,12 2,28 -11,44 -15,56! -15,44 -3,27 0,12 -2,0 0,-12 -3,-27 -15,-44
mark gold =4 -8,-30 6,-24
mark gold =4 -8,30 6,24
solid skin @0.5,0,4.8,5
