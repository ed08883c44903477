like siege/build
colours hair 443a78 gleam 9c94e8 brow 2a2050 iris d8284c spark ffc08a
colours red e8324c wine 9c1c44 trail ff5c8c petal ffb8d0
measures weapon 100 shoulders 11 hair_x -22 hair_y -72 grip -11
with siege/face

part cape
solid red -4,0! -15,-3 -22,22 -21,48 -30,78! -19,70! -14,80! -10,48 -11,22
mark fold ~2 -13,4 -17,30 -16,64

part hair
solid hair 8,2! 4,-12 -10,-18 -25,-9 -31,12 -29,36 -33,56 -44,70! -29,64! -28,82! -16,62 -11,44! -6,54! -4,30 -6,12
haze red @-32,84,34,44
mark gleam ~3.4 -4,-12 -17,-8 -24,6
mark fold ~1.6 -4,-4 -17,10 -19,40 -26,64
mark fold ~1.4 -3,4 -10,18 -11,42

part mane
solid hair -14,-6! -30,-12 -38,-34 -34,-60 -14,-76 14,-76 34,-60 39,-34 35,-8! 26,-4!
haze gloom @0,-6,46,30
solid red -22,-70! -40,-66 -42,-78 -34,-82
solid red -22,-72! -22,-90 -11,-92 -9,-82
metal gold @-21,-73,4.6

part back
solid night =6,5 4,-8 -24,4 -54,10
mark gold =5 -50,4 -50,16

part leg
skin skin -8,-4 8,-4 8.4,12 5.6,28 4.4,54! -4.4,54! -5.8,28 -8.6,12
mark night -12,19! 12,17! 12,58! -12,58!
metal red -4,30! 3,26 7.4,30! 6,53! -3,53!
mark gold =1.6 -6,37 9,37
mark gold =1.6 -6,47 9,47

part foot
solid night -5,-4! 4.6,-4! 8,0 14,2.6 16,7! -6,7!
mark red =2.4 -7,6.4 17,6.4

part skirt
solid red -11,-6! 11,-6! 21,16! 10,19! 0,20! -11,19! -22,16!
mark fold -5,-2! -11,20! -5,21!
mark fold 4,-2! 4,21! 11,20!
mark cream =2 -23,13.4 0,17.4 22,13.4
metal night -14,-5! -5,-4! -9,13! -22,10!
mark gold =1.4 -18,1 -5,3
mark gold =1.4 -21,7 -7,9.6

part torso
solid cream -10,0! -10,-16 -13,-34 -4,-42 8,-42 13,-34 16.4,-26 11,-16 10,0!
mark night -3,-42! 11,-42! 6,-27!
mark red =2.8 -5,-41 6,-25! 13,-40
solid night -11.6,-16! 12.4,-16! 12,-2! -12,-2!
mark red =4.4 -13,-9 14,-9
mark gold =1.4 -13,-9 14,-9
metal gold @6,-9,3
solid red -16,-40 -4,-45 13,-44 16,-38 5,-34 -10,-35
mark fold ~1.4 -11,-39.6 3,-37.6 13,-40

part hat
solid hair -19,3! -26,-14 -30,-32 -32,-52 -20,-70 4,-76 26,-70 37,-53 38.4,-30 34,-5! 31,-22 31,-38 28,-45! 25,-35! 19,-41 16,-50! 14,-38 10,-30! 5,-39 3,-48! 0,-36! -8,-39 -11,-46! -15,-30 -15,-12
with siege/gloss
solid petal -25,-58! -20,-63 -17,-56! -11,-54 -15,-48! -15,-41 -22,-43! -29,-40 -29,-48! -33,-55
haze red @-22,-51,9
mark gold @-22,-51,2.2
solid red =1.8,3.4 -25,-42 -27,-32 -27,-22

part arm
skin skin -4.4,-3 4.4,-3 4.4,12 3.6,22 3.2,39! -3.2,39! -4,22 -4.8,12
mark night -7,27! 7,27! 7,42! -7,42!
mark gold =1.4 -7,28 7,28
solid cream -6,-4 5,-5 7,8 8.6,23! -2,26 -13,25! -8.6,8
mark red =4 -14,23 -2,24 10,21

part shoulder
metal red -9,-3! 0,-7 7,-3! 9,12! -1,14 -12,12!
mark night =1.2 -12,3 10,3
mark gold =2.2 -13,11 -1,12.6 10,11

part weapon
solid night =4.6 -16,0 9,0
mark red ~2 -11,-3 -9,3
metal steel 11,-3! 45,-4 78,-9 101,-17! 92,-6 76,-1.6 45,3 11,3!
mark night =2.4 11,-2.6 45,-3.6 78,-8.6 98,-16
haze trail @84,-4,34,12
metal gold @10,0,2.4,7.6

part offhand
skin skin @0,0,4.8
