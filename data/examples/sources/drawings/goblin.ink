like human
colours flesh 9cc24a rag b5402f eye ffe14a sack 6b5a48
measures leg 46 ankle 6 hips 5 spine 36 neck 6 shoulders 10 arm 46
measures stoop 10 bow 36 weapon 10 hair_x -12 hair_y -26

part hair
solid rag 3,-2! -8,-4 -16,6 -19,20! -12,15! -8,24! -4,8

part back
solid rag -20,-44! -27,-56! -19,-53! -15,-44!
solid bone -15,-45! -17,-59! -11,-52! -10,-44!
solid hide =11,8 -16,-45 -8,-8

part leg
solid flesh -6,-3 6,-3 6,10 5,23 3,45! -3,45! -5,30 -4,22 -7,10
mark bone =2.4 -6,35 6,37
mark bone =2.4 -6,41 6,39
solid sack -8,-4 8,-4 9,14! 4,12! 0,18! -4,13! -9,16!

part foot
solid flesh -4,-3! 4,-3! 9,1 17,2 21,6! -6,6!
mark fold ~1 13,2 13,6

part skirt
solid rag -3,-3! 10,-3! 9,17! 5,13! 0,19!

part torso
solid flesh -10,1! -13,-16 -13,-31 -2,-38 10,-34 13,-22 14,-8 10,1!
mark leather -16,-40! 2,-40! 3,-20 0,2! -16,2!
mark hide =3.4 12,-36 0,-18 -12,-10
solid hide -12,-5! 13,-5! 12,1! -11,1!
metal gold @6,-2,2.8

part head
solid flesh 14,-24! 24,-32 36,-35! 29,-22 18,-14!
solid flesh -13,-10 -14,-25 -2,-34 14,-32 21,-21 21,-7 13,3 -2,2
mark fold -1,-21! 12,-17! 22,-21! 21,-12! 1,-11!
solid rag -15,-21! -12,-32 0,-38 14,-35 21,-25! 4,-26
mark bone @0,-32,1.6
mark bone @10,-31,1.6
mark bone @-8,-27,1.6
solid flesh -7,-22! -22,-28 -41,-29! -28,-15 -8,-8!
mark blush -35,-26! -12,-20! -11,-12! -24,-16
metal gold @-22,-11,2.2,3
solid flesh 13,-17! 22,-15 32,-7! 21,-7 13,-10

part calm
flat eye 1,-20! 11,-17! 8,-12 3,-13.5
flat ink @7.4,-15.6,1.1,2.4
flat ink ~2 0,-21.5 12.5,-17
flat mouth 0,-8! 9,-5 19,-5.5! 12,0 4,-2
flat bone 3,-7! 5,-3! 7,-5.6! 10,-2! 12,-5! 15,-2.4! 17,-5.4! 9,-5.4!

part fierce
flat eye 1,-20! 11,-16! 8,-12.6 3,-14
flat ink @7.8,-15,1.1,2
flat ink ~2.4 0,-22 12.5,-16
flat mouth -1,-9! 9,-6 19,-6! 13,2 3,-1
flat bone 2,-8! 4,-3! 7,-6.4! 10,-2! 12,-6! 15,-2.4! 17,-6! 9,-6.4!

part hurt
flat ink ~2 2,-20 10,-16! 2,-13
flat mouth @10,-3,5,3.6

part arm
solid flesh -5,-3 5,-3 5,10 3.4,23 3.6,43! -3.6,43! -4.6,28 -4,21 -5.5,10
mark hide -7,31! 7,31! 7,41! -7,41!

part shoulder
metal iron -8,6! -7,-4 -3,-6! -3,-14! 3,-6! 7,-3 8,6! 0,8

part hand
solid flesh @0,0,5,4.6

part offhand
solid bone -14,-41! -8,-30 2,-19 3,0 2,19 -8,30 -14,41! -13,28 -3,17 -2,0 -3,-17 -13,-28
mark rag =5 -8,-18 6,-14
mark rag =5 -8,18 6,14
solid flesh @0.5,0,5,5

part arrow
solid hide =1.6 0,0 58,0
solid rag -2,0! -5,-4! 6,-4! 11,0! 6,4! -5,4!
metal iron 54,-3.5! 66,0! 54,3.5! 56,0!
